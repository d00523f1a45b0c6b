#include "physics/godot/godot_triangle_order.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>
#include <map>

namespace arcwright::godot_physics {
namespace {

constexpr std::size_t maxRankedTriangles = 100'000;

// A triangle's bounding box, in Godot's axes and rounded as there, since that breaks ties.
struct Leaf {
    glm::vec3 low;
    glm::vec3 size;
    std::uint32_t triangle;
};

Leaf leafOf(const Mesh& mesh, std::uint32_t triangle) {
    const auto corner = [&](int index) {
        return mesh.vertices()[mesh.triangles()[triangle][index]] * glm::vec3(1.0F, 1.0F, -1.0F);
    };
    Leaf leaf{corner(0), glm::vec3(0.0F), triangle};
    for (const int index : {1, 2}) {
        const glm::vec3 high = glm::max(leaf.low + leaf.size, corner(index));
        leaf.low = glm::min(leaf.low, corner(index));
        leaf.size = high - leaf.low;
    }
    return leaf;
}

int longestAxisOf(std::span<const Leaf> leaves) {
    glm::vec3 low = leaves.front().low;
    glm::vec3 high = low;
    for (const Leaf& leaf : leaves) {
        low = glm::min(low, leaf.low);
        high = glm::max(high, leaf.low + leaf.size);
    }
    const glm::vec3 size = high - low;
    if (size.z > std::max(size.x, size.y)) return 2;
    return size.y > size.x ? 1 : 0;
}

// A grid has many equal keys, so their order must be that of Godot's introsort: Hoare's partition
// about a median of three, down to runs of 16, and then a stable sort.
template <typename Key>
void sortAsGodot(std::span<Leaf> leaves, const Key& keyOf, int depthLeft) {
    constexpr std::size_t longestRun = 16;
    if (leaves.size() <= longestRun || depthLeft == 0) {
        std::ranges::stable_sort(leaves, {}, keyOf);
        return;
    }
    const auto [low, high] = std::minmax({keyOf(leaves.front()), keyOf(leaves.back())});
    const float pivot = std::clamp(keyOf(leaves[leaves.size() / 2]), low, high);
    std::size_t cut = 0;
    for (std::size_t last = leaves.size() - 1;; ++cut, --last) {
        while (keyOf(leaves[cut]) < pivot) ++cut;
        while (pivot < keyOf(leaves[last])) --last;
        if (cut >= last) break;
        std::swap(leaves[cut], leaves[last]);
    }
    sortAsGodot(leaves.first(cut), keyOf, depthLeft - 1);
    sortAsGodot(leaves.subspan(cut), keyOf, depthLeft - 1);
}

// Each node is halved across its longest axis.
void arrangeLeaves(std::span<Leaf> leaves) {
    if (leaves.size() < 2) return;
    const int axis = longestAxisOf(leaves);
    const auto centreOf = [axis](const Leaf& leaf) {
        return leaf.low[axis] + leaf.size[axis] * 0.5F;
    };
    sortAsGodot(leaves, centreOf, 2 * static_cast<int>(std::bit_width(leaves.size() / 2)));
    arrangeLeaves(leaves.first(leaves.size() / 2));
    arrangeLeaves(leaves.subspan(leaves.size() / 2));
}

TriangleRanks rankTriangles(const Mesh& mesh) {
    const std::size_t count = mesh.triangles().size();
    if (count > maxRankedTriangles) return {};
    std::vector<Leaf> leaves(count);
    for (std::uint32_t index = 0; index < count; ++index) leaves[index] = leafOf(mesh, index);
    arrangeLeaves(leaves);
    TriangleRanks ranks(count);
    for (std::uint32_t rank = 0; rank < count; ++rank) ranks[leaves[rank].triangle] = rank;
    return ranks;
}

}  // namespace

std::shared_ptr<const TriangleRanks> triangleRanksOf(const std::shared_ptr<const Mesh>& mesh) {
    static std::mutex mutex;
    static std::map<std::weak_ptr<const Mesh>, std::shared_ptr<const TriangleRanks>,
                    std::owner_less<>>
        known;
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(mesh); found != known.end()) return found->second;
    std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
    return known[mesh] = std::make_shared<const TriangleRanks>(rankTriangles(*mesh));
}

}  // namespace arcwright::godot_physics
