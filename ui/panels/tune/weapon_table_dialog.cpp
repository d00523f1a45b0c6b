#include "panels/tune/weapon_table_dialog.h"

#include "document/editing/edits.h"
#include "formats/file_error.h"
#include "panels/long_work.h"
#include "panels/table_file.h"
#include "panels/tune/weapon_clipboard.h"
#include "physics/profile.h"
#include "widgets/cell_delegate.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

const char* const weaponDialogName = "weaponTableDialog";

// A choice or a flag is picked from a list, and all else is typed.
class WeaponDelegate final : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        const ObjectField& field =
            *static_cast<const WeaponModel*>(index.model())->columnAt(index.column())->field;
        const bool isFlag = std::holds_alternative<bool>(field.usual);
        if (field.info.options.empty() && !isFlag)
            return CellDelegate::createEditor(parent, option, index);
        auto* box = new QComboBox(parent);
        for (const Option& each : field.info.options)
            box->addItem(translated(each.label), toQt(each.id));
        for (const char* flag : {"true", "false"}) {
            if (isFlag) box->addItem(flag, flag);
        }
        connect(box, &QComboBox::activated, box, &QWidget::clearFocus);  // which commits it
        return box;
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override {
        const auto* box = qobject_cast<QComboBox*>(editor);
        if (!box) return CellDelegate::setModelData(editor, model, index);
        model->setData(index, box->currentData());
    }

private:
    void fillEditor(QWidget* editor, const QModelIndex& index) const override {
        auto* box = qobject_cast<QComboBox*>(editor);
        box ? box->setCurrentIndex(box->findData(index.data(Qt::EditRole)))
            : CellDelegate::fillEditor(editor, index);
    }
};

class WeaponTableDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(WeaponTableDialog)

public:
    WeaponTableDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), m_workspace(workspace), m_model(workspace) {
        setObjectName(weaponDialogName);
        setWindowTitle(tr("Weapon Table"));
        setUpTable();
        addActions();
        m_source->setObjectName("shotSource");
        m_source->addItems({tr("The scene's bodies"), tr("The scene's aircraft"),
                            tr("The scene's missiles"), tr("The presets"),
                            tr("One body in each wind")});
        connect(m_source, &QComboBox::currentIndexChanged, this, [this](int index) {
            m_model.setSource(static_cast<WeaponSource>(index));
            showHint();
        });

        auto* bar = new QHBoxLayout;
        bar->addWidget(m_source);
        auto* columns = new QMenu(this);
        connect(columns, &QMenu::aboutToShow, this, [this, columns] { listColumns(*columns); });
        addButton(*bar, tr("Columns"), "weaponColumns", [] {})->setMenu(columns);
        m_newVariant = addButton(*bar, tr("New Variant"), "newVariant",
                                 [this] { addVariants(m_workspace.document); });
        bar->addStretch(1);
        m_import = addButton(*bar, tr("Import CSV…"), "importWeapons", [this] { importTable(); });
        addButton(*bar, tr("Export CSV…"), "saveShots", [this] { exportTable(); });
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(bar);
        layout->addWidget(m_table);
        layout->addWidget(m_note);

        connect(&m_model, &WeaponModel::refused, this, [this](const QString& reason) {
            showNote(*m_note, tr("Nothing was changed. %1").arg(reason), "warning");
        });
        connect(&workspace.document, &Document::sceneChanged, this, [this] { showHint(); });
        resize(parent->window()->width() * 4 / 5, 360);
    }

    // The view must not outlive its model.
    ~WeaponTableDialog() override { delete m_table; }

