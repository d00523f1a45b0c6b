#include "panels/inspector/flags_editors.h"

#include "scene/level.h"
#include "widgets/display_text.h"

#include <QMenu>
#include <QPushButton>

namespace arcwright::ui {
namespace {

QStringList labelsOf(const ParameterInfo& info, const Scene& scene) {
    if (info.options.empty()) return layerLabelsOf(scene);
    QStringList labels;
    for (const Option& option : info.options) labels << translated(option.label);
    return labels;
}

QString summaryOf(Flags flags, const QStringList& labels) {
    QStringList set;
    for (int bit = 0; bit < labels.size(); ++bit) {
        if (flags.has(bit)) set << labels[bit];
    }
    if (set.isEmpty()) return Document::tr("None");
    if (set.size() == labels.size()) return Document::tr("All");
    return set.size() == 1 ? set.front()
                           : Document::tr("%1 of %2").arg(set.size()).arg(labels.size());
}

}  // namespace

bool hasGodotLayers(const World& world) {
    return world.engine == Engine::godot4 || world.engine == Engine::godot4Jolt;
}

QStringList layerLabelsOf(const Scene& scene) {
    const GameLevel* level = scene.levels.empty() ? nullptr : &scene.levels.front();
    // Godot counts its layers from 1, and Unity from 0.
    const int first = hasGodotLayers(scene.world) ? 1 : 0;
    QStringList labels;
    for (const std::string& name :
         level && level->contents ? level->contents->layerNames : LevelContents{}.layerNames) {
        const qsizetype number = labels.size() + first;
        labels << (name.empty()
                       ? Document::tr("Layer %1").arg(number)
                       : QString("%1 (%2)").arg(shortName(name, 24), QString::number(number)));
    }
    return labels;
}

ValueEditor makeFlagsEditor(const Property& property, Document& document) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto change = [property, &document](std::uint32_t bits, bool isSet) {
        document.edit(Document::tr("Change %1").arg(translated(property.info->label)),
                      [&](Scene& scene) {
                          property.change(scene, [&](Value& value) {
                              std::uint32_t& own = std::get<Flags>(value).bits;
                              own = isSet ? own | bits : own & ~bits;
                          });
                      });
    };
    QObject::connect(menu, &QMenu::aboutToShow, &document, [=, &document] {
        const std::vector<Value> values = property.values(document.scene());
        const QStringList labels = labelsOf(*property.info, document.scene());
        menu->clear();
        if (property.info->options.empty()) {
            menu->addAction(Document::tr("All"), &document, [=] { change(allLayers.bits, true); });
            menu->addAction(Document::tr("None"), &document,
                            [=] { change(allLayers.bits, false); });
            menu->addSeparator();
        }
        for (int bit = 0; bit < labels.size() && !values.empty(); ++bit) {
            QAction* action = menu->addAction(
                QString(labels[bit]).replace('&', "&&"), &document,
                [=](bool isSet) { change(1U << static_cast<unsigned>(bit), isSet); });
            action->setCheckable(true);
            action->setChecked(std::get<Flags>(values.front()).has(bit));
        }
    });
    return {button, [button, &info = *property.info, &document](const std::vector<Value>& values) {
                const bool isMixed =
                    std::ranges::count(values, values.front()) != std::ssize(values);
                button->setText(isMixed ? QString(u'—')
                                        : summaryOf(std::get<Flags>(values.front()),
                                                    labelsOf(info, document.scene()))
                                              .replace('&', "&&"));
            }};
}

}  // namespace arcwright::ui
