#include "app/editor/document/bake_worker.h"

#include "core/zones/zone_finder.h"

namespace boneless {
namespace {

QStringList textsForEditor(const std::vector<std::vector<WrittenExport>>& exports)
{
    QStringList texts;
    for (const std::vector<WrittenExport>& ofCharacter : exports) {
        for (const WrittenExport& written : ofCharacter)
            std::ranges::transform(written.warnings, std::back_inserter(texts), &Problem::textForEditor);
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace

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

/// Leaves out what no bake depends on.
Project BakeWorker::snapshotOf(Project project) const
{
    project.import.blender = m_blender;
    project.output = {};
    project.preview = {project.preview.riggedModel};
    return project;
}

void BakeWorker::bake(const Project& project)
{
    const Project snapshot = snapshotOf(project);
    if (snapshot == m_requested)
        return;
    m_requested = snapshot;
    if (m_latestBake)
        m_latestBake->cancel();
    m_latestBake = start([this, snapshot](const std::shared_ptr<Progress>& progress) { runBake(snapshot, progress); });
}

void BakeWorker::runBake(const Project& project, const std::shared_ptr<Progress>& progress)
{
    std::optional<Problem> failure;
    const auto deliver = [&] {
        post(progress, [this, outcome = m_cache.outcome(), failure] {
            m_outcome = outcome;
            m_outcome.failure = failure;
            Q_EMIT outcomeChanged();
        });
    };
    try {
        progress->throwIfCancelled();
        m_cache.update(project, *progress, deliver);
    } catch (const std::exception&) {
        failure = Error::current().asProblem("failed");
        if (progress->isCancelled())
            failure = {"cancelled", tr("Cancelled. Change a setting, or choose File > Reload, to bake again.")};
    }
    deliver();

    std::vector<ModeCost> costs;
    try {
        costs = m_cache.costs(*progress);
    } catch (const std::exception&) {
        costs.clear();
    }
    post(progress, [this, costs] { Q_EMIT costsEstimated(costs); });
}

void BakeWorker::findZones(const Project& project)
{
    start([this, snapshot = snapshotOf(project)](const std::shared_ptr<Progress>& progress) {
        Outfit found;
        QString failure;
        try {
            m_cache.update(snapshot, *progress);
            found = boneless::findZones(*m_cache.outcome().canvas, m_cache.outcome().fitted->project.outfit, *progress);
        } catch (const std::exception&) {
            failure = Error::current().message();
        }
        QMetaObject::invokeMethod(
            this, [this, snapshot, found, failure] { Q_EMIT zonesFound(snapshot.outfit, found, failure); });
    });
}

void BakeWorker::previewClip(const Project& project, const QString& clip)
{
    if (m_latestClipPreview)
        m_latestClipPreview->cancel();
    Project alone = project;
    alone.bake.clips = QStringList{clip};
    m_latestClipPreview = start([this, alone, clip](const std::shared_ptr<Progress>& progress) {
        const BakeOutcome& outcome = m_cache.outcome();
        std::shared_ptr<const Preview> preview;
        try {
            progress->throwIfCancelled();
            if (outcome.imported.source)
                preview = std::make_shared<const Preview>(prepareScene(alone, outcome.imported), nullptr, nullptr,
                                                          outcome.preview.get());
        } catch (const std::exception&) {
            return; // Ticking the clip gives the reason.
        }
        if (preview)
            QMetaObject::invokeMethod(this, [this, clip, preview] { Q_EMIT clipPreviewed(clip, preview); });
    });
}

void BakeWorker::checkExport(const Project& project)
{
    start([this, project, snapshot = snapshotOf(project)](const std::shared_ptr<Progress>& progress) {
        bool isCurrent = false;
        try {
            m_cache.update(snapshot, *progress);
            isCurrent = isExportCurrent(project, m_cache.outcome().bakes(), *progress);
        } catch (const std::exception&) {
            isCurrent = false;
        }
        QMetaObject::invokeMethod(this, [this, project, isCurrent] { Q_EMIT exportChecked(project, isCurrent); });
    });
}

void BakeWorker::exportTo(const Project& project, const QString& folder, bool force)
{
    m_latestExport = start(
        [this, project, snapshot = snapshotOf(project), folder, force](const std::shared_ptr<Progress>& progress) {
            try {
                m_cache.update(snapshot, *progress);
                const auto exports =
                    exportBakes(project, m_cache.outcome().bakes(), {folder, false, force, true}, *progress);
                QMetaObject::invokeMethod(this, [this, project, folder, warnings = textsForEditor(exports),
                                                 numbers = numbersAfter(project, exports.front())] {
                    Q_EMIT numbered(project.import.model, numbers);
                    Q_EMIT exported(project, folder, warnings);
                });
            } catch (const std::exception&) {
                QMetaObject::invokeMethod(this, [this, project, folder, error = Error::current()] {
                    Q_EMIT exportFailed(error, project, folder);
                });
            }
        });
}

} // namespace boneless
