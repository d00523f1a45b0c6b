#include "panels/exchange/project_dialog.h"

#include "exchange/import/first_throw.h"
#include "formats/file_error.h"
#include "panels/exchange/project_chooser.h"
#include "panels/exchange/scale_field.h"
#include "panels/long_work.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

// `work` takes a Proceed. It throws Cancelled if the user gives up.
template <typename Work>
auto readPatiently(QWidget* front, Work work) {
    auto result = doLongWork(ProjectDialog::tr("Reading the game's files…"), front,
                             [&](const KeepGoing& keepGoing) {
                                 return work([&](double /*fraction*/) { return keepGoing(); });
                             });
    if (!result) throw Cancelled();
    return std::move(*result);
}

}  // namespace

ProjectDialog::ProjectDialog(const QString& path, QWidget* parent)
    : QDialog(parent),
      m_file(QFileInfo(path).isDir() ? QString() : path),
      m_values(makeReadOnlyTable({tr("Of"), tr("Parameter"), tr("Value"), tr("From")})),
      m_unread(new QPlainTextEdit),
      m_launch(new QComboBox),
      m_launchKind(new QComboBox),
      m_ready(new QCheckBox(tr("&Ready to throw"))),
      m_levelBodies(new QCheckBox(tr("Simulate the level's rigid &bodies"))) {
    QLabel* project = makeNote("importProject");
    m_values->setObjectName("importValues");
    m_values->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_values->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_values->horizontalHeader()->setStretchLastSection(true);
    auto* heading = new QLabel(tr("Not understood, or not predicted"));
    heading->setProperty("role", "heading");
    m_unread->setObjectName("importUnread");
    m_unread->setAccessibleName(heading->text());
    m_unread->setReadOnly(true);
    m_unread->setFixedHeight(110);
    auto* details = new QVBoxLayout;
    for (QWidget* widget : QWidgetList{m_values, makeLaunchRow(), heading, m_unread})
        details->addWidget(widget);
    auto* middle = new QHBoxLayout;
    middle->addLayout(details, 2);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(project);
    layout->addLayout(middle, 1);
    layout->addLayout(makeEndRow());

    m_levelBodies->setChecked(!m_file.isEmpty());
    if (!m_file.isEmpty()) m_import = read(parent);
    QString root = m_import.project;
    if (m_file.isEmpty() || (!m_import.scene.levels.empty() && !root.isEmpty())) {
        const ProjectSurvey survey = readPatiently(
            parent, [&](const Proceed& proceed) { return surveyProject(path, proceed); });
        root = survey.root;
        m_chooser = new ProjectChooser(survey, m_file);
        middle->insertWidget(0, m_chooser, 1);
        connect(m_chooser, &ProjectChooser::changed, &m_choosing, qOverload<>(&QTimer::start));
    }
    m_choosing.setSingleShot(true);
    m_choosing.setInterval(150);  // so that the arrow keys can pass over a level
    connect(&m_choosing, &QTimer::timeout, this, &ProjectDialog::readAgain);
    setWindowTitle(m_file.isEmpty() ? tr("Open a Game Project")
                                    : tr("Import %1").arg(QFileInfo(path).fileName().simplified()));
    showNote(*project,
             root.isEmpty()
                 ? tr("No project was found around this file, so check the timestep and gravity.")
                 : tr("The project is %1").arg(QDir::toNativeSeparators(root)),
             root.isEmpty() ? "warning" : "note");
    m_file.isEmpty() ? readAgain() : showImport();
    resize(m_chooser ? 1120 : 920, 600);
}

QWidget* ProjectDialog::makeLaunchRow() {
    m_launch->setObjectName("importLaunch");
    m_launch->setToolTip(
        tr("A game's files don't say how a projectile is thrown, but the number is often in its "
           "script."));
    m_launchKind->setObjectName("importLaunchKind");
    m_launchKind->setAccessibleName(tr("Kind of launch"));
    m_launchKind->addItems({tr("as a velocity"), tr("as an impulse")});
    auto* label = new QLabel(tr("Lau&nch by"));
    label->setBuddy(m_launch);
    m_launchRow = new QWidget;
    auto* row = new QHBoxLayout(m_launchRow);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(m_launch, 1);
    row->addWidget(m_launchKind);
    for (QComboBox* box : {m_launch, m_launchKind})
        connect(box, &QComboBox::activated, this, &ProjectDialog::showFindings);
    return m_launchRow;
}

