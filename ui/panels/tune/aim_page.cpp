#include "document/editing/shot_edits.h"
#include "panels/inspector/value_editors.h"
#include "panels/long_work.h"
#include "panels/tune/charge_card.h"
#include "panels/tune/drop_dialog.h"
#include "panels/tune/pages.h"
#include "panels/tune/range_dialog.h"
#include "scene/launch.h"
#include "scene/translation.h"
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/number_field.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

struct Way {
    const char* label;
    AimBy by;
    Arc arc;
    bool hasRange = false;  // in place of the target's
};

constexpr std::array<Way, 7> ways{{
    {QT_TRANSLATE_NOOP("AimPage", "Angle"), AimBy::angle, Arc::low},
    {QT_TRANSLATE_NOOP("AimPage", "Speed, low arc"), AimBy::speed, Arc::low},
    {QT_TRANSLATE_NOOP("AimPage", "Speed, high arc"), AimBy::speed, Arc::high},
    {QT_TRANSLATE_NOOP("AimPage", "Flight time"), AimBy::time, Arc::low},
    {QT_TRANSLATE_NOOP("AimPage", "Apex height"), AimBy::apex, Arc::low},
    {QT_TRANSLATE_NOOP("AimPage", "Range and apex"), AimBy::apex, Arc::low, true},
    {QT_TRANSLATE_NOOP("AimPage", "Range, apex, time"), AimBy::apexAndTime, Arc::low, true},
}};

enum Given : std::size_t { speed, angle, range, apex, time, givenCount };

const ParameterInfo& infoOf(std::size_t given) {
    static const std::array<ParameterInfo, givenCount> infos{{
        {.key = "aim.speed",
         .label = translatable("Speed"),
         .unit = "m/s",
         .range = {1, 60},
         .limit = Limit::aboveZero,
         .help = translatable("The launch speed.")},
        {.key = "aim.angle",
         .label = translatable("Angle"),
         .unit = "°",
         .range = {-90, 90},
         .limit = Limit::latitude,
         .help = translatable("Above the horizon.")},
        {.key = "aim.range",
         .label = translatable("Range"),
         .unit = "m",
         .range = {1, 80},
         .limit = Limit::aboveZero,
         .help = translatable("The horizontal distance, at the height that it is aimed at now.")},
        {.key = "aim.apex",
         .label = translatable("Apex"),
         .unit = "m",
         .range = {0, 30},
         .help = translatable("The greatest height (y) of the body's centre.")},
        {.key = "aim.time",
         .label = translatable("Time"),
         .unit = "s",
         .range = {0.1, 6},
         .limit = Limit::aboveZero,
         .help = translatable("From the launch to the arrival.")},
    }};
    return infos.at(given);
}

