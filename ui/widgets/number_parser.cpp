#include "widgets/number_parser.h"

#include "scene/text.h"

#include <QRegularExpression>

#include <cmath>

namespace arcwright::ui {
namespace {

// By recursive descent. A unit belongs to its whole product, so "1/2 ft" is half a foot. A fault
// gives NaN, which then spreads to the result.
class SumParser {
public:
    SumParser(QStringView text, const Unit& unit) : m_rest(text), m_unit(unit) {}

    double whole() {
        const double value = sum(true);
        return m_rest.trimmed().isEmpty() ? value : qQNaN();
    }

private:
    double sum(bool takesUnits) {
        double value = product(takesUnits);
        for (;;) {
            const double sign = take(u"+") ? 1.0 : take(u"-") ? -1.0 : 0.0;
            if (sign == 0.0) return value;
            value += sign * product(takesUnits);
        }
    }

    double product(bool takesUnits) {
        double value = factor();
        std::optional<double> size;
        for (;;) {
            if (takesUnits && !size) size = unitSize();
            if (take(u"*")) {
                value *= factor();
            } else if (take(u"/")) {
                value /= factor();
            } else {
                return takesUnits ? value * size.value_or(m_unit.size) : value;
            }
        }
    }

    double factor() {
        if (take(u"-")) return -factor();
        if (take(u"+")) return factor();
        if (take(u"(")) {
            const double value = sum(false);
            return take(u")") ? value : qQNaN();
        }
        static const QRegularExpression number(R"(^(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)");
        const QString digits = number.match(m_rest.toString()).captured();
        bool isNumber = false;
        const double value = digits.toDouble(&isNumber);
        m_rest = m_rest.sliced(digits.size());
        return isNumber ? value : qQNaN();
    }

    std::optional<double> unitSize() {
        for (const Unit& unit : knownUnits()) {
            if (unit.base == m_unit.base && take(QString::fromStdString(unit.symbol)))
                return unit.size;
        }
        return std::nullopt;
    }

    bool take(QStringView word) {
        m_rest = m_rest.trimmed();
        if (!m_rest.startsWith(word, Qt::CaseInsensitive)) return false;
        m_rest = m_rest.sliced(word.size());
        return true;
    }

    QStringView m_rest;
    const Unit& m_unit;
};

// As an input method or a word processor may have typed it.
QString withPlainSigns(QString text) {
    for (QChar& letter : text) {
        if (letter >= u'！' && letter <= u'～') letter = QChar(letter.unicode() - u'！' + u'!');
    }
    return text.replace(u'。', '.').replace(u'−', '-').replace(u'×', '*').replace(u'、', '/');
}

}  // namespace

std::optional<double> parseNumber(const QString& text, const Unit& unit) {
    constexpr qsizetype longest = 200;  // which also bounds the recursion
    // "2,800 ft/s" is likelier to be thousands than 2.8, but may be either.
    static const QRegularExpression thousands(
        R"((?<![\d.,])[1-9]\d{0,2},\d{3}\s*[a-df-zA-DF-Z\p{Han}])");
    QString plain = withPlainSigns(text).simplified();
    if (plain.size() > longest || plain.contains(thousands)) return std::nullopt;
    const double value = SumParser(plain.replace(',', '.'), unit).whole();
    // 15 digits drop the binary dust of 12 * 0.8. A fraction such as 1/60 keeps all of its own.
    const double tidy = withDigits(value, 15);
    if (!std::isfinite(value)) return std::nullopt;
    return tidy == withDigits(value, 12) ? tidy : value;
}

double Adjustment::operator()(double value) const {
    return withDigits(value * factor + offset, 12);
}

std::optional<Adjustment> parseAdjustment(const QString& text, const Unit& unit) {
    static const QRegularExpression form(R"(^\s*([-+*/])\s*(=?)([^%]+)(%?)\s*$)");
    const QRegularExpressionMatch parts = form.match(withPlainSigns(text));
    const QString sign = parts.captured(1);
    const bool isPercentage = parts.capturedLength(4) > 0;
    const bool isOffset = (sign == "+" || sign == "-") && !isPercentage;
    const std::optional<double> number = parseNumber(parts.captured(3), isOffset ? unit : Unit{});
    if (!number) return std::nullopt;
    const double amount = isPercentage ? *number / 100.0 : *number;
    if (sign == "*") return Adjustment{.factor = amount};
    if (sign == "/")
        return amount != 0.0 ? std::optional(Adjustment{.factor = 1.0 / amount}) : std::nullopt;
    const double added = sign == "+" ? amount : -amount;
    if (isPercentage) return Adjustment{.factor = 1.0 + added};
    return parts.capturedLength(2) > 0 ? std::optional(Adjustment{.offset = added}) : std::nullopt;
}

}  // namespace arcwright::ui
