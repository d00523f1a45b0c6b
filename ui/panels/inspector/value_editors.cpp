#include "panels/inspector/value_editors.h"

#include "document/palette.h"
#include "formats/meshes/mesh_file.h"
#include "panels/inspector/flags_editors.h"
#include "scene/level.h"
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>
#include <QWheelEvent>

namespace arcwright::ui {
namespace {

using Values = std::vector<Value>;

template <typename Part>
bool differ(const Values& values, Part part) {
    return std::ranges::any_of(
        values, [&](const Value& value) { return part(value) != part(values.front()); });
}

// Scrolling the inspector must not change whichever choice passes under the pointer.
class WheelGuard final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) event->ignore();
        return event->type() == QEvent::Wheel;
    }
};

// A shape needs more than its name: a file, points, or a height that leaves room for its caps.
void chooseShape(Document& document, std::string_view id, QWidget* parent) {
    bool lacksFile = false;
    forEachSolid(document.scene(), [&](const auto& solid) {
        lacksFile |= document.isSelected(solid) && solid.file.empty();
    });
    const bool needsFile = lacksFile && (id == "mesh" || id == "hull");
    const std::string file = needsFile ? chooseMeshFile(parent, {}).toStdString() : "";
    document.edit(Document::tr("Change Shape"), [&](Scene& scene) {
        forEachSolid(scene, [&]<typename Solid>(Solid& solid) {
            if (!document.isSelected(solid)) return;
            const Parameter<Solid>& shape = parameterOf<Solid>("shape");
            const auto option = std::ranges::find(shape.info.options, id, &Option::id);
            shape.set(solid, Choice{static_cast<std::size_t>(option - shape.info.options.begin())});
            if (solid.file.empty()) solid.file = file;
            // Untouched sizes follow the radius, so that a grenade doesn't turn into a crate.
            if (id == "capsule" &&
                (solid.height < 2.0 * solid.radius || solid.height == Solid{}.height))
                solid.height = 4.0 * solid.radius;
            if (id == "box" && solid.size == Solid{}.size)
                solid.size = glm::dvec3(2.0 * solid.radius);
            if constexpr (std::is_same_v<Solid, Obstacle>) {
                if (hasPoints(solid) && solid.points.size() < 3)
                    solid.points = {{-2, -1}, {0, 1}, {2, -1}};
            } else if (id == "compound" && solid.colliders.empty()) {
                solid.colliders = {{.radius = solid.radius}};
            }
        });
    });
}

// Of very many, the rest are chosen in the outliner.
void addTriggers(QComboBox& box, const Scene& scene, const std::string& chosen) {
    constexpr int mostListed = 200;
    for (const GameLevel& level : scene.levels) {
        for (const LevelPart& part : partsOf(level)) {
            if (part.role != PartRole::trigger) continue;
            const std::string name = trackName(level.name, part.name);
            if (box.count() <= mostListed || name == chosen)
                box.addItem(oneLine(part.name), toQt(name));
        }
    }
}

// Each overload makes the editor for the type of value that it is given.
struct EditorFactory {
    const Property& property;
    Workspace& workspace;
    Document& document = workspace.document;
    const ParameterInfo& info = *property.info;

    QString undoText() const { return Document::tr("Change %1").arg(translated(info.label)); }

    template <typename Widget>
    Widget* named(Widget* widget, const QString& suffix = {}) const {
        widget->setObjectName(toQt(info.key) + suffix);
        widget->setAccessibleName(translated(info.label) + suffix);
        return widget;
    }

    auto setter() const {
        return [&document = document, change = property.change,
                text = undoText()](const Value& value) {
            document.edit(text,
                          [&](Scene& scene) { change(scene, [&](Value& old) { old = value; }); });
        };
    }

