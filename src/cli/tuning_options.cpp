#include "cli/tuning_options.h"

#include "scene/validation.h"
#include "tuning/spread.h"

namespace arcwright {
namespace {

using Print = void (*)(const TuningRequest&, const Console&);

class Command {
public:
    Command(CLI::App& app, const std::string& name, const std::string& help, TuningRequest& request)
        : m_app(*app.add_subcommand(name, help)), m_request(request) {
        addScene(m_app, request.scenePath);
    }

    CLI::App* operator->() const { return &m_app; }
    CLI::App& operator*() const { return m_app; }

    CLI::Option* option(const std::string& name, const std::string& type, const std::string& help,
                        const std::function<void(const std::string&)>& read) const {
        return m_app.add_option_function<std::string>(name, read, help)->type_name(type);
    }

    template <typename Number>
    CLI::Option* number(const std::string& name, const std::string& type, Number& value,
                        Range allowed, const std::string& help) const {
        return option(name, type, help, [=, &value](const std::string& text) {
            value = readNumber(name, text, allowed);
        });
    }

    CLI::Option* vector(const std::string& name, std::optional<glm::dvec3>& value,
                        const std::string& help) const {
        return option(name, "X,Y,Z", help,
                      [=, &value](const std::string& text) { value = readVector(name, text); });
    }

    template <typename Enum>
    CLI::Option* choice(const std::string& name, Enum& value, const std::vector<Option>& options,
                        const std::string& help) const {
        return option(name, idsOf(options), help, [=, &value](const std::string& text) {
            value = static_cast<Enum>(readChoice(name, text, options));
        });
    }

    void body() const {
        m_app.add_option("--body", m_request.body, "The body's name")
            ->required()
            ->type_name("NAME");
    }

    CLI::Option* output(const std::string& help) const {
        return m_app.add_option("-o,--output", m_request.outputPath, help)->type_name("OUT");
    }

    void target() const {
        CLI::Option* point = vector("--target", m_request.target,
                                    "Where its centre should pass; by default, its saved target");
        vector("--target-velocity", m_request.targetVelocity, "The target's steady velocity")
            ->needs(point);
        m_app
            .add_option("--target-track", m_request.targetTrack,
                        "What moves, or a recorded track, as the target")
            ->type_name("NAME")
            ->excludes(point);
    }

    void outcome() const {
        option("--outcome", "impact|end|rest",
               "What is judged; by default the body's own, which is its end if it has one",
               [&outcome = m_request.outcome](const std::string& text) {
                   outcome = static_cast<OutcomeKind>(
                       readChoice("--outcome", text, parameterOf<Body>("outcome").info.options));
               });
    }

    void numbers(const std::string& name, Limit limit, const std::string& help) const {
        const auto read = [=, &values = m_request.values](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
                values.push_back(readNumber(name, text, boundsOf(limit)));
        };
        m_app.add_option_function<std::vector<std::string>>(name, read, help)
            ->type_name("A,B")
            ->delimiter(',')
            ->allow_extra_args(false);
    }

    CLI::Option* keys(const std::string& name, const std::string& help) const {
        const auto read = [&keys = m_request.keys](const std::vector<std::string>& texts) {
            keys = texts;
        };
        return m_app.add_option_function<std::vector<std::string>>(name, read, help)
            ->type_name("KEY,KEY")
            ->delimiter(',')
            ->allow_extra_args(false);
    }

    CLI::Option* engines(const std::string& help) const {
        const auto read = [&engines = m_request.engines](const std::vector<std::string>& ids) {
            const ParameterInfo& info = parameterOf<World>("engine").info;
            for (const std::string& id : ids)
                engines.push_back(static_cast<Engine>(readChoice("--engine", id, info.options)));
        };
        return m_app.add_option_function<std::vector<std::string>>("--engine", read, help)
            ->type_name("ID")
            ->allow_extra_args(false);
    }

