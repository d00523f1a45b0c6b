#include "panels/results_panel.h"

#include "document/palette.h"
#include "panels/report.h"
#include "widgets/display_text.h"

#include <QGridLayout>
#include <QLabel>

namespace arcwright::ui {
namespace {

QLabel* labelWithRole(const char* role) {
    auto* label = new QLabel;
    label->setProperty("role", role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString changeText(const std::optional<double>& from, const std::optional<double>& to,
                   int decimals) {
    if (!from || !to || figureText(*from, decimals) == figureText(*to, decimals)) return {};
    return (*to > *from ? "+" : "") + figureText(*to - *from, decimals);
}

}  // namespace

ResultsPanel::ResultsPanel(Workspace& workspace)
    : m_workspace(workspace), m_summary(labelWithRole("quiet")), m_grid(new QGridLayout) {
    m_summary->setObjectName("story");
    m_summary->setTextFormat(Qt::RichText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->setSpacing(4);
    layout->addWidget(m_summary);
    layout->addLayout(m_grid);
    while (m_tiles.size() < mostFigures) {
        const Tile& tile =
            m_tiles.emplace_back(Tile{new QFrame(this), labelWithRole("caption"),
                                      labelWithRole("figure"), labelWithRole("change")});
        tile.box->setProperty("role", "tile");
        auto* lines = new QVBoxLayout(tile.box);
        lines->setContentsMargins(6, 4, 0, 2);
        lines->setSpacing(0);
        for (QLabel* label : {tile.caption, tile.value, tile.change}) lines->addWidget(label);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace.predictor, &Predictor::changed, this, &ResultsPanel::refresh);
    connect(&workspace.flight, &LiveFlight::activeChanged, this, &ResultsPanel::refresh);
    connect(&workspace.document, &Document::selectionChanged, this, &ResultsPanel::refresh);
    refresh();
}

// A selected one if there is one, and preferably the one that is shown already.
std::optional<std::size_t> ResultsPanel::chooseMover() {
    const std::vector<Track>& tracks = m_workspace.predictor.prediction().run.tracks;
    const auto best = std::ranges::max_element(tracks, {}, [&](const Track& track) {
        return std::pair(m_workspace.document.selection().contains(track.name),
                         track.name == m_shown);
    });
    if (best == tracks.end()) return std::nullopt;
    m_shown = best->name;
    return best - tracks.begin();
}

void ResultsPanel::arrange(std::size_t figures) {
    if (std::exchange(m_arranged, figures) == figures) return;
    const int columns = figures > 6 ? 4 : 3;
    for (int index = 0; const Tile& tile : m_tiles) {
        m_grid->removeWidget(tile.box);
        m_grid->addWidget(tile.box, index / columns, index % columns);
        tile.box->setVisible(static_cast<std::size_t>(index++) < figures);
    }
}

void ResultsPanel::refresh() {
    const Prediction& prediction = m_workspace.predictor.prediction();
    const Prediction* ghost = m_workspace.predictor.ghost();
    const std::optional<std::size_t> mover = chooseMover();
    const Report report = mover ? reportOf(prediction, *mover) : emptyReport();
    const Report before =
        mover && ghost && ghost->size() == prediction.size() ? reportOf(*ghost, *mover) : report;
    const QString name = mover ? QString("<b style='color:%1'>%2</b> ")
                                     .arg(colorOf(prediction.objectAt(*mover)).name(),
                                          shortName(m_shown, 16).toHtmlEscaped())
                               : QString();
    const bool isFlown = mover && m_workspace.flight.isFlying(prediction.objectAt(*mover));
    m_summary->setText(name +
                       (isFlown ? tr("is yours to fly: T leaves") : report.story).toHtmlEscaped());

    arrange(report.figures.size());
    for (std::size_t index = 0; index < report.figures.size(); ++index) {
        const Figure& figure = report.figures[index];
        const Tile& tile = m_tiles[index];
        tile.box->setToolTip(toolTipText(figure.label, figure.help));
        tile.caption->setText(figure.label);
        tile.value->setObjectName(figure.id);
        tile.value->setText(figure.value ? figureText(*figure.value, figure.decimals, figure.unit)
                                         : QString(u'—'));
        tile.change->setObjectName(figure.id + " change");
        tile.change->setText(
            index < before.figures.size()
                ? changeText(before.figures[index].value, figure.value, figure.decimals)
                : QString());
    }
}

}  // namespace arcwright::ui
