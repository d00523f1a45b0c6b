#include "widgets/display_text.h"

#include "scene/text.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringList>

#include <cmath>

namespace arcwright::ui {

QString toQt(std::string_view text) { return QString::fromUtf8(text.data(), std::ssize(text)); }

QString translated(std::string_view text) {
    return QCoreApplication::translate("Arcwright", std::string(text).c_str());
}

QString oneLine(std::string_view name) { return toQt(name).simplified(); }

QString capitalised(const QString& text) { return text.left(1).toUpper() + text.mid(1); }

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

QString sentenceOf(std::string_view clause) {
    const QString text = oneLine(clause);
    return text.isEmpty() ? text : QObject::tr("%1.").arg(capitalised(text));
}

QString shortName(std::string_view name, qsizetype mostLetters) {
    const QString whole = oneLine(name);
    return whole.size() <= mostLetters ? whole : whole.left(mostLetters - 1) + u'…';
}

QString shortObstacleName(std::string_view name, qsizetype mostLetters) {
    static const QRegularExpression anonymous(
        R"((/(Collision(Shape|Polygon)|StaticBody)[^/]*|/\d+)+$)");
    return shortName(
        toQt(name).remove(anonymous).section('/', -1, -1, QString::SectionSkipEmpty).toStdString(),
        mostLetters);
}

QString toolTipText(const QString& heading, const QString& body) {
    return "<b>" + heading.toHtmlEscaped() + "</b><br>" +
           body.toHtmlEscaped().replace('\n', "<br>");
}

QString figureText(double value, int decimals, const QString& unit) {
    QString number = shownNumber(value, decimals, unit);
    if (unit.isEmpty() || !std::isfinite(value)) return number;
    return number + (unit == u'°' ? "" : " ") + toQt(shownUnit(unit.toStdString()).symbol);
}

QString shownNumber(double value, int decimals, const QString& unit) {
    if (!std::isfinite(value)) return {u'—'};
    const double size = shownUnit(unit.toStdString()).size;
    value /= size;
    decimals = std::max(0, decimals + static_cast<int>(std::log10(size) - 1e-9));  // 2 fewer in cm
    if (std::abs(value) < 0.5 * std::pow(10.0, -decimals)) value = 0.0;            // never "-0.00"
    return std::abs(value) < 1e6 ? QString::number(value, 'f', decimals)
                                 : QString::number(value, 'g', 3);
}

QString titleWithUnit(const QString& title, const QString& unit) {
    return unit.isEmpty() ? title
                          : QObject::tr("%1, %2", "a title and its unit")
                                .arg(title, toQt(shownUnit(unit.toStdString()).symbol));
}

QString lengthText(double metres) {
    const double size = std::abs(metres);
    if (size < 10'000.0) return figureText(metres, size < 1.0 ? 3 : size < 1000.0 ? 2 : 1, "m");
    const Unit far = distanceUnit();
    return figureText(metres / far.size, size < 1e6 ? 2 : 0, toQt(far.symbol));
}

QString errorText(double metres) {
    return metres < 0.1 ? figureText(1000.0 * metres, 1, "mm") : lengthText(metres);
}

QString timeLinkText(double time, const QString& text) {
    return QString("<a href='%1' style='color:%2; text-decoration:none'>%3</a>")
        .arg(QString::number(time, 'g', 17), theme::accent.name(), text);
}

QString timeText(double seconds, int decimals) {
    return seconds < 600.0 ? figureText(seconds, decimals, "s") : clockText(seconds, decimals);
}

QString clockText(double seconds, int decimals) {
    const double scale = std::pow(10.0, decimals);
    const double rounded = std::round(seconds * scale) / scale;
    const double minutes = std::floor(rounded / 60.0);
    return QString("%1:%2:%3")
        .arg(std::floor(minutes / 60.0), 0, 'f', 0)
        .arg(std::fmod(minutes, 60.0), 2, 'f', 0, '0')
        .arg(rounded - 60.0 * minutes, decimals == 0 ? 2 : 3 + decimals, 'f', decimals, '0');
}

double roundStep(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= least) return power * factor;
    }
    return power * 10.0;
}

double roundStep(double least, std::string_view unit) {
    const double size = shownUnit(unit).size;
    return roundStep(least / size) * size;
}

double roundedTo(double value, double step) {
    return withDigits(std::round(value / step) * step, 12);
}

int decimalsOf(double step) {
    return std::clamp(static_cast<int>(std::ceil(-std::log10(step) - 1e-9)), 0, 9);
}

QString tickText(double value, double step, const Unit& unit) {
    return figureText(value / unit.size, decimalsOf(step / unit.size));
}

}  // namespace arcwright::ui
