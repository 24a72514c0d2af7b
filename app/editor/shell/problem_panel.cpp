#include "app/editor/shell/problem_panel.h"

#include "app/editor/widgets/theme.h"

namespace boneless {
namespace {

Warnings sizeWarnings(const Model& model)
{
    constexpr float largestLikelyMetres = 100;
    if (model.size() <= largestLikelyMetres)
        return {};
    return {fill(ProblemPanel::tr("The model measures %1 m. If its units are wrong, set Scale in the Source panel."),
                 qRound64(model.size()))};
}

} // namespace

Warnings warningsOf(const Document& document, const BakeOutcome& outcome)
{
    const bool isBaked = outcome.preview && outcome.preview->bake() && outcome.failure.isEmpty();
    return document.warnings() +
           (isBaked ? outcome.preview->bake()->warnings + sizeWarnings(outcome.preview->model()) : Warnings());
}

ProblemPanel::ProblemPanel(PaintSession& session, const BakeWorker& worker, Playback& playback)
    : m_session(session), m_playback(playback)
{
    setObjectName("problems");
    setToolTip(tr("Click a problem to select what it is about."));
    setWordWrap(true);
    setSpacing(2);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    connect(&worker, &BakeWorker::outcomeChanged, this, [this, &worker] {
        clear();
        if (!worker.outcome().failure.isEmpty())
            new QListWidgetItem(iconNamed("failure"), worker.outcome().failure, this);
        for (const QString& warning : warningsOf(m_session.document(), worker.outcome()))
            new QListWidgetItem(iconNamed("warning"), warning, this);
        if (count() == 0)
            (new QListWidgetItem(tr("No problems."), this))->setFlags(Qt::NoItemFlags);
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) { select(item->text()); });
}

/// Messages put the names of things in straight quotes, in every language.
void ProblemPanel::select(const QString& problem)
{
    const auto isNamed = [&](const QString& name) { return problem.contains(u'"' + name + u'"'); };
    const auto named = [&](const auto& things) {
        return std::ranges::find_if(things, [&](const auto& thing) { return isNamed(thing.name); });
    };
    const Project& project = m_session.project();
    const Bake* bake = m_session.bake();
    if (const auto part = named(project.rig.parts); part != project.rig.parts.end()) {
        m_session.set(&PaintState::part, part->id);
        Q_EMIT pointedTo(Workspace::Parts, "part");
    } else if (const auto layer = named(project.outfit.layers); layer != project.outfit.layers.end()) {
        m_session.set(&PaintState::layer, static_cast<std::size_t>(layer - project.outfit.layers.begin()));
        Q_EMIT pointedTo(Workspace::Zones, "outfit");
    } else if (named(project.bake.sockets) != project.bake.sockets.end()) {
        Q_EMIT pointedTo(Workspace::Bake, "sockets");
    } else if (bake == nullptr) {
        Q_EMIT pointedTo(Workspace::Bake, m_session.canvas() == nullptr ? "source" : "bake");
    } else if (sizeWarnings(*bake->scene.model).contains(problem)) {
        Q_EMIT pointedTo(Workspace::Bake, "source");
    } else if (const auto clip = named(bake->manifest.clips); clip != bake->manifest.clips.end()) {
        m_playback.selectClip(clip->name);
        Q_EMIT pointedTo(Workspace::Bake, "clips");
    } else if (const Canvas& canvas = *m_session.canvas();
               std::ranges::any_of(canvas.surface()->objectNames, isNamed)) {
        std::vector<bool> isMeant;
        std::ranges::transform(canvas.surface()->objectNames, std::back_inserter(isMeant), isNamed);
        const std::vector<Index> faces =
            canvas.facesWhere([&](Index face) -> bool { return isMeant[canvas.objectOf(face)]; });
        m_session.set(&PaintState::doubtfulFaces,
                      faces == m_session.state().doubtfulFaces ? std::vector<Index>() : faces);
    } else if (bake->worstError() > bake->scene.budget()) {
        Q_EMIT pointedToWorstFrame();
    } else {
        Q_EMIT pointedTo(Workspace::Bake, bake->scene.model->source().warnings.contains(problem) ? "source" : "bake");
    }
}

} // namespace boneless
