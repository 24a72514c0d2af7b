#pragma once

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"

#include <QFileSystemWatcher>
#include <QFrame>

class QLabel;
class QPushButton;

namespace boneless {

/// A banner that offers to reload a model that has changed on disk, to keep the paint that was carried over, to locate
/// a missing file, or to play a cache that lies beside the model.
class ModelBanner : public QFrame {
    Q_OBJECT

public:
    ModelBanner(Document& document, const BakeWorker& worker);

Q_SIGNALS:
    void motionAdded();
    /// Empty once there is nothing more to check.
    void doubtfulFacesChanged(const std::vector<boneless::Index>& faces);

private:
    void followOutcome();
    void watch(const QStringList& own, const QStringList& ofOthers);
    /// Offers what a newly read model calls for.
    void greetSource();
    void offerRelinking();
    void offerCache();
    void offer(const QString& message, const QString& action, const std::function<void()>& onAccept);
    void dismiss();

    Document& m_document;
    const BakeWorker& m_worker;
    QFileSystemWatcher m_watcher;
    std::weak_ptr<const Source> m_greeted;
    QLabel* m_message;
    QPushButton* m_accept;
    std::function<void()> m_onAccept;
    bool m_offersRelinking = false;
};

} // namespace boneless
