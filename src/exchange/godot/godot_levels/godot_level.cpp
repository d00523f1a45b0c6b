#include "exchange/godot/godot_levels/godot_parts.h"
#include "exchange/godot/godot_thrown.h"
#include "exchange/levels/level_readers.h"
#include "scene/translation.h"

#include <QScopeGuard>

namespace arcwright {
namespace {

bool isTileMap(const GodotNode& node) {
    return node.type == "TileMap" || node.type == "TileMapLayer";
}

// By what most of its colliders are, or without any by most of its nodes.
bool isLevelIn2d(const GodotTree& tree) {
    std::pair<int, int> lead;  // of 2D, in colliders and in nodes
    for (const GodotNode& node : tree) {
        const int vote = is3dNode(node) ? -1 : node.type.ends_with("2D") || isTileMap(node) ? 1 : 0;
        lead.first += isCollisionObject(node) || isScenery(node) ? vote : 0;
        lead.second += vote;
    }
    return lead > std::pair(0, 0);
}

Color colorOf(const Field* field) {
    if (!field) return {};
    std::uint32_t rgb = 0;
    for (const double part : numbersOf(*field, 4))
        rgb = rgb << 8U | static_cast<std::uint32_t>(std::lround(std::clamp(part, 0.0, 1.0) * 255));
    return {rgb >> 8U};
}

class GodotLevelReader {
public:
    GodotLevelReader(GodotScenes& scenes, GodotScripts& scripts, GodotParts& parts)
        : m_scenes(scenes), m_scripts(scripts), m_parts(parts), m_level(parts.level()) {}

    void read(const GodotTree& tree, std::size_t depth = 0) {
        for (const GodotNode& node : tree) {
            m_level.checkCancelled();
            if (!node.problem.empty()) m_parts.leaveOut(node, node.problem);
            readScript(node);
            if (node.isLost) {
                readLost(tree, node);
            } else if (isCollisionObject(node) || isScenery(node)) {
                readSolid(tree, node, depth);
            } else if (node.type == "SoftBody3D") {
                m_parts.leaveOut(node, tr("A soft body is not read"));
            } else if (node.type.find("Terrain") != std::string::npos && is3dNode(node)) {
                m_parts.leaveOut(node, withExporterAdvice(tr("An add-on's terrain is not read")));
            }
            if (depth == 0 && !node.isLost && (isRigidBody(node) || isExported(node))) {
                m_level.contents().bodies.push_back(
                    {node.path, isExported(node) || !flagAt(node.fields, "freeze")});
            }
        }
    }

    // A level with nothing to stand on is most likely put together when it runs.
    void noteIfBuiltFromScenes(const GodotTree& tree) {
        if (std::ranges::any_of(tree, isScenery)) return;
        for (const GodotNode& node : tree) {
            const GodotScript* script = m_scripts.of(node);
            if (script && script->addsScenes && !isCollisionObject(node))
                m_parts.leaveOut(node, withExporterAdvice(tr("A script adds scenes to the level")));
        }
    }

private:
    static std::string withExporterAdvice(const std::string& reason) {
        return tr("%1. Export the running level with arcwright_level_exporter.gd", reason);
    }

    void readScript(const GodotNode& node) {
        const GodotScript* script = m_scripts.of(node);
        if (!script || !script->makesCollision) return;
        if (script->runsInEditor && !node.children.empty())
            return m_parts.note(
                node, tr("A tool script builds collision, which is read as it was saved"));
        m_parts.leaveOut(node, withExporterAdvice(tr("A script builds or changes collision")));
    }

    void readLost(const GodotTree& tree, const GodotNode& node) {
        const bool isShapeOfLost =
            node.type.starts_with("Collision") && tree[node.parent].type.empty();
        if ((isCollisionObject(node) && !isArea(node)) || isScenery(node) || isShapeOfLost) {
            m_parts.leaveOut(node, tr("It is under a node that its instance doesn't have"));
        } else if (node.type.empty() &&
                   std::ranges::any_of(
                       std::array{"shape", "disabled", "collision_layer"},
                       [&](const char* key) { return node.fields.contains(key); })) {
            m_parts.note(node, tr("The scene changes a node that its instance doesn't have"));
        }
    }

