// The scene's ghosts, as tracks to draw.
#pragma once

#include "document/document.h"
#include "track/track.h"

namespace arcwright {
class CollisionWorld;
}

namespace arcwright::ui {

struct Pin {
    Ghost ghost;
    Track track;
    std::vector<glm::dvec3> path;
};

// Keeps the track of one of the scene's movers as that one's ghost, in place of any other.
void pinTrack(Scene& scene, const CollisionWorld& level, const Track& track);

class Pins : public QObject {
    Q_OBJECT

public:
    explicit Pins(const Document& document);

    const std::map<std::string, Pin>& all() const { return m_pins; }
    const Pin* find(const std::string& name) const;

signals:
    void changed();

private:
    void followScene();

    const Document& m_document;
    std::map<std::string, Pin> m_pins;
};

}  // namespace arcwright::ui