    // `numberIn` finds the field's number in a value.
    NumberField* numberField(std::optional<int> axis,
                             const std::function<double&(Value&)>& numberIn) const {
        auto* field = named(new NumberField(info, axis),
                            axis ? QString(".") + QChar('x' + *axis) : QString());
        // A drag keeps the differences between several objects, where typing ends them.
        const auto editTo = [change = property.change, numberIn, field](
                                double to, std::optional<double> from) -> Document::Edit {
            return [=](Scene& scene) {
                change(scene, [&](Value& value) {
                    double& number = numberIn(value);
                    const double lead = number - from.value_or(number);
                    number = std::abs(lead) <= 1e-6 * std::abs(number)
                                 ? to
                                 : field->withinLimit(roundedTo(to + lead, 1e-9));
                });
            };
        };
        connectToDocument(field, document, undoText(), editTo);
        const auto adjust = [&document = document, change = property.change, numberIn,
                             text = undoText()](const Adjustment& adjustment) {
            document.edit(text, [&](Scene& scene) {
                change(scene, [&](Value& value) { numberIn(value) = adjustment(numberIn(value)); });
            });
        };
        QObject::connect(field, &NumberField::adjusted, &document, adjust);
        return field;
    }

    ValueEditor operator()(double /*like*/) const {
        NumberField* field =
            numberField({}, [](Value& value) -> double& { return std::get<double>(value); });
        return {field, [field](const Values& values) {
                    // A derived value, such as the speed, carries the rounding of what it is
                    // derived from.
                    const auto shown = [](const Value& value) {
                        return QString::number(std::get<double>(value), 'g', 6);
                    };
                    field->showValue(std::get<double>(values.front()), differ(values, shown));
                }};
    }

    // An optional value is the engine's own until it is set.
    ValueEditor operator()(std::optional<double> /*like*/) const {
        if (info.limit == Limit::layer) return layerPicker();
        if (info.key == "damage") return missileDamage();
        const auto numberIn = [&document = document, key = info.key](Value& value) -> double& {
            const EngineProfile& profile = profileOf(document.scene().world.engine);
            auto& number = std::get<std::optional<double>>(value);
            return number.emplace(number.value_or(key == "bounceThreshold"
                                                      ? profile.surfaces.bounceThreshold
                                                      : profile.maxAngularSpeed));
        };
        NumberField* field = numberField({}, numberIn);
        return {field, [field, numberIn](Values values) {
                    field->showValue(numberIn(values.front()), false);
                }};
    }

    // Left out, it has no one number: the help says what it does then.
    ValueEditor missileDamage() const {
        const auto numberIn = [](Value& value) -> double& {
            auto& number = std::get<std::optional<double>>(value);
            return number.emplace(number.value_or(Aircraft().health));
        };
        NumberField* field = numberField({}, numberIn);
        return {field, [field, numberIn](Values values) {
                    const bool isBlank = differ(values, std::identity{}) ||
                                         !std::get<std::optional<double>>(values.front());
                    field->showValue(numberIn(values.front()), isBlank);
                }};
    }

    ValueEditor layerPicker() const {
        QComboBox* box = comboBox(new QComboBox);
        QObject::connect(box, &QComboBox::activated, &document, [set = setter()](int index) {
            set(index == 0 ? std::nullopt : std::optional<double>(index - 1));
        });
        return {
            box, [box, &document = document](const Values& values) {
                box->clear();
                box->addItems(QStringList(Document::tr("None")) + layerLabelsOf(document.scene()));
                const double layer = std::get<std::optional<double>>(values.front()).value_or(-1.0);
                box->setCurrentIndex(differ(values, std::identity{}) ? -1
                                                                     : static_cast<int>(layer) + 1);
            }};
    }

    ValueEditor operator()(Flags /*like*/) const {
        const ValueEditor editor = makeFlagsEditor(property, document);
        named(editor.widget);
        return editor;
    }