    void readSolid(const GodotTree& tree, const GodotNode& node, std::size_t depth) {
        if (is3dNode(node) == m_level.contents().is2d) {
            if (isArea(node)) return;
            m_level.addUnread(partPathOf(node), tr("A level can't be both 2D and 3D"), node.heading,
                              {});
        } else if (isCollisionObject(node)) {
            readCollisionObject(tree, node);
        } else if (node.type == "GridMap") {
            addGridMap(node, m_parts);
        } else if (isTileMap(node)) {
            for (const SceneTile& tile : addTileMap(node, m_parts)) readSceneTile(tile, depth);
        } else if (&node == &tree.front() || !tree[node.parent].type.starts_with("CSG")) {
            addCsg(tree, node, m_parts);
        }
    }

    void readCollisionObject(const GodotTree& tree, const GodotNode& body) {
        const bool isRemoved = integerAt(body.fields, "disable_mode", 0, 0, 2) == 0;
        if (body.isDisabled && isRemoved) return;
        LevelPart part = m_parts.partOf(body, layersAt(body.fields, "collision_layer"),
                                        referenceAt(body.fields, "physics_material_override"));
        part.role = isArea(body) ? PartRole::trigger : PartRole::solid;
        noteDifferences(body);
        const glm::dmat4 place =
            placeOfShapes(tree, body, m_parts.shapes(), m_parts.resources().project());
        for (const std::size_t index : body.children) {
            const GodotNode& child = tree[index];
            if (!child.type.starts_with("Collision")) continue;
            part.name = child.path;
            part.color = colorOf(findField(child.fields, "debug_color"));
            for (const GodotShape& shape : m_parts.shapes().of(child)) {
                m_parts.add(part, shape, place * child.ownPlace, child.heading);
                if (flagAt(child.fields, "one_way_collision")) m_parts.note(child, tr(oneWayNote));
            }
        }
    }

    void noteDifferences(const GodotNode& body) {
        const auto overrides = [&](const std::string& what) {
            return isArea(body) && numberAt(body.fields, what + "_space_override", 0.0) != 0.0;
        };
        if (overrides("gravity") || overrides("linear_damp") || overrides("angular_damp"))
            m_parts.note(body, tr("An area changes gravity or damping, which is not predicted"));
        if (body.fields.contains("constant_linear_velocity") ||
            body.fields.contains("constant_angular_velocity"))
            m_parts.note(body, tr("A surface that moves, such as a conveyor's, is still here"));
    }

    void readSceneTile(const SceneTile& tile, std::size_t depth) {
        if (depth == limits::engineNesting) refuse(tile.scene, tr("is a tile that holds itself"));
        GodotTree tree = m_scenes.sceneOf(tile.scene);
        if (tree[0].heading.file.isEmpty()) tree[0].heading = tile.scene;
        for (GodotNode& node : tree) {
            m_parts.resources().spend(weightOf(node), tile.scene.file);
            node.path = node.path.empty() ? tile.path : tile.path + '/' + node.path;
            node.place = tile.place * node.place;
        }
        read(tree, depth + 1);
    }

    GodotScenes& m_scenes;
    GodotScripts& m_scripts;
    GodotParts& m_parts;
    LevelBuilder& m_level;
};

}  // namespace

void readGodotLevel(const QString& path, double pixelsPerMetre, LevelBuilder& level) {
    GodotProject project(path);
    // After a fault too, so that the level is read again once that is mended.
    const auto noteFiles = qScopeGuard([&] {
        for (const QString& file : project.paths().consulted()) level.dependOn(file);
    });
    GodotResources resources(project);
    GodotScenes scenes(resources);
    GodotScripts scripts(resources);
    const GodotTree& tree = scenes.chosenScene(path);

    const GodotSpace space{isLevelIn2d(tree), pixelsPerMetre};
    LevelContents& contents = level.contents();
    contents.is2d = contents.hasPixels = space.is2d;
    contents.layerNames = project.layerNames(space);
    contents.isProjectile = thrownNodeOf(tree, scripts) != nullptr;

    GodotParts parts(resources, space, level);
    GodotLevelReader reader(scenes, scripts, parts);
    reader.read(tree);
    if (!contents.isProjectile) reader.noteIfBuiltFromScenes(tree);
}

}  // namespace arcwright
