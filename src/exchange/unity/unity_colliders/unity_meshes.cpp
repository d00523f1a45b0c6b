// A MeshCollider's mesh: a built-in one, a model's, or one that is saved as text.
#include "exchange/levels/level_builder.h"
#include "exchange/unity/unity_colliders/unity_built_in_meshes.h"
#include "exchange/unity/unity_colliders/unity_shapes.h"
#include "scene/translation.h"

#include <QFloat16>
#include <QtEndian>

namespace arcwright {
namespace {

QByteArray bytesInHex(const Property& value) {
    return QByteArray::fromHex(QByteArrayView(value.raw()).toByteArray());
}

// A count or an offset that a mesh can have.
qsizetype sizeIn(const Property& value) {
    return static_cast<qsizetype>(std::clamp<std::int64_t>(value.integer(), 0, 1 << 30));
}

template <typename Number>
Number numberAtByte(const QByteArray& bytes, qsizetype at) {
    if (at + qsizetype{sizeof(Number)} > bytes.size())
        throw UnreadAsset(tr("Its mesh is empty or damaged"));
    return qFromLittleEndian<Number>(bytes.data() + at);
}

// Positions are the first channel, and lie among the others of the first stream.
std::vector<glm::vec3> verticesIn(const Property& data) {
    static constexpr std::array<qsizetype, 12> bytesByFormat{4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    const std::vector<Property> channels = data["m_Channels"].items();
    qsizetype stride = 0;
    for (const Property& channel : channels) {
        if (channel["stream"].flag()) continue;
        const auto format =
            static_cast<std::size_t>(sizeIn(channel["format"])) % bytesByFormat.size();
        const qsizetype parts = sizeIn(channel["dimension"]) % 16;  // the rest are flags
        stride = std::max(stride, sizeIn(channel["offset"]) + parts * bytesByFormat.at(format));
    }
    if (stride == 0) throw UnreadAsset(tr("Its mesh is empty or damaged"));
    stride = (stride + 3) / 4 * 4;
    const bool isHalf = channels.front()["format"].flag();
    const qsizetype offset = sizeIn(channels.front()["offset"]);
    const QByteArray bytes = bytesInHex(data["_typelessdata"]);
    std::vector<glm::vec3> vertices;
    for (qsizetype index = 0, count = sizeIn(data["m_VertexCount"]); index < count; ++index) {
        const auto part = [&](qsizetype axis) {
            const qsizetype at = index * stride + offset;
            return isHalf ? float{numberAtByte<qfloat16>(bytes, at + 2 * axis)}
                          : numberAtByte<float>(bytes, at + 4 * axis);
        };
        vertices.emplace_back(part(0), part(1), part(2));
    }
    return vertices;
}

std::shared_ptr<const Mesh> savedMeshIn(const Property& mesh) {
    if (mesh["m_MeshCompression"].flag()) throw UnreadAsset(tr("Its mesh is compressed"));
    const QByteArray bytes = bytesInHex(mesh["m_IndexBuffer"]);
    const bool isWide = mesh["m_IndexFormat"].flag();
    std::vector<glm::uvec3> triangles;
    for (const Property& part : mesh["m_SubMeshes"].items()) {
        constexpr std::int64_t quads = 2;
        const std::int64_t topology = part["topology"].integer();
        if (topology > quads) continue;  // lines or points
        const qsizetype first = sizeIn(part["firstByte"]);
        const auto base = static_cast<unsigned>(sizeIn(part["baseVertex"]));
        const auto corner = [&](qsizetype index) {
            return base + (isWide ? numberAtByte<quint32>(bytes, first + 4 * index)
                                  : numberAtByte<quint16>(bytes, first + 2 * index));
        };
        const qsizetype corners = topology == quads ? 4 : 3;
        for (qsizetype at = 0, count = sizeIn(part["indexCount"]); at < count; at += corners) {
            for (qsizetype last = at + 2; last < at + corners; ++last)
                triangles.emplace_back(corner(at), corner(last - 1), corner(last));
        }
        if (std::ssize(triangles) > bytes.size()) return nullptr;  // its parts overlap
    }
    return meshIfSound(verticesIn(mesh["m_VertexData"]), std::move(triangles));
}

// A prefab saves no mesh for ProBuilder's shapes, but their component has all that it takes.
std::shared_ptr<const Mesh> proBuilderMeshIn(const Property& script) {
    std::vector<glm::vec3> vertices;
    for (const Property& position : script["m_Positions"].items())
        vertices.emplace_back(position.vector());
    std::vector<glm::uvec3> triangles;
    for (const Property& face : script["m_Faces"].items()) {
        const QByteArray bytes = bytesInHex(face["m_Indexes"]);
        for (qsizetype at = 0; at < bytes.size(); at += 12) {
            triangles.emplace_back(numberAtByte<quint32>(bytes, at),
                                   numberAtByte<quint32>(bytes, at + 4),
                                   numberAtByte<quint32>(bytes, at + 8));
        }
    }
    return meshIfSound(std::move(vertices), std::move(triangles));
}

}  // namespace

std::shared_ptr<const Mesh> meshOfCollider(UnityAssets& assets, const UnityComponent& collider,
                                           std::set<std::string>& notes) {
    static const AssetType meshType{translatable("mesh"), {".asset", ".mesh", ".prefab"}};
    const Property reference = collider.values()["m_Mesh"];
    const auto [id, guid] = reference.reference();
    if (id == 0) {
        for (const UnityObject* script : collider.owner->components) {
            if (script->values()["m_Faces"]) return proBuilderMeshIn(script->values());
        }
        throw UnreadAsset(tr("It has no mesh, unless a script gives it one"));
    }
    if (guid == builtInGuid) {
        const auto [entry, isNew] = assets.builtInMeshes.try_emplace(id);
        if (isNew) entry->second = builtInMesh(id);
        if (!entry->second) throw UnreadAsset(tr("Its built-in mesh is not known"));
        return entry->second;
    }
    if (!assets.project.findAsset(guid, UnityModels::type.endings).isEmpty()) {
        UnityModel& model = assets.models.at(assets.project.pathOf(guid, UnityModels::type));
        if (model.bakesAxes())
            notes.insert(tr("How Bake Axis Conversion turns a model is unverified"));
        return model.meshOf(id);
    }
    const Property saved = assets.project.objectAt(reference, meshType);
    std::shared_ptr<const Mesh>& mesh = assets.meshes[saved.saved()];
    if (!mesh) mesh = savedMeshIn(saved);
    return mesh;
}

}  // namespace arcwright
