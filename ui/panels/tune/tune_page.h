// What the Tune panel's pages for a body have in common. Each is about the studies' subject.
#pragma once

#include "panels/tune/tune_form.h"
#include "widgets/notes.h"

namespace arcwright::ui {

class InspectorPage;

class TunePage : public TuneForm {
    Q_OBJECT

public:
    using TuneForm::TuneForm;

protected:
    // While the page is in view and there is a body to tune.
    virtual void refresh(const Body& body) = 0;
    // Asks for the studies that only this page shows, or takes that back.
    virtual void request(Studies::Requests& /*requests*/, bool /*isShown*/) const {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void refreshIfShown() final;
    void renewRequests();

    const Body* subject() const {
        return workspace().studies.subjectIn(workspace().document.scene());
    }
    // An edit of the subject, whichever scene it is applied to.
    Document::Edit ofSubject(const std::function<void(Body&)>& change) const;

    void addParameters(std::string_view group);

private:
    InspectorPage* m_parameters = nullptr;
};

}  // namespace arcwright::ui
