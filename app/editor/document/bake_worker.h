#pragma once

#include "app/editor/document/bake_cache.h"

#include <QObject>
#include <QThreadPool>

namespace boneless {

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
    void findZones(const Project& project);
    /// Prepares the source alone, with one clip that need not be baked.
    void previewClip(const Project& project, const QString& clip);
    /// Finds whether the project's export folder holds what an export would write.
    void checkExport(const Project& project);
    void cancel();

    bool isBusy() const { return !m_jobs.empty(); }
    bool isExporting() const { return std::ranges::count(m_jobs, m_latestExport) > 0; }
    Progress::State progress() const { return isBusy() ? m_jobs.front()->state() : Progress::State(); }
    const BakeOutcome& outcome() const { return m_outcome; }
    /// The Blender program for .blend files; empty for the one on PATH.
    void setBlender(const QString& program) { m_blender = program; }

Q_SIGNALS:
    void busyChanged();
    void outcomeChanged();
    void costsEstimated(const std::vector<boneless::ModeCost>& costs);
    /// Comes before exported(), with the numbers that the project of that model should now hold.
    void numbered(const QString& model, const boneless::ClipNumbers& numbers);
    void exported(const boneless::Project& project, const QString& folder, const QStringList& warnings);
    void exportChecked(const boneless::Project& project, bool isCurrent);
    void clipPreviewed(const QString& clip, const std::shared_ptr<const boneless::Preview>& preview);
    /// From the outfit `before`. `failure` is empty unless there is no result.
    void zonesFound(const boneless::Outfit& before, const boneless::Outfit& found, const QString& failure);
    void exportFailed(const boneless::Error& error, const boneless::Project& project, const QString& folder);

private:
    std::shared_ptr<Progress> start(const std::function<void(const std::shared_ptr<Progress>&)>& job);
    Project snapshotOf(Project project) const;
    void runBake(const Project& project, const std::shared_ptr<Progress>& progress);
    /// Runs `deliver` on the UI thread, unless that bake is no longer the latest.
    void post(const std::shared_ptr<Progress>& ofBake, const std::function<void()>& deliver);

    std::vector<std::shared_ptr<Progress>> m_jobs;
    std::shared_ptr<Progress> m_latestBake;
    std::shared_ptr<Progress> m_latestExport;
    std::shared_ptr<Progress> m_latestClipPreview;
    std::optional<Project> m_requested;
    BakeOutcome m_outcome;
    QString m_blender;
    /// Used on the worker's thread alone.
    BakeCache m_cache;
    QThreadPool m_thread;
};

} // namespace boneless
