// The one dark theme.
#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <array>

class QApplication;

namespace arcwright::ui::theme {

inline constexpr QColor well{0x15, 0x18, 0x1e};  // fields and plots
inline constexpr QColor panel{0x1f, 0x23, 0x2b};
inline constexpr QColor raised{0x2b, 0x30, 0x3b};
inline constexpr QColor line{0x3a, 0x41, 0x4f};
inline constexpr QColor text{0xe2, 0xe6, 0xee};
inline constexpr QColor quiet{0x9a, 0xa4, 0xb5};
inline constexpr QColor disabled{0x62, 0x6b, 0x7b};
inline constexpr QColor accent{0x5b, 0x9d, 0xff};
inline constexpr QColor selected{0x2c, 0x42, 0x66};
inline constexpr QColor good{0x6f, 0xd0, 0x8c};
inline constexpr QColor danger{0xff, 0x66, 0x66};
inline constexpr QColor caution{0xf0, 0xc0, 0x5a};
inline constexpr QColor game{0xff, 0x4f,
                             0xe1};  // what the linked game flies, and no object's colour
inline constexpr std::array<QColor, 3> axes{QColor{0xf0, 0x64, 0x64}, QColor{0x7f, 0xcf, 0x62},
                                            QColor{0x5b, 0x9d, 0xff}};

inline constexpr double dragThreshold = 3.0;  // px that a press moves before it is a drag

void apply(QApplication& application);

// One of resources/icons.
QIcon icon(const QString& name);
QPixmap tinted(QPixmap pixmap, const QColor& color);

// From cold at 0 to hot at 1, ever lighter, so that it reads without colour vision too.
QColor heat(double fraction);
// From low at 0 to high at 1, and bright throughout, so that a thin line shows.
QColor trail(double fraction);

QFont smallFont();
QColor withAlpha(QColor color, double alpha);

}  // namespace arcwright::ui::theme
