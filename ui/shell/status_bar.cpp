#include "shell/status_bar.h"

#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>
#include <QToolTip>

namespace arcwright::ui {

StatusBar::StatusBar(Workspace& workspace)
    : m_workspace(workspace),
      m_engine(new QLabel),
      m_warnings(new QLabel),
      m_timing(new QLabel),
      m_progress(new QProgressBar),
      m_cancel(new QToolButton) {
    setSizeGripEnabled(false);
    m_engine->setObjectName("engineStatus");
    m_engine->setTextFormat(Qt::RichText);
    m_warnings->setObjectName("warnings");
    m_warnings->setProperty("role", "warning");
    m_warnings->setTextFormat(Qt::PlainText);
    m_warnings->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_timing->setObjectName("timing");
    m_timing->setTextFormat(Qt::PlainText);
    m_timing->setProperty("role", "quiet");
    m_progress->setFixedSize(120, 8);
    m_progress->setTextVisible(false);
    m_cancel->setObjectName("cancelWork");
    m_cancel->setText(tr("Cancel"));
    addWidget(m_engine);
    addWidget(m_warnings, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_timing, m_progress, m_cancel}) {
        addPermanentWidget(widget);
    }

    Predictor& predictor = workspace.predictor;
    Recordings& recordings = workspace.recordings;
    // Progress appears only once the work has taken long enough to be noticed.
    m_progressTimer.setInterval(150);
    connect(&m_progressTimer, &QTimer::timeout, this, &StatusBar::showProgress);
    const auto followWork = [this] {
        if (!isBusy()) return showProgress();
        if (!m_progressTimer.isActive()) m_progressTimer.start();
    };
    connect(&predictor, &Predictor::busyChanged, this, followWork);
    connect(&recordings, &Recordings::busyChanged, this, followWork);
    connect(&workspace.meshes, &Meshes::changed, this, followWork);
    connect(&workspace.meshes, &Meshes::changed, this, &StatusBar::showWarnings);
    connect(&workspace.levels, &GameLevels::changed, this, followWork);
    connect(&workspace.levels, &GameLevels::changed, this, &StatusBar::showWarnings);
    connect(&workspace.levels, &GameLevels::reloaded, this, [this](const QString& news) {
        showMessage(tr("The level has changed in the game. %1").arg(news.simplified()), 8000);
    });
    connect(m_cancel, &QToolButton::clicked, this, [&] {
        if (m_workspace.levels.isBusy()) return m_workspace.levels.cancel();
        if (m_workspace.meshes.isBusy()) return m_workspace.meshes.cancel();
        recordings.isBusy() ? recordings.cancel() : predictor.cancel();
    });
    connect(&recordings, &Recordings::changed, this, &StatusBar::showWarnings);
    connect(&workspace.link, &LiveLink::stateChanged, this, &StatusBar::showWarnings);
    connect(&predictor, &Predictor::changed, this, &StatusBar::showWarnings);
    connect(&workspace.document, &Document::sceneChanged, this, &StatusBar::showEngine);
    connect(&workspace.document, &Document::editRefused, this, [this](const QString& reason) {
        showMessage(tr("Not changed. %1").arg(reason), 6000);
        QToolTip::showText(QCursor::pos(), toolTipText(tr("Not changed"), reason), this, {}, 4000);
    });
    connect(&workspace.autosave, &Autosave::failed, this, [this](const QString& cause) {
        showMessage(tr("Autosave failed, so save your work yourself. %1").arg(cause));
    });
    connect(&workspace.flight, &LiveFlight::notice, this,
            [this](const QString& text) { showMessage(text, 8000); });
    showProgress();
}

bool StatusBar::isBusy() const {
    return m_workspace.predictor.isBusy() || m_workspace.recordings.isBusy() ||
           m_workspace.meshes.isBusy() || m_workspace.levels.isBusy();
}