class AimPage final : public TunePage {
    Q_DECLARE_TR_FUNCTIONS(AimPage)

public:
    explicit AimPage(Workspace& workspace) : TunePage(workspace), m_way(makeChoice()) {
        addParameters("Target");
        m_targetNote = addNote("targetNote");
        m_placeTarget = addButton(tr("Put a target where it lands"), "placeTarget",
                                  tr("Then drag it in the viewport."), [this] { placeTarget(); });

        addHeading(tr("Solve the launch"));
        for (const Way& way : ways) m_way->addItem(tr(way.label));
        addRow(tr("Given"), m_way, "aimBy",
               tr("What you choose; the rest of the launch follows. A drag of the landing point "
                  "keeps it too. With range, apex and time, the gravity scale follows."));
        connect(m_way, &QComboBox::activated, this, [this] {
            this->workspace().studies.fixedInDrags =
                way().by == AimBy::apexAndTime ? AimBy::apex : way().by;
            m_solved.reset();
            refreshIfShown();
        });
        for (std::size_t given = 0; given < givenCount; ++given) addField(given);
        m_aim = addButton(
            tr("Aim"), "aim",
            tr("Solves with the values above. Changing one does so at once. Other selected bodies "
               "are aimed too, each with its own value and target, or else at this one's."),
            [this] { this->workspace().document.edit(tr("Aim"), solve(false)); });
        m_outcome = addNote("aimOutcome");
        m_otherArc = addButton(tr("Take the other arc"), "otherArc",
                               tr("It has the same speed, and nothing blocks it."), [this] {
                                   const Shot shot = m_offered.value_or(Shot{});
                                   showOutcome({.shot = shot});
                                   const auto isOffered = [this](const Way& way) {
                                       return way.by == AimBy::speed && way.arc == m_offeredArc;
                                   };
                                   m_way->setCurrentIndex(static_cast<int>(
                                       std::ranges::find_if(ways, isOffered) - ways.begin()));
                                   m_values[speed] = glm::length(shot.velocity);
                                   this->workspace().document.edit(tr("Aim"), editTo(shot));
                               });
        m_otherArc->hide();
        m_release =
            addButton(tr("Release it there"), "release",
                      tr("Sets the launch delay to that of the green ring on its launcher's path."),
                      [this] { releaseAtBestPoint(); });
        addRow(makeChargeCard(workspace), "chargeCard");
        addHeading(tr("Tables"));
        addButton(tr("Show the range table…"), "rangeTable",
                  tr("Range, apex and time for each angle or speed."), [this] {
                      showRangeTable(*this->workspace().document.snapshot(), *subject(), this);
                  });
        addButton(tr("Zero it, and show the drop table…"), "dropTable",
                  tr("Drop, wind drift and lead for each distance, as for a rifle."), [this] {
                      showDropTable(this->workspace().document, this->workspace().studies.subject(),
                                    this);
                  });
    }

private:
    const Way& way() const { return ways.at(static_cast<std::size_t>(m_way->currentIndex())); }

    void addField(std::size_t given) {
        const ParameterInfo& info = infoOf(given);
        auto* field = m_fields.at(given) = new NumberField(info, {});
        addRow(translated(info.label), field, std::string(info.key).c_str(), translated(info.help));
        connectToDocument(field, workspace().document, tr("Aim"),
                          [this, given](double value, std::optional<double> /*from*/) {
                              m_values.at(given) = value;
                              m_fields.at(given)->showValue(value, false);
                              return solve(true);
                          });
    }

    const ShotMeasures* measures() const {
        return workspace().predictor.prediction().measuresOf(workspace().studies.subject());
    }

    // The values follow the shot, unless they are what it was last solved for, or failed to be.
    void refresh(const Body& body) override {
        const World& world = workspace().document.scene().world;
        // A gun that leads a target keeps its muzzle speed.
        const bool leads = body.target.kind == TargetKind::track;
        if (!std::exchange(m_leads, leads) && leads && way().by == AimBy::angle)
            m_way->setCurrentIndex(1);
        const bool isOwnDoing = m_solved == body && m_solvedIn == world;
        if (!isOwnDoing && workspace().predictor.isCurrent() && measures()) {
            m_solved.reset();
            const Aim aim = aimOf(launchVelocity(world, body));
            const std::optional<Landing>& landing = measures()->landing;
            m_landing = landing ? std::optional(landing->position) : std::nullopt;
            m_outcomePlace = workspace().predictor.prediction().outcomeOf(body);
            m_values = {aim.speed, aim.elevation, landing ? std::abs(landing->range) : 20.0,
                        measures()->apex, landing ? landing->time - measures()->launchTime : 2.0};
            // One that only drops has no shot to start from.
            if (aim.speed == 0.0) m_values = {20.0, 45.0, 20.0, startOf(body).y + 5.0, 2.0};
            showOutcome({});
        }
        const AimBy by = way().by;
        const bool solvesGravity = by == AimBy::apexAndTime;
        const std::array isShown{by == AimBy::speed, by == AimBy::angle, way().hasRange,
                                 solvesGravity || by == AimBy::apex,
                                 solvesGravity || by == AimBy::time};
        for (std::size_t given = 0; given < givenCount; ++given) {
            showRow(m_fields.at(given), isShown.at(given));
            m_fields.at(given)->showValue(m_values.at(given), false);
        }
        const bool hasTarget = body.target.kind != TargetKind::none;
        showNote(*m_targetNote, hasTarget   ? QString()
                                : m_landing ? tr("Without a target it keeps landing where it does. "
                                                 "Drag that point, or the apex, in the viewport.")
                                            : tr("It lands nowhere, so it needs a target."));
        m_placeTarget->setVisible(!hasTarget && m_outcomePlace);
        m_placeTarget->setText(isJudgedAfterBounces(body) ? tr("Put a target where it ends up")
                                                          : tr("Put a target where it lands"));
        const std::size_t others = othersToAim().size();
        m_aim->setText(others == 0 ? tr("Aim") : tr("Aim %1 bodies").arg(others + 1));
        const std::optional<ReleasePoint>& release = workspace().studies.results().release;
        m_release->setVisible(release.has_value());
        if (release)
            m_release->setText(tr("Release at %1, to pass within %2")
                                   .arg(timeText(release->delay, 2), lengthText(release->miss)));
    }

