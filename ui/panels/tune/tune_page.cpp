#include "panels/tune/tune_page.h"

#include "panels/inspector/inspector_page.h"

namespace arcwright::ui {

void TunePage::showEvent(QShowEvent* /*event*/) {
    refreshIfShown();
    renewRequests();
}

void TunePage::hideEvent(QHideEvent* /*event*/) { renewRequests(); }

void TunePage::refreshIfShown() {
    if (!isVisible() || !subject()) return;
    if (m_parameters) m_parameters->refresh();
    refresh(*subject());
}

void TunePage::renewRequests() {
    workspace().studies.request(
        [this](Studies::Requests& requests) { request(requests, isVisible()); });
}

Document::Edit TunePage::ofSubject(const std::function<void(Body&)>& change) const {
    return [change, name = workspace().studies.subject()](Scene& scene) {
        if (Body* body = findNamed(scene.bodies, name)) change(*body);
    };
}

void TunePage::addParameters(std::string_view group) {
    std::vector<Property> properties;
    for (const Parameter<Body>& parameter : parametersOf<Body>()) {
        if (parameter.info.group != group) continue;
        const auto values = [this, &parameter](const Scene& scene) {
            const Body* body = workspace().studies.subjectIn(scene);
            return body && parameter.matters(*body) ? std::vector{parameter.get(*body)}
                                                    : std::vector<Value>();
        };
        const auto change = [this, &parameter](Scene& scene,
                                               const std::function<void(Value&)>& edit) {
            ofSubject([&](Body& body) {
                Value value = parameter.get(body);
                edit(value);
                parameter.set(body, value);
            })(scene);
        };
        properties.push_back({&parameter.info, parameter.defaultValue(), values, change, false});
    }
    m_parameters = new InspectorPage(properties, workspace(), false);
    addRow(m_parameters, "parameters");
}

}  // namespace arcwright::ui
