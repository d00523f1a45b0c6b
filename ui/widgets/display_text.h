// Numbers and names as the window shows them.
#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace arcwright::ui {

QString toQt(std::string_view text);

// A label or a help text of the core, which has no tr(). Its context is "Arcwright".
QString translated(std::string_view text);

// A name on one line, whatever it holds.
QString oneLine(std::string_view name);

// A clause of the core's, with a capital and a full stop.
QString sentenceOf(std::string_view clause);

QString shortName(std::string_view name, qsizetype mostLetters);

// The same, but of a level's part the word that tells most: "Wall" of "Yard/Wall/CollisionShape3D".
QString shortObstacleName(std::string_view name, qsizetype mostLetters);

// Rich text that shows `body` as it is, under a bold heading.
QString toolTipText(const QString& heading, const QString& body);

// A result with a fixed number of decimals, in powers of ten if it is huge. A dash stands for
// one that has overflowed.
QString figureText(double value, int decimals, const QString& unit = {});

// In metres or kilometres, with the decimals that its size deserves.
QString lengthText(double metres);

// A distance that ought to be small: in millimetres up to 10 cm.
QString errorText(double metres);

// Rich text, for a label in which a click on it is to move the playhead there.
QString timeLinkText(double time, const QString& text);

// "12.50 s", or from ten minutes on, "1:05:12.50".
QString timeText(double seconds, int decimals);
QString clockText(double seconds, int decimals);

// Accepts a point or a comma as the decimal mark, and a fraction such as 1/60.
std::optional<double> parseNumber(QString text);

// A change that is relative to each value that it is applied to.
struct Adjustment {
    double factor = 1.0;
    double offset = 0.0;

    double operator()(double value) const;
};

// "*1.1", "/2", "+=5", "-=5" or "+10%". A plain "-5" is a number, and so no adjustment.
std::optional<Adjustment> parseAdjustment(const QString& text);

// The smallest of 1, 2, 5, 10, 20... that is at least `least`.
double roundStep(double least);

// A multiple of the step, without the binary dust that multiplying leaves.
double roundedTo(double value, double step);

// A multiple of `step` on a ruler, with just the decimals that tell it from the next.
QString tickText(double value, double step);
int decimalsOf(double step);

}  // namespace arcwright::ui
