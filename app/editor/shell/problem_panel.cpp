#include "app/editor/shell/problem_panel.h"

#include "app/editor/widgets/theme.h"

namespace boneless {
namespace {

Warnings sizeWarnings(const Model& model)
{
    constexpr float largestLikelyMetres = 100;
    if (model.size() <= largestLikelyMetres)
        return {};
    return {{"model_too_large",
             fill(ProblemPanel::tr("The model measures %1 m. If its units are wrong, set Scale in the Source panel."),
                  qRound64(model.size()))}};
}

Warnings warningsOfOthers(const BakeOutcome& outcome)
{
    Warnings warnings;
    for (const std::shared_ptr<const Preview>& other : outcome.others) {
        for (const Problem& problem : other->bake()->warnings)
            warnings << Problem(problem.code, fill("%1: %2", other->bake()->manifest.name, problem.textForEditor()),
                                About::Setting, {sharingKey});
    }
    return warnings;
}

} // namespace

Warnings warningsOf(const Document& document, const BakeOutcome& outcome)
{
    const bool isBaked = outcome.preview && outcome.preview->bake() && !outcome.failure;
    return document.warnings() +
           (isBaked ? outcome.preview->bake()->warnings + sizeWarnings(outcome.preview->model()) : Warnings()) +
           warningsOfOthers(outcome);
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
        const std::optional<Problem>& failure = worker.outcome().failure;
        m_problems = warningsOf(m_session.document(), worker.outcome());
        if (failure)
            m_problems.prepend(*failure);
        for (const Problem& problem : m_problems)
            new QListWidgetItem(iconNamed(problem == failure ? "failure" : "warning"), problem.textForEditor(), this);
        if (count() == 0)
            (new QListWidgetItem(tr("No problems."), this))->setFlags(Qt::NoItemFlags);
    });
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) { select(m_problems.value(row(item))); });
}

void ProblemPanel::select(const Problem& problem)
{
    const auto isNamed = [&](const QString& name) { return problem.names.contains(name); };
    const Project& project = m_session.project();
    const std::vector<Layer>& layers = project.outfit.layers;
    const auto part = std::ranges::find_if(project.rig.parts, isNamed, &Part::name);
    const auto layer = std::ranges::find_if(layers, isNamed, &Layer::name);
    const Bake* bake = m_session.bake();
    const Canvas* canvas = m_session.canvas();
    if (problem.about == About::Part && part != project.rig.parts.end()) {
        m_session.set(&PaintState::part, part->id);
        Q_EMIT pointedTo(Workspace::Parts, "part");
    } else if (problem.about == About::Layer && layer != layers.end()) {
        m_session.set(&PaintState::layer, static_cast<std::size_t>(layer - layers.begin()));
        Q_EMIT pointedTo(Workspace::Zones, "outfit");
    } else if (problem.about == About::Setting && isNamed(sharingKey)) {
        Q_EMIT pointedTo(Workspace::Bake, "sharing");
    } else if (problem.about == About::Socket) {
        Q_EMIT pointedTo(Workspace::Bake, "sockets");
    } else if (problem.about == About::Clip) {
        m_playback.selectClip(problem.names.value(0));
        Q_EMIT pointedTo(Workspace::Bake, "clips");
    } else if (problem.about == About::Object && canvas != nullptr &&
               std::ranges::any_of(canvas->surface()->objectNames, isNamed)) {
        std::vector<bool> isMeant;
        std::ranges::transform(canvas->surface()->objectNames, std::back_inserter(isMeant), isNamed);
        const std::vector<Index> faces =
            canvas->facesWhere([&](Index face) -> bool { return isMeant[canvas->objectOf(face)]; });
        m_session.set(&PaintState::doubtfulFaces,
                      faces == m_session.state().doubtfulFaces ? std::vector<Index>() : faces);
    } else if (problem.code == "error_too_large") {
        Q_EMIT pointedToWorstFrame();
    } else {
        const bool isOfSource = canvas == nullptr || problem.code == "model_too_large" ||
                                problem.code == "not_animated" ||
                                (bake != nullptr && bake->scene.model->source().warnings.contains(problem));
        Q_EMIT pointedTo(Workspace::Bake, isOfSource ? "source" : "bake");
    }
}

} // namespace boneless