    void runs(Print print, const Console& console) const {
        m_app.callback([print, &request = m_request, &console] { print(request, console); });
    }

private:
    CLI::App& m_app;
    TuningRequest& m_request;
};

void addAim(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(app, "aim", "Print the launch that hits a target, as JSON", request);
    command.body();
    command.target();
    command.outcome();
    AimRequest& aim = request.aim;
    CLI::Option* speed = command.number("--speed", "S", aim.speed, boundsOf(Limit::aboveZero),
                                        "With this launch speed");
    command
        .choice("--arc", aim.arc, {{"low", {}}, {"high", {}}},
                "Which of that speed's two arcs; low by default")
        ->needs(speed);
    CLI::Option* angle = command.number("--angle", "DEG", aim.angle, {-90.0, 90.0},
                                        "At this angle above the horizon");
    CLI::Option* time = command.number("--time", "T", aim.time, boundsOf(Limit::aboveZero),
                                       "Arriving after this many seconds");
    CLI::Option* apex = command.number("--apex", "Y", aim.apex, boundsOf(Limit::none),
                                       "Peaking at this world height");
    const CLI::Option* gravity =
        command->add_flag("--gravity-scale")
            ->description("With --apex and --time: solve for the gravity scale too")
            ->needs(time, apex);
    const CLI::Option* release =
        command->add_flag("--release", request.findsRelease,
                          "Find the launch delay at which its launcher should drop it");
    command.output("Also save the scene with that launch");
    command->callback([=, &request, &console] {
        if (speed->count() + angle->count() + time->count() + apex->count() + release->count() !=
            (*gravity ? 2U : 1U)) {
            throw CLI::ValidationError(
                "aim",
                "give one of --speed, --angle, --time, --apex and --release, or "
                "--time and --apex with --gravity-scale");
        }
        request.aim.by = *gravity ? AimBy::apexAndTime
                         : *speed ? AimBy::speed
                         : *angle ? AimBy::angle
                         : *time  ? AimBy::time
                                  : AimBy::apex;
        printAim(request, console);
    });
}

void addTable(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(app, "table",
                          "Print range, apex and time for each angle or speed, as CSV", request);
    command.body();
    command.choice("--by", request.varied, {{"angle", {}}, {"speed", {}}},
                   "What changes from row to row; the angle by default");
    command.numbers("--values", Limit::none, "The rows' angles or speeds");
    command.runs(printRangeTable, console);
}

void addSpread(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(app, "spread", "Print where a body's shots land, as JSON", request);
    command.body();
    addCount(*command, "--shots", request.shots, 1, limits::shots, "How many to fire")
        ->required()
        ->type_name("N");
    addCount(*command, "--seed", request.seed, 0, std::numeric_limits<std::int64_t>::max(),
             "1 by default")
        ->type_name("S");
    addCount(*command, "--threads", request.threads, 1, limits::threads,
             "One for each core by default; the result is the same")
        ->type_name("T");
    command.target();
    command.outcome();
    command.number("--target-radius", "R", request.targetRadius, boundsOf(Limit::aboveZero),
                   "Within which a shot is a hit");
    command.runs(printSpread, console);
}

void addPortAndCompare(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command compare(app, "compare", "Print how far a body lands off in other engines, as CSV",
                          request);
    compare.body();
    compare.outcome();
    compare.engines("May be repeated; every engine by default");
    compare.runs(printComparison, console);

    const Command port(app, "port", "Retune a scene to fly the same arcs in another engine",
                       request);
    port.engines("The new engine")->required()->expected(1);
    port.number("--timestep", "DT", request.timestep, boundsOf(Limit::aboveZero),
                "The new timestep; the scene's by default");
    port->add_flag("--materials", request.portsMaterials, "Retune bounciness and friction too");
    port.outcome();
    port.output("The retuned scene")->required();
    port.runs(savePort, console);
}

void addFit(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(
        app, "fit", "Fit a body's launch, damping, gravity and drag to a recording of it", request);
    command->add_option("RECORDING", request.recording.path, "A log of the shot in the game")
        ->required()
        ->type_name("");
    command.body();
    command.output("The fitted scene")->required();
    command
        ->add_option("--track", request.recordedTrack,
                     "Which of several tracks; by default, that with the body's name")
        ->type_name("NAME");
    command
        ->add_option("--throw", request.throwNumber,
                     "Which of several throws; by default, the first")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000}).description(""))
        ->type_name("N");
    command->add_flag("--gravity-scale", request.fitsGravityScale,
                      "Fit the gravity scale even if the design's seems right");
    addImportOptions(*command, request.recording.options);
    command.runs(saveFit, console);
}

