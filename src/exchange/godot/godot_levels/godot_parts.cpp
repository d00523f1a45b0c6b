#include "exchange/godot/godot_levels/godot_parts.h"
#include "scene/translation.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {

LevelPart GodotParts::partOf(const GodotNode& node, Flags layers, const Field* material) {
    const auto [friction, bounce, rough, absorbent, problem] = materialOf(m_resources, material);
    if (!problem.empty())
        m_level.addNote(partPathOf(node), tr("The default material is used, as %1", problem),
                        *material);
    LevelPart part;
    part.name = partPathOf(node);
    part.layers = layers;
    // To the engine, a negative number is what these two flags are.
    const double grip = friction ? numberOf(*friction) : 1.0;
    const double rebound = bounce ? numberOf(*bounce) : 0.0;
    part.friction = std::abs(grip);
    part.restitution = std::abs(rebound);
    if ((rough != nullptr) != (grip < 0.0)) part.frictionCombine = CombineMode::roughOrAbsorbent;
    if ((absorbent != nullptr) != (rebound < 0.0))
        part.restitutionCombine = CombineMode::roughOrAbsorbent;
    return part;
}

void GodotParts::add(LevelPart part, const GodotShape& shape, const glm::dmat4& place,
                     const Field& where) {
    if (!shape.problem.empty())
        return m_level.addUnread(part.name, shape.problem, where, inMetres(place));
    const RoundShapes round =
        m_resources.project().usesJolt(m_space) ? RoundShapes::stayRound : RoundShapes::stretch;
    const GodotShape scaled = scaledShape(shape, inMetres(place), m_space.is2d, round);
    if (!scaled.note.empty()) m_level.addNote(part.name, scaled.note, where);
    const glm::dmat4& at = scaled.place;
    switch (scaled.kind) {
        case Shape::plane: return m_level.addPlane(std::move(part), at);
        case Shape::box: return m_level.addBox(std::move(part), at, scaled.size);
        case Shape::sphere: return m_level.addSphere(std::move(part), at, scaled.radius);
        case Shape::capsule:
            return m_level.addCapsule(std::move(part), at, scaled.radius, scaled.height);
        case Shape::cylinder:
            return m_level.addCylinder(std::move(part), at, scaled.radius, scaled.height);
        case Shape::mesh: return m_level.addMesh(std::move(part), at, scaled.mesh);
        case Shape::hull: return m_level.addHull(std::move(part), at, scaled.mesh);
        case Shape::polygon: return m_level.addPolygon(std::move(part), at, scaled.points);
        case Shape::polyline: return m_level.addPolyline(std::move(part), at, scaled.points);
    }
}

void GodotParts::leaveOut(const GodotNode& node, const std::string& reason) {
    m_level.addUnread(partPathOf(node), reason, node.heading, inMetres(node.place));
}

void GodotParts::note(const GodotNode& node, const std::string& note) {
    m_level.addNote(partPathOf(node), note, node.heading);
}

glm::dmat4 GodotParts::inMetres(const glm::dmat4& place) const {
    return glm::scale(glm::dmat4(1.0), glm::dvec3(1.0 / m_space.scale())) * place;
}

}  // namespace arcwright
