#include "document/palette.h"
#include "panels/porting.h"
#include "panels/tune/pages.h"
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/number_field.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QLabel>

namespace arcwright::ui {
namespace {

class PortPage final : public TunePage {
    Q_DECLARE_TR_FUNCTIONS(PortPage)

public:
    explicit PortPage(Workspace& workspace) : TunePage(workspace) {
        m_engine->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        addRow(tr("Port to"), m_engine, "portEngine",
               tr("The engine that the scene is to be retuned for."));
        addRow(tr("Timestep"), m_timestepField, "portTimestep",
               tr("That of the game there. A fraction such as 1/60 will do."));
        connect(m_engine, &QComboBox::activated, this,
                [this] { showTimestep(profileOf(chosenEngine()).defaults.timestep); });
        connect(m_timestepField, &NumberField::entered, this,
                [this](double value) { showTimestep(value); });
        connect(m_timestepField, &NumberField::dragged, this,
                [this](double /*from*/, double to) { showTimestep(to); });
        addButton(tr("Retune the scene"), "port",
                  tr("Switches to that engine, and changes each body's launch, damping, gravity "
                     "scale, bounciness and friction so that it flies as it does now."),
                  [this] { port(); });
        m_outcome = addNote("portOutcome");
        m_unmatched = addNote("portUnmatched");

        addHeading(tr("As it stands, in other engines"));
        addRow(m_engines, "engines");
        m_engines->setToolTip(
            tr("How far from here the first impact is, at this scene's timestep. Tick an engine to "
               "draw its arc."));
        for (int row = 0; const Engine engine : allEngines) {
            setCell(*m_engines, row, 0, translated(profileOf(engine).label));
            m_engines->item(row, 0)->setFlags(Qt::ItemIsEnabled);
            m_engines->item(row++, 0)->setCheckState(Qt::Unchecked);
        }
        const auto toggle = [this](const QModelIndex& index) {
            toggleDrawn(static_cast<Engine>(index.row()));
        };
        connect(m_engines, &QTableWidget::clicked, this, toggle);
        onEnter(*m_engines, toggle);
    }

private:
    Engine chosenEngine() const { return static_cast<Engine>(m_engine->currentIndex()); }

    void request(Studies::Requests& requests, bool isShown) const override {
        requests.everyEngine = isShown;
    }

    void showTimestep(double timestep) { m_timestepField->showValue(m_timestep = timestep, false); }

    void toggleDrawn(Engine engine) {
        workspace().studies.request([engine](Studies::Requests& requests) {
            if (requests.drawnEngines.erase(engine) == 0) requests.drawnEngines.insert(engine);
        });
    }

    void refresh(const Body& /*body*/) override {
        const Scene& scene = workspace().document.scene();
        if (std::exchange(m_from, scene.world.engine) != scene.world.engine) {
            m_engine->setCurrentIndex(static_cast<int>(scene.world.engine));
            showTimestep(scene.world.timestep);
        }
        if (workspace().document.snapshot() != m_ported) {
            for (QLabel* label : {m_outcome, m_unmatched}) showNote(*label, {});
        }
        const Studies& studies = workspace().studies;
        for (const auto& [variant, path] : studies.results().variants) {
            const int row = static_cast<int>(variant.engine);
            const bool isDrawn = studies.requests().drawnEngines.contains(variant.engine);
            const bool isFlattened = isPlanarOnly(variant.engine) && !isPlanar(scene.world);
            const QString miss = figureText(variant.miss, 2, "m");
            setCell(*m_engines, row, 1,
                    variant.engine == scene.world.engine ? tr("this one")
                    : isFlattened                        ? tr("in 2D %1").arg(miss)
                                                         : miss);
            m_engines->item(row, 0)->setCheckState(isDrawn ? Qt::Checked : Qt::Unchecked);
            m_engines->item(row, 0)->setForeground(isDrawn ? colorOf(variant.engine) : theme::text);
        }
    }

    void port() {
        Document& document = workspace().document;
        const std::optional<Port> done = portDocument(document, chosenEngine(), m_timestep, this);
        if (!done) return;
        const Port& port = *done;
        m_ported = document.snapshot();
        PortedBody worst;
        for (const PortedBody& body : port.bodies) {
            worst.endMiss = std::max(worst.endMiss, body.endMiss);
            worst.missBefore = std::max(worst.missBefore, body.missBefore);
            worst.missAfter = std::max(worst.missAfter, body.missAfter);
        }
        showNote(
            *m_outcome,
            (worst.missAfter <= portTolerance
                 ? tr("Free flight is now within %1 of what it was. Untuned, it would be %2 off.")
                 : tr("Free flight can't be matched: it is still %1 off. Untuned, it would be %2 "
                      "off."))
                    .arg(worst.missAfter <= portTolerance
                             ? figureText(100.0 * worst.missAfter, 2, "cm")
                             : figureText(worst.missAfter, 2, "m"),
                         figureText(worst.missBefore, 2, "m")) +
                (worst.endMiss ? ' ' + tr("Each shot ends within %1 of where it did.")
                                           .arg(figureText(*worst.endMiss, 2, "m"))
                               : QString()));
        constexpr std::size_t mostListed = 6;
        QStringList unmatched;
        for (const std::string& each :
             std::span(port.unmatched).first(std::min(mostListed, port.unmatched.size())))
            unmatched.push_back(sentenceOf(each));
        if (port.unmatched.size() > mostListed)
            unmatched.push_back(tr("And %1 more.").arg(port.unmatched.size() - mostListed));
        showNote(*m_unmatched, unmatched.join('\n'), "warning");
    }

    QComboBox* m_engine = makeEnginePicker();
    NumberField* m_timestepField = new NumberField(parameterOf<World>("timestep").info, {});
    double m_timestep = 0.02;
    std::optional<Engine> m_from;
    QLabel* m_outcome;
    QLabel* m_unmatched;
    QTableWidget* m_engines =
        makeTable({tr("Draw its arc in"), tr("First impact")}, allEngines.size());
    std::shared_ptr<const Scene> m_ported;
};

}  // namespace

TunePage* makePortPage(Workspace& workspace) { return new PortPage(workspace); }

}  // namespace arcwright::ui
