#include "panels/debrief/entry_list.h"

#include "widgets/cell_delegate.h"
#include "widgets/display_text.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QPainter>

namespace arcwright::ui {
namespace {

// The time on the left, and beside it the title over the detail.
class EntryDelegate final : public CellDelegate {
public:
    explicit EntryDelegate(EntryList& list) : CellDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) const override {
        const QString& detail = entryAt(index).detail;
        return {
            textLeft,
            26 + lineHeight * (detail.isEmpty() ? 0 : 1 + static_cast<int>(detail.count('\n')))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const DebriefEntry& entry = entryAt(index);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::selected);
        painter->fillRect(
            QRect(option.rect.topLeft() + QPoint(4, 5), QSize(3, option.rect.height() - 10)),
            entry.color);
        QRect line(textLeft, option.rect.top() + 4, option.rect.width() - textLeft - 6, 18);
        const auto write = [&](const QString& text) {
            painter->drawText(
                line, Qt::AlignVCenter,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
        };
        painter->save();
        painter->setFont(option.font);
        painter->setPen(entry.title.isEmpty() ? theme::disabled : theme::text);
        write(entry.title.isEmpty() ? QObject::tr("Double-click to add a note") : entry.title);
        painter->setFont(theme::smallFont());
        painter->setPen(theme::quiet);
        painter->drawText(QRect(8, line.top(), textLeft - 16, line.height()),
                          Qt::AlignRight | Qt::AlignVCenter, timeText(entry.time, 1));
        for (const QString& text : entry.detail.split('\n')) {
            line.translate(0, lineHeight);
            write(text);
        }
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        editor->setGeometry(option.rect.adjusted(textLeft - 4, 1, -2, -1));
    }

private:
    static constexpr int textLeft = 64;  // px
    static constexpr int lineHeight = 16;

    const DebriefEntry& entryAt(const QModelIndex& index) const {
        return m_list.entries().at(static_cast<std::size_t>(index.row()));
    }

    const EntryList& m_list;
};

}  // namespace

EntryList::EntryList(Workspace& workspace, const char* name, QString emptyText)
    : m_workspace(workspace), m_emptyText(std::move(emptyText)) {
    setObjectName(name);
    setProperty("role", "entries");
    setItemDelegate(new EntryDelegate(*this));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { goTo(index.row()); });
    onEnter(*this, [this](const QModelIndex& index) { goTo(index.row()); });
}

// Rows stay, so that the scroll position and an open editor do.
void EntryList::showEntries(std::vector<DebriefEntry> entries) {
    entries.resize(std::min(entries.size(), mostEntries));
    const QSignalBlocker silence(this);
    while (std::cmp_greater(count(), entries.size())) delete takeItem(count() - 1);
    m_entries = std::move(entries);
    for (int row = 0; const DebriefEntry& entry : m_entries) {
        if (row == count()) addItem(QString());
        QListWidgetItem& each = *item(row++);
        each.setFlags(each.flags().setFlag(Qt::ItemIsEditable));
        each.setText(entry.title);
        each.setToolTip(toolTipText(entry.title, entry.detail));
    }
    doItemsLayout();
}

void EntryList::goTo(int row) {
    if (row < 0 || m_workspace.flight.isActive()) return;
    const DebriefEntry entry = m_entries.at(static_cast<std::size_t>(row));
    m_workspace.playhead.setPlaying(false);
    m_workspace.playhead.seek(entry.time);
    Names names;
    for (const std::string& name : entry.actors) {
        if (m_workspace.actors.find(name)) names.insert(name);
    }
    if (!names.empty()) m_workspace.document.select(std::move(names));
}

void EntryList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    painter.setPen(theme::quiet);
    painter.drawText(viewport()->rect().adjusted(10, 8, -10, 0), Qt::TextWordWrap, m_emptyText);
}

}  // namespace arcwright::ui
