#include "widgets/notes.h"

#include <QLabel>
#include <QStyle>

namespace arcwright::ui {

QLabel* makeNote(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showNote(QLabel& label, const QString& text, const char* role) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
    label.setProperty("role", role);
    label.style()->polish(&label);
}

}  // namespace arcwright::ui