QLayout* ProjectDialog::makeEndRow() {
    m_ready->setObjectName("importGround");
    m_ready->setChecked(true);
    m_ready->setToolTip(
        tr("The projectile starts on open ground in the level, or over a flat one, with a launch "
           "to tune."));
    m_levelBodies->setObjectName("importLevelBodies");
    m_levelBodies->setToolTip(
        tr("They become bodies that can be knocked over. Otherwise they stand still, where they "
           "are saved."));
    connect(m_levelBodies, &QCheckBox::clicked, &m_choosing, qOverload<>(&QTimer::start));
    m_scaleWidgets = {new QLabel(tr("Pixels per metre")),
                      makeScaleField(m_pixelsPerMetre, [this](double scale) {
                          m_pixelsPerMetre = scale;
                          m_choosing.start();
                      })};

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* open = buttons->addButton(tr("Open as a New Scene"), QDialogButtonBox::AcceptRole);
    QPushButton* add = buttons->addButton(tr("&Add to This Scene"), QDialogButtonBox::ActionRole);
    open->setObjectName("importNew");
    add->setObjectName("importAdd");
    add->setToolTip(
        tr("This scene also takes the project's engine, timestep and gravity. It can be undone."));
    m_answers = {open, add};
    connect(add, &QPushButton::clicked, this, [this] { done(intoThisScene); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (QWidget* widget : QWidgetList{m_ready, m_levelBodies} + m_scaleWidgets)
        row->addWidget(widget);
    buttons->setParent(this);
    row->addWidget(buttons, 1);
    open->setDefault(true);
    return row;
}

Import ProjectDialog::read(QWidget* front) const {
    const QString level = m_chooser ? m_chooser->level() : m_file;
    const QString projectile = m_chooser ? m_chooser->projectile() : QString();
    if (level.isEmpty() && projectile.isEmpty())
        throw FileError(tr("Choose a level, a projectile or both.").toStdString());
    LevelChoices choices{.takesItsBodies = m_levelBodies->isChecked()};
    if (!level.isEmpty() && !projectile.isEmpty()) choices.projectiles << projectile;
    return readPatiently(front, [&](const Proceed& proceed) {
        choices.proceed = proceed;
        return importFile(level.isEmpty() ? projectile : level, m_pixelsPerMetre, choices);
    });
}

void ProjectDialog::readAgain() {
    m_choosing.stop();
    try {
        m_import = read(isVisible() ? this : parentWidget());
        m_error.clear();
    } catch (const FileError& error) {
        m_error = oneLine(error.what());
    } catch (const Cancelled&) {
        m_error = tr("Reading was cancelled.");
    }
    if (!m_error.isEmpty()) m_import = {.hasPixels = m_import.hasPixels};
    showImport();
}

void ProjectDialog::done(int answer) {
    if (answer != cancelled && m_choosing.isActive()) readAgain();
    m_choosing.stop();
    if (answer == cancelled || m_error.isEmpty()) QDialog::done(answer);
}

Import ProjectDialog::launched() const {
    Import import = m_import;
    if (m_launch->currentIndex() > 0) {
        launchBy(import,
                 m_import.scriptNumbers.at(static_cast<std::size_t>(m_launch->currentIndex() - 1)),
                 static_cast<LaunchKind>(m_launchKind->currentIndex()), m_pixelsPerMetre);
    }
    return import;
}

Scene ProjectDialog::sceneFor(int answer) const {
    Scene scene = launched().scene;
    // In a level, the bodies that are there without being chosen are not to be thrown.
    const bool throws = scene.levels.empty() ? answer == asNewScene
                                             : m_chooser && !m_chooser->projectile().isEmpty();
    return throws && m_ready->isChecked() ? readyToThrow(std::move(scene)) : scene;
}

void ProjectDialog::showImport() {
    const LevelContents* level =
        m_import.scene.levels.empty() ? nullptr : m_import.scene.levels[0].contents.get();
    if (m_chooser && level) m_chooser->showBodiesOf(level);
    m_levelBodies->setVisible(level && std::ranges::any_of(level->bodies, &LevelBody::isDynamic));
    for (QWidget* widget : m_scaleWidgets) widget->setVisible(m_import.hasPixels);
    for (QWidget* widget : m_answers) widget->setEnabled(m_error.isEmpty());

    const QString chosen = m_launch->currentText();
    m_launch->clear();
    m_launch->addItem(tr("None of its script's numbers"));
    for (const ScriptNumber& number : m_import.scriptNumbers)
        m_launch->addItem(tr("%1 = %2   (%3)")
                              .arg(shortName(number.name, 32), QString::number(number.value),
                                   shortName(number.source, 48)));
    m_launch->setCurrentIndex(std::max(0, m_launch->findText(chosen)));
    m_launchRow->setVisible(!m_import.scriptNumbers.empty());

    QStringList unread;
    for (const std::string& each : m_import.unread) unread << "•  " + oneLine(each);
    m_unread->setPlainText(!m_error.isEmpty() ? m_error
                           : unread.isEmpty() ? tr("Nothing that bears on the flight was left out.")
                                              : unread.join('\n'));
    showFindings();
}

void ProjectDialog::showFindings() {
    const std::vector<Finding> findings = launched().findings;
    m_launchKind->setEnabled(m_launch->currentIndex() > 0);
    m_values->setRowCount(static_cast<int>(findings.size()));
    for (int row = 0; const auto& [object, label, value, source] : findings) {
        const QStringList cells{object.empty() ? tr("World") : shortName(object, 24),
                                translated(label), shortName(value, 48), oneLine(source)};
        for (int column = 0; column < cells.size(); ++column)
            m_values->setItem(row, column, new QTableWidgetItem(cells[column]));
        m_values->item(row, 3)->setForeground(theme::quiet);
        m_values->item(row++, 3)->setToolTip(toolTipText(cells[1], cells[3]));
    }
    for (int column = 0; column < 3; ++column) m_values->resizeColumnToContents(column);
}

}  // namespace arcwright::ui
