// The transport, the ruler, the lanes and the plots, on one time axis.
#pragma once

#include "document/workspace.h"
#include "timeline/time_axis.h"

#include <QWidget>

class QToolBar;

namespace arcwright::ui {

class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    const QList<QAction*>& transportActions() const { return m_transport; }
    const QList<QAction*>& zoomActions() const { return m_zooms; }

    // By the ids of their quantities.
    QStringList shownPlots() const;
    void showPlots(const QStringList& ids);

    QSize sizeHint() const override { return {800, 216}; }

signals:
    void needsRoom(int morePixels);

private:
    QList<QAction*> makeZoomActions(const Playhead& playhead);
    QToolBar* makeBar(Playhead& playhead);

    TimeAxis m_axis;
    QList<QAction*> m_transport;
    QList<QAction*> m_zooms;
    QList<QAction*> m_plotToggles;
};

}  // namespace arcwright::ui
