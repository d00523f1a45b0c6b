#include "support/scenes.h"

#include "scene/launch.h"

namespace arcwright::test {

Body ball(const glm::dvec3& position, const glm::dvec3& velocity) {
    Body body;
    body.name = "ball";
    body.position = position;
    body.velocity = velocity;
    return body;
}

Obstacle ground(double restitution, double friction) {
    Obstacle obstacle;
    obstacle.name = "ground";
    obstacle.restitution = restitution;
    obstacle.friction = friction;
    return obstacle;
}

Obstacle box(std::string name, const glm::dvec3& position, const glm::dvec3& size) {
    Obstacle obstacle;
    obstacle.name = std::move(name);
    obstacle.shape = Shape::box;
    obstacle.position = position;
    obstacle.size = size;
    return obstacle;
}

Obstacle groundBox(double restitution, double friction) {
    Obstacle obstacle = box("ground", {0, -5, 0}, {200, 10, 200});
    obstacle.restitution = restitution;
    obstacle.friction = friction;
    return obstacle;
}

Scene sceneOf(Engine engine, Body body, std::vector<Obstacle> obstacles) {
    Scene scene;
    scene.world.engine = engine;
    scene.bodies.push_back(std::move(body));
    scene.obstacles = std::move(obstacles);
    return scene;
}

Aircraft jet(const glm::dvec3& position, double speed) {
    Aircraft aircraft;
    aircraft.name = "jet";
    aircraft.position = position;
    aircraft.speed = speed;
    return aircraft;
}

Aircraft piloted(Aircraft aircraft, std::vector<glm::dvec3> waypoints, bool land) {
    aircraft.pilot = {
        .kind = PilotKind::navigator, .waypoints = std::move(waypoints), .land = land};
    return aircraft;
}

Missile seeker(const glm::dvec3& position, const glm::dvec3& velocity) {
    Missile missile;
    missile.name = "seeker";
    missile.position = position;
    missile.velocity = velocity;
    missile.target = "jet";
    return missile;
}

Scene flightOf(Aircraft aircraft, double duration) {
    Scene scene;
    scene.world.duration = duration;
    scene.obstacles = {ground()};
    scene.aircraft.push_back(std::move(aircraft));
    return scene;
}

Scene randomFlight(Engine engine, Random& random) {
    const glm::dvec3 position = random.vector(20);
    Body body = ball(position, random.vector(random.chance(0.2) ? 700 : 30));
    if (random.chance(0.1)) body.type = BodyType::kinematic;
    body.mass = random.between(0.05, 20);
    body.linearDamping = random.between(0, random.chance(0.2) ? 80 : 0.9);
    body.gravityScale = random.between(-1, 3);
    body.windResponse = random.between(0, 2);
    body.constantForce = random.vector(20);
    body.launch = {random.vector(10), random.vector(20), random.vector(500)};
    Scene scene = sceneOf(engine, body);
    scene.world.timestep = 1.0 / random.between(30, 240);
    scene.world.gravity = random.vector(12);
    scene.world.wind = random.vector(3);
    return scene;
}

Scene volley(int bodyCount, double duration) {
    Scene scene;
    scene.world.duration = duration;
    scene.obstacles = {ground(0.5, 0.6)};
    for (int index = 0; index < bodyCount; ++index) {
        const double fraction = static_cast<double>(index) / bodyCount;
        Body body = ball({0, 1.5, 0}, velocityOf({.speed = 12 + 8 * fraction,
                                                  .elevation = 50,
                                                  .heading = 50 + 80 * fraction}));
        body.name = "grenade " + std::to_string(index + 1);
        body.ignoresBodies = true;
        body.radius = 0.15;
        body.linearDamping = 0.1;
        body.angularDamping = 0.5;
        body.restitution = 0.5;
        body.friction = 0.6;
        scene.bodies.push_back(body);
    }
    return scene;
}

Scene crowd(int bodyCount, double duration) {
    Scene scene;
    scene.world.duration = duration;
    scene.obstacles = {ground(0.5, 0.3)};
    Random random(5);
    const int side = static_cast<int>(std::sqrt(bodyCount));
    for (int index = 0; index < bodyCount; ++index) {
        const auto [row, column] = std::div(index, side);
        Body& body = scene.bodies.emplace_back(ball({2 * column, 1, 2 * row}, random.vector(2)));
        body.name = "ball " + std::to_string(index + 1);
        body.restitution = 0.5;
    }
    return scene;
}

}  // namespace arcwright::test
