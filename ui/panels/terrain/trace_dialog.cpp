#include "panels/terrain/trace_dialog.h"

#include "collision/polygon.h"
#include "collision/polygon_tracing.h"
#include "document/editing/outline_edits.h"
#include "formats/file_error.h"
#include "panels/exchange/scale_field.h"
#include "scene/validation.h"
#include "widgets/dialogs.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

constexpr std::size_t mostIslands = 200;
constexpr QSize previewSize(720, 380);

QImage readPicture(const QString& path) {
    QImageReader reader(path);
    reader.setAllocationLimit(512);  // MiB, which is 16,384 by 8,192 pixels
    QImage picture = reader.read();
    if (picture.isNull())
        throw FileError(path.toStdString() + ": " + reader.errorString().toStdString());
    if (!picture.hasAlphaChannel())
        throw FileError(Document::tr("%1: has no transparency. Save it as a PNG with a clear sky.")
                            .arg(path)
                            .toStdString());
    return picture;
}

AlphaMask maskOf(const QImage& picture) {
    const QImage alpha = picture.convertToFormat(QImage::Format_Alpha8);
    AlphaMask mask{alpha.width(), alpha.height(), {}};
    for (int row = 0; row < alpha.height(); ++row)
        mask.alpha.insert(mask.alpha.end(), alpha.constScanLine(row),
                          alpha.constScanLine(row) + alpha.width());
    return mask;
}

class TraceDialog : public QDialog {
public:
    TraceDialog(const QImage& picture, QWidget* parent)
        : QDialog(parent),
          m_mask(maskOf(picture)),
          m_small(picture.scaled(previewSize, Qt::KeepAspectRatio, Qt::SmoothTransformation)) {
        setWindowTitle(Document::tr("Terrain from a Picture"));
        m_preview->setMinimumSize(previewSize);
        m_preview->setAlignment(Qt::AlignCenter);
        m_detail->setObjectName("traceTolerance");
        m_detail->setAccessibleName(Document::tr("Tolerance"));
        for (const double pixels : {0.5, 1.0, 2.0, 4.0, 8.0})
            m_detail->addItem(Document::tr("%1 px").arg(pixels), pixels);
        m_detail->setCurrentIndex(1);
        m_detail->setToolTip(Document::tr(
            "How far the outline may be from the picture's edge. More gives fewer points."));
        connect(m_detail, &QComboBox::activated, this, [this] { trace(); });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        m_add = buttons->addButton(Document::tr("Add the Terrain"), QDialogButtonBox::AcceptRole);
        m_add->setObjectName("addTerrain");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* row = new QHBoxLayout;
        NumberField* scale = makeScaleField(m_pixelsPerMetre, [this](double pixelsPerMetre) {
            m_pixelsPerMetre = pixelsPerMetre;
            showSummary();
        });
        for (QWidget* widget : QWidgetList{new QLabel(Document::tr("Pixels per metre")), scale,
                                           new QLabel(Document::tr("Tolerance")), m_detail})
            row->addWidget(widget);
        row->addWidget(buttons, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_preview, 1);
        layout->addWidget(m_summary);
        layout->addLayout(row);
        trace();
    }

    // In metres, with the middle of the picture's lower edge at the origin.
    std::vector<Outline> outlines() const {
        std::vector<Outline> outlines = m_islands;
        for (Outline& outline : outlines) {
            for (glm::dvec2& point : outline)
                point = (point - glm::dvec2(m_mask.width / 2.0, 0.0)) / m_pixelsPerMetre;
        }
        return outlines;
    }

private:
    void trace() {
        m_islands = tracePolygons(m_mask, m_detail->currentData().toDouble());
        QPixmap preview(m_small.size());
        preview.fill(theme::well);
        QPainter painter(&preview);
        painter.setOpacity(0.6);
        painter.drawImage(0, 0, m_small);
        painter.setOpacity(1.0);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::accent, 1.5));
        const double scale = static_cast<double>(m_small.width()) / m_mask.width;
        for (const Outline& island : m_islands) {
            const auto pixelOf = [&](std::size_t index) {
                const glm::dvec2& point = island[index % island.size()];
                return QPointF(point.x, m_mask.height - point.y) * scale;
            };
            for (std::size_t index = 0; const bool isSlit : slitsOf(island)) {
                if (!isSlit) painter.drawLine(pixelOf(index), pixelOf(index + 1));
                ++index;
            }
        }
        painter.end();
        m_preview->setPixmap(preview);
        showSummary();
    }

    void showSummary() {
        std::size_t points = 0;
        for (const Outline& island : m_islands) points += island.size();
        const bool isTooFine = m_islands.size() > mostIslands ||
                               std::ranges::any_of(m_islands, [](const Outline& island) {
                                   return island.size() > limits::outlinePoints;
                               });
        m_add->setEnabled(!m_islands.empty() && !isTooFine);
        showNote(
            *m_summary,
            m_islands.empty() ? Document::tr("Nothing in this picture is opaque.")
            : isTooFine
                ? Document::tr(
                      "At most %1 islands of %2 points each can be added. Raise the tolerance.")
                      .arg(mostIslands)
                      .arg(limits::outlinePoints)
                : Document::tr("Islands: %1   Points: %2   Size: %3 by %4")
                      .arg(m_islands.size())
                      .arg(points)
                      .arg(lengthText(m_mask.width / m_pixelsPerMetre),
                           lengthText(m_mask.height / m_pixelsPerMetre)),
            m_add->isEnabled() ? "note" : "warning");
    }

    AlphaMask m_mask;
    QImage m_small;
    double m_pixelsPerMetre = usualPixelsPerMetre;
    std::vector<Outline> m_islands;  // in pixels
    QLabel* m_preview = new QLabel;
    QLabel* m_summary = makeNote("traceSummary");
    QComboBox* m_detail = new QComboBox;
    QPushButton* m_add = nullptr;
};

}  // namespace

bool traceTerrain(Document& document, const QString& folder, QWidget* parent) {
    const QString path =
        QFileDialog::getOpenFileName(parent, Document::tr("Choose a Picture of the Terrain"),
                                     folder, Document::tr("Pictures (*.png)"));
    if (path.isEmpty()) return false;
    try {
        TraceDialog dialog(readPicture(path), parent);
        if (dialog.exec() != QDialog::Accepted) return false;
        addOutlines(document, Shape::polygon, dialog.outlines(),
                    QFileInfo(path).baseName().left(200));
        return true;
    } catch (const FileError& error) {
        showError(parent, Document::tr("That picture can't be traced."), error.what());
        return false;
    }
}

}  // namespace arcwright::ui
