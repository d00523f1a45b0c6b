#include "panels/results_panel.h"

#include "document/palette.h"
#include "widgets/display_text.h"

#include <QGridLayout>
#include <QLabel>

namespace arcwright::ui {
namespace {

struct Figure {
    const char* id;
    const char* label;
    const char* unit;
    int decimals;
    std::optional<double> (*of)(const ShotMeasures&);
    const char* help;
};

template <double Landing::*member>
std::optional<double> atLanding(const ShotMeasures& measures) {
    return measures.landing ? std::optional(*measures.landing.*member) : std::nullopt;
}

#define RESULT_TEXT(text) QT_TRANSLATE_NOOP("arcwright::ui::ResultsPanel", text)
constexpr std::array<Figure, 6> figures{{
    {"range", RESULT_TEXT("Range"), "m", 2, atLanding<&Landing::range>,
     RESULT_TEXT("The level distance from the start to the first impact.")},
    {"apex", RESULT_TEXT("Apex"), "m", 2,
     [](const ShotMeasures& measures) { return std::optional(measures.apex); },
     RESULT_TEXT("The greatest height (y) of the body's centre.")},
    {"flightTime", RESULT_TEXT("Flight time"), "s", 2, atLanding<&Landing::time>,
     RESULT_TEXT("From the launch to the first impact.")},
    {"impactSpeed", RESULT_TEXT("Impact speed"), "m/s", 1, atLanding<&Landing::speed>,
     RESULT_TEXT("The speed at the first impact.")},
    {"impactAngle", RESULT_TEXT("Impact angle"), "°", 1, atLanding<&Landing::angle>,
     RESULT_TEXT("The angle to the surface at the first impact: 0 grazes, and 90 is head-on.")},
    {"bounces", RESULT_TEXT("Bounces"), "", 0,
     [](const ShotMeasures& measures) { return std::optional<double>(measures.bounces); },
     RESULT_TEXT("The impacts that it rebounds from, within the duration.")},
}};
#undef RESULT_TEXT

QLabel* labelWithRole(const char* role, const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString changeText(const std::optional<double>& from, const std::optional<double>& to,
                   int decimals) {
    if (!from || !to || figureText(*from, decimals) == figureText(*to, decimals)) return {};
    return (*to > *from ? "+" : "") + figureText(*to - *from, decimals);
}

QString summaryOf(const Body& body, const ShotMeasures& measures) {
    const auto name = [](std::string_view text) { return shortName(text, 16).toHtmlEscaped(); };
    QString story = measures.landing
                        ? ResultsPanel::tr("hits %1").arg(name(measures.landing->surface))
                        : ResultsPanel::tr("hits nothing within the duration");
    if (measures.restTime) {
        story += ResultsPanel::tr(", rests at %1 after %2")
                     .arg(figureText(measures.finalDistance, 1, "m"),
                          figureText(*measures.restTime, 1, "s"));
    }
    return QString("<b style='color:%1'>%2</b> %3")
        .arg(colorOf(body).name(), name(body.name), story);
}

}  // namespace

ResultsPanel::ResultsPanel(Workspace& workspace)
    : m_workspace(workspace), m_summary(labelWithRole("quiet")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 10, 8);
    grid->setSpacing(4);
    m_summary->setTextFormat(Qt::RichText);
    grid->addWidget(m_summary, 0, 0, 1, 3);
    for (int index = 0; const Figure& figure : figures) {
        auto* box = new QFrame;
        box->setProperty("role", "tile");
        box->setToolTip(toolTipText(tr(figure.label), tr(figure.help)));
        const Tile tile{labelWithRole("figure"), labelWithRole("change")};
        tile.value->setObjectName(figure.id);
        tile.change->setObjectName(QString(figure.id) + " change");
        auto* lines = new QVBoxLayout(box);
        lines->setContentsMargins(8, 4, 2, 2);
        lines->setSpacing(0);
        lines->addWidget(labelWithRole("caption", tr(figure.label)));
        lines->addWidget(tile.value);
        lines->addWidget(tile.change);
        grid->addWidget(box, 1 + index / 3, index % 3);
        m_tiles.push_back(tile);
        ++index;
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace.predictor, &Predictor::changed, this, &ResultsPanel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &ResultsPanel::refresh);
    refresh();
}

// A selected body if there is one, and preferably the one that is shown already.
std::optional<std::size_t> ResultsPanel::chooseBody() {
    const std::vector<Body>& bodies = m_workspace.predictor.prediction().scene->bodies;
    const auto best = std::ranges::max_element(bodies, {}, [&](const Body& body) {
        return std::pair(m_workspace.document.isSelected(body), body.name == m_shown);
    });
    if (best == bodies.end()) return std::nullopt;
    m_shown = best->name;
    return best - bodies.begin();
}

void ResultsPanel::refresh() {
    const Prediction& prediction = m_workspace.predictor.prediction();
    const std::optional<std::size_t> body = chooseBody();
    const ShotMeasures now = body ? prediction.measures[*body] : ShotMeasures{};
    const Prediction* ghost = m_workspace.predictor.ghost();
    const ShotMeasures before =
        body && ghost && *body < ghost->measures.size() ? ghost->measures[*body] : now;
    m_summary->setText(body ? summaryOf(prediction.scene->bodies[*body], now)
                            : tr("Add a body to see where it lands."));

    for (std::size_t index = 0; index < figures.size(); ++index) {
        const Figure& figure = figures[index];
        const std::optional<double> value = figure.of(now);
        m_tiles[index].value->setText(
            body && value ? figureText(*value, figure.decimals, figure.unit) : QString(u'—'));
        m_tiles[index].change->setText(changeText(figure.of(before), value, figure.decimals));
    }
}

}  // namespace arcwright::ui
