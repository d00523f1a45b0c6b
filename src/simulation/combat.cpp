// The part of `Simulation` in which aircraft see, hit and collide with each other.
#include <ranges>
#include "scene/objects.h"
#include "scene/random.h"
#include "simulation/damage.h"
#include "simulation/simulation.h"

namespace arcwright {
namespace {

constexpr std::size_t pairsPerAircraft = 32;

// How far pilots keep apart.
double separationOf(const Aircraft& a, const Aircraft& b) {
    return 2.5 * (a.radius + b.radius) + 5.0;
}

// Two that start in one place are there to be compared.
bool canCollide(const Aircraft& a, const Aircraft& b) {
    return a.radius > 0.0 && b.radius > 0.0 &&
           glm::distance(a.position, b.position) > a.radius + b.radius;
}

}  // namespace

std::optional<Sighting> Simulation::targetInSight(ObjectId aircraft) const {
    Flight& flight = *flightOf(aircraft);
    const Flight* enemy =
        flight.run.aircraft().pilot.target.empty() ? nearestToNose(flight) : enemyOf(flight);
    return enemy ? std::optional(Sighting{enemy->run.moving(), enemy->acceleration}) : std::nullopt;
}

bool Simulation::isChased(ObjectId aircraft) const {
    return flightOf(aircraft)->situation.missile.has_value();
}

void Simulation::lookAround() {
    const double sinceLastLook = static_cast<double>(m_stepsPerLook) * m_scene.world.timestep;
    for (Flight& flight : m_flights) {
        const Moving now = flight.run.moving();
        flight.acceleration =
            (now.velocity - std::exchange(flight.atLastLook, now).velocity) / sinceLastLook;
        flight.situation = {time()};
    }
    if (m_flights.size() > 1) findNeighbours();
    for (const Rail& rail : std::views::reverse(m_rails)) {
        Flight* flight = isOnTrigger(rail.design->launcher) ? flightOf(rail.launcher) : nullptr;
        if (flight) flight->situation.nextMissile = rail.design;
    }
    for (const Chase* chase : m_liveChases) {
        if (!chase->run.isHoming()) continue;
        if (chase->shooter) chase->shooter->situation.nextMissile = nullptr;
        Flight* target = chase->target ? flightOf(*chase->target) : nullptr;
        if (!target) continue;
        const Moving missile{chase->run.sample().position, chase->run.sample().velocity};
        std::optional<Moving>& first = target->situation.missile;
        if (!first ||
            timeToGo(missile, target->run.moving()) < timeToGo(*first, target->run.moving()))
            first = missile;
    }
    for (Flight& flight : m_flights) {
        if (!fights(flight.run.aircraft().pilot) || flight.run.isDown() || flight.byHand) continue;
        if (const Flight* enemy = enemyOf(flight)) {
            flight.situation.target = {enemy->run.moving(), enemy->acceleration};
            flight.situation.targetRadius = enemy->run.aircraft().radius;
        }
        flight.run.observe(flight.situation);
    }
}

// It also tells each of the aircraft that it will come too near first.
void Simulation::findNeighbours() {
    const double untilNextLook = static_cast<double>(m_stepsPerLook) * m_scene.world.timestep;
    const auto reachOf = [&](const Flight& flight) {
        const double fastest =
            std::max(flight.airframe.maxSpeed, glm::length(flight.run.moving().velocity));
        return flight.run.aircraft().radius + 2.0 * fastest * untilNextLook;
    };
    std::vector<Aabb> boxes;
    boxes.reserve(m_flights.size());
    for (const Flight& flight : m_flights) {
        const auto [position, velocity] = flight.run.moving();
        const Aircraft& aircraft = flight.run.aircraft();
        boxes.push_back(
            flight.run.isDown() || aircraft.radius == 0.0
                ? Aabb{}
                : sweptAabb(position,
                            position + velocity * (m_hasCombatPilots ? longestConflictTime : 0.0),
                            reachOf(flight) + separationOf(aircraft, aircraft) / 2.0));
    }
    m_neighbours.clear();
    std::vector<double> soonest(m_flights.size(), 2.0);
    for (const IndexPair& pair : overlappingPairs(boxes, pairsPerAircraft * boxes.size())) {
        const Flight& first = m_flights[pair.first];
        const Flight& second = m_flights[pair.second];
        if (!canCollide(first.run.aircraft(), second.run.aircraft())) continue;
        const glm::dvec3 offset = second.run.moving().position - first.run.moving().position;
        if (glm::length(offset) <= reachOf(first) + reachOf(second)) m_neighbours.push_back(pair);

        const double separation = separationOf(first.run.aircraft(), second.run.aircraft());
        const glm::dvec3 drift = second.run.moving().velocity - first.run.moving().velocity;
        const Pass pass = passOf(offset, offset + drift * longestConflictTime, separation);
        for (const auto& [own, other] : {pair, IndexPair(pair.second, pair.first)}) {
            if (!pass.hits || pass.fraction >= soonest[own]) continue;
            soonest[own] = pass.fraction;
            Situation& situation = m_flights[own].situation;
            situation.traffic = m_flights[other].run.moving();
            situation.separation = separation;
            situation.yieldsUpward = own < other;
        }
    }
}

// The pilot's target, or else the nearest, for as long as that flies.
const Simulation::Flight* Simulation::enemyOf(Flight& flight) const {
    const std::string& name = flight.run.aircraft().pilot.target;
    if (!flight.enemy && !name.empty()) {
        const auto found = m_idsByName.find(name);
        if (found != m_idsByName.end()) flight.enemy = flightOf(found->second.first);
    } else if (name.empty() && (!flight.enemy || flight.enemy->run.isDown())) {
        double nearest = std::numeric_limits<double>::infinity();
        for (const Flight& other : m_flights) {
            const double distance =
                glm::distance(other.run.moving().position, flight.run.moving().position);
            if (&other != &flight && !other.run.isDown() && distance < nearest)
                std::tie(flight.enemy, nearest) = std::pair(&other, distance);
        }
    }
    return flight.enemy && !flight.enemy->run.isDown() ? flight.enemy : nullptr;
}

const Simulation::Flight* Simulation::nearestToNose(const Flight& flight) const {
    const Sample self = flight.run.sample();
    const glm::dvec3 nose = self.orientation * glm::dvec3(0.0, 0.0, 1.0);
    const Flight* best = nullptr;
    double bestCosine = -2.0;
    for (const Flight& other : m_flights) {
        const glm::dvec3 offset = other.run.moving().position - self.position;
        if (other.run.isDown() || offset == glm::dvec3(0.0)) continue;
        if (const double cosine = glm::dot(nose, glm::normalize(offset)); cosine > bestCosine)
            std::tie(best, bestCosine) = std::pair(&other, cosine);
    }
    return best;
}

void Simulation::collideAircraft() {
    for (const auto& [first, second] : m_neighbours) {
        Flight& a = m_flights[first];
        Flight& b = m_flights[second];
        if (a.run.isDown() || b.run.isDown() ||
            !passOf(b.before.position - a.before.position,
                    b.run.moving().position - a.run.moving().position,
                    a.run.aircraft().radius + b.run.aircraft().radius)
                 .hits)
            continue;
        a.run.collideWith(b.run.aircraft().name);
        b.run.collideWith(a.run.aircraft().name);
    }
}

// A round strikes where it is nearest, so that a hit is not taken for a near miss.
void Simulation::hitAircraft() {
    std::vector<Aabb> boxes;
    std::vector<std::uint32_t> groups(m_flights.size(), 0);
    boxes.reserve(m_flights.size() + m_rounds.size());
    groups.resize(m_flights.size() + m_rounds.size(), 1);
    for (const Flight& flight : m_flights) {
        boxes.push_back(flight.run.isDown()
                            ? Aabb{}
                            : sweptAabb(flight.before.position, flight.run.moving().position,
                                        flight.run.aircraft().radius));
    }
    for (const Round& round : m_rounds)
        boxes.push_back(sweptAabb(round.before, round.run->sample().position, 0.0));

    std::vector<const Flight*> struck(m_rounds.size());
    for (const auto& [aircraft, index] :
         overlappingPairs(boxes, pairsPerAircraft * boxes.size(), groups)) {
        Flight& flight = m_flights[aircraft];
        const Round& round = m_rounds[index - m_flights.size()];
        const Flight*& victim = struck[index - m_flights.size()];
        const glm::dvec3 now = round.run->sample().position;
        const Pass pass =
            passOf(round.before - flight.before.position, now - flight.run.moving().position, 0.0);
        const bool goesDeeper = pass.fraction == 1.0 && !round.run->isOver();
        if (victim || round.shooter == &flight || flight.run.isDown() || goesDeeper ||
            round.run->hasOverflowed() || pass.distance > flight.run.aircraft().radius)
            continue;
        victim = &flight;
        round.run->strike(flight.run.aircraft().name, glm::mix(round.before, now, pass.fraction),
                          pass.distance, m_physics);
        damage(flight, round.run->body().damage.amount, round.run->body().name);
    }
    for (auto victim = struck.begin(); Round & round : m_rounds) {
        round.before = round.run->sample().position;
        if (round.run->hasEnded() && explodes(round.run->body())) explode(*round.run, *victim);
        ++victim;
    }
    std::erase_if(m_rounds, [](const Round& round) { return round.run->isOver(); });
}

void Simulation::explode(const BodyRun& shot, const Flight* struck) {
    for (Flight& flight : m_flights) {
        if (&flight == struck) continue;
        damage(flight,
               blastDamageAt(m_level->seenBy(shot.body()), shot.body(), shot.sample().position,
                             flight.run.moving().position),
               shot.body().name);
    }
}

void Simulation::damage(Flight& flight, double amount, const std::string& weapon) {
    if (amount <= 0.0 || flight.run.isDown()) return;
    flight.run.takeDamage(amount, weapon);
    if (m_keepsChannels) flight.health.changes.push_back({time(), flight.run.health()});
}

void Simulation::offerFlare(ObjectId flare, ObjectId launcher) {
    const BodyRun& run = *std::get<BodyRun*>(m_objects[flare].run);
    for (Chase* chase : m_liveChases) {
        if (chase->target == launcher &&
            chase->run.isDecoyedBy(run.body().name, run.sample().position, seedOf(run.body().name)))
            chase->flare = flare;
    }
}

}  // namespace arcwright
