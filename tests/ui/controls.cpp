#include "ui/controls.h"

#include "viewport/viewport.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolButton>

namespace arcwright::test {
namespace {

QString classOf(const QWidget& widget) { return typeid(widget).name(); }

// "reset mass" is "reset", and "position.x" is "position".
QString stemOf(const QObject& object) {
    const QString name = object.objectName().section(' ', 0, 0);
    return name.size() > 2 && name[name.size() - 2] == '.' ? name.chopped(2) : name;
}

QMenu* menuOf(const QWidget& widget) {
    if (const auto* button = qobject_cast<const QPushButton*>(&widget)) return button->menu();
    const auto* button = qobject_cast<const QToolButton*>(&widget);
    return button ? button->menu() : nullptr;
}

bool takesInput(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->text().contains("href");
    const bool isDrawnByUs = classOf(widget).contains("arcwright") && !widget.layout();
    return isDrawnByUs || qobject_cast<const ui::Viewport*>(&widget) ||
           qobject_cast<const QAbstractButton*>(&widget) ||
           qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QComboBox*>(&widget) ||
           qobject_cast<const QAbstractItemView*>(&widget) || qobject_cast<const QTabBar*>(&widget);
}

class ControlWalk {
public:
    std::vector<Control> controls;

    void visit(QWidget& widget, QString place) {
        if (!widget.isVisible() || !widget.isEnabled()) return;
        if (qobject_cast<QDockWidget*>(&widget)) place = widget.objectName();
        if (qobject_cast<QDialog*>(&widget)) place = classOf(widget);
        addActionsOf(widget, place);
        if (QMenu* menu = menuOf(widget)) return addActionsOf(*menu, place);
        const auto* button = qobject_cast<QAbstractButton*>(&widget);
        if (button && !button->actions().isEmpty()) return;  // it stands for its action
        if (takesInput(widget)) {
            const QString name = !widget.objectName().isEmpty() ? stemOf(widget)
                                 : button                       ? button->text()
                                                                : classOf(widget);
            return controls.push_back({&widget, place + '/' + name});
        }
        for (QObject* child : widget.children()) {
            if (child->isWidgetType()) visit(static_cast<QWidget&>(*child), place);
        }
    }

private:
    void addActionsOf(QWidget& widget, const QString& place) {
        if (m_walked.contains(&widget)) return;
        if (auto* menu = qobject_cast<QMenu*>(&widget)) {
            m_walked.insert(menu);
            if (!menu->isVisible()) emit menu->aboutToShow();  // which fills some
        }
        for (QAction* action : widget.actions()) {
            if (!action->isEnabled() || action->isSeparator() || m_walked.contains(action))
                continue;
            m_walked.insert(action);
            if (action->menu()) {
                addActionsOf(*action->menu(), place);
            } else if (!action->objectName().isEmpty()) {
                controls.push_back({action, stemOf(*action)});
            } else if (!action->text().isEmpty()) {
                // Undo's text names its step, and one layer's will do for all.
                static const QRegularExpression number(R"(.*\d.*)");
                const QString keys = action->shortcut().toString();
                controls.push_back(
                    {action,
                     place + '/' + (keys.isEmpty() ? action->text().replace(number, "#") : keys)});
            }
        }
    }

    QSet<const QObject*> m_walked;
};

}  // namespace

std::vector<Control> controlsOf(QWidget& window) {
    ControlWalk walk;
    walk.visit(window, "window");
    return std::move(walk.controls);
}

QStringList textsOf(const QWidget& widget) {
    QStringList texts{widget.toolTip(), widget.accessibleName()};
    for (const char* property : {"text", "placeholderText", "plainText"}) {
        if (!widget.inherits("QLineEdit") || std::string_view(property) != "text")
            texts << widget.property(property).toString();
    }
    for (const QAction* action : widget.actions()) texts << action->text() << action->toolTip();
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    const QAbstractItemModel* model = view ? view->model() : box ? box->model() : nullptr;
    for (int column = 0; model && column < model->columnCount(); ++column) {
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
            texts << model->headerData(column, Qt::Horizontal, role).toString();
            for (int row = 0; row < model->rowCount(); ++row)
                texts << model->index(row, column).data(role).toString();
        }
    }
    return texts;
}

}  // namespace arcwright::test
