#include "panels/exchange/file_preview.h"

#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace arcwright::ui {
namespace {

enum Role { pathRole = Qt::UserRole, textRole };

QString shortened(std::string_view contents) {
    constexpr std::size_t mostBytes = 20'000;
    return toQt(contents.substr(0, mostBytes)) + (contents.size() > mostBytes ? "\n…" : "");
}

void showState(QTreeWidgetItem& item, FileState state) {
    const QStringList words{FilePreview::tr("new"), FilePreview::tr("unchanged"),
                            FilePreview::tr("changed"), FilePreview::tr("asks first")};
    const std::array colors{theme::good, theme::quiet, theme::accent, theme::caution};
    item.setText(1, words.at(static_cast<int>(state)));
    item.setForeground(1, colors.at(static_cast<std::size_t>(state)));
    if (state != FileState::foreign) return;
    item.setToolTip(
        1,
        FilePreview::tr("Arcwright didn't write the file that is there, or it was edited since."));
    for (QTreeWidgetItem* parent = item.parent(); parent; parent = parent->parent())
        parent->setExpanded(true);
}

}  // namespace

FilePreview::FilePreview() : m_list(new QTreeWidget), m_text(new QPlainTextEdit) {
    m_list->setObjectName("exportFiles");
    m_list->setAccessibleName(tr("Files"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(14);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, 80);
    m_text->setObjectName("exportText");
    m_text->setAccessibleName(tr("The chosen file"));
    m_text->setReadOnly(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(12);
    m_text->setFont(fixed);
    m_text->setTabStopDistance(4 * QFontMetricsF(fixed).horizontalAdvance(' '));
    addWidget(m_list);
    addWidget(m_text);
    setChildrenCollapsible(false);
    setSizes({310, 590});
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_text->setPlainText(item ? item->data(0, textRole).toString() : QString());
    });
}

// A .meta file is listed under what it belongs to, and a file under its folder.
void FilePreview::showFiles(const FolderUpdate& update, std::span<const FileState> states) {
    const std::vector<ExportFile>& files = update.files;
    const QString chosen =
        m_list->currentItem() ? m_list->currentItem()->data(0, pathRole).toString() : QString();
    m_list->clear();
    QHash<QString, QTreeWidgetItem*> items{{"", m_list->invisibleRootItem()}};
    const std::function<QTreeWidgetItem*(const QString&)> itemAt = [&](const QString& path) {
        if (items.contains(path)) return items.value(path);
        QTreeWidgetItem* parent =
            itemAt(path.endsWith(".meta") ? path.chopped(5) : path.section('/', 0, -2));
        auto* item = new QTreeWidgetItem(parent, {path.section('/', -1)});
        item->setData(0, pathRole, path);
        return items[path] = item;
    };
    for (std::size_t index = 0; index < files.size(); ++index) {
        QTreeWidgetItem* item = itemAt(toQt(files[index].path));
        item->setData(0, textRole, shortened(files[index].contents));
        showState(*item, states[index]);
    }
    for (const std::string& path : update.removals) {
        QTreeWidgetItem* item = itemAt(toQt(path));
        item->setText(1, tr("deleted"));
        item->setForeground(1, theme::caution);
        item->setData(0, textRole,
                      tr("Its object was renamed or removed, so this file is deleted."));
    }
    m_list->setCurrentItem(!chosen.isEmpty() && items.contains(chosen) ? items.value(chosen)
                                                                       : m_list->topLevelItem(0));
}

}  // namespace arcwright::ui
