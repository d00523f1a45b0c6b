#include "viewport/rendering/graphics.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace arcwright::ui {
namespace {

constexpr std::pair neededVersion(3, 3);

}  // namespace

void prepareGraphics() {
    qputenv("QT3D_RENDERER", "opengl");  // the RHI renderer of Qt 6.4 crashes without OpenGL
    QSurfaceFormat format;
    format.setVersion(neededVersion.first, neededVersion.second);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setDepthBufferSize(24);  // and no multisampling: the shaders smooth their own edges
    QSurfaceFormat::setDefaultFormat(format);
}

std::optional<QString> missingGraphics() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    const bool works = context.create() && context.makeCurrent(&surface);
    // A request for 3.3 can succeed with an older version.
    const auto version = context.format().version();
    if (works && version >= neededVersion) return std::nullopt;
    const QString found = works ? QString("OpenGL %1.%2").arg(version.first).arg(version.second)
                                : QObject::tr("no OpenGL that works");
    return QObject::
        tr("The editor needs OpenGL 3.3, and this display has %1. Install or update the graphics "
           "driver (libgl1-mesa-dri on Debian). arcwright-cli works without it.")
            .arg(found);
}

}  // namespace arcwright::ui
