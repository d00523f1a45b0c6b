#include "viewport/drawing/game_drawing.h"

#include "viewport/drawing/models.h"
#include "widgets/theme.h"

#include <ranges>

namespace arcwright::ui {
namespace {

constexpr std::size_t mostGamePaths = 40;
constexpr std::size_t pointsInGamePaths = 2400;
constexpr std::size_t pointsInFocus = 1000;

// The prediction is dashed and white, so that it shows where it lies on the real path.
void drawFlightInFocus(const Workspace& workspace, const GameFlight& flight, const Camera& camera,
                       Drawing& drawing) {
    std::vector<Primitive>& lines = drawing[Layer::recordedTrails];
    std::vector<Primitive>& marks = drawing[Layer::recordedMarks];
    const FlightCheck& check = workspace.game.checkOf(flight);
    const double now = flight.end ? workspace.playhead.time() : flight.track.samples.back().time;
    const Sample pose = sampleAt(flight.track, now);
    addPolyline(lines, pointsAlong(flight.track, pointsInFocus), vectorOf(theme::game), 3.0);
    if (flight.model == Model::ball) {
        marks.push_back(marker(pose.position, Mark::dot, vectorOf(theme::game), 12.0));
    } else {
        drawModel(flight.model, pose, theme::game, camera, drawing[Layer::models], usualLeastSpan);
    }
    if (!check.predicted) return;

    const std::vector<glm::dvec3> points = pointsAlong(*check.predicted, pointsInFocus);
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (index / 2 % 2 == 0)
            lines.push_back(line(points[index - 1], points[index], vectorOf(theme::text), 1.6));
    }
    const glm::dvec3 expected = sampleAt(*check.predicted, pose.time).position;
    marks.push_back(marker(expected, Mark::ring, vectorOf(theme::text), 14.0));
    if (const std::optional<double> parting = check.divergence.partsAt) {
        lines.push_back(line(pose.position, expected, vectorOf(theme::caution), 1.6));
        marks.push_back(marker(sampleAt(flight.track, *parting).position, Mark::diamond,
                               vectorOf(theme::caution), 12.0));
    }
}

}  // namespace

void drawGameFlights(const Workspace& workspace, const Camera& camera, Drawing& drawing) {
    const GameFlight* focus = workspace.game.focus();
    if (!focus) return;
    const std::deque<GameFlight>& flights = workspace.game.flights();
    const std::size_t paths = std::min(flights.size(), mostGamePaths);
    for (std::size_t age = 0; const GameFlight& flight : flights | std::views::reverse) {
        const bool hasPath = age++ < paths;
        if (&flight == focus || (!hasPath && flight.end)) continue;
        if (hasPath) {
            const double alpha = 0.6 - 0.45 * static_cast<double>(age) / mostGamePaths;
            addPolyline(drawing[Layer::recordedTrails],
                        pointsAlong(flight.track, pointsInGamePaths / paths),
                        faded(theme::game, alpha), 1.5);
        }
        drawing[Layer::recordedMarks].push_back(marker(flight.track.samples.back().position,
                                                       Mark::dot, vectorOf(theme::game),
                                                       flight.end ? 4.0 : 7.0));
    }
    drawFlightInFocus(workspace, *focus, camera, drawing);
}

std::vector<glm::dvec3> pointsAlong(const Track& track, std::size_t count) {
    const std::size_t last = track.samples.size() - 1;
    const std::size_t strides = std::clamp<std::size_t>(last, 1, count - 1);
    std::vector<glm::dvec3> points(strides + 1);
    for (std::size_t index = 0; index <= strides; ++index)
        points[index] = track.samples[last * index / strides].position;
    return points;
}

}  // namespace arcwright::ui
