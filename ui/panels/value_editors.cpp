#include "panels/value_editors.h"

#include "document/palette.h"
#include "scene/world.h"
#include "widgets/display_text.h"
#include "widgets/engine_picker.h"
#include "widgets/number_field.h"

#include <QCheckBox>
#include <QColorDialog>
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

// Each overload makes the editor for the type of value that it is given.
struct EditorFactory {
    const Property& property;
    Document& document;
    const ParameterInfo& info = *property.info;

    QString undoText() const { return Document::tr("Change %1").arg(toQt(info.label)); }

    template <typename Widget>
    Widget* named(Widget* widget, const QString& suffix = {}) const {
        widget->setObjectName(toQt(info.key) + suffix);
        widget->setAccessibleName(toQt(info.label) + suffix);
        return widget;
    }

    auto setter() const {
        return [&document = document, change = property.change,
                text = undoText()](const Value& value) {
            document.edit(text,
                          [&](Scene& scene) { change(scene, [&](Value& old) { old = value; }); });
        };
    }

    NumberField* numberField(std::optional<int> axis, void (*assign)(Value&, double, int)) const {
        auto* field = named(new NumberField(info, axis),
                            axis ? QString(".") + QChar('x' + *axis) : QString());
        const auto editTo = [change = property.change, assign,
                             axis](double number) -> Document::Edit {
            return [=](Scene& scene) {
                change(scene, [&](Value& value) { assign(value, number, axis.value_or(0)); });
            };
        };
        Document* target = &document;
        const QString text = undoText();
        QObject::connect(field, &NumberField::entered, target,
                         [=](double number) { target->edit(text, editTo(number)); });
        QObject::connect(field, &NumberField::dragBegan, target,
                         [=] { target->beginGesture(text); });
        QObject::connect(field, &NumberField::dragged, target,
                         [=](double number) { target->updateGesture(editTo(number)); });
        QObject::connect(field, &NumberField::dragEnded, target, &Document::endGesture);
        QObject::connect(field, &NumberField::dragCancelled, target, &Document::cancelGesture);
        return field;
    }

    ValueEditor operator()(double /*like*/) const {
        NumberField* field =
            numberField({}, [](Value& value, double number, int) { value = number; });
        return {field, [field](const Values& values) {
                    // A derived value, such as the speed, carries the rounding of what it is
                    // derived from.
                    const auto shown = [](const Value& value) {
                        return QString::number(std::get<double>(value), 'g', 6);
                    };
                    field->showValue(std::get<double>(values.front()), differ(values, shown));
                }};
    }

    // The one optional number is the bounce threshold, which is the engine's own until it is set.
    ValueEditor operator()(std::optional<double> /*like*/) const {
        NumberField* field = numberField(
            {}, [](Value& value, double number, int) { value = std::optional(number); });
        return {field, [field, &document = document](const Values& values) {
                    const double own =
                        profileOf(document.scene().world.engine).surfaces.bounceThreshold;
                    field->showValue(std::get<std::optional<double>>(values.front()).value_or(own),
                                     false);
                }};
    }

    ValueEditor operator()(const glm::dvec3& /*like*/) const {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        std::vector<NumberField*> fields;
        for (int axis = 0; axis < 3; ++axis) {
            fields.push_back(numberField(axis, [](Value& value, double number, int index) {
                std::get<glm::dvec3>(value)[index] = number;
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

    ValueEditor operator()(Choice /*like*/) const {
        QComboBox* box = named(info.key == "engine" ? makeEnginePicker() : new QComboBox);
        if (box->count() == 0) {
            for (const Option& option : info.options) box->addItem(toQt(option.label));
        }
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setPlaceholderText(QString(u'—'));
        box->setFocusPolicy(Qt::TabFocus);
        box->installEventFilter(new WheelGuard(box));
        QObject::connect(box, &QComboBox::activated, &document, [set = setter()](int index) {
            set(Choice{static_cast<std::size_t>(index)});
        });
        return {box, [box](const Values& values) {
                    box->setCurrentIndex(
                        differ(values, std::identity{})
                            ? -1
                            : static_cast<int>(std::get<Choice>(values.front()).index));
                }};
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

ValueEditor makeEditor(const Property& property, Document& document) {
    return std::visit(EditorFactory{property, document}, property.defaultValue);
}

}  // namespace arcwright::ui
