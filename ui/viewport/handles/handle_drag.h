// Turns the drag of a handle into an edit.
#pragma once

#include "viewport/handles/outcome_drag.h"

namespace arcwright::ui {

class HandleDrag {
public:
    HandleDrag(const Workspace& workspace, Handle handle, const Camera& camera,
               const glm::dvec2& pixel);

    const Handle& handle() const { return m_handle; }
    QString description() const;
    // What to say in place of the handle's readout, if anything.
    QString note() const { return m_outcome ? m_outcome->note() : QString(); }

    // Applies to the scene as it was when the drag began. Nothing if the pointer is off the plane
    // of the drag. Values are rounded to about a pixel, or with `snap` to coarse steps.
    std::optional<Document::Edit> editFor(const glm::dvec2& pixel, const Names& selection,
                                          bool snap);

private:
    glm::dvec3 dragPlaneNormal(bool planar) const;
    std::optional<glm::dvec3> pointUnder(const glm::dvec2& pixel) const;
    Document::Edit move(glm::dvec3 offset, const Names& selection, bool snap) const;
    Document::Edit movePoint(glm::dvec3 place, bool snap) const;
    Document::Edit aim(const glm::dvec3& arrow, bool snap) const;
    Document::Edit turn(const glm::dvec3& offset, bool snap) const;
    Document::Edit resize(const glm::dvec3& offset, bool snap) const;

    Handle m_handle;
    Camera m_camera;
    glm::dvec3 m_normal;
    std::optional<glm::dvec3> m_grabbedAt;
    std::shared_ptr<OutcomeDrag> m_outcome;
};

}  // namespace arcwright::ui
