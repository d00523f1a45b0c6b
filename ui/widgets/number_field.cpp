#include "widgets/number_field.h"

#include "scene/text.h"
#include "scene/validation.h"
#include "widgets/display_text.h"
#include "widgets/theme.h"

#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace arcwright::ui {
namespace {

constexpr double pixelsAcrossRange = 300.0;
constexpr int height = 22;

// As many digits as there is room for.
QString fittingText(double value, const QFontMetrics& metrics, double width) {
    QString text;
    for (int digits = 5; digits > 0; --digits) {
        const bool isPlain = std::abs(value) >= std::pow(10.0, digits) && std::abs(value) < 1e6;
        text = isPlain ? figureText(value, 0) : toQt(roundedText(value, digits));
        if (metrics.horizontalAdvance(text) <= width) break;
    }
    return text;
}

}  // namespace

NumberField::NumberField(const ParameterInfo& info, std::optional<int> axis, QWidget* parent)
    : QLineEdit(parent), m_info(info), m_axis(axis) {
    setFocusPolicy(Qt::TabFocus);  // a click may be the start of a drag
    setCursor(Qt::SizeHorCursor);
    setAcceptDrops(false);
    setAttribute(Qt::WA_Hover);
}

void NumberField::showValue(double value, bool mixed) {
    m_value = value;
    m_mixed = mixed;
    setPlaceholderText(mixed && !m_axis ? tr("5, or *1.1 for each") : QString());
    if (!isModified()) showText();
    update();
}

QSize NumberField::sizeHint() const { return {m_axis ? 56 : 120, ui::height}; }
QSize NumberField::minimumSizeHint() const { return {44, ui::height}; }

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        // Undo belongs to the scene unless there is typing to undo.
        if (!isModified() &&
            (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
            return false;
        }
        if (key->key() == Qt::Key_Escape || m_drag) event->accept();
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    if (isTyping()) return QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box = rect();
    painter.setPen(Qt::NoPen);
    painter.setBrush(underMouse() && isEnabled() ? theme::well.lighter(135) : theme::well);
    painter.drawRoundedRect(box, 4, 4);

    if (!m_axis && !m_mixed && isEnabled()) {
        const auto [low, high] = m_info.range;
        const auto xOf = [&, low = low, high = high](double value) {
            return box.width() * std::clamp((value - low) / (high - low), 0.0, 1.0);
        };
        painter.setClipRect(
            QRectF(QPointF(xOf(0.0), 0), QPointF(xOf(m_value), box.height())).normalized());
        painter.setBrush(m_drag ? theme::selected.lighter(125) : theme::selected);
        painter.drawRoundedRect(box, 4, 4);
        painter.setClipping(false);
    }

    constexpr int left = Qt::AlignVCenter | Qt::AlignLeft;
    constexpr int right = Qt::AlignVCenter | Qt::AlignRight;
    const QRectF inner = box.adjusted(m_axis ? 5 : 8, 0, m_axis ? -4 : -8, 0);
    const QString tag = m_axis ? QString(QChar('x' + *m_axis)) : toQt(unit().symbol);
    painter.setPen(!isEnabled() ? theme::disabled
                   : m_axis     ? theme::axes.at(static_cast<std::size_t>(*m_axis))
                                : theme::quiet);
    painter.drawText(inner, m_axis ? left : right, tag);
    const double room = inner.width() - fontMetrics().horizontalAdvance(tag) - 3;
    painter.setPen(isEnabled() ? theme::text : theme::disabled);
    painter.drawText(
        inner, m_axis ? right : left,
        m_mixed ? QString(u'—') : fittingText(m_value / unit().size, fontMetrics(), room));
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (isTyping() || event->button() != Qt::LeftButton) return QLineEdit::mousePressEvent(event);
    m_drag = Drag{event->position().x(), m_value, m_value};
    setFocus(Qt::MouseFocusReason);  // so that Escape can cancel the drag
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) return isTyping() ? QLineEdit::mouseMoveEvent(event) : void();
    Drag& drag = *m_drag;
    const double moved = event->position().x() - drag.lastX;
    if (!drag.isMoving && std::abs(moved) < theme::dragThreshold) return;
    if (!std::exchange(drag.isMoving, true)) emit dragBegan();
    const double step = stepSize(event->modifiers());
    drag.lastX += moved;
    drag.value = withinLimit(drag.value + moved * step);
    emit dragged(drag.start, withinLimit(roundedTo(drag.value, step)));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag) return QLineEdit::mouseReleaseEvent(event);
    if (m_drag->isMoving) return clearFocus();
    m_drag.reset();
    setCursor(Qt::IBeamCursor);
    selectAll();
    update();
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (m_drag && m_drag->isMoving) emit dragCancelled();
        showText();
        return clearFocus();
    }
    if (m_drag) return;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // Whoever came by Tab goes on from here. After a click, the keys go back to the window.
        return commitText() && !m_cameByKey ? clearFocus() : selectAll();
    }
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        return QLineEdit::keyPressEvent(event);
    }
    if (!commitText()) return;
    const double step = stepSize(event->modifiers()) * 5.0;
    emit entered(
        withinLimit(roundedTo(m_value + (event->key() == Qt::Key_Up ? step : -step), step / 5.0)));
    selectAll();
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    m_cameByKey =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    if (!m_drag) setCursor(Qt::IBeamCursor);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    endDrag();
    if (event->reason() != Qt::PopupFocusReason) {
        commitText();
        showText();
        setCursor(Qt::SizeHorCursor);
    }
    QLineEdit::focusOutEvent(event);
}

