#include "app/editor/model_watcher.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace boneless {

ModelWatcher::ModelWatcher(Document& document, const BakeWorker& worker)
    : m_document(document), m_worker(worker), m_message(new QLabel), m_accept(new QPushButton)
{
    setObjectName("modelBanner");
    setStyleSheet("#modelBanner { background: #5c4a1a }");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_accept->setObjectName("acceptBanner");
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(m_message, 1);
    row->addWidget(m_accept);
    row->addWidget(close);
    hide();

    connect(close, &QPushButton::clicked, this, &ModelWatcher::dismiss);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        dismiss();
        std::exchange(m_onAccept, nullptr)();
    });
    connect(&document, &Document::opened, this, &ModelWatcher::dismiss);
    connect(&worker, &BakeWorker::outcomeChanged, this, &ModelWatcher::followOutcome);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // A file that is replaced, rather than written over, drops out of the watch.
        m_watcher.addPath(path);
        offer(fill(tr("%1 has changed on disk."), QFileInfo(path).fileName()), tr("Reload"),
              [this] { m_document.reload(); });
    });
}

void ModelWatcher::followOutcome()
{
    constexpr qsizetype mostWatched = 64;
    const BakeOutcome& outcome = m_worker.outcome();
    if (!outcome.imported.source || !outcome.fitted || m_watched.lock() == outcome.imported.source)
        return;
    m_watched = outcome.imported.source;
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    m_watcher.addPaths(outcome.imported.source->files.mid(0, mostWatched));
    dismiss();
    if (!outcome.fitted->wasCarried)
        return;
    const std::vector<Index>& doubtful = outcome.fitted->doubtfulFaces;
    offer(doubtful.empty() ? tr("The model has changed, and the paint was carried over.")
                           : fill(tr("The model has changed, and the paint was carried over. Check the %1 triangles in "
                                     "magenta, or undo the reload."),
                                  doubtful.size()),
          tr("Keep"), [this] { m_document.adoptFit(); });
    Q_EMIT doubtfulFacesChanged(doubtful);
}

void ModelWatcher::offer(const QString& message, const QString& action, const std::function<void()>& onAccept)
{
    m_message->setText(message);
    m_accept->setText(action);
    m_onAccept = onAccept;
    show();
}

void ModelWatcher::dismiss()
{
    hide();
    Q_EMIT doubtfulFacesChanged({});
}

} // namespace boneless
