#include "collision/csg.h"
#include "exchange/godot/godot_levels/godot_brush.h"
#include "exchange/godot/godot_levels/godot_parts.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

constexpr std::size_t deepestCsg = 200;

CsgOperation operationOf(const GodotNode& node) {
    return static_cast<CsgOperation>(integerAt(node.fields, "operation", 0, 0, 2));
}

// Marked faces are those of `flip_faces`, which Godot turns over after all else.
std::shared_ptr<const Mesh> meshOfCsg(CsgSolid solid) {
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    for (CsgFace& face : solid) {
        if (face.isMarked) turnOver(face);
        const auto first = static_cast<unsigned>(vertices.size());
        vertices.insert(vertices.end(), face.corners.begin(), face.corners.end());
        for (unsigned last = first + 2; last < vertices.size(); ++last)
            triangles.emplace_back(first, last - 1, last);
    }
    return meshIfSound(std::move(vertices), std::move(triangles));
}

class CsgReader {
public:
    CsgReader(const GodotTree& tree, const GodotNode& root, GodotParts& parts)
        : m_tree(tree),
          m_parts(parts),
          m_part(parts.partOf(root, layersAt(root.fields, "collision_layer"), nullptr)) {}

    // What is joined on after the last cut stays a part of its own, so a box stays a box. Only
    // turned faces, which are met from within, need the whole union.
    void add(const GodotNode& node, const glm::dmat4& place, std::size_t depth = 0) {
        const std::vector<const GodotNode*> children = childrenOf(node, depth);
        auto apart = children.end();
        if (!hasTurnedFaces(node, depth)) {
            while (apart != children.begin() && operationOf(**(apart - 1)) == CsgOperation::unite)
                --apart;
        }
        m_part.name = partPathOf(node);
        if (apart == children.begin() && node.type == "CSGBox3D" &&
            !flagAt(node.fields, "flip_faces")) {
            m_parts.add(m_part, {.size = vectorAt(node.fields, "size", glm::dvec3(1.0))}, place,
                        node.heading);
        } else {
            glm::dmat4 aboutOrigin = place;
            aboutOrigin[3] = {0.0, 0.0, 0.0, 1.0};
            CsgSolid solid = solidOf(node, aboutOrigin, {children.begin(), apart}, depth);
            if (!solid.empty()) {
                m_parts.add(m_part, {.kind = Shape::mesh, .mesh = meshOfCsg(std::move(solid))},
                            glm::translate(glm::dmat4(1.0), glm::dvec3(place[3])), node.heading);
            }
        }
        for (const GodotNode* child : std::span(apart, children.end()))
            add(*child, place * child->ownPlace, depth + 1);
    }

private:
    std::vector<const GodotNode*> childrenOf(const GodotNode& node, std::size_t depth) const {
        if (depth == deepestCsg) refuse(node.heading, tr("is CSG that is nested too deeply"));
        std::vector<const GodotNode*> children;
        for (const std::size_t index : node.children) {
            const GodotNode& child = m_tree[index];
            if (child.type.starts_with("CSG") && flagAt(child.fields, "visible", true))
                children.push_back(&child);
        }
        return children;
    }

    bool hasTurnedFaces(const GodotNode& node, std::size_t depth) const {
        return flagAt(node.fields, "flip_faces") ||
               std::ranges::any_of(childrenOf(node, depth), [&](const GodotNode* child) {
                   return hasTurnedFaces(*child, depth + 1);
               });
    }

    CsgSolid solidOf(const GodotNode& node, const glm::dmat4& place,
                     std::span<const GodotNode* const> children, std::size_t depth) {
        CsgSolid solid = ownSolidOf(node, place);
        for (const GodotNode* child : children) {
            m_parts.level().checkCancelled();
            const CsgSolid other =
                solidOf(*child, place * child->ownPlace, childrenOf(*child, depth + 1), depth + 1);
            solid = combined(std::move(solid), other, operationOf(*child));
        }
        return solid;
    }

    CsgSolid ownSolidOf(const GodotNode& node, const glm::dmat4& place) {
        Brush brush = brushOf(node, m_parts.resources());
        if (!brush.problem.empty()) m_parts.leaveOut(node, brush.problem);
        m_parts.resources().spend(brush.faces.size(), node.heading.file);
        const bool isTurned = flagAt(node.fields, "flip_faces");
        CsgSolid solid;
        for (std::vector<glm::dvec3>& corners : brush.faces) {
            for (glm::dvec3& corner : corners)
                corner = place * glm::dvec4(corner.x, corner.y, -corner.z, 1.0);
            if (auto face = csgFaceOf(std::move(corners), isTurned))
                solid.push_back(std::move(*face));
        }
        if (volumeOf(solid) < 0.0) std::ranges::for_each(solid, turnOver);
        return solid;
    }

    const GodotTree& m_tree;
    GodotParts& m_parts;
    LevelPart m_part;
};

}  // namespace

void addCsg(const GodotTree& tree, const GodotNode& root, GodotParts& parts) {
    CsgReader(tree, root, parts).add(root, root.place);
}

}  // namespace arcwright
