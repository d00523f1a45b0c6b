#include "support/levels.h"

#include "collision/mesh.h"
#include "support/scenes.h"

#include <assimp/scene.h>

#include <array>
#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <stdexcept>

namespace arcwright::test {
namespace {

// Bits 0, 1 and 2 of a corner's number choose its side along x, y and z.
constexpr std::array<std::array<unsigned, 4>, 6> boxFaces{
    {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};

glm::dvec3 cornerOf(unsigned corner, const glm::dvec3& size) {
    return (glm::dvec3(corner & 1U, corner >> 1U & 1U, corner >> 2U) - 0.5) * size;
}

Obstacle withMesh(Obstacle obstacle, std::vector<glm::vec3> vertices,
                  std::vector<glm::uvec3> triangles) {
    obstacle.shape = Shape::mesh;
    obstacle.file = "level.obj";
    obstacle.mesh = std::make_shared<Mesh>(std::move(vertices), std::move(triangles));
    return obstacle;
}

}  // namespace

Obstacle terrain(int cells, double width, const std::function<double(double, double)>& heightAt) {
    std::vector<glm::vec3> vertices;
    std::vector<glm::uvec3> triangles;
    const int row = cells + 1;
    for (int index = 0; index < row * row; ++index) {
        const auto [line, column] = std::div(index, row);
        const double x = width * (1.0 * column / cells - 0.5);
        const double z = width * (1.0 * line / cells - 0.5);
        vertices.emplace_back(x, heightAt(x, z), z);
        if (line == cells || column == cells) continue;
        triangles.emplace_back(index, index + row, index + 1);
        triangles.emplace_back(index + 1, index + row, index + row + 1);
    }
    Obstacle level;
    level.name = "level";
    return withMesh(level, std::move(vertices), std::move(triangles));
}

Scene capsuleOverHills() {
    Body body = ball({0, 1.5, 0}, {7, 5, 1});
    body.shape = BodyShape::capsule;
    body.radius = 0.15;
    body.height = 0.6;
    body.angularVelocity = {60, 0, -300};
    body.linearDamping = 0.05;
    Obstacle hills = terrain(
        128, 128, [](double x, double z) { return 0.6 * std::sin(x / 3) * std::cos(z / 4); });
    hills.restitution = body.restitution = 0.4;
    hills.friction = body.friction = 0.5;
    Scene scene = sceneOf(Engine::physx, body, {hills});
    scene.world.duration = 5;
    return scene;
}

Obstacle asMesh(const Obstacle& box) {
    std::vector<glm::vec3> vertices(8);
    for (unsigned corner = 0; corner < 8; ++corner) vertices[corner] = cornerOf(corner, box.size);
    std::vector<glm::uvec3> triangles;
    for (const auto& [a, b, c, d] : boxFaces)
        triangles.insert(triangles.end(), {{a, b, c}, {a, c, d}});
    return withMesh(box, std::move(vertices), std::move(triangles));
}

std::string houseObj() {
    std::string text;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const glm::dvec3 at = cornerOf(corner, {8, 4, 8}) + glm::dvec3(20, 2, 2);
        text += 'v';
        for (int axis = 0; axis < 3; ++axis) text.append(" ").append(std::to_string(at[axis]));
        text += '\n';
    }
    for (const auto& face : boxFaces) {
        text += 'f';
        for (const unsigned corner : face) text.append(" ").append(std::to_string(corner + 1));
        text += '\n';
    }
    return text + "v -40 0 -40\nv -40 0 40\nv 40 0 40\nv 40 0 -40\nf 9 10 11 12\n";
}

void convertObj(const std::string& obj, const char* format, const QString& path) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFileFromMemory(obj.data(), obj.size(), 0, "obj");
    if (!scene || Assimp::Exporter().Export(scene, format, path.toStdString()) != AI_SUCCESS) {
        throw std::runtime_error("assimp can't write " + path.toStdString());
    }
}

}  // namespace arcwright::test
