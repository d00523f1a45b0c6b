// Many shots of one body, each followed to where it first touches an obstacle.
#pragma once

#include "collision/shape_queries.h"
#include "collision/triangle_grid.h"
#include "physics/free_flight.h"
#include "physics/mesh_regions.h"
#include "physics/nearby_obstacles.h"

#include <functional>
#include <map>
#include <memory>
#include <mutex>

namespace arcwright {

// Between two steps the path is straight.
struct Arrival {
    Float3 position;
    float time = -1.0F;  // negative if it never arrives

    bool happens() const { return time >= 0.0F; }
    bool operator==(const Arrival&) const = default;
};

// Coarse regions rule most steps near a mesh out, and fine cells have the triangles for the rest.
struct MeshGrids {
    MeshGrids(const Collider& mesh, double radius, double cellSize)
        : regions(mesh, radius, 4.0 * cellSize), triangles(mesh, radius, cellSize) {}

    MeshRegions regions;
    TriangleGrid triangles;
};

// What a thread has learnt of the meshes is lent to the next that fires, since shots pass one way.
class GridPool {
public:
    using Grids = std::map<const Collider*, MeshGrids>;

    Grids borrow();
    void giveBack(Grids grids);

private:
    std::mutex m_mutex;
    std::vector<Grids> m_spare;
};

// What the shots share. Any thread may fire from it.
struct Volley {
    std::shared_ptr<const FreeFlight> flight;
    std::shared_ptr<const CollisionWorld> level;
    Float3 start;
    double radius = 0.0;  // of a sphere around the shape
    Collider shape;
    glm::bvec3 lockedAxes{false};  // along which no shot moves
    // After each step, for as long as it turns. A launch changes no spin, so all shots turn alike.
    std::vector<glm::quat> orientations;
    double timestep = 0.0;
    std::int64_t steps = 0;  // after which a shot is given up, unless...
    bool hasFuse = false;    // ...it bursts then, wherever it is
    std::shared_ptr<GridPool> grids = std::make_shared<GridPool>();

    // The fraction of the step after `taken` at which the shot touches, if it does.
    std::optional<double> touchOf(const Collider& collider, const Float3& from, const Float3& to,
                                  std::int64_t taken) const;
    // Inline, since returning an Arrival through memory costs more than working it out.
    Arrival arrivalAt(double fraction, const Float3& from, const Float3& to,
                      std::int64_t taken) const {
        const glm::dvec3 position = toDouble(from) + (toDouble(to) - toDouble(from)) * fraction;
        if (!(glm::dot(position, position) < 1e60)) return {};  // it has overflowed, or nearly
        return {toFloat(position),
                static_cast<float>((static_cast<double>(taken) + fraction) * timestep)};
    }
    Arrival arrivalAtTheEnd(const Float3& position) const;
};

// A shot that is followed alone still hits the static bodies that it can collide with. Nothing, if
// there are none.
std::optional<Scene> withStaticBodiesAsObstacles(const Scene& scene, const Body& body);

Volley volleyOf(const Scene& scene, const Body& body, double longestFlight);

// `velocities` replace the body's own; its launch is added to each. Shots that never land can take
// minutes, so `proceed` is asked now and then. After a false, the arrivals mean nothing.
using Fire = void (*)(const Volley& volley, std::span<const Float3> velocities,
                      std::span<Arrival> arrivals, const std::function<bool()>& proceed);

// These give the same bits. The first is the plain statement of what the second does.
void fireOneByOne(const Volley& volley, std::span<const Float3> velocities,
                  std::span<Arrival> arrivals, const std::function<bool()>& proceed = {});
void fireInBatches(const Volley& volley, std::span<const Float3> velocities,
                   std::span<Arrival> arrivals, const std::function<bool()>& proceed = {});

// Of two arrivals of one shot, the one that happens.
inline Arrival earlierOf(const Arrival& a, const Arrival& b) {
    return !b.happens() || (a.happens() && a.time <= b.time) ? a : b;
}

}  // namespace arcwright