    glm::dvec3 startOf(const Body& body) const {
        return firedFrom(workspace().predictor.prediction().frameOf(body), body).position;
    }

    std::vector<const Body*> othersToAim() const {
        const Document& document = workspace().document;
        std::vector<const Body*> others;
        for (const Body& body : document.scene().bodies) {
            if (moves(body) && document.isSelected(body) && &body != subject())
                others.push_back(&body);
        }
        return others;
    }

    void releaseAtBestPoint() {
        const ReleasePoint release = workspace().studies.results().release.value_or(ReleasePoint{});
        workspace().document.edit(tr("Set Release Point"), [&](Scene& scene) {
            ofSubject([&](Body& body) { body.launchDelay = release.delay; })(scene);
            scene.world.duration = std::max(scene.world.duration, std::ceil(release.arrival + 0.1));
        });
    }

    void placeTarget() {
        const glm::dvec3 at = m_outcomePlace.value_or(glm::dvec3(0.0));
        workspace().document.edit(tr("Place Target"), ofSubject([at](Body& body) {
                                      body.target.kind = TargetKind::point;
                                      body.target.position = {roundedTo(at.x, 1e-3),
                                                              roundedTo(at.y, 1e-3),
                                                              roundedTo(at.z, 1e-3)};
                                  }));
    }

    std::optional<TargetPath> target(const Scene& scene, const Body& body) const {
        std::optional<TargetPath> path =
            targetOf(scene, body, workspace().studies.recordedTargets());
        if (body.target.kind == TargetKind::none && m_landing) path = steadyTarget(*m_landing);
        if (!way().hasRange) return path;
        const glm::dvec3 start = startOf(body);
        const glm::dvec3 toward = path && levelDistance(path->at(m_values[time]), start) > 1e-3
                                      ? path->at(m_values[time]) - start
                                      : launchVelocity(scene.world, body);
        glm::dvec3 point = start + velocityOf({m_values[range], 0.0, aimOf(toward).heading});
        if (path) point.y = path->at(m_values[time]).y;
        return steadyTarget(point);
    }

    AimResult aimOne(const Scene& scene, Body body, const std::optional<TargetPath>& path,
                     const AimRequest& request) {
        if (!path) return {.problem = tr("choose a target first").toStdString()};
        // A range, and a landing that is kept for want of a target, are those of the first impact.
        if (way().hasRange ||
            (body.target.kind == TargetKind::none && subject()->target.kind == TargetKind::none))
            body.outcome = OutcomeKind::impact;
        return doLongWork(tr("Aiming…"), this,
                          [&, keptAlive = workspace().studies.recordedTargets()](
                              const KeepGoing& keepGoing) {
                              return aim(scene, body, *path, request, keepGoing);
                          })
            .value_or(AimResult{.problem = tr("aiming was cancelled").toStdString()});
    }

