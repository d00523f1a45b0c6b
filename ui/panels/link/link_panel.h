// The state of the live link, and how the game's flight in focus compares with its prediction.
#pragma once

#include "document/workspace.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;
class QPushButton;

namespace arcwright::ui {

struct LinkActions {
    QAction* link;  // checked while it is on
    QAction* fire;
    QAction* fit;
    QAction* save;
    QAction* clear;
};

class LinkPanel : public QScrollArea {
    Q_OBJECT

public:
    LinkPanel(Workspace& workspace, const LinkActions& actions);

    // The game's project that has been given the address. It is empty if there is none.
    void showProject(const QString& name);
    // What a fit has found.
    void showFindings(const QString& text, bool wasApplied);

private:
    void showEvent(QShowEvent* event) override;
    QWidget* makeFlightCard(const LinkActions& actions);
    void showState();
    void showFlight();
    void portToGame();

    Workspace& m_workspace;
    QString m_project;
    QLabel* m_state;
    QLabel* m_advice;
    QLabel* m_warnings;
    QLabel* m_findings;
    QPushButton* m_toggle;
    QPushButton* m_copy;
    QPushButton* m_port;
    QPushButton* m_fire;
    QWidget* m_card = nullptr;
    QLabel* m_name = nullptr;
    QLabel* m_launch = nullptr;
    QLabel* m_greatest = nullptr;
    QLabel* m_parting = nullptr;
    QLabel* m_early = nullptr;
    QLabel* m_count = nullptr;
    std::int64_t m_shownFlight = 0;
};

}  // namespace arcwright::ui
