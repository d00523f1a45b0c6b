// Numbers and names as the window shows them.
#pragma once

#include "scene/units.h"

#include <QString>

#include <string_view>

namespace arcwright::ui {

QString toQt(std::string_view text);

// A parameter's label or help, or text marked translatable(). Its context is "Arcwright".
QString translated(std::string_view text);

// A name on one line, whatever it holds.
QString oneLine(std::string_view name);

QString capitalised(const QString& text);

// "File" of "&File", and "文件" of "文件(&F)".
QString withoutMnemonic(QString text);

// A clause of the core's, with a capital and a full stop.
QString sentenceOf(std::string_view clause);

QString shortName(std::string_view name, qsizetype mostLetters);

// The same, but of a level's part the word that tells most: "Wall" of "Yard/Wall/CollisionShape3D".
QString shortObstacleName(std::string_view name, qsizetype mostLetters);

// Rich text that shows `body` as it is, under a bold heading.
QString toolTipText(const QString& heading, const QString& body);

// A result with a fixed number of decimals, in powers of ten if it is huge. A dash stands for
// one that has overflowed. It is given in the scene's unit, and shown in the user's.
QString figureText(double value, int decimals, const QString& unit = {});
// The same without the unit's symbol.
QString shownNumber(double value, int decimals, const QString& unit);
// "Height, ft"
QString titleWithUnit(const QString& title, const QString& unit);

// With the decimals that its size deserves.
QString lengthText(double metres);

// A distance that ought to be small: in millimetres up to 10 cm.
QString errorText(double metres);

// Rich text, for a label in which a click on it is to move the playhead there.
QString timeLinkText(double time, const QString& text);

// "12.50 s", or from ten minutes on, "1:05:12.50".
QString timeText(double seconds, int decimals);
QString clockText(double seconds, int decimals);

// The smallest of 1, 2, 5, 10, 20... that is at least `least`.
double roundStep(double least);
// The same of a step in the scene's unit, so that it is round in the user's.
double roundStep(double least, std::string_view unit);

// A multiple of the step, without the binary dust that multiplying leaves.
double roundedTo(double value, double step);

// A multiple of `step` on a ruler, with just the decimals that tell it from the next.
QString tickText(double value, double step, const Unit& unit = {});
int decimalsOf(double step);

}  // namespace arcwright::ui
