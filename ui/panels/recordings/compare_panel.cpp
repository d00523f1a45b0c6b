#include "panels/recordings/compare_panel.h"

#include "document/editing/recording_edits.h"
#include "panels/inspector/value_editors.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/number_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

const ParameterInfo& thresholdInfo() { return parametersOf<Comparison>().back().info; }

}  // namespace

ComparePanel::ComparePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_first(makePicker(&Comparison::first, "comparison.first")),
      m_second(makePicker(&Comparison::second, "comparison.second")),
      m_threshold(makeThreshold()),
      m_now(new QLabel),
      m_closure(new QLabel),
      m_aspect(new QLabel),
      m_least(new QLabel),
      m_greatest(new QLabel),
      m_exceeds(new QLabel),
      m_align(new QPushButton(tr("Align their starts"))),
      m_hint(makeNote("compareHint")) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins(10, 6, 10, 8);
    form->setVerticalSpacing(4);
    form->addRow(m_first);
    form->addRow(m_second);
    form->addRow(m_align);
    form->addRow(translated(thresholdInfo().label), m_threshold);
    const auto addFigure = [&](const QString& caption, QLabel* label, const char* name,
                               const QString& help) {
        label->setObjectName(name);
        label->setToolTip(help);
        if (label == m_exceeds || label == m_greatest || label == m_least) {
            label->setTextInteractionFlags(Qt::LinksAccessibleByMouse |
                                           Qt::LinksAccessibleByKeyboard);
        }
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        form->addRow(caption, label);
        form->labelForField(label)->setProperty("role", "quiet");
        connect(label, &QLabel::linkActivated, this,
                [this](const QString& time) { m_workspace.playhead.seek(time.toDouble()); });
    };
    addFigure(tr("Over from"), m_exceeds, "exceedsAt",
              tr("When they are first further apart than the threshold. Click to go there."));
    addFigure(tr("Greatest"), m_greatest, "greatestDistance",
              tr("The furthest apart that they get. Click to go there."));
    addFigure(tr("Least"), m_least, "leastDistance",
              tr("The nearest that they get. Click to go there."));
    addFigure(tr("Range now"), m_now, "distanceNow",
              tr("How far apart they are at the playhead. Press 6 to keep both in view."));
    addFigure(tr("Closure"), m_closure, "closure",
              tr("How fast they near each other. It is negative while they part."));
    addFigure(
        tr("Aspect"), m_aspect, "aspect",
        tr("How far the first is off the second's tail: 0° is from behind, and 180° head-on."));
    auto* why = new QPushButton(tr("Find why they differ"));
    why->setObjectName("findWhy");
    why->setToolTip(tr("Fits the body to the recording, and says which parameter is off."));
    why->setFocusPolicy(Qt::TabFocus);
    connect(why, &QPushButton::clicked, this, &ComparePanel::wantsFit);
    connect(&workspace.actors, &ActorList::changed, why, [&workspace, why] {
        why->setVisible(!workspace.actors.recorded().empty() &&
                        !workspace.studies.subject().empty());
    });
    form->addRow(why);
    form->addRow(m_hint);

    m_align->setObjectName("alignCompared");
    m_align->setFocusPolicy(Qt::TabFocus);
    m_align->setToolTip(tr("Shifts the recording so that both set off together, from one place."));
    connect(m_align, &QPushButton::clicked, this, [&] { alignCompared(workspace); });
    connect(&workspace.actors, &ActorList::changed, this, &ComparePanel::showChoices);
    connect(&workspace.document, &Document::sceneChanged, this, &ComparePanel::showChoices);
    connect(&workspace.comparer, &Comparer::changed, this, &ComparePanel::showResult);
    connect(&workspace.playhead, &Playhead::moved, this, &ComparePanel::showResult);
}

QComboBox* ComparePanel::makePicker(std::string Comparison::*side, const char* name) {
    auto* picker = new QComboBox;
    picker->setObjectName(name);
    picker->setAccessibleName(side == &Comparison::first ? tr("Track") : tr("Against"));
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setFocusPolicy(Qt::TabFocus);
    connect(picker, &QComboBox::activated, this, [this, picker, side] {
        m_workspace.document.edit(tr("Compare"), [&](Scene& scene) {
            scene.comparison.*side = picker->currentData().toString().toStdString();
        });
    });
    return picker;
}

NumberField* ComparePanel::makeThreshold() {
    auto* field = new NumberField(thresholdInfo(), {});
    field->setObjectName("comparison.threshold");
    field->setToolTip(translated(thresholdInfo().help));
    connectToDocument(field, m_workspace.document, tr("Change Threshold"),
                      [](double metres, std::optional<double> /*from*/) {
                          return [metres](Scene& scene) { scene.comparison.threshold = metres; };
                      });
    return field;
}

void ComparePanel::showEvent(QShowEvent* /*event*/) {
    showChoices();
    showResult();
}

void ComparePanel::showChoices() {
    if (!isVisible()) return;
    const ActorList& actors = m_workspace.actors;
    showNote(
        *m_hint,
        actors.size() < 2
            ? tr("This needs two tracks. Drop a log from your game on the window, or add a body.")
            : QString());
    QStringList names{QString()};
    for (std::size_t index = 0; index < actors.size(); ++index)
        names.push_back(toQt(actors[index].name));
    if (std::exchange(m_listed, names) != names) {
        for (QComboBox* picker : {m_first, m_second}) {
            picker->clear();
            picker->addItem(tr("Choose a track"), QString());
            for (std::size_t index = 0; index < actors.size(); ++index) {
                picker->addItem(actors[index].label, toQt(actors[index].name));
            }
        }
    }
    const Comparison& comparison = m_workspace.document.scene().comparison;
    m_first->setCurrentIndex(
        static_cast<int>(std::max<qsizetype>(names.indexOf(toQt(comparison.first)), 0)));
    m_second->setCurrentIndex(
        static_cast<int>(std::max<qsizetype>(names.indexOf(toQt(comparison.second)), 0)));
    m_threshold->showValue(comparison.threshold, false);
    m_align->setEnabled(canAlign(m_workspace.document, actors));
}

void ComparePanel::showResult() {
    const QString nothing(u'—');
    const std::optional<RelativeState> now =
        m_workspace.comparer.stateAt(m_workspace.playhead.time());
    m_now->setText(now ? lengthText(now->range) : nothing);
    m_closure->setText(now ? figureText(now->closure, 1, "m/s") : nothing);
    m_aspect->setText(now ? figureText(now->aspect, 0, "°") : nothing);
    const Comparer::Result* result = m_workspace.comparer.result();
    if (!result || result->separation.distances.empty()) {
        m_exceeds->setText(result ? tr("no time shared") : nothing);
        m_least->setText(nothing);
        return m_greatest->setText(nothing);
    }
    const auto& [distances, greatest, exceedsAt, least] = result->separation;
    m_least->setText(timeLinkText(least.time, lengthText(least.value)));
    m_greatest->setText(timeLinkText(greatest.time, lengthText(greatest.value)));
    m_exceeds->setText(exceedsAt ? timeLinkText(*exceedsAt, timeText(*exceedsAt, 2)) : tr("never"));
}

}  // namespace arcwright::ui