    ValueEditor operator()(const glm::dvec3& /*like*/) const {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        std::vector<NumberField*> fields;
        for (int axis = 0; axis < 3; ++axis) {
            fields.push_back(numberField(axis, [axis](Value& value) -> double& {
                return std::get<glm::dvec3>(value)[axis];
            }));
            layout->addWidget(fields.back(), 1);
        }
        return {row, [fields, &document = document, kind = info.vectorKind](const Values& values) {
                    for (int axis = 0; NumberField * field : fields) {
                        const auto component = [axis](const Value& value) {
                            return std::get<glm::dvec3>(value)[axis];
                        };
                        field->showValue(component(values.front()), differ(values, component));
                        // What a 2D world ignores stays in view only while it draws a warning.
                        const bool isSet =
                            kind != VectorKind::extent && component(values.front()) != 0.0;
                        field->setVisible(!isPlanar(document.scene().world) ||
                                          countsInPlane(kind, axis) || isSet || field->hasFocus());
                        ++axis;
                    }
                }};
    }

    ValueEditor operator()(bool /*like*/) const {
        auto* box = named(new QCheckBox);
        box->setFocusPolicy(Qt::TabFocus);
        QObject::connect(box, &QCheckBox::clicked, &document,
                         [set = setter()](bool checked) { set(checked); });
        return {box, [box](const Values& values) {
                    const bool mixed = differ(values, std::identity{});
                    box->setTristate(mixed);
                    box->setCheckState(mixed                            ? Qt::PartiallyChecked
                                       : std::get<bool>(values.front()) ? Qt::Checked
                                                                        : Qt::Unchecked);
                }};
    }

    ValueEditor operator()(std::optional<bool> /*like*/) const {
        Property plain = property;
        plain.change = [change = property.change](Scene& scene,
                                                  const std::function<void(Value&)>& edit) {
            change(scene, [&](Value& value) {
                edit(value);
                value = std::optional(std::get<bool>(value));
            });
        };
        const ValueEditor box = EditorFactory{plain, workspace}(false);
        return {box.widget, [show = box.show, &document = document](Values values) {
                    const bool byDefault =
                        profileOf(document.scene().world.engine).isContinuousByDefault;
                    for (Value& value : values)
                        value = std::get<std::optional<bool>>(value).value_or(byDefault);
                    show(values);
                }};
    }

    QComboBox* comboBox(QComboBox* box) const {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(QString(u'—'));
        box->setFocusPolicy(Qt::TabFocus);
        box->installEventFilter(new WheelGuard(box));
        return named(box);
    }

    ValueEditor operator()(Choice /*like*/) const {
        QComboBox* box = comboBox(info.key == "engine" ? makeEnginePicker() : new QComboBox);
        if (box->count() == 0) {
            for (const Option& option : info.options) box->addItem(translated(option.label));
        }
        QObject::connect(box, &QComboBox::activated, &document,
                         [box, &info = info, &document = document, set = setter()](int index) {
                             const auto chosen = static_cast<std::size_t>(index);
                             if (info.key == "shape")
                                 return chooseShape(document, info.options.at(chosen).id, box);
                             set(Choice{chosen});
                         });
        return {box, [box](const Values& values) {
                    box->setCurrentIndex(
                        differ(values, std::identity{})
                            ? -1
                            : static_cast<int>(std::get<Choice>(values.front()).index));
                }};
    }

    ValueEditor operator()(const std::string& /*like*/) const {
        if (info.key == "file") return fileButton();
        const bool isLink =
            info.key == "basedOn" || info.key == "launcher.object" || info.key == "pilot.target";
        return isLink ? linkPicker() : targetPicker();
    }

    ValueEditor fileButton() const {
        auto* button = named(new QPushButton);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QObject::connect(button, &QPushButton::clicked, &document, [button, set = setter()] {
            const QString path = chooseMeshFile(button, button->property("path").toString());
            if (!path.isEmpty()) set(path.toStdString());
        });
        return {button, [button](const Values& values) {
                    const QString path = toQt(std::get<std::string>(values.front()));
                    button->setProperty("path", path);
                    button->setText(differ(values, std::identity{}) ? QString(u'—')
                                    : path.isEmpty()
                                        ? Document::tr("Choose…")
                                        : shortName(QFileInfo(path).fileName().toStdString(), 20)
                                              .replace('&', "&&"));
                }};
    }

