#include "formats/meshes/assimp_file.h"

#include "formats/meshes/mesh_file.h"
#include "formats/meshes/mesh_limits.h"
#include "formats/meshes/mesh_prescan.h"
#include "scene/translation.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <QFile>

#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>

namespace arcwright {
namespace {

// Assimp takes no notice of the answer, but it gives up on an exception.
class ProgressReporter final : public Assimp::ProgressHandler {
public:
    explicit ProgressReporter(const Proceed& proceed) : m_proceed(proceed) {}

    bool Update(float fraction) override {
        report(m_proceed, fraction);
        return true;
    }

private:
    const Proceed& m_proceed;
};

class GuardedFiles final : public Assimp::DefaultIOSystem {
public:
    explicit GuardedFiles(const MayRead& mayRead) : m_mayRead(mayRead) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        return m_mayRead(QString::fromUtf8(file)) ? DefaultIOSystem::Open(file, mode) : nullptr;
    }

private:
    const MayRead& m_mayRead;
};

}  // namespace

std::shared_ptr<const aiScene> readWithAssimp(const QString& path, const AssimpOptions& options) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw FileError(file.errorString().toStdString());
    if (!isMeshFile(path))
        throw FileError(tr("a mesh's name must end in .gltf, .glb, .obj or .fbx"));
    if (file.size() == 0) throw FileError(tr("the file is empty"));
    if (file.size() > limits::meshMebibytes << 20) {
        throw FileError(tr("it is larger than %1 MiB", limits::meshMebibytes));
    }
    constexpr unsigned steps = aiProcess_Triangulate | aiProcess_ValidateDataStructure;
    Assimp::Importer importer;
    importer.SetProgressHandler(new ProgressReporter(options.proceed));  // which it then owns
    if (options.mayRead) importer.SetIOHandler(new GuardedFiles(options.mayRead));
    const aiScene* scene = nullptr;
    if (path.endsWith(".obj", Qt::CaseInsensitive)) {
        const std::string text = bareObj(file, options.objParts);
        scene = importer.ReadFileFromMemory(text.data(), text.size(), steps, "obj");
    } else {
        path.endsWith(".fbx", Qt::CaseInsensitive) ? checkFbxSize(file) : checkGltfSize(file);
        scene = importer.ReadFile(path.toStdString(), steps);
    }
    report(options.proceed, 1.0);
    if (!scene || !scene->mRootNode) {
        throw FileError(
            tr("it can't be read as a mesh: %1", std::string_view(importer.GetErrorString())));
    }
    return std::shared_ptr<const aiScene>(importer.GetOrphanedScene());
}

double unitOf(const aiScene& file) {
    if (!file.mMetaData || !file.mMetaData->HasKey("UpAxisSign")) return 1.0;
    double centimetres = 1.0;
    float narrow = 1.0F;
    if (file.mMetaData->Get("UnitScaleFactor", narrow)) centimetres = narrow;
    file.mMetaData->Get("UnitScaleFactor", centimetres);
    return centimetres / 100.0;
}

glm::dmat3 axesOf(const aiScene& file) {
    if (!file.mMetaData || !file.mMetaData->HasKey("UpAxisSign")) return glm::dmat3(1.0);
    glm::dmat3 axes(0.0);
    for (int row = 0; const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = 0;
        int sign = 1;
        file.mMetaData->Get(key, axis);
        file.mMetaData->Get(key + "Sign", sign);
        axes[std::clamp(axis, 0, 2)][row++] = sign;
    }
    return axes;
}

}  // namespace arcwright