    // Returns their shots by name, and adds to the outcome what went wrong with any.
    std::map<std::string, Shot> aimOthers(const Scene& scene, const AimRequest& given,
                                          bool sharesValue) {
        constexpr std::size_t mostProblems = 4;
        std::map<std::string, Shot> shots;
        QStringList problems;
        for (const Body* other : othersToAim()) {
            AimRequest request = given;
            const Aim own = aimOf(launchVelocity(scene.world, *other));
            if (!sharesValue && own.speed > 0.0)
                std::tie(request.speed, request.angle) = std::pair(own.speed, own.elevation);
            const bool hasOwnTarget = other->target.kind != TargetKind::none;
            const AimResult result =
                aimOne(scene, *other, target(scene, hasOwnTarget ? *other : *subject()), request);
            if (result.shot) shots[other->name] = *result.shot;
            if (!result.arrives() && std::cmp_less(problems.size(), mostProblems))
                problems << tr("%1: %2").arg(shortName(other->name, 24),
                                             sentenceOf(result.problem));
        }
        if (!problems.isEmpty())
            showNote(*m_outcome, m_outcome->text() + '\n' + problems.join('\n'), "warning");
        return shots;
    }

    // With `sharesValue`, the speed or angle that is shown goes for every selected body.
    Document::Edit solve(bool sharesValue) {
        const std::shared_ptr<const Scene> snapshot = workspace().document.snapshot();
        const Scene& scene = *snapshot;
        const Body& body = *subject();
        const AimRequest request{way().by,        m_values[speed], way().arc,
                                 m_values[angle], m_values[time],  m_values[apex]};
        // A long search lets the page refresh, which must not put the old shot's values back.
        const Document::Edit keep = editToKeep(scene, body);
        const AimResult result = aimOne(scene, body, target(scene, body), request);
        showOutcome(result);
        return [own = result.shot ? editTo(*result.shot) : keep,
                others = aimOthers(scene, request, sharesValue)](Scene& edited) {
            own(edited);
            for (const auto& [name, shot] : others) takeShot(edited, name, shot);
        };
    }

    Document::Edit editToKeep(const Scene& scene, const Body& body) {
        // In a drag, the last shot that could be solved stays.
        m_solved = body;
        m_solvedIn = scene.world;
        return [body, world = scene.world](Scene& edited) {
            *findNamed(edited.bodies, body.name) = body;
            edited.world = world;
        };
    }

    Document::Edit editTo(const Shot& shot) {
        return [this, shot](Scene& scene) {
            takeShot(scene, workspace().studies.subject(), shot);
            m_solved = *workspace().studies.subjectIn(scene);
            m_solvedIn = scene.world;
        };
    }

    void showOutcome(const AimResult& result) {
        m_offered = result.otherArc;
        if (m_offered && result.shot)
            m_offeredArc = m_offered->time > result.shot->time ? Arc::high : Arc::low;
        m_otherArc->setVisible(m_offered.has_value());
        if (!result.shot || !result.arrives())
            return showNote(*m_outcome, sentenceOf(result.problem), "warning");
        const Aim aim = aimOf(result.shot->velocity);
        QString text = tr("%1 at %2 arrives after %3.")
                           .arg(figureText(aim.speed, 2, "m/s"), figureText(aim.elevation, 1, "°"),
                                figureText(result.shot->time, 2, "s"));
        if (way().by == AimBy::apexAndTime)
            text +=
                ' ' + tr("The gravity scale is %1.").arg(figureText(result.shot->gravityScale, 3));
        showNote(*m_outcome, (text + ' ' + sentenceOf(result.remark)).trimmed());
    }

    QComboBox* m_way;
    QLabel* m_targetNote;
    QPushButton* m_placeTarget;
    QLabel* m_outcome;
    QPushButton* m_aim;
    QPushButton* m_otherArc;
    QPushButton* m_release;
    std::array<NumberField*, givenCount> m_fields{};
    std::array<double, givenCount> m_values{};
    std::optional<glm::dvec3> m_landing;
    std::optional<glm::dvec3> m_outcomePlace;
    std::optional<Shot> m_offered;
    Arc m_offeredArc = Arc::high;
    std::optional<Body> m_solved;
    World m_solvedIn;
    bool m_leads = false;
};

}  // namespace

TunePage* makeAimPage(Workspace& workspace) { return new AimPage(workspace); }

}  // namespace arcwright::ui
