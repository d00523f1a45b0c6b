// Turns a drag of a shot's landing point, end, apex or target into an edit.
#pragma once

#include "viewport/handles/handles.h"

namespace arcwright::ui {

class OutcomeDrag {
public:
    OutcomeDrag(const Workspace& workspace, Handle handle, const Camera& camera,
                const glm::dvec2& pixel);

    // Applies to the scene as it was when the drag began. Nothing if there is no such shot.
    std::optional<Document::Edit> editFor(const glm::dvec2& pixel, bool snap);

    // The launch that the last move gave, or why it gave none.
    const QString& note() const { return m_note; }

private:
    std::optional<glm::dvec3> pointInFlightPlane(const Ray& ray) const;
    std::optional<glm::dvec3> centreOn(const Ray& ray) const;
    double standOff(const glm::dvec3& normal) const;
    std::optional<glm::dvec3> restingPlace(const glm::dvec2& pixel, bool snap) const;
    std::vector<AimRequest> requestsToTry() const;
    std::optional<Document::Edit> solve(const glm::dvec3& point,
                                        std::span<const AimRequest> requests);

    std::shared_ptr<const Scene> m_scene;
    Body m_body;  // judged by the outcome that is dragged
    ShotMeasures m_measures;
    std::shared_ptr<const CollisionWorld> m_level;
    Collider m_shape;
    AimBy m_fixed;
    Handle m_handle;
    Camera m_camera;
    glm::dvec2 m_grabbedAt;
    QString m_note;
};

}  // namespace arcwright::ui
