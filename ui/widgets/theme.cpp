#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>
#include <cmath>

namespace arcwright::ui::theme {
namespace {

// Fusion greys a disabled icon, which does nothing for one that is grey already.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        return mode == QIcon::Disabled ? tinted(pixmap, disabled) : pixmap;
    }
};

QPalette palette() {
    QPalette palette(raised, panel);
    palette.setColor(QPalette::Base, well);
    palette.setColor(QPalette::AlternateBase, panel);
    palette.setColor(QPalette::Highlight, selected);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::ToolTipBase, raised);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    return palette;
}

QString styleSheet() {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"@well", well},         {"@panel", panel},    {"@raised", raised},     {"@line", line},
        {"@text", text},         {"@quiet", quiet},    {"@disabled", disabled}, {"@accent", accent},
        {"@selected", selected}, {"@caution", caution}};
    for (const auto& [name, color] : colors) sheet.replace(name, color.name());
    return sheet;
}

QColor along(const std::array<QRgb, 5>& stops, double fraction) {
    const double place =
        (fraction > 0.0 ? std::min(fraction, 0.9999) : 0.0) * static_cast<double>(stops.size() - 1);
    const QColor low(stops.at(static_cast<std::size_t>(place)));
    const QColor high(stops.at(static_cast<std::size_t>(place) + 1));
    const auto rest = static_cast<float>(place - std::floor(place));
    return QColor::fromRgbF(std::lerp(low.redF(), high.redF(), rest),
                            std::lerp(low.greenF(), high.greenF(), rest),
                            std::lerp(low.blueF(), high.blueF(), rest));
}

}  // namespace

void apply(QApplication& application) {
    QFont font = QApplication::font();
    // Left to itself, a system in another language may take Japanese forms of the characters.
    font.setFamilies(
        {"Inter", font.family(), "Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC"});
    font.setPixelSize(12);
    QApplication::setFont(font);
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette());
    QApplication::setWindowIcon(icon("arcwright"));
    application.setStyleSheet(styleSheet());
}

QIcon icon(const QString& name) { return QIcon(":/icons/" + name + ".svg"); }

QPixmap tinted(QPixmap pixmap, const QColor& color) {
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    return pixmap;
}

QColor heat(double fraction) {
    return along({0x3b2a78, 0x9c3580, 0xe55c48, 0xf8a63c, 0xfdf3b0}, fraction);
}

QColor trail(double fraction) {
    return along({0x8c54d9, 0x458af2, 0x2ec7b8, 0x8ce059, 0xffed4d}, fraction);
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPixelSize(11);
    return font;
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

}  // namespace arcwright::ui::theme