    // `list` adds the names that there are to choose from.
    ValueEditor namePicker(const std::function<void(QComboBox&)>& list) const {
        QComboBox* box = comboBox(new QComboBox);
        QObject::connect(box, &QComboBox::activated, &document, [box, set = setter()] {
            set(box->currentData().toString().toStdString());
        });
        return {box, [box, list](const Values& values) {
                    box->clear();
                    box->addItem(Document::tr("None"), QString(""));
                    list(*box);
                    box->setCurrentIndex(
                        differ(values, std::identity{})
                            ? -1
                            : box->findData(toQt(std::get<std::string>(values.front()))));
                }};
    }

    // A base is another body, a pilot's target another aircraft, and a launcher either.
    ValueEditor linkPicker() const {
        return namePicker([&document = document, key = info.key](QComboBox& box) {
            const auto add = [&](const Object& each) {
                if (!document.isSelected(each)) box.addItem(oneLine(each.name), toQt(each.name));
            };
            if (key != "basedOn") std::ranges::for_each(document.scene().aircraft, add);
            if (key != "pilot.target") std::ranges::for_each(document.scene().bodies, add);
        });
    }

    // A missile chases anything but a missile, and a body may aim at any track.
    ValueEditor targetPicker() const {
        return namePicker(
            [&workspace = workspace, takesAny = info.key != "target"](QComboBox& box) {
                const Scene& scene = workspace.document.scene();
                const auto add = [&](const auto& each) {
                    if (takesAny && each.name == workspace.studies.subject()) return;
                    box.addItem(oneLine(each.name), toQt(each.name));
                };
                const Body* subject = workspace.studies.subjectIn(scene);
                if (takesAny && subject && subject->target.kind == TargetKind::trigger) {
                    addTriggers(box, scene, subject->target.track);
                } else {
                    std::ranges::for_each(scene.aircraft, add);
                    std::ranges::for_each(scene.bodies, add);
                    if (takesAny) std::ranges::for_each(scene.missiles, add);
                    std::ranges::for_each(workspace.actors.recorded(), add);
                }
            });
    }

    ValueEditor operator()(Color /*like*/) const {
        auto* button = named(new QPushButton);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, &document, [button, set = setter()] {
            const QColor color = QColorDialog::getColor(QColor(button->text()), button);
            if (color.isValid()) set(Color{color.rgb() & 0xFFFFFFU});
        });
        return {button, [button](const Values& values) {
                    Object sample;
                    sample.color = std::get<Color>(values.front());
                    const QString text =
                        differ(values, std::identity{}) ? QString(u'—') : colorOf(sample).name();
                    if (text == button->text()) return;
                    QPixmap swatch(24, 24);
                    swatch.fill(colorOf(sample));
                    button->setIcon(swatch);
                    button->setText(text);
                }};
    }
};

}  // namespace

ValueEditor makeEditor(const Property& property, Workspace& workspace) {
    return std::visit(EditorFactory{property, workspace}, property.defaultValue);
}

void connectToDocument(NumberField* field, Document& document, const QString& description,
                       const std::function<Document::Edit(double, std::optional<double>)>& editTo) {
    Document* target = &document;
    QObject::connect(field, &NumberField::entered, target,
                     [=](double number) { target->edit(description, editTo(number, {})); });
    QObject::connect(field, &NumberField::dragBegan, target,
                     [=] { target->beginGesture(description); });
    QObject::connect(field, &NumberField::dragged, target,
                     [=](double from, double to) { target->updateGesture(editTo(to, from)); });
    QObject::connect(field, &NumberField::dragEnded, target, &Document::endGesture);
    QObject::connect(field, &NumberField::dragCancelled, target, &Document::cancelGesture);
    // Shortcuts and the toolbar leave the keyboard in the field, which may come to show another
    // object.
    QObject::connect(target, &Document::aboutToEdit, field, &NumberField::commitText);
    QObject::connect(target, &Document::aboutToRestore, field, &NumberField::dropText);
}

QString chooseMeshFile(QWidget* parent, const QString& near) {
    return QFileDialog::getOpenFileName(parent, Document::tr("Choose a Mesh"), near,
                                        Document::tr("Meshes (%1)").arg(meshPatterns().join(' ')));
}

}  // namespace arcwright::ui
