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

QString summaryOf(const LoadedRecording& loaded) {
    const RecordedRun& run = loaded.run;
    const QLocale english(QLocale::English);
    QString text = RecordingCard::tr("%1 samples over %2")
                       .arg(english.toString(qulonglong{loaded.samples}),
                            timeText(loaded.duration, loaded.duration < 600.0 ? 1 : 0));
    if (run.tracks.size() > 1)
        text = RecordingCard::tr("%1 tracks, %2")
                   .arg(english.toString(qulonglong{run.tracks.size()}), text);
    if (run.epoch) {
        const QDateTime start =
            QDateTime::fromSecsSinceEpoch(std::llround(*run.epoch + run.clockAtStart)).toUTC();
        text += '\n' + RecordingCard::tr("From %1 UTC").arg(start.toString("yyyy-MM-dd HH:mm"));
    }
    if (run.origin) {
        const GeoPoint start = EarthMap(*run.origin)
                                   .placeOf(run.tracks.front().samples.front().position)
                                   .value_or(*run.origin);
        text += (run.epoch ? RecordingCard::tr(", near %1°%2 %3°%4")
                           : '\n' + RecordingCard::tr("Near %1°%2 %3°%4"))
                    .arg(figureText(std::abs(start.latitude), 2),
                         start.latitude < 0.0 ? RecordingCard::tr("S") : RecordingCard::tr("N"),
                         figureText(std::abs(start.longitude), 2),
                         start.longitude < 0.0 ? RecordingCard::tr("W") : RecordingCard::tr("E"));
    }
    return text;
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
