#include "panels/tune/hit_map_view.h"
#include "panels/tune/pages.h"
#include "scene/figures.h"
#include "widgets/display_text.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLocale>

namespace arcwright::ui {
namespace {

class SpreadPage final : public TunePage {
    Q_DECLARE_TR_FUNCTIONS(SpreadPage)

public:
    explicit SpreadPage(Workspace& workspace) : TunePage(workspace) {
        addParameters("Spread");
        m_showsHeat->setChecked(true);
        addRow(tr("Heat map"), m_showsHeat, "heatMap",
               tr("Where the shots have their outcome: their first impact, or their end. The rings "
                  "are the 50% and 95% radii."));
        connect(m_showsHeat, &QCheckBox::toggled, this, [this] { renewRequests(); });
        for (const auto& [figure, label] : m_figures) {
            const FigureInfo& info = infoOf(figure);
            addRow(translated(info.label), label, std::string(info.id).c_str(),
                   translated(info.help));
        }
        m_note = addNote("spreadNote");
        addHeading(tr("How forgiving it is"));
        addRow(m_map, "hitMap");
        m_mapNote = addNote("hitMapNote");
        connect(m_map, &HitMapView::picked, this, [this](double angle, double speed) {
            const World& world = this->workspace().document.scene().world;
            const double heading = aimOf(launchVelocity(world, *subject())).heading;
            const glm::dvec3 velocity =
                velocityOf({roundedTo(speed, roundStep(speed / 2000.0, "m/s")),
                            roundedTo(angle, 0.1), heading});
            this->workspace().document.edit(
                tr("Aim"), ofSubject([velocity](Body& body) { setLaunch(body, velocity); }));
        });
    }

private:
    void request(Studies::Requests& requests, bool isShown) const override {
        requests.heatMap = m_showsHeat->isChecked();
        requests.hitMap = isShown;
    }

    void refresh(const Body& body) override {
        const Studies::Results& results = workspace().studies.results();
        static const SpreadSummary none;
        const SpreadSummary& summary = results.heatMap ? results.heatMap->summary : none;
        const QString nothing(u'—');
        m_figures[0].second->setText(summary.radius50 ? figureText(*summary.radius50, 2, "m")
                                                      : nothing);
        m_figures[1].second->setText(summary.radius95 ? figureText(*summary.radius95, 2, "m")
                                                      : nothing);
        m_figures[2].second->setText(
            summary.hitShare ? figureText(100.0 * *summary.hitShare, 1) + '%' : nothing);
        m_figures[3].second->setText(results.expectedDamage ? figureText(*results.expectedDamage, 1)
                                                            : nothing);
        showRow(m_figures[3].second, body.damage.amount > 0.0);
        const auto count = [](std::size_t number) {
            return QLocale(QLocale::English).toString(static_cast<qulonglong>(number));
        };
        QString note = body.spread == Spread{}
                           ? tr("Give it some spread to see where its shots land.")
                           : QString();
        if (summary.landed < summary.shots) {
            note = tr("From %1 shots. %2 of them hit nothing.")
                       .arg(count(summary.shots), count(summary.shots - summary.landed));
        } else if (summary.shots > 0) {
            note = tr("From %1 shots.").arg(count(summary.shots));
        }
        showNote(*m_note, note);

        m_map->setVisible(results.hitMap.has_value());
        if (!results.hitMap)
            return showNote(*m_mapNote, workspace().studies.isBusy()
                                            ? QString()
                                            : tr("It lands nowhere, and has no target."));
        m_map->showMap(*results.hitMap,
                       aimOf(launchVelocity(workspace().document.scene().world, body)),
                       body.spread);
        const QString what =
            body.target.kind == TargetKind::none ? tr("where it lands now") : tr("the target");
        showNote(*m_mapNote, tr("Green lands within %1 of %2. The ring is twice the spread. Click "
                                "to take that launch.")
                                 .arg(figureText(results.hitMap->radius, 1, "m"), what));
    }

    QCheckBox* m_showsHeat = new QCheckBox;
    std::array<std::pair<Figure, QLabel*>, 4> m_figures{{{Figure::radius50, new QLabel},
                                                         {Figure::radius95, new QLabel},
                                                         {Figure::hitShare, new QLabel},
                                                         {Figure::expectedDamage, new QLabel}}};
    QLabel* m_note;
    HitMapView* m_map = new HitMapView;
    QLabel* m_mapNote;
};

}  // namespace

TunePage* makeSpreadPage(Workspace& workspace) { return new SpreadPage(workspace); }

}  // namespace arcwright::ui
