#include "panels/recordings/import_dialog.h"

#include "formats/csv/csv_samples.h"
#include "formats/recordings/stray_fixes.h"
#include "scene/parameter.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

constexpr std::size_t rowsShown = 6;
constexpr int samplesShown = 4;

bool matters(std::string_view key, const CsvLayout& layout) {
    using enum Role;
    if (key == "import.up" || key == "import.handedness") return !layout.isOnEarth;
    if (key == "import.dateOrder") {
        const std::optional<std::size_t> column =
            layout.columns[layout.columns[date] ? date : time];
        return column && std::ranges::any_of(layout.table.rows, [&](const CsvRow& row) {
                   return row[*column].find_first_of("/-") <= 2 && isClockOrDate(row[*column]);
               });
    }
    return key != "import.angleUnit" || layout.columns.count(pitch, yaw, roll, rx, ry, rz) > 0;
}

// Reads the first rows as the import will, and returns what stops it, if anything does.
std::string readFirstRows(const CsvLayout& layout, Draft& draft) {
    draft.keepsColumns = false;
    CsvSamples samples(layout, draft);
    for (std::size_t index = 0; index < layout.table.rows.size(); ++index) {
        const CsvRow& row = layout.table.rows[index];
        const std::size_t line = layout.table.lines[index];
        try {
            samples.read(std::vector<std::string_view>(row.begin(), row.end()), line, false);
        } catch (const Malformed& fault) {
            return QObject::tr("line %1: %2").arg(line).arg(fault.what()).toStdString();
        }
    }
    if (!draft.marksAllGaps) dropStrayFixes(draft);
    return {};
}

// So that a wrong unit of time stands out.
QString paceOf(const Draft& draft) {
    if (draft.fixCount() < 2) return {};
    return ImportDialog::tr("Read so, its first %1 samples last %2.")
        .arg(draft.fixCount())
        .arg(timeText(draft.extent().to - draft.extent().from, 2));
}

QTableWidget* plainTable(int rows, int columns) {
    auto* table = new QTableWidget(rows, columns);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(24);
    table->horizontalHeader()->setDefaultSectionSize(142);
    table->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

}  // namespace

ImportDialog::ImportDialog(const QString& fileName, CsvTable table, const ImportOptions& options,
                           QWidget* parent)
    : QDialog(parent), m_layout(layoutOf(std::move(table), options)), m_verdict(new QLabel) {
    m_chosen.options = options;
    setWindowTitle(tr("Import %1").arg(fileName.simplified()));
    const std::string_view source = m_layout.source.label;
    auto* intro = new QLabel(
        (source.empty() ? QString()
                        : tr("This looks like a log from %1.").arg(translated(source)) + ' ') +
        tr("Check what each column holds, and its unit. The scene keeps your choices."));
    m_verdict->setObjectName("verdict");
    m_verdict->setTextFormat(Qt::PlainText);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("import");
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(intro);
    layout->addWidget(makeTable(), 1);
    layout->addLayout(makeChoices());
    layout->addWidget(new QLabel(tr("The first samples, as they will be read:")));
    layout->addWidget(makeReading());
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
    resize(900, 640);
    refresh();
    m_accept->setFocus();
}

QTableWidget* ImportDialog::makeTable() {
    const CsvTable& table = m_layout.table;
    const auto rows = static_cast<int>(std::min(table.rows.size(), rowsShown));
    m_cells = plainTable(rows + 1, static_cast<int>(table.width));
    m_cells->setRowHeight(0, 30);
    for (std::size_t column = 0; column < table.width; ++column) {
        const int at = static_cast<int>(column);
        QString title =
            table.titles.empty() ? tr("Column %1").arg(at + 1) : oneLine(table.titles[column]);
        if (!table.units.empty() && !table.units[column].empty())
            title += " (" + oneLine(table.units[column]) + ')';
        m_cells->setHorizontalHeaderItem(at, new QTableWidgetItem(title));
        m_cells->horizontalHeaderItem(at)->setToolTip(toolTipText(title, {}));
        for (int row = 0; row < rows; ++row) {
            m_cells->setItem(row + 1, at,
                             new QTableWidgetItem(shortName(
                                 table.rows[static_cast<std::size_t>(row)][column], 100)));
        }
        QComboBox* picker = m_roles.emplace_back(new QComboBox);
        picker->setObjectName("role " + QString::number(at + 1));
        picker->setAccessibleName(title);
        picker->setMaxVisibleItems(static_cast<int>(roleCount) + 1);
        picker->addItem(tr("Only to plot"));
        for (const RoleInfo& role : roles()) picker->addItem(translated(role.label));
        connect(picker, &QComboBox::activated, this,
                [this, column](int entry) { chooseRole(column, entry); });
        m_cells->setCellWidget(0, at, picker);
    }
    // In a wide file, the columns that matter would be out of sight.
    for (int place = 0, at = 0; at < m_cells->columnCount() && table.width > 6; ++at) {
        if (m_layout.columns.roleOf(static_cast<std::size_t>(at)))
            m_cells->horizontalHeader()->moveSection(at, place++);
    }
    return m_cells;
}

