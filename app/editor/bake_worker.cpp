#include "app/editor/bake_worker.h"

namespace boneless {

BakeWorker::BakeWorker()
{
    m_thread.setMaxThreadCount(1);
}

BakeWorker::~BakeWorker()
{
    cancel();
    m_thread.waitForDone();
}

std::shared_ptr<Progress> BakeWorker::start(const std::function<void(const std::shared_ptr<Progress>&)>& job)
{
    auto progress = std::make_shared<Progress>();
    m_jobs.push_back(progress);
    m_thread.start([this, job, progress] {
        job(progress);
        QMetaObject::invokeMethod(this, [this, progress] {
            std::erase(m_jobs, progress);
            Q_EMIT busyChanged();
        });
    });
    Q_EMIT busyChanged();
    return progress;
}

void BakeWorker::post(const std::shared_ptr<Progress>& ofBake, const std::function<void()>& deliver)
{
    QMetaObject::invokeMethod(this, [this, ofBake, deliver] {
        if (ofBake == m_latestBake)
            deliver();
    });
}

void BakeWorker::cancel()
{
    m_requested.reset();
    for (const std::shared_ptr<Progress>& job : m_jobs)
        job->cancel();
}

void BakeWorker::forgetSource()
{
    m_requested.reset();
    m_thread.start([this] { m_cache = {}; });
}

void BakeWorker::bake(const Project& project)
{
    Project snapshot = project;
    snapshot.import.blender = m_blender;
    snapshot.output = {};
    if (snapshot == m_requested)
        return;
    m_requested = snapshot;
    if (m_latestBake)
        m_latestBake->cancel();
    m_latestBake = start([this, snapshot](const std::shared_ptr<Progress>& progress) { runBake(snapshot, progress); });
}

const ImportedSource& BakeWorker::importFor(const ImportSettings& settings, Progress& progress)
{
    if (m_cache.importSettings != settings) {
        m_cache = {};
        m_cache.imported = importSource(settings, progress);
        m_cache.importSettings = settings;
    }
    return m_cache.imported;
}

std::shared_ptr<const Preview> BakeWorker::previewFor(const Project& project, Progress& progress)
{
    const ImportedSource& imported = importFor(project.import, progress);
    std::shared_ptr<const Preview> earlier = m_cache.preview;
    if (earlier && earlier->bake() && earlier->scene().settings == project.bake &&
        earlier->bake()->manifest.name == project.assetName())
        return earlier;
    try {
        const auto baked = std::make_shared<const Bake>(bakeProject(project, imported, progress));
        progress.begin(tr("Preparing the preview"));
        return m_cache.preview = std::make_shared<const Preview>(baked->scene, baked, earlier.get());
    } catch (const Error&) {
        m_cache.preview = nullptr;
        m_cache.preview = std::make_shared<const Preview>(prepareScene(project, imported), nullptr, earlier.get());
        throw;
    }
}

void BakeWorker::runBake(const Project& project, const std::shared_ptr<Progress>& progress)
{
    QString failure;
    try {
        progress->throwIfCancelled();
        previewFor(project, *progress);
    } catch (const std::exception&) {
        failure = progress->isCancelled() ? tr("Cancelled. Change a setting, or choose File > Reload, to bake again.")
                                          : Error::current().message();
    }
    post(progress, [this, outcome = BakeOutcome{m_cache.imported, m_cache.preview, failure}] {
        m_outcome = outcome;
        Q_EMIT outcomeChanged();
    });

    std::vector<ModeCost> costs;
    try {
        progress->begin(tr("Comparing modes"));
        if (m_cache.preview)
            costs = estimateCosts(m_cache.preview->scene(), *progress);
    } catch (const std::exception&) {
        costs.clear();
    }
    post(progress, [this, costs] { Q_EMIT costsEstimated(costs); });
}

void BakeWorker::exportTo(const Project& project, const QString& folder, bool force)
{
    Project snapshot = project;
    snapshot.import.blender = m_blender;
    start([this, snapshot, folder, force](const std::shared_ptr<Progress>& progress) {
        try {
            exportBake(snapshot, *previewFor(snapshot, *progress)->bake(), folder, false, force, *progress);
            QMetaObject::invokeMethod(this, [this, folder] { Q_EMIT exported(folder); });
        } catch (const std::exception&) {
            QMetaObject::invokeMethod(this, [this, error = Error::current()] { Q_EMIT exportFailed(error); });
        }
    });
}

} // namespace boneless
