// How soon an edit reaches a linked game, and what a thousand live shots cost the window.
#include "shell/application.h"
#include "simulation/simulate.h"
#include "support/fake_game.h"
#include "support/link_peer.h"
#include "support/scenes.h"
#include "ui/driver.h"
#include "viewport/rendering/graphics.h"

#include <QApplication>

#include <cstdio>

namespace arcwright::test {
namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

// On a thread of its own, as a game is. Its shots report at 60 Hz, and it notes each revision.
class BusyGame {
public:
    BusyGame(const QString& address, const Track& flight, int shots)
        : m_thread(QThread::create([=, this] { play(address, flight, shots); })) {
        m_thread->start();
    }
    ~BusyGame() {
        m_thread->requestInterruption();
        m_thread->wait();
    }

    std::atomic<Clock::time_point> lastRevisionAt;

private:
    void play(const QString& address, const Track& flight, int shots) {
        FakeGame game(address);
        game.waitForRevisions(1);
        QObject::connect(&game.socket, &QWebSocket::textMessageReceived,
                         [this] { lastRevisionAt = Clock::now(); });
        nlohmann::json report{{"type", "report"}};
        for (int shot = 0; shot < shots; ++shot)
            report["started"].push_back(game.startOf(flight.name, flight.samples[0], 0.0));
        game.send(report);
        const Clock::time_point start = Clock::now();
        for (std::size_t step = 1; !m_thread->isInterruptionRequested(); ++step) {
            const Sample& sample = flight.samples.at(step);
            pumpUntil([&] { return millisecondsSince(start) >= 1000.0 * sample.time; });
            const QString rest =
                QString::fromStdString(FakeGame::rowOf(0, sample).dump().substr(2));
            QStringList rows;
            for (int id = 1; id <= shots; ++id) rows << '[' + QString::number(id) + rest;
            game.socket.sendTextMessage(R"({"type":"report","samples":[)" + rows.join(',') + "]}");
        }
    }

    std::unique_ptr<QThread> m_thread;
};

// Returns the median time from an edit until it is drawn.
double measureEdits(Driver& driver, int shots) {
    constexpr int edits = 100;
    Scene scene = volley(1, 60);
    scene.world.timestep = 1.0 / 60.0;
    const Track flight = simulate(scene).tracks[0];
    scene.world.duration = 5;
    driver.show(scene);
    driver.document().select({flight.name});
    ui::Workspace& workspace = driver.workspace();
    const BusyGame game(workspace.link.address(), flight, shots);
    pumpUntil([&] { return std::cmp_equal(workspace.game.flights().size(), shots); });
    QTest::qWait(500);

    int frames = 0;
    const QObject counter;
    QObject::connect(&driver.viewport(), &ui::Viewport::frameDrawn, &counter,
                     [&] { frames += workspace.predictor.isCurrent() ? 1 : 0; });
    std::vector<double> toGame;
    std::vector<double> toScreen;
    for (int edit = 1; edit <= edits; ++edit) {
        const Clock::time_point start = Clock::now();
        const int before = frames;
        driver.document().edit("Drag", [&](Scene& edited) { edited.bodies[0].mass = 1.0 + edit; });
        pumpUntil([&] { return frames > before; });
        toScreen.push_back(millisecondsSince(start));
        pumpUntil([&] { return game.lastRevisionAt.load() > start; });
        toGame.push_back(millisecondsSince(start) - millisecondsSince(game.lastRevisionAt));
        QTest::qWait(20);
    }
    std::ranges::sort(toGame);
    std::ranges::sort(toScreen);
    std::printf(
        "With %d live shots, an edit reaches the game in %.1f ms (worst %.1f), and the "
        "screen in %.1f ms (worst %.1f)\n",
        shots, toGame[edits / 2], toGame.back(), toScreen[edits / 2], toScreen.back());
    return toScreen[edits / 2];
}

}  // namespace
}  // namespace arcwright::test

int main(int argc, char** argv) try {
    arcwright::ui::prepareGraphics();
    QApplication application(argc, argv);
    arcwright::ui::setUpApplication(application);
    arcwright::test::Driver driver;
    driver.trigger("link");
    const double one = arcwright::test::measureEdits(driver, 1);
    const double many = arcwright::test::measureEdits(driver, 1000);
    std::printf("%6.2f  times as long to the screen with 1,000 shots as with one\n", many / one);
} catch (const std::exception& error) {
    std::fprintf(stderr, "link-bench: %s\n", error.what());
    return 1;
}
