#include "panels/exchange/scale_field.h"
#include "scene/translation.h"

namespace arcwright::ui {

NumberField* makeScaleField(double scale, const std::function<void(double)>& choose) {
    static const ParameterInfo info{
        .label = translatable("Pixels per metre"), .range = {1, 200}, .limit = Limit::aboveZero};
    auto* field = new NumberField(info, {});
    field->setObjectName("pixelsPerMetre");
    field->setFixedWidth(80);
    field->showValue(scale, false);
    const auto take = [field, choose](double value) {
        value = std::clamp(value, pixelsPerMetreRange.low, pixelsPerMetreRange.high);
        field->showValue(value, false);
        choose(value);
    };
    QObject::connect(field, &NumberField::entered, take);
    QObject::connect(field, &NumberField::dragged,
                     [take](double /*from*/, double to) { take(to); });
    return field;
}

}  // namespace arcwright::ui
