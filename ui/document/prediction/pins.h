// Tracks that are kept as ghosts, to compare later predictions with. They aren't saved.
#pragma once

#include "document/document.h"
#include "track/track.h"

namespace arcwright::ui {

struct Pin {
    Track track;
    std::vector<glm::dvec3> path;
    std::shared_ptr<const Scene> scene;  // that it is from
};

class Pins : public QObject {
    Q_OBJECT

public:
    explicit Pins(const Document& document);

    const std::map<std::string, Pin>& all() const { return m_pins; }
    const Pin* find(const std::string& name) const;

    // In place of any pin of the same name.
    void pin(Track track);
    void clear();

signals:
    void changed();

private:
    const Document& m_document;
    std::map<std::string, Pin> m_pins;
};

}  // namespace arcwright::ui
