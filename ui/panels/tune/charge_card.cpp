#include "panels/tune/charge_card.h"

#include "document/palette.h"
#include "panels/long_work.h"
#include "scene/launch.h"
#include "widgets/display_text.h"
#include "widgets/notes.h"
#include "widgets/theme.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace arcwright::ui {
namespace {

// A curve that has no points of its own is edited by five.
std::vector<double> pointsOf(const Charge& charge) {
    std::vector<double> points = charge.curve;
    for (int quarter = 0; quarter <= 4 && charge.curve.empty(); ++quarter)
        points.push_back(chargeAfter(charge, charge.time * quarter / 4.0));
    return points;
}

Document::Edit setCurve(const std::string& name, const std::vector<double>& curve) {
    return [=](Scene& scene) {
        if (Body* body = findNamed(scene.bodies, name)) body->charge.curve = curve;
    };
}

class ChargeCurveView final : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChargeCurveView)

public:
    explicit ChargeCurveView(Workspace& workspace) : m_workspace(workspace) {
        setObjectName("chargeCurve");
        setAccessibleName(tr("Charge curve"));
        setToolTip(tr("Drag a point up or down, for the launch speed after that hold."));
        setFixedHeight(140);
    }

private:
    const Body* body() const { return m_workspace.studies.subjectIn(m_workspace.document.scene()); }
    QRectF plot() const { return QRectF(rect()).adjusted(6, 20, -6, -18); }
    QPointF pixelOf(std::size_t index, std::size_t count, double fraction) const {
        return plot().bottomLeft() +
               QPointF(plot().width() * static_cast<double>(index) / static_cast<double>(count - 1),
                       -plot().height() * std::clamp(fraction, 0.0, 1.0));
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (!body()) return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(plot(), theme::well);
        painter.setFont(theme::smallFont());
        paintRanges(painter);
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, tr("no hold"));
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight,
                         tr("held for %1").arg(timeText(body()->charge.time, 2)));

        const std::vector<double> points = pointsOf(body()->charge);
        const double speed =
            glm::length(launchVelocity(m_workspace.document.scene().world, *body()));
        QPolygonF line;
        for (std::size_t index = 0; index < points.size(); ++index)
            line << pixelOf(index, points.size(), points[index]);
        painter.setPen(QPen(colorOf(*body()), 2));
        painter.drawText(
            rect(), Qt::AlignTop | Qt::AlignLeft,
            tr("speed %1 to %2")
                .arg(shownNumber(speed * points.front(), 1, "m/s"), figureText(speed, 1, "m/s")));
        painter.drawPolyline(line);
        painter.setBrush(theme::text);
        for (const QPointF& point : line.first(line.size() - 1))
            painter.drawEllipse(point, 3.5, 3.5);
    }

    void paintRanges(QPainter& painter) const {
        const std::vector<Studies::ChargedArc>& fan = m_workspace.studies.results().chargeFan;
        const auto rangeOf = [](const Studies::ChargedArc& arc) {
            return arc.row.flight.landing.value_or(Landing{}).range;
        };
        painter.setPen(QPen(theme::quiet, 1.3, Qt::DashLine));
        const double longest = fan.empty() ? 0.0 : rangeOf(std::ranges::max(fan, {}, rangeOf));
        if (!(longest > 0.0)) return;
        QPolygonF line;
        for (std::size_t index = 0; index < fan.size(); ++index)
            line << pixelOf(index, fan.size(), rangeOf(fan[index]) / longest);
        painter.drawPolyline(line);
        painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                         tr("range %1 to %2")
                             .arg(shownNumber(rangeOf(fan.front()), 1, "m"),
                                  figureText(rangeOf(fan.back()), 1, "m")));
    }

    // The last point is the full charge, which stays at the launch speed.
    void mousePressEvent(QMouseEvent* event) override {
        if (!body() || event->button() != Qt::LeftButton) return;
        m_points = pointsOf(body()->charge);
        const auto last = static_cast<double>(m_points.size() - 1);
        m_dragged = static_cast<std::size_t>(
            std::clamp(std::round((event->position().x() - plot().left()) / plot().width() * last),
                       0.0, last - 1.0));
        m_workspace.document.beginGesture(tr("Change Charge Curve"));
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        if (!m_dragged) return;
        m_points[*m_dragged] = roundedTo(
            std::clamp((plot().bottom() - event->position().y()) / plot().height(), 0.0, 1.0),
            0.01);
        m_workspace.document.updateGesture(setCurve(m_workspace.studies.subject(), m_points));
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override {
        if (std::exchange(m_dragged, std::nullopt)) m_workspace.document.endGesture();
    }

    Workspace& m_workspace;
    std::vector<double> m_points;
    std::optional<std::size_t> m_dragged;
};

void makeRangeEven(Workspace& workspace, QLabel& note) {
    const std::shared_ptr<const Scene> scene = workspace.document.snapshot();
    const Body& body = *workspace.studies.subjectIn(*scene);
    const std::optional<EvenCharge> even = doLongWork(
        QObject::tr("Firing the shots…"), &note,
        [&](const KeepGoing& keepGoing) { return evenChargeCurve(*scene, body, keepGoing); });
    if (!even) return;
    if (!even->curve.empty())
        workspace.document.edit(QObject::tr("Make Range Even"), setCurve(body.name, even->curve));
    showNote(note, sentenceOf(even->problem), "warning");
}

}  // namespace

QWidget* makeChargeCard(Workspace& workspace) {
    auto* card = new QWidget;
    auto* heading = new QLabel(QObject::tr("Charge curve"));
    heading->setProperty("role", "heading");
    auto* even = new QPushButton(QObject::tr("Make range even in hold time"));
    even->setObjectName("evenCharge");
    even->setFocusPolicy(Qt::TabFocus);
    even->setToolTip(
        QObject::tr("Solves the curve, so that each moment of holding adds the same range."));
    QLabel* note = makeNote("chargeNote");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins({});
    for (QWidget* widget : QWidgetList{heading, new ChargeCurveView(workspace), even, note})
        layout->addWidget(widget);

    QObject::connect(even, &QPushButton::clicked, card,
                     [&workspace, note] { makeRangeEven(workspace, *note); });
    const auto refresh = [&workspace, card] {
        const Body* body = workspace.studies.subjectIn(workspace.document.scene());
        card->setVisible(body && hasCharge(*body));
        card->update();
    };
    QObject::connect(&workspace.studies, &Studies::changed, card, refresh);
    QObject::connect(&workspace.document, &Document::sceneChanged, note, &QWidget::hide);
    card->hide();
    return card;
}

}  // namespace arcwright::ui
