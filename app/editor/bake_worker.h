#pragma once

#include "core/jobs/jobs.h"
#include "viewport/preview.h"

#include <QObject>
#include <QThreadPool>

namespace boneless {

/// How far a project could be taken. Whatever a failure prevented is null.
struct BakeOutcome {
    ImportedSource imported;
    std::shared_ptr<const Preview> preview;
    QString failure;
};

/// Reads, bakes and exports off the UI thread, one job at a time. Each job takes a snapshot of the project, and
/// results that a later request has made stale are dropped.
class BakeWorker : public QObject {
    Q_OBJECT

public:
    BakeWorker();
    ~BakeWorker() override;

    /// Cancels the bake before it. Nothing is done again that the change leaves as it was.
    void bake(const Project& project);
    /// Makes the next bake read the files again.
    void forgetSource();
    void exportTo(const Project& project, const QString& folder, bool force);
    void cancel();

    bool isBusy() const { return !m_jobs.empty(); }
    Progress::State progress() const { return isBusy() ? m_jobs.front()->state() : Progress::State(); }
    const BakeOutcome& outcome() const { return m_outcome; }
    /// The Blender program for .blend files; empty for the one on PATH.
    void setBlender(const QString& program) { m_blender = program; }

Q_SIGNALS:
    void busyChanged();
    void outcomeChanged();
    void costsEstimated(const std::vector<boneless::ModeCost>& costs);
    void exported(const QString& folder);
    void exportFailed(const boneless::Error& error);

private:
    /// Used on the worker's thread alone.
    struct Cache {
        std::optional<ImportSettings> importSettings;
        ImportedSource imported;
        std::shared_ptr<const Preview> preview;
    };

    std::shared_ptr<Progress> start(const std::function<void(const std::shared_ptr<Progress>&)>& job);
    const ImportedSource& importFor(const ImportSettings& settings, Progress& progress);
    /// Leaves a preview of the source alone in the cache if only the bake fails.
    std::shared_ptr<const Preview> previewFor(const Project& project, Progress& progress);
    void runBake(const Project& project, const std::shared_ptr<Progress>& progress);
    /// Runs `deliver` on the UI thread, unless that bake is no longer the latest.
    void post(const std::shared_ptr<Progress>& ofBake, const std::function<void()>& deliver);

    std::vector<std::shared_ptr<Progress>> m_jobs;
    std::shared_ptr<Progress> m_latestBake;
    std::optional<Project> m_requested;
    BakeOutcome m_outcome;
    QString m_blender;
    Cache m_cache;
    QThreadPool m_thread;
};

} // namespace boneless
