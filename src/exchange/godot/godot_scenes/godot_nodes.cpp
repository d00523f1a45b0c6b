#include "exchange/godot/godot_nodes.h"

#include <glm/gtc/matrix_transform.hpp>

namespace arcwright {
namespace {

glm::dvec3 vectorAt(const Record& fields, std::string_view key, double otherwise) {
    const Field* field = findField(fields, key);
    if (!field) return glm::dvec3(otherwise);
    const std::vector<double> parts = numbersOf(*field, field->text.starts_with("Vector3") ? 3 : 2);
    return {parts[0], parts[1], parts.size() == 3 ? parts[2] : otherwise};
}

glm::dmat4 localPlaceOf(const GodotNode& node) {
    const Field* transform = findField(node.fields, "transform");
    if (transform && transform->text.starts_with("Transform3D")) {
        const std::vector<double> n = numbersOf(*transform, 12);  // three rows, then the origin
        return {n[0], n[3], n[6], 0.0, n[1], n[4],  n[7],  0.0,
                n[2], n[5], n[8], 0.0, n[9], n[10], n[11], 1.0};
    }
    const double turn = node.type.ends_with("3D") ? 0.0 : numberAt(node.fields, "rotation", 0.0);
    const glm::dmat4 moved =
        glm::translate(glm::dmat4(1.0), vectorAt(node.fields, "position", 0.0));
    return glm::scale(glm::rotate(moved, turn, glm::dvec3(0.0, 0.0, 1.0)),
                      vectorAt(node.fields, "scale", 1.0));
}

}  // namespace

GodotTree::GodotTree(std::vector<GodotNode> nodes) : m_nodes(std::move(nodes)) {
    for (std::size_t index = 0; index < m_nodes.size(); ++index)
        m_byPath[m_nodes[index].path] = index;
}

std::vector<const GodotNode*> GodotTree::childrenOf(const GodotNode& node) const {
    const std::string prefix = node.path + '/';
    std::vector<const GodotNode*> children;
    for (auto each = m_byPath.lower_bound(prefix);
         each != m_byPath.end() && each->first.starts_with(prefix); ++each) {
        if (each->first.rfind('/') == node.path.size()) children.push_back(&m_nodes[each->second]);
    }
    std::ranges::sort(children);  // into the file's order
    return children;
}

glm::dmat4 GodotTree::placeOf(const GodotNode& node) const {
    glm::dmat4 place = localPlaceOf(node);
    for (const GodotNode* each = &node;
         !each->path.empty() && !flagAt(each->fields, "top_level");) {
        const auto parent =
            m_byPath.find(std::string_view(each->path).substr(0, each->path.rfind('/')));
        if (parent == m_byPath.end()) break;
        each = &m_nodes[parent->second];
        if (each->type == "Node") break;  // it has no place, so its children start afresh
        place = localPlaceOf(*each) * place;
    }
    return place;
}

}  // namespace arcwright
