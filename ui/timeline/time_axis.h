// The stretch of time that the ruler, the lanes and the plots all show.
#pragma once

#include "document/playhead.h"

namespace arcwright::ui {

class TimeAxis : public QObject {
    Q_OBJECT

public:
    TimeAxis(const Document& document, const Playhead& playhead);

    double from() const { return m_from; }
    double span() const { return m_span; }

    // The time `around` stays where it is.
    void zoom(double factor, double around);
    void shift(double seconds);
    void show(double from, double span);
    void showAll();

signals:
    void changed();

private:
    const Document& m_document;
    const Playhead& m_playhead;
    double m_from = 0.0;
    double m_span = 1.0;
    bool m_showsAll = true;  // and goes on doing so when the duration changes
};

}  // namespace arcwright::ui
