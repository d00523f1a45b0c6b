#include "panels/inspector/recording_card.h"

#include "document/editing/recording_edits.h"
#include "formats/recordings/earth_map.h"
#include "panels/inspector/property.h"
#include "widgets/actions.h"
#include "widgets/display_text.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace arcwright::ui {
namespace {

QLabel* paragraph(const char* name, const char* role) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setProperty("role", role);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QString placeText(const GeoPoint& place) {
    return (place.latitude < 0.0 ? RecordingCard::tr("%1°S") : RecordingCard::tr("%1°N"))
               .arg(figureText(std::abs(place.latitude), 2)) +
           ' ' +
           (place.longitude < 0.0 ? RecordingCard::tr("%1°W") : RecordingCard::tr("%1°E"))
               .arg(figureText(std::abs(place.longitude), 2));
}

QString summaryOf(const LoadedRecording& loaded) {
    const RecordedRun& run = loaded.run;
    const QLocale english(QLocale::English);
    QString text = RecordingCard::tr("%1 samples over %2")
                       .arg(english.toString(qulonglong{loaded.samples}),
                            timeText(loaded.duration, loaded.duration < 600.0 ? 1 : 0));
    if (run.tracks.size() > 1)
        text = RecordingCard::tr("%1 tracks, %2")
                   .arg(english.toString(qulonglong{run.tracks.size()}), text);
    QString when;
    if (run.epoch) {
        when = QDateTime::fromSecsSinceEpoch(std::llround(*run.epoch + run.clockAtStart))
                   .toUTC()
                   .toString("yyyy-MM-dd HH:mm");
    }
    if (!run.origin)
        return run.epoch ? text + '\n' + RecordingCard::tr("From %1 UTC").arg(when) : text;
    const QString where = placeText(EarthMap(*run.origin)
                                        .placeOf(run.tracks.front().samples.front().position)
                                        .value_or(*run.origin));
    return text + '\n' +
           (run.epoch ? RecordingCard::tr("From %1 UTC, near %2").arg(when, where)
                      : RecordingCard::tr("Near %1").arg(where));
}

}  // namespace

RecordingCard::RecordingCard(Workspace& workspace, const RecordingActions& actions)
    : m_workspace(workspace),
      m_summary(paragraph("recordingSummary", "quiet")),
      m_warnings(paragraph("recordingWarnings", "warning")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 22, 0);
    grid->setSpacing(4);
    grid->addWidget(m_summary, 0, 0, 1, 3);
    grid->addWidget(m_warnings, 1, 0, 1, 3);
    for (int column = 0; QAction * action : {actions.options, actions.reload, actions.locate}) {
        grid->addWidget(makeButton(action), 2, column++);
    }
    grid->addWidget(makeButton(actions.align), 3, 0, 1, 3);
    connect(&workspace.document, &Document::selectionChanged, this, &RecordingCard::refresh);
    connect(&workspace.document, &Document::sceneChanged, this, &RecordingCard::refresh);
    connect(&workspace.recordings, &Recordings::changed, this, &RecordingCard::refresh);
    hide();
}

void RecordingCard::refresh() {
    const Document& document = m_workspace.document;
    const Recording* recording = selectedRecording(document);
    setVisible(recording && subjectOf(document) == Subject::recordings);
    if (!recording) return;
    const auto [loaded, error] = m_workspace.recordings.statusOf(*recording);
    const QString path = toQt(recording->file);
    const QString file = QFileInfo(path).fileName().simplified();
    m_summary->setText(loaded            ? file + '\n' + summaryOf(*loaded)
                       : error.isEmpty() ? tr("Reading %1…").arg(file)
                                         : file);
    if (!document.selection().contains(recording->name)) {
        m_summary->setText(m_summary->text() + '\n' +
                           tr("What follows applies to all its tracks."));
    }
    m_summary->setToolTip(toolTipText(tr("File"), QDir::toNativeSeparators(path)));

    QStringList warnings;
    if (!error.isEmpty()) {
        warnings.push_back(
            QFileInfo::exists(path)
                ? QString(error).remove(path + ": ")
                : tr("The file is missing. Locate it, and all else stays as it is."));
    }
    if (loaded) std::ranges::transform(loaded->run.warnings, std::back_inserter(warnings), oneLine);
    m_warnings->setText(warnings.join('\n'));
    m_warnings->setVisible(!warnings.isEmpty());
}

}  // namespace arcwright::ui
