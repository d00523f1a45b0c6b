#include "shell/pictures/gif_writer.h"

#include "formats/file_error.h"

#include <gif_lib.h>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <queue>
#include <unordered_map>

namespace arcwright::ui {
namespace {

constexpr int unchangedIndex = 255;  // transparent; the palette has the indices below it

struct Shade {
    glm::dvec3 rgb;
    double weight;
};

struct ShadeBox {
    explicit ShadeBox(std::span<Shade> all) : shades(all) {
        double weight = 0.0;
        for (const Shade& shade : shades) {
            mean += shade.rgb * shade.weight;
            weight += shade.weight;
        }
        mean /= weight;
        glm::dvec3 errors(0.0);
        for (const Shade& shade : shades)
            errors += (shade.rgb - mean) * (shade.rgb - mean) * shade.weight;
        axis = errors.r >= std::max(errors.g, errors.b) ? 0 : errors.g >= errors.b ? 1 : 2;
        error = errors[axis];
    }
    bool operator<(const ShadeBox& other) const { return error < other.error; }

    std::span<Shade> shades;
    glm::dvec3 mean{0.0};
    int axis = 0;  // along which it varies most
    double error = 0.0;
};

// Splits the box of colours with the most error at its mean, until there are enough. The root of a
// colour's count is its weight, so that a thin arc holds its own against the sky.
QList<QRgb> paletteOf(const QList<QImage>& images) {
    std::unordered_map<QRgb, int> counts;
    for (const QImage& image : images) {
        for (const QRgb pixel : std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                          static_cast<std::size_t>(image.sizeInBytes() / 4)))
            ++counts[pixel];
    }
    std::vector<Shade> shades;
    shades.reserve(counts.size());
    for (const auto& [pixel, count] : counts)
        shades.push_back({{qRed(pixel), qGreen(pixel), qBlue(pixel)}, std::sqrt(count)});
    std::priority_queue<ShadeBox> boxes;
    boxes.emplace(shades);
    while (boxes.size() < unchangedIndex && boxes.top().error > 0.1) {
        const ShadeBox box = boxes.top();
        boxes.pop();
        const std::span<Shade> upper = std::ranges::partition(box.shades, [&](const Shade& shade) {
            return shade.rgb[box.axis] < box.mean[box.axis];
        });
        boxes.emplace(upper);
        boxes.emplace(box.shades.first(box.shades.size() - upper.size()));
    }
    QList<QRgb> palette;
    for (; !boxes.empty(); boxes.pop()) {
        const glm::dvec3& mean = boxes.top().mean;
        palette << qRgb(qRound(mean.r), qRound(mean.g), qRound(mean.b));
    }
    return palette;
}

// giflib's bytes are gathered, as no exception may pass through it.
class GifEncoder {
public:
    GifEncoder(const QSize& size, QList<QRgb> palette) : m_palette(std::move(palette)) {
        std::array<GifColorType, 256> colors{};
        std::ranges::transform(m_palette, colors.begin(), [](QRgb rgb) {
            return GifColorType{static_cast<GifByteType>(qRed(rgb)),
                                static_cast<GifByteType>(qGreen(rgb)),
                                static_cast<GifByteType>(qBlue(rgb))};
        });
        const ColorMapObject map{256, 8, false, colors.data()};
        check(m_gif ? GIF_OK : GIF_ERROR);
        EGifSetGifVersion(m_gif.get(), true);
        check(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, &map));
        const std::array<GifByteType, 3> forEver{1, 0, 0};
        check(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(m_gif.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(m_gif.get(), forEver.size(), forEver.data()));
        check(EGifPutExtensionTrailer(m_gif.get()));
    }

    void add(const QImage& image, int hundredths) {
        const QImage frame = image.convertToFormat(QImage::Format_Indexed8, m_palette);
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchangedIndex};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        check(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        check(EGifPutImageDesc(m_gif.get(), 0, 0, frame.width(), frame.height(), false, nullptr));
        for (int y = 0; y < frame.height(); ++y) {
            std::vector<GifPixelType> line(frame.constScanLine(y),
                                           frame.constScanLine(y) + frame.width());
            for (std::size_t x = 0; x < line.size() && !m_previous.isNull(); ++x) {
                if (line[x] == m_previous.constScanLine(y)[x]) line[x] = unchangedIndex;
            }
            check(EGifPutLine(m_gif.get(), line.data(), frame.width()));
        }
        m_previous = frame;
    }

    void finish() { m_gif.reset(); }
    std::string takeBytes() { return std::exchange(m_bytes, {}); }

private:
    static int gather(GifFileType* gif, const GifByteType* bytes, int count) {
        static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
        return count;
    }
    static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }
    static void check(int status) {
        if (status == GIF_ERROR)
            throw FileError(QObject::tr("the GIF could not be encoded").toStdString());
    }

    QList<QRgb> m_palette;
    QImage m_previous;
    std::string m_bytes;
    std::unique_ptr<GifFileType, decltype(&close)> m_gif{EGifOpen(&m_bytes, gather, nullptr),
                                                         close};
};

}  // namespace

void writeGif(const Frames& frames, const Write& write) {
    const auto frameAt = [&](int index) {
        return frames.at(index).convertToFormat(QImage::Format_RGB32);
    };
    const QList samples{frameAt(0), frameAt(frames.count / 2), frameAt(frames.count - 1)};
    GifEncoder encoder(samples.front().size(), paletteOf(samples));
    // A GIF counts in hundredths, so the delays alternate to keep time.
    const auto startOf = [&](int index) { return 100 * index / frames.perSecond; };
    for (int index = 0; index < frames.count; ++index) {
        encoder.add(frameAt(index), startOf(index + 1) - startOf(index));
        write(encoder.takeBytes());
    }
    encoder.finish();
    write(encoder.takeBytes());
}

}  // namespace arcwright::ui
