#include "panels/inspector/sections.h"

#include "panels/inspector/property.h"
#include "widgets/display_text.h"

#include <QMenu>

namespace arcwright::ui {
namespace {

struct Section {
    std::string_view group;
    const char* help;
    void (*start)(Body& body);  // values with which it shows at once what it does
};

constexpr auto sections = std::to_array<Section>({
    {"Air", QT_TRANSLATE_NOOP("Arcwright", "Drag by the square of speed, and lift from spin"),
     [](Body& body) { body.air.model = DragModel::constant; }},
    {"Motor", QT_TRANSLATE_NOOP("Arcwright", "Thrust for a while, like a rocket's"),
     [](Body& body) {
         body.motor = {20.0 * body.mass, 0.0, 0.5};
     }},
    {"Script motion",
     QT_TRANSLATE_NOOP("Arcwright", "Moved by the game's script, or held to its speed cap"),
     [](Body& body) { body.motion = MotionKind::velocityFirst; }},
    {"Launcher",
     QT_TRANSLATE_NOOP("Arcwright", "Leaves later, or from an aircraft or another body"),
     [](Body& body) { body.launchDelay = 0.5; }},
    {"Burst", QT_TRANSLATE_NOOP("Arcwright", "Several shots, one after another or all at once"),
     [](Body& body) {
         body.burst = {3.0, 0.1};
         if (body.spread == Spread{}) body.spread.angle = 2.0;
     }},
    {"Charge", QT_TRANSLATE_NOOP("Arcwright", "Leaves faster, the longer the button is held"),
     [](Body& body) { body.charge.time = 1.0; }},
    {"Damage", QT_TRANSLATE_NOOP("Arcwright", "What a hit or a blast does to the target"),
     [](Body& body) { body.damage.amount = 100.0; }},
});

bool hasSection(const Body& body, std::string_view group) {
    return std::ranges::any_of(parametersOf<Body>(), [&](const Parameter<Body>& parameter) {
        return parameter.info.group == group && parameter.get(body) != parameter.defaultValue();
    });
}

}  // namespace

bool isOptionalSection(std::string_view group) {
    return group == "Variant" || std::ranges::count(sections, group, &Section::group) > 0;
}

void addSectionActions(QMenu& menu, Document& document) {
    menu.setToolTipsVisible(true);
    for (const Section& section : sections) {
        bool isLacking = false;
        forEachSelected<Body>(document.scene(), document, [&](const Body& body) {
            isLacking |= isDynamic(body) && !hasSection(body, section.group);
        });
        QAction* action =
            menu.addAction(translated(section.group), &document, [&document, &section] {
                document.edit(Document::tr("Add %1").arg(translated(section.group)),
                              [&](Scene& scene) {
                                  forEachSelected<Body>(scene, document, [&](Body& body) {
                                      if (isDynamic(body) && !hasSection(body, section.group))
                                          section.start(body);
                                  });
                              });
            });
        action->setToolTip(translated(section.help));
        action->setEnabled(isLacking);
    }
}

void removeSection(Document& document, std::string_view group) {
    document.edit(Document::tr("Remove %1").arg(translated(group)), [&](Scene& scene) {
        forEachSelected<Body>(scene, document, [&](Body& body) {
            for (const Parameter<Body>& parameter : parametersOf<Body>()) {
                if (parameter.info.group == group) parameter.set(body, parameter.defaultValue());
            }
            if (group == "Charge") body.charge = {};
        });
    });
}

}  // namespace arcwright::ui
