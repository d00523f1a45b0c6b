#include "panels/presets/shot_table_dialog.h"

#include "exchange/presets/shot_table.h"
#include "panels/table_file.h"
#include "physics/profile.h"
#include "scene/launch.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/tables.h"

#include <QCollator>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

const char* const dialogName = "shotTableDialog";
constexpr std::size_t mostShown = 2000;

class ShotTableDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShotTableDialog)

public:
    ShotTableDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), m_workspace(workspace) {
        setObjectName(dialogName);
        setWindowTitle(tr("Compare Shots"));
        m_source->setObjectName("shotSource");
        m_source->addItems(
            {tr("The scene's bodies"), tr("The presets"), tr("One body in each wind")});
        m_source->setCurrentIndex(workspace.document.scene().bodies.empty() ? 1 : 0);
        m_table->setObjectName("shots");
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        QHeaderView& header = *m_table->horizontalHeader();
        header.setDefaultAlignment(Qt::AlignCenter);
        header.setDefaultSectionSize(84);
        header.setSectionResizeMode(0, QHeaderView::Stretch);
        header.setSortIndicator(0, Qt::AscendingOrder);
        header.setSortIndicatorShown(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* save = buttons->addButton(tr("Save as CSV…"), QDialogButtonBox::ActionRole);
        save->setObjectName("saveShots");
        auto* layout = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_source, m_table, m_note, buttons})
            layout->addWidget(widget);

        connect(m_source, &QComboBox::currentIndexChanged, this, [this] {
            m_rows.clear();
            m_table->setRowCount(0);
            showNote(*m_note, tr("Firing the shots…"));
            measure();
        });
        connect(&workspace.shelf, &PresetShelf::changed, this, [this] { measure(); });
        connect(&workspace.predictor, &Predictor::changed, this, [this] {
            if (isVisible() && (!showsPresets() || m_world != m_workspace.document.scene().world))
                measure();
        });
        connect(&workspace.document, &Document::selectionChanged, this, [this] {
            if (isVisible() && showsWinds()) measure();
        });
        connect(&header, &QHeaderView::sortIndicatorChanged, this, [this] { fill(); });
        onEnter(*m_table, [&header](const QModelIndex& cell) {
            const bool isRising = header.sortIndicatorSection() == cell.column() &&
                                  header.sortIndicatorOrder() == Qt::AscendingOrder;
            header.setSortIndicator(cell.column(),
                                    isRising ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
        connect(m_table, &QTableWidget::cellClicked, this, [this](int row) {
            if (showsBodies())
                m_workspace.document.select({m_rows.at(static_cast<std::size_t>(row)).name});
        });
        connect(save, &QPushButton::clicked, this, [this] {
            saveTable(shotTableCsv(m_rows), "shots.csv", m_workspace.document.scene(), *m_note);
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        resize(700, 460);
    }

protected:
    void showEvent(QShowEvent* event) override {
        QDialog::showEvent(event);
        measure();
    }

private:
    using Rows = std::vector<ShotRow>;

    bool showsBodies() const { return m_source->currentIndex() == 0; }
    bool showsPresets() const { return m_source->currentIndex() == 1; }
    bool showsWinds() const { return m_source->currentIndex() == 2; }

    // A negative fraction reverses the wind.
    static QString airText(const glm::dvec3& wind, double fraction, const glm::dvec3& launch) {
        if (fraction == 0.0) return tr("calm");
        const glm::dvec3 ahead = velocityOf({1.0, 0.0, aimOf(launch).heading});
        const bool isAcross = std::abs(glm::dot(glm::normalize(wind), ahead)) < 0.3;
        const QString text =
            isAcross ? (fraction < 0.0 ? tr("crosswind %1, reversed") : tr("crosswind %1"))
            : glm::dot(wind * fraction, launch) < 0.0 ? tr("headwind %1")
                                                      : tr("tailwind %1");
        return text.arg(figureText(glm::length(wind * fraction), 1, "m/s²"));
    }

    static Rows rowsInWinds(const Scene& scene, const std::string& name,
                            const KeepGoing& keepGoing) {
        const Body* body = findNamed(scene.bodies, name);
        if (!body) return {};
        const glm::dvec3 wind =
            scene.world.wind == glm::dvec3(0.0) ? glm::dvec3(-2.0, 0.0, 0.0) : scene.world.wind;
        Rows rows;
        for (const double fraction : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
            if (!keepGoing()) break;
            rows.push_back(shotRowIn(wind * fraction, scene, *body));
            rows.back().name +=
                ", " + airText(wind, fraction, launchVelocity(scene.world, *body)).toStdString();
        }
        return rows;
    }

    static Rows rowsOf(const World& world, const std::vector<Preset>& presets,
                       const KeepGoing& keepGoing) {
        Rows rows;
        for (const Preset& preset : presets) {
            if (!keepGoing()) break;
            if (auto row = shotRowOf(world, preset)) rows.push_back(std::move(*row));
        }
        return rows;
    }

    static Rows rowsOf(const Prediction& prediction) {
        Rows rows;
        for (std::size_t index = 0; const Body* body = prediction.as<Body>(index); ++index) {
            if (moves(*body))
                rows.push_back(
                    shotRowOf(prediction.scene->world, *body, prediction.measures[index]));
        }
        return rows;
    }

    void measure() {
        m_world = m_workspace.document.scene().world;
        const auto take = [this, source = m_source->currentIndex()](const Rows& rows) {
            if (source != m_source->currentIndex()) return;
            m_rows = rows;
            fill();
        };
        m_worker.supersede();
        if (showsBodies()) return take(rowsOf(m_workspace.predictor.prediction()));
        if (showsPresets()) {
            return m_worker.start(
                [world = m_world, presets = m_workspace.shelf.presets()](
                    const KeepGoing& keepGoing) { return rowsOf(world, presets, keepGoing); },
                take);
        }
        m_worker.start(
            [scene = m_workspace.document.snapshot(), name = m_workspace.studies.subject()](
                const KeepGoing& keepGoing) { return rowsInWinds(*scene, name, keepGoing); },
            take);
    }

    // What has no figure comes last, either way.
    void sort(int column, bool isRising) {
        QCollator names(QLocale::English);
        names.setNumericMode(true);
        std::ranges::stable_sort(m_rows, [&](const ShotRow& first, const ShotRow& second) {
            if (column == 0)
                return names(toQt((isRising ? first : second).name),
                             toQt((isRising ? second : first).name));
            const std::optional<double>& a = first.figures.at(static_cast<std::size_t>(column - 1));
            const std::optional<double>& b =
                second.figures.at(static_cast<std::size_t>(column - 1));
            return a && (!b || (isRising ? *a < *b : *a > *b));
        });
    }

    void fill() {
        const QHeaderView& header = *m_table->horizontalHeader();
        sort(header.sortIndicatorSection(), header.sortIndicatorOrder() == Qt::AscendingOrder);
        const std::span shown(m_rows.begin(), std::min(m_rows.size(), mostShown));
        m_table->setRowCount(static_cast<int>(shown.size()));
        for (int line = 0; const auto& [name, figures] : shown) {
            setCell(*m_table, line, 0, oneLine(name));
            for (std::size_t column = 0; column < figures.size(); ++column) {
                const std::optional<double>& figure = figures.at(column);
                setCell(*m_table, line, static_cast<int>(column) + 1,
                        figure
                            ? figureText(*figure, column < 2 ? 1 : 2, shotColumns.at(column).unit)
                            : QString(u'—'));
            }
            ++line;
        }
        showNote(*m_note,
                 m_rows.empty()
                     ? tr("No body moves in this scene. Add one, or choose the presets above.")
                 : m_rows.size() > mostShown
                     ? tr("The first %1 are shown. The CSV has them all.").arg(mostShown)
                 : !showsPresets()
                     ? tr("Range and time are to the first impact. Click a title to sort.")
                     : tr("Each over level ground, in this scene's world (%1).")
                           .arg(translated(profileOf(m_world.engine).label)));
    }

    Workspace& m_workspace;
    World m_world;
    Rows m_rows;
    QComboBox* m_source = new QComboBox;
    QTableWidget* m_table = makeReadOnlyTable(
        {tr("Name"), tr("Speed"), tr("Angle"), tr("Mass"), tr("Range"), tr("Apex"), tr("Time")});
    QLabel* m_note = makeNote("shotNote");
    Worker m_worker;
};

}  // namespace

void showShotTable(Workspace& workspace, QWidget* parent) {
    auto* dialog = parent->findChild<QDialog*>(dialogName);
    if (!dialog) dialog = new ShotTableDialog(workspace, parent);
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

}  // namespace arcwright::ui
