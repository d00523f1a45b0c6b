// What the reader of each engine makes a level with.
#pragma once

#include "collision/mesh.h"
#include "exchange/import/record.h"
#include "formats/progress.h"
#include "scene/level.h"

#include <glm/mat4x4.hpp>

#include <unordered_map>

namespace arcwright {

// Each `part` comes with its path, role, layers and material, and gets its shape and its place
// here. A `place` is in the scene's axes and in metres. A further part on one path is put under it,
// as "Wall/2". Past the limits on parts and triangles these throw a FileError.
class LevelBuilder {
public:
    LevelBuilder(QString path, Proceed proceed);

    // For all but its parts, warnings and files.
    LevelContents& contents() { return m_contents; }

    // The engine's rule for scale is the caller's: these take only the position and the rotation
    // from `place`. Capsules and cylinders lie along its y, and a plane faces that way.
    void addBox(LevelPart part, const glm::dmat4& place, const glm::dvec3& size);
    void addSphere(LevelPart part, const glm::dmat4& place, double radius);
    void addCapsule(LevelPart part, const glm::dmat4& place, double radius, double height);
    void addCylinder(LevelPart part, const glm::dmat4& place, double radius, double height);
    void addPlane(LevelPart part, const glm::dmat4& place);

    // These take all of `place`, with uneven scale, shear and mirroring. Parts that share a mesh
    // and are stretched alike go on sharing it.
    void addMesh(LevelPart part, const glm::dmat4& place, const std::shared_ptr<const Mesh>& mesh);
    void addHull(LevelPart part, const glm::dmat4& place, const std::shared_ptr<const Mesh>& mesh);
    // In a 2D level.
    void addPolygon(LevelPart part, const glm::dmat4& place, std::span<const glm::dvec2> points);
    void addPolyline(LevelPart part, const glm::dmat4& place, std::span<const glm::dvec2> points);

    // Something solid, or that may be, is left out. With a place it gets a placeholder. `reason` is
    // the same for all of a kind: "Terrain is stored in binary".
    void addUnread(const std::string& path, const std::string& reason, const Field& where,
                   const std::optional<glm::dmat4>& place);
    // It is read, but the game will differ: "A one-way platform blocks from both sides here".
    void addNote(const std::string& path, const std::string& note, const Field& where);

    // The level is read again when this file changes, or appears.
    void dependOn(const QString& file);
    // It throws Cancelled if the work is no longer wanted. Adding a part does this too.
    void checkCancelled() const { report(m_proceed, 0.0); }

    LevelContents finish();

private:
    struct Warning {
        bool isUnread = false;
        Field first;  // where it was first met
        std::vector<std::string> paths;
    };

    void add(LevelPart part);
    void addSized(LevelPart part, const glm::dmat4& place, double smallestLength);
    void addStretched(LevelPart part, const glm::dmat4& place,
                      const std::shared_ptr<const Mesh>& mesh);
    void addOutline(LevelPart part, const glm::dmat4& place, std::span<const glm::dvec2> points);

    QString m_path;
    Proceed m_proceed;
    LevelContents m_contents;
    std::unordered_map<std::string, int> m_uses;  // of each path
    std::map<std::pair<std::shared_ptr<const Mesh>, std::array<long, 9>>,
             std::shared_ptr<const Mesh>>
        m_stretched;
    std::size_t m_stretchedTriangles = 0;
    std::map<std::string, Warning> m_warnings;    // by reason
    std::map<std::string, std::size_t> m_stamps;  // by file
};

// It changes when the file does, or comes or goes.
std::size_t stampOf(const QString& file);

// Axes at right angles and of unit length, with no mirroring, that keep the direction of its y.
glm::dmat3 rigidAxesOf(const glm::dmat4& place);
// The length of each of its axes.
glm::dvec3 scaleOf(const glm::dmat4& place);

// Null if it has no triangles, or a vertex that is not finite or is out of all proportion. Without
// triangles of its own, a hull's points can be given to the second.
std::shared_ptr<const Mesh> meshIfSound(std::vector<glm::vec3> vertices,
                                        std::vector<glm::uvec3> triangles);
std::shared_ptr<const Mesh> pointCloudOf(std::vector<glm::vec3> points);

}  // namespace arcwright
