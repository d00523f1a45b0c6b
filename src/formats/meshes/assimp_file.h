// A mesh file as assimp reads it, within our limits. Each function throws a FileError.
#pragma once

#include "formats/progress.h"

#include <QString>
#include <glm/mat3x3.hpp>

#include <memory>

struct aiScene;

namespace arcwright {

// Asked before a file that another one refers to is opened, such as a glTF's buffer.
using MayRead = std::function<bool(const QString& path)>;

// What gets a node of its own in an OBJ file: Unity takes its groups, and Godot its objects.
enum class ObjParts { none, groups, objects };

struct AssimpOptions {
    Proceed proceed{};
    MayRead mayRead{};
    ObjParts objParts = ObjParts::none;
};

// The error doesn't name the file.
std::shared_ptr<const aiScene> readWithAssimp(const QString& path, const AssimpOptions& options);

// The metres in one unit of an FBX file. It is 1 for any other.
double unitOf(const aiScene& file);

// From an FBX file's axes to right, up and toward the viewer. Any other has those already.
glm::dmat3 axesOf(const aiScene& file);

}  // namespace arcwright
