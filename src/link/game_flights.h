// The shots and flights that a game has reported, as tracks.
#pragma once

#include "formats/run_file.h"
#include "link/game_messages.h"

#include <unordered_map>

namespace arcwright {

struct GameFlight {
    std::int64_t number = 0;  // it counts all flights, from 1
    FlightStart start;
    Model model = Model::ball;
    double launchTime = 0.0;  // since the first flight, with later runs of the game after it
    Track track{};            // "grenade#3", in the time since its launch
    std::optional<FlightEnd> end{};
    std::optional<std::int64_t> target{};     // the number of the flight that a missile chases
    glm::dquat toDesign{1.0, 0.0, 0.0, 0.0};  // from the game object's axes to the body's
};

class GameFlights {
public:
    // Past either, the oldest flights are dropped.
    GameFlights(std::size_t mostFlights, std::size_t mostSamples)
        : m_mostFlights(mostFlights), m_mostSamples(mostSamples) {}

    void take(const Report& report);
    // The game has gone, and its ids and its clock with it.
    void endAll();
    void clear();

    const std::deque<GameFlight>& all() const { return m_flights; }
    const GameFlight* find(std::int64_t number) const;
    std::size_t droppedCount() const { return m_dropped; }
    // Of the flights whose design the scene doesn't have.
    const std::set<std::string>& unknownNames() const { return m_unknownNames; }

private:
    void begin(const FlightStart& start);
    GameFlight* flying(std::int64_t id);
    void dropOldest();

    std::size_t m_mostFlights;
    std::size_t m_mostSamples;
    std::deque<GameFlight> m_flights;
    std::unordered_map<std::int64_t, std::int64_t> m_numbersById;  // of those that still fly
    std::unordered_map<std::string, std::size_t> m_countsByName;
    std::set<std::string> m_unknownNames;
    std::optional<double> m_clockAtZero;
    std::int64_t m_lastNumber = 0;
    std::size_t m_samples = 0;
    std::size_t m_dropped = 0;
};

// Each at its launch time, and the earliest at 0.
RunToSave runToSave(const std::vector<const GameFlight*>& flights);

}  // namespace arcwright
