#pragma once

#include "formats/recordings/scan.h"

#include <algorithm>

namespace arcwright {

// Turns times of day into a clock that runs on past midnight.
class DayCounter {
public:
    // A date in the file says that what follows is this many seconds after the first midnight.
    void expect(double midnight) { m_expected = midnight; }

    double timeAt(double clock) {
        const double step = clock - m_previous.value_or(clock);
        if (step < -secondsInDay / 2.0) m_midnight += secondsInDay;
        // A small step back is not a new day, and may cross into the old one.
        const bool isLate = step > secondsInDay - 300.0 && clock < secondsInDay && m_midnight > 0.0;
        if (isLate) return m_midnight - secondsInDay + clock;
        // A logger may write the new date a little before it is due.
        const bool isDue = step < 0.0 || step > 60.0 || clock < secondsInDay - 60.0;
        if (isDue) m_midnight = std::max(m_midnight, m_expected);
        m_previous = clock;
        return m_midnight + clock;
    }

private:
    double m_midnight = 0.0;
    double m_expected = 0.0;
    std::optional<double> m_previous;
};

}  // namespace arcwright
