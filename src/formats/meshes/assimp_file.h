// A mesh file as assimp reads it, within our limits. Each function throws a FileError.
#pragma once

#include "formats/progress.h"

#include <QString>

#include <memory>

struct aiScene;

namespace arcwright {

// Asked before a file that another one refers to is opened, such as a glTF's buffer.
using MayRead = std::function<bool(const QString& path)>;

struct AssimpOptions {
    Proceed proceed{};
    MayRead mayRead{};
    bool keepsNodes = false;  // one for each of the file's own, and for each group of an OBJ file
};

// The error doesn't name the file.
std::shared_ptr<const aiScene> readWithAssimp(const QString& path, const AssimpOptions& options);

// The metres in one unit of an FBX file. It is 1 for any other.
double unitOf(const aiScene& file);

}  // namespace arcwright
