#pragma once

#include "document/document.h"
#include "document/playhead.h"
#include "document/predictor.h"

namespace arcwright::ui {

// All that one window's panels show. They talk to it, and never to each other.
struct Workspace {
    Document document;
    Predictor predictor{document};
    Playhead playhead{document};
};

// Whether a body's details are wanted: it is selected, or no body is.
class Emphasis {
public:
    explicit Emphasis(const Document& document)
        : m_document(document),
          m_anyBodySelected(std::ranges::any_of(document.scene().bodies, [&](const Body& body) {
              return document.isSelected(body);
          })) {}

    bool operator()(const Body& body) const {
        return !m_anyBodySelected || m_document.isSelected(body);
    }

private:
    const Document& m_document;
    bool m_anyBodySelected;
};

}  // namespace arcwright::ui
