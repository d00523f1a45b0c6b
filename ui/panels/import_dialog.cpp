#include "panels/import_dialog.h"

#include "formats/csv/csv_values.h"
#include "formats/recordings/line_reader.h"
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

constexpr std::size_t rowsShown = 8;

bool matters(std::string_view key, const CsvLayout& layout) {
    using enum Role;
    if (key == "import.up" || key == "import.handedness") return !layout.isOnEarth;
    return key != "import.angleUnit" || layout.columns.count(pitch, yaw, roll, rx, ry, rz) > 0;
}

// So that a wrong unit of time stands out.
QString paceOf(const CsvLayout& layout) {
    const std::optional<std::size_t> column = layout.columns[Role::time];
    const std::vector<CsvRow>& rows = layout.table.rows;
    if (!column || rows.size() < 2) return {};
    try {
        CsvNumbers numbers;
        CsvTimes times(layout.scaleOf(Role::time));
        const double first = times.read(rows.front()[*column], numbers);
        const double last = times.read(rows.back()[*column], numbers);
        return ImportDialog::tr("Read so, its first %1 rows last %2.")
            .arg(rows.size())
            .arg(timeText(std::abs(last - first), 2));
    } catch (const Malformed&) {
        return {};
    }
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
                        : tr("This looks like a log from %1. ").arg(translated(source))) +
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
    layout->addWidget(m_verdict);
    layout->addWidget(buttons);
    resize(900, 480);
    refresh();
    m_accept->setFocus();
}

QTableWidget* ImportDialog::makeTable() {
    const CsvTable& table = m_layout.table;
    const auto rows = static_cast<int>(std::min(table.rows.size(), rowsShown));
    m_cells = new QTableWidget(rows + 1, static_cast<int>(table.width));
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setWordWrap(false);
    m_cells->setTabKeyNavigation(false);
    m_cells->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cells->verticalHeader()->hide();
    m_cells->verticalHeader()->setDefaultSectionSize(24);
    m_cells->setRowHeight(0, 30);
    m_cells->horizontalHeader()->setDefaultSectionSize(142);
    m_cells->horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    m_cells->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (std::size_t column = 0; column < table.width; ++column) {
        const int at = static_cast<int>(column);
        const QString title =
            table.titles.empty() ? tr("Column %1").arg(at + 1) : oneLine(table.titles[column]);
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

QLayout* ImportDialog::makeChoices() {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (int column = 0; const Parameter<Recording>& parameter : parametersOf<Recording>()) {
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
        grid->addWidget(label, 0, column);
        grid->addWidget(picker, 1, column++);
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
    QStringList guesses;
    for (const std::string& guess : m_layout.guesses) guesses.push_back(toQt(guess));
    if (m_layout.guessesColumns) guesses.removeFirst();  // the table shows that one
    if (m_layout.table.titles.empty() && m_chosen.options.columns.empty())
        guesses.prepend(tr("what its columns hold, as it has no header"));
    const QString guessed =
        guesses.isEmpty()
            ? QString()
            : tr("The file doesn't say, so this is a guess: %1.").arg(guesses.join("; ")) + '\n';
    m_verdict->setText(isReadable ? guessed + paceOf(m_layout) : sentenceOf(m_layout.problem));
    QPalette colors = m_verdict->palette();
    colors.setColor(QPalette::WindowText, isReadable ? theme::caution : theme::danger);
    m_verdict->setPalette(colors);
    m_accept->setEnabled(isReadable);
}

}  // namespace arcwright::ui
