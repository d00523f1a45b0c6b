// Chooses two tracks, and says how far apart they are.
#pragma once

#include "document/workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace arcwright::ui {

class NumberField;

class ComparePanel : public QWidget {
    Q_OBJECT

public:
    explicit ComparePanel(Workspace& workspace);

signals:
    void wantsFit();

private:
    QComboBox* makePicker(std::string Comparison::*side, const char* name);
    NumberField* makeThreshold();
    void showEvent(QShowEvent* event) override;
    void showChoices();
    void showResult();

    Workspace& m_workspace;
    QStringList m_listed;  // the names that the pickers offer
    QComboBox* m_first;
    QComboBox* m_second;
    NumberField* m_threshold;
    QLabel* m_now;
    QLabel* m_closure;
    QLabel* m_aspect;
    QLabel* m_least;
    QLabel* m_greatest;
    QLabel* m_exceeds;
    QPushButton* m_align;
    QLabel* m_hint;
};

}  // namespace arcwright::ui