// For one pixel of a drag. Shift is finer and Ctrl is coarser.
double NumberField::stepSize(Qt::KeyboardModifiers modifiers) const {
    const double factor = modifiers.testFlag(Qt::ShiftModifier)     ? 0.1
                          : modifiers.testFlag(Qt::ControlModifier) ? 10.0
                                                                    : 1.0;
    const double span = m_info.range.high - m_info.range.low;
    return roundStep(span / pixelsAcrossRange / 2.0 * factor, m_info.unit);
}

double NumberField::withinLimit(double value) const {
    const auto [low, high] = boundsOf(m_info.limit);
    const double allowed =
        std::clamp(value, m_info.limit == Limit::aboveZero ? m_info.range.low / 10.0 : low, high);
    return isWhole(m_info.limit) ? std::round(allowed) : allowed;
}

void NumberField::showText() {
    setText(m_mixed ? QString() : toQt(roundedText(m_value / unit().size, 7)));
    if (isTyping()) selectAll();
}

void NumberField::dropText() {
    if (isModified()) showText();
}

bool NumberField::commitText() {
    if (!isModified()) return true;
    const std::optional<Adjustment> adjustment = parseAdjustment(text(), unit());
    const std::optional<double> number =
        adjustment ? (*adjustment)(m_value) : parseNumber(text(), unit());
    const std::optional<std::string> refusal =
        number ? checkNumber(*number, m_info.limit) : std::nullopt;
    if (!number || refusal) {
        const QString reason =
            refusal ? toQt(*refusal)
                    : tr("must be a number or a sum, such as 2.5 or 12*0.8,\n"
                         "with a unit that suits it or none, and no comma between thousands;\n"
                         "or a change, such as *1.1 or +=10%");
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           tr("%1 %2", "a label, and what is wrong with its value")
                               .arg(translated(m_info.label), reason),
                           this);
        return false;
    }
    setModified(false);
    if (adjustment && isSignalConnected(QMetaMethod::fromSignal(&NumberField::adjusted))) {
        emit adjusted(*adjustment);
    } else {
        emit entered(*number);
    }
    showText();
    return true;
}

void NumberField::endDrag() {
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->isMoving) emit dragEnded();
}

}  // namespace arcwright::ui
