#include "app/editor/compare/analyst.h"

#include "core/jobs/advice.h"

namespace boneless {

Analyst::Analyst(const BakeWorker& worker) : m_worker(worker)
{
    m_thread.setMaxThreadCount(1);
    m_idle.setSingleShot(true);
    m_idle.setInterval(500);
    connect(&m_idle, &QTimer::timeout, this, &Analyst::start);
    connect(&worker, &BakeWorker::outcomeChanged, this, &Analyst::followOutcome);
    connect(&worker, &BakeWorker::busyChanged, this, [this] {
        m_progress->cancel();
        m_idle.start();
    });
}

Analyst::~Analyst()
{
    m_progress->cancel();
    m_thread.waitForDone();
}

void Analyst::followOutcome()
{
    const std::shared_ptr<const Preview>& preview = m_worker.outcome().preview;
    Scene scene;
    if (preview) {
        scene = preview->scene();
        scene.isSearched = false;
        scene.fittedBones = nullptr;
        scene.pacings.assign(scene.clips.size(), std::nullopt);
        scene.settings.mode = Mode::Auto;
        scene.settings.maxError.reset();
    }
    const bool isSame = scene.model && m_scene.model && scene.model->givenSource() == m_scene.model->givenSource() &&
                        scene.settings == m_scene.settings && scene.paint == m_scene.paint;
    if (!isSame) {
        m_scene = scene;
        m_isKnown = !preview;
        Q_EMIT tradeoffsFound({});
        Q_EMIT adviceFound({});
    }
    if (preview && preview->bake() && preview->scene().settings.mode == Mode::Auto)
        Q_EMIT adviceFound(adviceFor(preview->scene(), preview->bake().get()));
}

void Analyst::start()
{
    if (m_isKnown || m_worker.isBusy())
        return;
    const bool needsAdvice = m_worker.outcome().requested.bake.mode != Mode::Auto;
    m_progress = std::make_shared<Progress>();
    m_thread.start([this, needsAdvice, scene = m_scene, progress = m_progress] {
        QStringList advice;
        std::vector<Tradeoff> tradeoffs;
        try {
            if (!scene.model->source().clips.empty())
                tradeoffs = findTradeoffs(scene, sliderBudgets, *progress);
            const std::optional<Bake> bake =
                needsAdvice && !tradeoffs.empty() ? automaticBake(scene, *progress) : std::nullopt;
            advice = adviceFor(scene, bake ? &*bake : nullptr);
        } catch (const std::exception&) {
            tradeoffs.clear(); // The bake itself reports what is wrong.
        }
        QMetaObject::invokeMethod(this, [=, this] {
            if (progress->isCancelled())
                return;
            m_isKnown = true;
            Q_EMIT tradeoffsFound(tradeoffs);
            if (needsAdvice)
                Q_EMIT adviceFound(advice);
        });
    });
}

} // namespace boneless
