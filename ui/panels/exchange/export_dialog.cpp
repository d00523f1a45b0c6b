#include "panels/exchange/export_dialog.h"

#include "document/editing/edits.h"
#include "formats/file_error.h"
#include "panels/exchange/file_preview.h"
#include "panels/exchange/scale_field.h"
#include "panels/porting.h"
#include "physics/profile.h"
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

// As a shell would read it.
QString folderIn(const QLineEdit& field) {
    QString path = QDir::fromNativeSeparators(field.text().trimmed());
    if (path == "~" || path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? path : QDir::cleanPath(QDir(path).absolutePath());
}

// Whoever names a whole project means a folder inside it.
QString withinProject(const QString& folder, ExportTarget target) {
    if (folder.isEmpty()) return folder;
    if (target == ExportTarget::godot4 && QDir(folder).exists("project.godot"))
        return folder + "/arcwright";
    if (target == ExportTarget::unity && QDir(folder).exists("ProjectSettings"))
        return folder + "/Assets/Arcwright";
    return folder;
}

}  // namespace

ExportDialog::ExportDialog(Document& document, ExportChoice start,
                           std::function<bool(const ExportChoice&)> write, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_choice(std::move(start)),
      m_folder(new QLineEdit(QDir::toNativeSeparators(m_choice.options.folder))),
      m_version(new QComboBox),
      m_scale(makeScaleField(m_choice.options.pixelsPerMetre,
                             [this](double scale) {
                                 m_choice.options.pixelsPerMetre = scale;
                                 refresh();
                             })),
      m_scaleCaption(new QLabel(tr("Pixels per metre"))),
      m_testScene(new QCheckBox(tr("With a &test scene"))),
      m_project(makeNote("exportProject")),
      m_miss(makeNote("exportMiss")),
      m_port(new QPushButton(tr("&Port It First"))),
      m_notes(new QPlainTextEdit),
      m_preview(new FilePreview),
      m_provenance(makeNote("exportProvenance")) {
    setWindowTitle(tr("Export"));
    m_port->setObjectName("portFirst");
    m_port->setToolTip(tr("Retunes the scene to fly the same arcs there. It can be undone."));
    m_notes->setObjectName("exportNotes");
    m_notes->setAccessibleName(tr("What to know"));
    m_notes->setReadOnly(true);
    m_notes->setFixedHeight(92);
    auto* onSave = new QCheckBox(tr("Export again on every &save"));
    onSave->setObjectName("exportOnSave");
    onSave->setChecked(m_choice.repeatsOnSave);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("exportNow");

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeChoices());
    auto* warning = new QHBoxLayout;
    warning->addWidget(m_miss, 1);
    warning->addWidget(m_port);
    layout->addLayout(warning);
    layout->addWidget(m_preview, 1);
    auto* heading = new QLabel(tr("How to use them, and what they can't express"));
    heading->setProperty("role", "heading");
    for (QWidget* widget : std::initializer_list<QWidget*>{heading, m_notes, m_provenance})
        layout->addWidget(widget);
    auto* end = new QHBoxLayout;
    end->addWidget(onSave);
    end->addWidget(buttons, 1);
    layout->addLayout(end);
    m_export->setDefault(true);

    m_afterTyping.setSingleShot(true);
    m_afterTyping.setInterval(200);
    connect(&m_afterTyping, &QTimer::timeout, this, &ExportDialog::refresh);
    connect(m_port, &QPushButton::clicked, this, &ExportDialog::port);
    connect(onSave, &QCheckBox::toggled, this,
            [this](bool isOn) { m_choice.repeatsOnSave = isOn; });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, write = std::move(write)] {
        // The folder may be in a project that the last preview didn't know of.
        const QString warned = m_miss->text();
        if (m_afterTyping.isActive()) refresh();
        if (m_export->isEnabled() && (m_port->isHidden() || m_miss->text() == warned) &&
            write(m_choice))
            accept();
    });
    refresh();
    resize(920, 640);
}

QLayout* ExportDialog::makeChoices() {
    ExportOptions& options = m_choice.options;
    auto* target = new QComboBox;
    target->setObjectName("exportTarget");
    for (const Option& option : exportTargets()) target->addItem(translated(option.label));
    target->setCurrentIndex(static_cast<int>(options.target));
    connect(target, &QComboBox::currentIndexChanged, this,
            [this](int index) { chooseTarget(static_cast<ExportTarget>(index)); });

    m_version->setObjectName("unityVersion");
    m_version->setAccessibleName(tr("Unity's version"));
    m_version->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_version->addItem({});
    for (const UnityVersion& version : usualUnityVersions) {
        m_version->addItem(toQt(textOf(version)));
        if (version == options.unityVersion) m_version->setCurrentIndex(m_version->count() - 1);
    }
    connect(m_version, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_choice.options.unityVersion =
            index == 0 ? std::nullopt : parseUnityVersion(m_version->currentText().toStdString());
        refresh();
    });
    m_testScene->setObjectName("testScene");
    m_testScene->setToolTip(
        tr("test/scene.tscn holds everything among the obstacles, ready to play."));
    m_testScene->setChecked(options.withTestScene);
    connect(m_testScene, &QCheckBox::toggled, this, [this](bool isOn) {
        m_choice.options.withTestScene = isOn;
        refresh();
    });
    const Names some = options.only.empty() ? selectedMovers(m_document) : options.only;
    auto* only = new QCheckBox(
        some.size() == 1 ? tr("Only “%1”").arg(shortName(*some.begin(), 24).replace('&', "&&"))
                         : tr("Only the %1 chosen objects").arg(some.size()),
        this);
    only->setObjectName("exportOnly");
    only->setChecked(!options.only.empty());
    only->setHidden(some.empty());
    connect(only, &QCheckBox::toggled, this, [this, some](bool isOn) {
        m_choice.options.only = isOn ? some : Names{};
        refresh();
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{target, m_version, m_scaleCaption,
                                                           m_scale, m_testScene, only})
        row->addWidget(widget);
    row->addStretch();
    auto* form = new QFormLayout;
    form->addRow(tr("To"), row);
    form->addRow(tr("Folder"), makeFolderRow());
    form->addRow(QString(), m_project);
    return form;
}

