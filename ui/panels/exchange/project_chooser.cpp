#include "panels/exchange/project_chooser.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

constexpr int choiceRole = Qt::UserRole;
constexpr int inLevelRole = Qt::UserRole + 1;

QTreeWidgetItem* addChoice(QTreeWidget& list, const QString& label, const QString& remark,
                           const QString& path) {
    auto* item = new QTreeWidgetItem(&list, {label.simplified(), remark});
    item->setData(0, choiceRole, path);
    item->setSizeHint(0, {0, 22});
    item->setForeground(1, theme::quiet);
    if (!path.isEmpty())
        item->setToolTip(0, toolTipText(item->text(0), QDir::toNativeSeparators(path)));
    return item;
}

QTreeWidget* makeChoiceList(const char* name, const QString& none,
                            const std::vector<ProjectFile>& files) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->resizeSection(1, 120);
    addChoice(*list, none, {}, {});
    for (const auto& [path, remark] : files)
        addChoice(*list, QFileInfo(path).fileName(), translated(remark), path);
    return list;
}

QString chosenIn(const QTreeWidget& list) {
    return list.currentItem() ? list.currentItem()->data(0, choiceRole).toString() : QString();
}

void addWithFilter(QVBoxLayout& column, const QString& title, QTreeWidget* list) {
    auto* heading = new QLabel(title);
    heading->setProperty("role", "heading");
    heading->setBuddy(list);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(ProjectChooser::tr("Filter"));
    filter->setClearButtonEnabled(true);
    filter->setFixedHeight(24);
    QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString& text) {
        for (int row = 1; row < list->topLevelItemCount(); ++row) {
            QTreeWidgetItem& item = *list->topLevelItem(row);
            item.setHidden(!item.text(0).contains(text.simplified(), Qt::CaseInsensitive));
        }
    });
    auto* top = new QHBoxLayout;
    top->addWidget(heading, 1);
    top->addWidget(filter, 1);
    column.addLayout(top);
    column.addWidget(list, 1);
}

}  // namespace

ProjectChooser::ProjectChooser(const ProjectSurvey& survey, const QString& level)
    : m_levels(makeChoiceList("projectLevels", tr("No level: flat ground"), survey.levels)),
      m_projectiles(makeChoiceList("projectProjectiles", tr("No projectile"), survey.projectiles)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    addWithFilter(*column, tr("&Level"), m_levels);
    addWithFilter(*column, tr("&Projectile"), m_projectiles);
    for (QTreeWidget* list : {m_levels, m_projectiles})
        list->setCurrentItem(
            list->topLevelItem(level.isEmpty() && list->topLevelItemCount() > 1 ? 1 : 0));
    if (!level.isEmpty()) {
        const auto found = std::ranges::find_if(survey.levels, [&](const ProjectFile& file) {
            return QFileInfo(file.path) == QFileInfo(level);
        });
        m_levels->setCurrentItem(
            found == survey.levels.end()
                ? addChoice(*m_levels, QFileInfo(level).fileName(), {}, level)
                : m_levels->topLevelItem(static_cast<int>(found - survey.levels.begin()) + 1));
    }
    connect(m_levels, &QTreeWidget::currentItemChanged, this, [this] { showBodiesOf(nullptr); });
    for (QTreeWidget* list : {m_levels, m_projectiles})
        connect(list, &QTreeWidget::currentItemChanged, this, &ProjectChooser::changed);
}

QString ProjectChooser::level() const { return chosenIn(*m_levels); }
QString ProjectChooser::projectile() const { return chosenIn(*m_projectiles); }

void ProjectChooser::showBodiesOf(const LevelContents* level) {
    constexpr std::size_t mostListed = 500;
    const QSignalBlocker quiet(m_projectiles);
    const QString chosen = projectile();
    const auto last = [this] {
        return m_projectiles->topLevelItem(m_projectiles->topLevelItemCount() - 1);
    };
    if (m_projectiles->currentItem() && m_projectiles->currentItem()->data(0, inLevelRole).toBool())
        m_projectiles->setCurrentItem(m_projectiles->topLevelItem(0));
    while (last()->data(0, inLevelRole).toBool()) delete last();
    if (!level) return;
    for (const LevelBody& body :
         std::span(level->bodies).first(std::min(level->bodies.size(), mostListed))) {
        QTreeWidgetItem* item = addChoice(*m_projectiles, toQt(body.path).section('/', -1),
                                          tr("in the level"), toQt(body.path));
        item->setData(0, inLevelRole, true);
        if (toQt(body.path) == chosen) m_projectiles->setCurrentItem(item);
    }
}

}  // namespace arcwright::ui