QTableWidget* ImportDialog::makeReading() {
    m_reading = plainTable(samplesShown, 5);
    m_reading->setObjectName("reading");
    m_reading->setAccessibleName(tr("The first samples"));
    m_reading->setFocusPolicy(Qt::NoFocus);
    m_reading->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_reading->setFixedHeight(m_reading->horizontalHeader()->sizeHint().height() +
                              m_reading->verticalHeader()->length() + 4);
    return m_reading;
}

void ImportDialog::showReading(Draft& draft) {
    const bool isOnEarth = m_layout.isOnEarth;
    m_reading->clearContents();
    m_reading->setHorizontalHeaderLabels(
        {tr("Track"), tr("Time"), isOnEarth ? tr("Latitude") : tr("Right (x)"),
         isOnEarth ? tr("Longitude") : tr("Forward (z)"), tr("Height")});
    std::vector<std::pair<Fix, const DraftTrack*>> samples;
    for (DraftTrack& track : draft.tracks)
        track.fixes.forEach([&](const Fix& fix) { samples.emplace_back(fix, &track); });
    std::ranges::stable_sort(samples, {}, [](const auto& sample) { return sample.first.time; });
    for (int row = 0; row < std::min(samplesShown, static_cast<int>(samples.size())); ++row) {
        const auto& [fix, track] = samples[static_cast<std::size_t>(row)];
        const glm::dvec3& place = fix.position;
        const QStringList cells{
            track->name.empty() ? QString(u'—') : shortName(track->name, 100),
            timeText(fix.time - draft.extent().from, 3),
            isOnEarth ? figureText(place.z, 6, "°") : figureText(place.x, 2, "m"),
            isOnEarth ? figureText(place.x, 6, "°") : figureText(place.z, 2, "m"),
            figureText(place.y, 2, "m")};
        for (int column = 0; column < cells.size(); ++column)
            m_reading->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
}

QLayout* ImportDialog::makeChoices() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    constexpr int columns = 4;
    for (int place = 0; const Parameter<Recording>& parameter : parametersOf<Recording>()) {
        const ParameterInfo& info = parameter.info;
        if (!info.key.starts_with("import.") || info.options.empty()) continue;
        auto* label = new QLabel(translated(info.label));
        label->setProperty("role", "quiet");
        auto* picker = new QComboBox;
        picker->setObjectName(toQt(info.key));
        picker->setToolTip(translated(info.help));
        label->setBuddy(picker);
        for (const Option& option : info.options) picker->addItem(translated(option.label));
        connect(picker, &QComboBox::activated, this, [this, &parameter](int index) {
            parameter.set(m_chosen, Choice{static_cast<std::size_t>(index)});
            refresh();
        });
        m_refreshers.emplace_back([this, &parameter, picker] {
            Recording settled;
            settled.options = m_layout.settled;
            picker->setCurrentIndex(
                static_cast<int>(std::get<Choice>(parameter.get(settled)).index));
            picker->setEnabled(matters(parameter.info.key, m_layout));
        });
        grid->addWidget(label, place / columns * 2, place % columns);
        grid->addWidget(picker, place / columns * 2 + 1, place % columns);
        ++place;
    }
    return grid;
}

// Entry 0 is no role. A role that another column had is taken from it.
void ImportDialog::chooseRole(std::size_t column, int entry) {
    std::map<std::string, std::string>& columns = m_chosen.options.columns =
        m_layout.settled.columns;
    const std::string name = nameOfColumn(m_layout.table, column);
    std::erase_if(columns, [&](const auto& choice) { return choice.second == name; });
    if (entry > 0) columns[std::string(roles().at(static_cast<std::size_t>(entry - 1)).id)] = name;
    refresh();
}

void ImportDialog::refresh() {
    m_layout = layoutOf(std::move(m_layout.table), m_chosen.options);
    for (std::size_t column = 0; column < m_roles.size(); ++column) {
        const std::optional<Role> role = m_layout.columns.roleOf(column);
        m_roles[column]->setCurrentIndex(role ? static_cast<int>(*role) + 1 : 0);
        for (int row = 1; row < m_cells->rowCount(); ++row) {
            m_cells->item(row, static_cast<int>(column))
                ->setForeground(role ? theme::text : theme::disabled);
        }
    }
    for (const std::function<void()>& refresher : m_refreshers) refresher();

    const bool isReadable = m_layout.problem.empty();
    Draft draft;
    const std::string fault = isReadable ? readFirstRows(m_layout, draft) : m_layout.problem;
    showReading(draft);
    QStringList guesses;
    for (const Guess& guess : m_layout.guesses) guesses.push_back(toQt(guess.text));
    if (m_layout.guessesColumns) guesses.removeFirst();  // the table shows that one
    if (m_layout.table.titles.empty() && m_chosen.options.columns.empty())
        guesses.prepend(tr("what its columns hold, as it has no header"));
    const QString guessed =
        guesses.isEmpty()
            ? QString()
            : tr("The file doesn't say, so this is a guess: %1.").arg(guesses.join(tr("; "))) +
                  '\n';
    m_verdict->setText(fault.empty() ? guessed + paceOf(draft) : sentenceOf(fault));
    QPalette colors = m_verdict->palette();
    colors.setColor(QPalette::WindowText, fault.empty() ? theme::caution : theme::danger);
    m_verdict->setPalette(colors);
    // A faulty row may only be one that was cut off, which the import leaves out.
    m_accept->setEnabled(isReadable);
}

}  // namespace arcwright::ui
