#include "widgets/engine_picker.h"

#include <QKeyEvent>
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

namespace arcwright::ui {
namespace {

// Typing a name chooses it, though many letters are shortcuts elsewhere.
class Picker final : public QComboBox {
public:
    using QComboBox::QComboBox;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const QString typed = static_cast<QKeyEvent*>(event)->text();
            if (!typed.isEmpty() && typed.front().isLetter()) event->accept();
        }
        return QComboBox::event(event);
    }
};

}  // namespace

QComboBox* makeEnginePicker(QWidget* parent) {
    auto* picker = new Picker(parent);
    picker->setMaxVisibleItems(static_cast<int>(allEngines.size()));
    picker->setAccessibleName(QObject::tr("Engine"));
    for (const Engine engine : allEngines) {
        picker->addItem(translated(profileOf(engine).label));
        picker->setItemData(picker->count() - 1, exactnessText(profileOf(engine), true),
                            Qt::ToolTipRole);
    }
    return picker;
}

QColor colorOf(Exactness exactness) {
    switch (exactness) {
        case Exactness::identical: return theme::good;
        case Exactness::approximate: return theme::accent.lighter(115);
        case Exactness::documented:
        case Exactness::borrowed: return theme::caution;
    }
    return theme::text;
}

QString claimText(const QString& part, const Claim& claim, bool withDetails) {
    const QString verdict = QObject::tr("%1: %2").arg(
        part, QString("<span style='color:%1'>%2</span>")
                  .arg(colorOf(claim.exactness).name(), translated(nameOf(claim.exactness))));
    return withDetails ? "<p>" + QObject::tr("%1.").arg(verdict) + ' ' +
                             translated(claim.detail).toHtmlEscaped() + "</p>"
                       : verdict;
}

QString exactnessText(const EngineProfile& profile, bool withDetails) {
    return claimText(QObject::tr("Flight"), profile.flight, withDetails) +
           (withDetails ? "" : " &nbsp;·&nbsp; ") +
           claimText(QObject::tr("Bounces"), profile.contacts, withDetails) +
           (withDetails ? claimText(QObject::tr("Other shapes"), profile.shapes, true) : QString());
}

}  // namespace arcwright::ui