private:
    void showEvent(QShowEvent* event) override {
        QDialog::showEvent(event);
        const Document& document = m_workspace.document;
        if (!event->spontaneous())
            m_source->setCurrentIndex(moverCount(document.scene()) > 0
                                          ? static_cast<int>(kindInFocus(document))
                                          : static_cast<int>(WeaponSource::presets));
        m_model.setActive(true);
        showHint();
    }

    void hideEvent(QHideEvent* /*event*/) override { m_model.setActive(false); }

    QPushButton* addButton(QBoxLayout& bar, const QString& text, const char* name,
                           const std::function<void()>& press) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, press);
        bar.addWidget(button);
        return button;
    }

    void setUpTable() {
        m_table->setObjectName("shots");
        m_table->setModel(&m_model);
        m_table->setItemDelegate(new WeaponDelegate(m_table));
        m_table->setWordWrap(false);
        m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(24);
        QHeaderView& header = *m_table->horizontalHeader();
        header.setHighlightSections(false);
        header.setMinimumSectionSize(56);
        header.setSortIndicatorClearable(true);
        header.setSortIndicator(-1, Qt::AscendingOrder);
        m_table->setSortingEnabled(true);
        connect(&m_model, &QAbstractItemModel::modelReset, m_table, [this] {
            // The sort arrow would widen every column.
            m_table->horizontalHeader()->setSortIndicatorShown(false);
            m_table->resizeColumnsToContents();
            m_table->horizontalHeader()->setSortIndicatorShown(true);
            m_table->setColumnWidth(0, std::clamp(m_table->columnWidth(0) + 12, 110, 320));
        });
        connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, m_table, [this] {
            Names names;
            for (const QModelIndex& cell : selectedCells())
                names.insert(m_model.row(cell.row()).name);
            if (m_model.showsScene() && !names.empty())
                m_workspace.document.select(std::move(names));
        });
    }

    void addActions() {
        QUndoStack& history = m_workspace.document.undoStack();
        const auto add = [this](const QString& text, const QKeySequence& keys,
                                const std::function<void()>& act) {
            m_table->addAction(text, keys, m_table, act)->setShortcutContext(Qt::WidgetShortcut);
        };
        add(tr("&Copy"), QKeySequence::Copy, [this] {
            QGuiApplication::clipboard()->setText(toQt(copyCells(m_model, selectedCells())));
        });
        add(tr("&Paste"), QKeySequence::Paste, [this] {
            if (m_model.showsScene())
                pasteCells(m_model, selectedCells(),
                           QGuiApplication::clipboard()->text().toStdString());
        });
        add(tr("&Sort by This Column"), Qt::CTRL | Qt::Key_Return, [this] {
            const QHeaderView& header = *m_table->horizontalHeader();
            const int column = m_table->currentIndex().column();
            const bool isRising = header.sortIndicatorSection() == column &&
                                  header.sortIndicatorOrder() == Qt::AscendingOrder;
            m_table->sortByColumn(column, isRising ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        add(tr("&Undo"), QKeySequence::Undo, [&history] { history.undo(); });
        add(tr("&Redo"), QKeySequence::Redo, [&history] { history.redo(); });
        m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    }

    QModelIndexList selectedCells() const { return m_table->selectionModel()->selectedIndexes(); }

    void listColumns(QMenu& menu) {
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        std::map<std::string_view, QMenu*> groups{{"", menu.addMenu(tr("Results"))}};
        for (const TableColumn& column : allTableColumns(m_model.kind())) {
            const std::string_view name = column.field ? column.field->info.group : "";
            QMenu*& group = groups[name];
            if (!group) group = menu.addMenu(translated(name));
            QAction* action = group->addAction(
                columnTitleOf(column), this,
                [this, &column](bool isShown) { m_model.showColumn(column, isShown); });
            action->setObjectName("column " + toQt(column.key));
            action->setCheckable(true);
            action->setChecked(std::ranges::count(m_model.columns(), &column) > 0);
        }
    }

    void showHint() {
        const bool isEditable = m_model.showsScene();
        m_import->setEnabled(isEditable);
        m_newVariant->setEnabled(m_model.source() == WeaponSource::bodies);
        const QString engine =
            translated(profileOf(m_workspace.document.scene().world.engine).label);
        showNote(*m_note,
                 m_model.rowCount() == 0
                     ? tr("This scene has none. Add one, or choose the presets above.")
                 : std::cmp_greater(m_model.rowCount(), WeaponModel::mostMeasured)
                     ? tr("The first %1 rows have results. The CSV has them all.")
                           .arg(WeaponModel::mostMeasured)
                 : isEditable ? tr("Type in a cell, or copy and paste with a spreadsheet. Grey "
                                   "values follow a base; green and red results have goals.")
                 : m_model.source() == WeaponSource::presets
                     ? tr("Each over level ground, in this scene's world (%1).").arg(engine)
                     : tr("The selected body, among the scene's obstacles."));
    }

    void exportTable() {
        std::vector<WeaponRow> rows;
        rows.reserve(static_cast<std::size_t>(m_model.rowCount()));
        for (int row = 0; row < m_model.rowCount(); ++row) rows.push_back(m_model.row(row));
        const std::vector columns(m_model.columns().begin(), m_model.columns().end());
        const auto csv = doLongWork(
            tr("Firing the shots…"), this,
            [&, recorded = m_workspace.studies.recordedTargets()](const KeepGoing& keepGoing) {
                measureRows(rows, columns, recorded, keepGoing);
                return weaponTableCsv(rows, columns);
            });
        if (csv) saveTable(*csv, "weapons.csv", m_workspace.document.scene(), *m_note);
    }

    void importTable() {
        const QString path = QFileDialog::getOpenFileName(this, tr("Import a Table"), {},
                                                          tr("CSV (*.csv *.tsv *.txt)"));
        if (path.isEmpty()) return;
        const std::shared_ptr<const Scene> scene = m_workspace.document.snapshot();
        try {
            if (!confirmTableChanges(*scene, importWeaponTable(*scene, path), this)) return;
        } catch (const FileError& error) {
            return emit m_model.refused(QString::fromUtf8(error.what()));
        }
        // A level or a model may have been loaded meanwhile.
        m_model.edit(tr("Import Table"),
                     [&](const Scene& now) { return importWeaponTable(now, path).scene; });
    }

    Workspace& m_workspace;
    WeaponModel m_model;
    QComboBox* m_source = new QComboBox;
    QTableView* m_table = new QTableView;
    QPushButton* m_newVariant = nullptr;
    QPushButton* m_import = nullptr;
    QLabel* m_note = makeNote("shotNote");
};

}  // namespace

void showWeaponTable(Workspace& workspace, QWidget* parent) {
    auto* dialog = parent->findChild<QDialog*>(weaponDialogName);
    if (!dialog) dialog = new WeaponTableDialog(workspace, parent);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

}  // namespace arcwright::ui