void StatusBar::showEngine() {
    clearMessage();
    const EngineProfile& profile = profileOf(m_workspace.document.scene().world.engine);
    const Scene& scene = m_workspace.document.scene();
    const QString separator = " &nbsp;·&nbsp; ";
    const Claim& shapes = claimOnShapes(scene.world);
    // It takes the place of the ball's claim, for which there is no room as well.
    QString contacts = claimText(tr("Shapes"), shapes, false);
    if (shapes.exactness == Exactness::approximate)
        contacts =
            tr("%1, typically within %2").arg(contacts, figureText(1000.0 * shapes.error, 1, "mm"));
    m_engine->setText(translated(profile.label) + separator +
                      (usesShapes(scene)
                           ? claimText(tr("Flight"), profile.flight, false) + separator + contacts
                           : exactnessText(profile, false)));
    m_engine->setToolTip(exactnessText(profile, true));

    // What was measured doesn't hold for a game whose settings are not followed.
    const std::vector<std::string> settings = unfollowedSettings(scene.world);
    if (settings.empty()) return;
    QStringList names;
    for (const std::string& setting : settings) names << oneLine(setting).toHtmlEscaped();
    const QString first = shortName(settings.front(), 44).toHtmlEscaped();
    m_engine->setText(translated(profile.label) + separator +
                      QString("<span style='color:%1'>%2</span>")
                          .arg(theme::caution.name(),
                               settings.size() == 1
                                   ? tr("Not exact: doesn't follow %1").arg(first)
                                   : tr("Not exact: doesn't follow %1, and %2 more")
                                         .arg(first, QString::number(settings.size() - 1))));
    m_engine->setToolTip(
        "<p>" +
        tr("The game has settings that change results, and that the prediction doesn't follow:") +
        "</p><p>" + names.join("<br>") + "</p><p>" + tr("With their defaults it would be:") +
        "</p>" + m_engine->toolTip());
}

void StatusBar::showWarnings() {
    constexpr qsizetype mostListed = 20;
    const auto& ofFile = m_workspace.document.fileWarnings();
    const auto& ofRun = m_workspace.predictor.prediction().run.warnings;
    std::vector<std::string> ofOthers = m_workspace.link.warnings();
    std::ranges::move(m_workspace.meshes.errors(), std::back_inserter(ofOthers));
    std::ranges::move(m_workspace.levels.warnings(), std::back_inserter(ofOthers));
    for (const Recording& recording : m_workspace.document.scene().recordings) {
        const auto [loaded, error] = m_workspace.recordings.statusOf(recording);
        if (!error.isEmpty()) ofOthers.push_back(error.toStdString());
        if (!loaded) continue;
        for (const std::string& warning : loaded->run.warnings)
            ofOthers.push_back(recording.name + ": " + warning);
    }
    QStringList listed;
    for (const auto* warnings : {&std::as_const(ofOthers), &ofRun, &ofFile}) {
        for (auto warning = warnings->begin();
             warning != warnings->end() && listed.size() < mostListed; ++warning) {
            listed.push_back(oneLine(*warning));
        }
    }
    const std::size_t count = ofOthers.size() + ofFile.size() + ofRun.size();
    const QString heading = count == 1 ? tr("Warning") : tr("%1 warnings").arg(count);
    m_warnings->setText(count == 0 ? QString() : tr("%1: %2").arg(heading, listed.front()));
    m_warnings->setToolTip(count == 0 ? QString() : toolTipText(heading, listed.join('\n')));
}

void StatusBar::showProgress() {
    const Predictor& predictor = m_workspace.predictor;
    const Recordings& recordings = m_workspace.recordings;
    m_progress->setVisible(isBusy());
    m_cancel->setVisible(isBusy());
    const QString level = m_workspace.levels.isBusy() ? m_workspace.levels.fileBeingRead()
                                                      : m_workspace.meshes.fileBeingRead();
    m_progress->setMaximum(level.isEmpty() ? 100 : 0);  // with 0 it only shows that work goes on
    m_progress->setValue(
        qRound(100 * (recordings.isBusy() ? recordings.progress() : predictor.progress())));
    if (!level.isEmpty() || recordings.isBusy()) {
        const QString file = level.isEmpty() ? recordings.fileBeingRead() : level;
        return m_timing->setText(tr("Reading %1…").arg(shortName(file.toStdString(), 40)));
    }
    if (predictor.isBusy()) return m_timing->setText(tr("Predicting…"));
    m_progressTimer.stop();
    m_timing->setText(
        predictor.isCurrent()
            ? tr("Predicted in %1").arg(figureText(predictor.prediction().milliseconds, 1, "ms"))
            : tr("Cancelled: the arcs are out of date"));
}

}  // namespace arcwright::ui