QLayout* ExportDialog::makeFolderRow() {
    m_folder->setObjectName("exportFolder");
    m_folder->setAccessibleName(tr("Folder"));
    m_folder->setMinimumHeight(26);
    connect(m_folder, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_export->setEnabled(!text.trimmed().isEmpty());
        m_afterTyping.start();
    });
    auto* choose = new QPushButton(tr("&Choose…"));
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getExistingDirectory(this, tr("Export Folder"), folderIn(*m_folder));
        if (path.isEmpty()) return;
        m_folder->setText(QDir::toNativeSeparators(path));
        refresh();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_folder, 1);
    row->addWidget(choose);
    return row;
}

void ExportDialog::chooseTarget(ExportTarget target) {
    // A folder that was only remembered belongs to the old target.
    const ExportTarget old = m_choice.options.target;
    const bool isOld = m_folder->text().isEmpty() || withinProject(folderIn(*m_folder), old) ==
                                                         withinProject(lastExportFolder(old), old);
    if (isOld) m_folder->setText(QDir::toNativeSeparators(lastExportFolder(target)));
    m_choice.options.target = target;
    m_portOutcome.clear();
    refresh();
}

void ExportDialog::refresh() {
    m_afterTyping.stop();
    ExportOptions& options = m_choice.options;
    options.folder = withinProject(folderIn(*m_folder), options.target);
    const bool isGodot = options.target == ExportTarget::godot4;
    m_version->setVisible(options.target == ExportTarget::unity);
    m_testScene->setVisible(isGodot);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scale, m_scaleCaption})
        widget->setVisible(isGodot && isPlanar(m_document.scene().world));
    m_folder->setPlaceholderText(
        isGodot ? tr("Choose your project, or a folder to copy into it")
        : options.target == ExportTarget::unity
            ? tr("Choose your project, or a folder to copy into its Assets")
            : tr("Choose a folder"));
    showNote(*m_provenance, translated(provenanceOf(options.target)));

    ExportPlan plan;
    std::vector<FileState> states;
    QString problem;
    try {
        plan = planPatiently(m_document, options, this).value_or(ExportPlan{});
        if (plan.files.empty()) problem = tr("The preview was cancelled.");
        states = options.folder.isEmpty() ? std::vector(plan.files.size(), FileState::absent)
                                          : statesOf(options.folder, plan.files);
    } catch (const FileError& error) {
        problem = tr("It can't be exported: %1").arg(error.what());
        plan = {};
    }
    m_destination = plan.destination;
    m_preview->showFiles(plan, states);
    m_version->setItemText(
        0, options.unityVersion
               ? tr("Automatic")
               : tr("Automatic (%1)").arg(toQt(textOf(m_destination.unityVersion))));
    showNote(*m_project,
             m_destination.project.isEmpty()
                 ? QString()
                 : tr("The files go to the folder “%3”, in a project that runs %1 at %2.")
                       .arg(translated(profileOf(m_destination.engine).label),
                            figureText(1.0 / m_destination.timestep, 0, "Hz"),
                            QDir(m_destination.project).relativeFilePath(options.folder)));
    const QString warning = plan.miss ? toQt(*plan.miss) : problem;
    showNote(*m_miss, warning.isEmpty() ? m_portOutcome : warning,
             warning.isEmpty() ? "verdict" : "warning");
    m_port->setVisible(plan.miss.has_value());
    QStringList notes;
    for (const std::string& note : plan.notes) notes << "•  " + oneLine(note);
    m_notes->setPlainText(notes.join('\n'));
    m_export->setEnabled(problem.isEmpty() && !options.folder.isEmpty());
}

void ExportDialog::port() {
    const std::optional<Port> port =
        portDocument(m_document, m_destination.engine, m_destination.timestep, this);
    if (!port) return;
    const QString engine = translated(profileOf(m_destination.engine).label);
    m_portOutcome = port->flightsMatch()
                        ? tr("Ported to %1: free flight is within 1 cm of what it was.").arg(engine)
                        : tr("Ported to %1, as nearly as it can be.").arg(engine);
    refresh();
    for (const std::string& each : port->unmatched)
        m_notes->appendPlainText("•  " + sentenceOf(each));
    m_export->setFocus();
}

}  // namespace arcwright::ui
