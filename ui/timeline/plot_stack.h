// The lanes and the plots beneath them, with the actions that show and hide each plot.
#pragma once

#include "timeline/quantities.h"
#include "timeline/time_strip.h"

#include <QSplitter>

class QMenu;

namespace arcwright::ui {

class PlotStack : public QSplitter {
    Q_OBJECT

public:
    PlotStack(Workspace& workspace, TimeAxis& axis);

    // Those of the quantities that every track has, in their order.
    const QList<QAction*>& toggles() const { return m_toggles; }
    // With the toggles from `first` on that have something to show, and the recordings' own
    // columns.
    void fillMenu(QMenu& menu, qsizetype first);

signals:
    void needsRoom(int morePixels);

private:
    QAction* addPlot(const Quantity& quantity);
    std::vector<std::string> columnsOnOffer() const;
    void showColumn(const std::string& title, bool isShown);
    void addGameStrips();
    void addStrip(QWidget* strip);
    void dropVanishedColumns();
    void shareRoom();

    Workspace& m_workspace;
    TimeAxis& m_axis;
    QList<QAction*> m_toggles;
    std::map<std::string, QWidget*> m_columnPlots;
    int m_roomOfLanes = 0;
};

}  // namespace arcwright::ui