void addSolve(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(app, "solve", "Change an object as little as it takes to meet its goals",
                          request);
    command->add_option("--object", request.body, "A body, an aircraft or a missile")
        ->required()
        ->type_name("NAME");
    command.keys("--vary",
                 "The parameters that may change; by default, those that usually decide its goals");
    command.output("The solved scene");
    command.runs(saveSolution, console);
}

void addDropAndCharge(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command drop(app, "drop", "Print drop, wind drift and lead for each distance, as CSV",
                       request);
    drop.body();
    CLI::Option* zero = drop.number("--zero", "D", request.zeroDistance, boundsOf(Limit::aboveZero),
                                    "Aim it so that it has no drop at this distance");
    drop.numbers("--distances", Limit::aboveZero, "The rows' distances");
    drop.choice("--unit", request.dropUnit, {{"m", {}}, {"mil", {}}, {"moa", {}}},
                "Of drop, drift and lead; m by default");
    drop.number("--sight-height", "H", request.sight.height, boundsOf(Limit::none),
                "Above the muzzle; 0.05 m by default");
    drop.number("--target-speed", "S", request.sight.targetSpeed, boundsOf(Limit::none),
                "Across the line of sight, for the lead");
    drop.output("Also save the zeroed scene")->needs(zero);
    drop.runs(printDropTable, console);

    const Command charge(app, "charge", "Print speed and range for each hold time, as CSV",
                         request);
    charge.body();
    CLI::Option* even = charge->add_flag("--even", request.evensCharge,
                                         "Solve the curve, so that range is even in hold time");
    charge.output("Also save the scene with that curve")->needs(even);
    charge.runs(printChargeTable, console);
}

void addEnvelopeAndDuel(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command envelope(app, "envelope",
                           "Print from which ranges and aspects a missile hits, as CSV", request);
    envelope->add_option("--missile", request.body, "The missile's name")
        ->required()
        ->type_name("NAME");
    envelope
        ->add_option("--target", request.opponent,
                     "An aircraft; by default the missile's own target")
        ->type_name("NAME");
    envelope->add_flag("--evade", request.envelope.targetEvades,
                       "The target evades, and drops its flares");
    envelope.number("--max-range", "D", request.envelope.farthest, {1.0, 1e7},
                    "By default a little beyond its reach");
    envelope.runs(printEnvelope, console);

    const Command duel(app, "duel", "Fight two aircraft from seeded starts, and print who wins",
                       request);
    duel->add_option("--aircraft", request.body, "The aircraft's name")
        ->required()
        ->type_name("NAME");
    duel->add_option("--against", request.opponent, "Another; by default its pilot's target")
        ->type_name("NAME");
    addCount(*duel, "--duels", request.duels, 1, 100'000, "200 by default")->type_name("N");
    addCount(*duel, "--seed", request.seed, 0, std::numeric_limits<std::uint32_t>::max(),
             "1 by default")
        ->type_name("S");
    duel.runs(printDuel, console);
}

void addWeapons(CLI::App& app, TuningRequest& request, const Console& console) {
    const Command command(app, "weapons", "Print the weapon table as CSV, or read one back",
                          request);
    CLI::Option* columns =
        command.keys("--columns", "Parameters and results; by default, those that the scene uses");
    command.choice("--of", request.kind, {{"bodies", {}}, {"aircraft", {}}, {"missiles", {}}},
                   "What the rows are; bodies by default");
    CLI::Option* table =
        command->add_option("--import", request.tablePath, "Print what this CSV file would change")
            ->type_name("CSV")
            ->excludes(columns);
    command.output("Also save the scene with those changes")->needs(table);
    command.runs(printWeaponTable, console);
}

}  // namespace

void addTuningCommands(CLI::App& app, TuningRequest& request, const Console& console) {
    addAim(app, request, console);
    addTable(app, request, console);
    addSpread(app, request, console);
    addPortAndCompare(app, request, console);
    addFit(app, request, console);
    addSolve(app, request, console);
    addDropAndCharge(app, request, console);
    addWeapons(app, request, console);
    addEnvelopeAndDuel(app, request, console);
    CLI::App& check = *app.add_subcommand("check", "Print each saved goal, met or missed");
    check.add_option("SCENE", request.scenePaths, "Scene files (*.arc.json)")
        ->required()
        ->type_name("");
    check.callback([&] { printGoals(request, console); });
}

}  // namespace arcwright
