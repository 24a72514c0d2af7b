#include "app/editor/shell/model_banner.h"

#include "core/import/importer.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>

namespace boneless {
namespace {

/// A pattern for numbered files counts as present while its folder is.
std::vector<QString*> missingFilesOf(Project& project)
{
    ImportSettings& files = project.import;
    std::vector<QString*> paths{&files.model, &files.cache, &files.particles};
    for (QStringList* list : {&files.clipFiles, &files.garmentFiles, &project.sharesMotionWith}) {
        for (QString& path : *list)
            paths.push_back(&path);
    }
    std::erase_if(paths, [](const QString* path) {
        const QFileInfo file(*path);
        return path->isEmpty() || file.exists() ||
               (file.fileName().contains(QRegularExpression("[#%*]")) && file.dir().exists());
    });
    return paths;
}

/// The other missing files are looked for where they would be if they had moved along.
void relink(Project& project, const QString& found)
{
    const std::vector<QString*> missing = missingFilesOf(project);
    if (missing.empty())
        return;
    const QDir before = QFileInfo(*missing.front()).dir();
    for (QString* path : missing) {
        const QString moved = QDir::cleanPath(QFileInfo(found).dir().filePath(before.relativeFilePath(*path)));
        if (QFileInfo::exists(moved))
            *path = moved;
    }
    *missing.front() = found;
}

/// A point cache whose name starts as the model's does, or else the only one in a folder with one model. Empty if there
/// is none.
QString cacheBeside(const QString& model)
{
    const QFileInfo file(model);
    const QFileInfoList caches = file.dir().entryInfoList({"*.pc2", "*.mdd"}, QDir::Files, QDir::Name);
    const auto namesake = std::ranges::find_if(caches, [&](const QFileInfo& cache) {
        return cache.fileName().startsWith(file.completeBaseName(), Qt::CaseInsensitive);
    });
    const QStringList models = file.dir().entryList(("*." + modelSuffixes().join(" *.")).split(u' '), QDir::Files);
    const bool isOnlyPair = caches.size() == 1 && models.size() == 1;
    if (namesake == caches.end())
        return isOnlyPair ? caches.front().filePath() : QString();
    return namesake->filePath();
}

} // namespace

ModelBanner::ModelBanner(Document& document, const BakeWorker& worker)
    : m_document(document), m_worker(worker), m_message(new QLabel), m_accept(new QPushButton)
{
    setObjectName("modelBanner");
    setStyleSheet("#modelBanner { background: #5c4a1a }");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_accept->setObjectName("acceptBanner");
    auto* close = new QPushButton(tr("Later"));
    setToolTip(tr("Whatever you choose here can be undone."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(m_message, 1);
    row->addWidget(m_accept);
    row->addWidget(close);
    hide();

    connect(close, &QPushButton::clicked, this, &ModelBanner::dismiss);
    connect(m_accept, &QPushButton::clicked, this, [this] {
        dismiss();
        std::exchange(m_onAccept, nullptr)();
    });
    connect(&document, &Document::opened, this, &ModelBanner::dismiss);
    connect(&worker, &BakeWorker::outcomeChanged, this, &ModelBanner::followOutcome);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // A file that is replaced, rather than written over, drops out of the watch.
        m_watcher.addPath(path);
        offer(fill(tr("%1 has changed on disk."), QFileInfo(path).fileName()), tr("Reload"),
              [this] { m_document.reload(); });
    });
}

void ModelBanner::followOutcome()
{
    const BakeOutcome& outcome = m_worker.outcome();
    if (std::exchange(m_offersRelinking, false))
        dismiss();
    if (outcome.imported.source && outcome.fitted) {
        watch(outcome.imported.source->files.paths(), outcome.filesOfOthers);
        if (m_greeted.lock() != outcome.imported.source)
            greetSource();
    }
    if (outcome.failure)
        offerRelinking();
}

void ModelBanner::watch(const QStringList& own, const QStringList& ofOthers)
{
    constexpr qsizetype mostWatched = 64;
    QStringList files = own.mid(0, mostWatched) + ofOthers.mid(0, mostWatched);
    files.removeDuplicates();
    for (const QString& watched : m_watcher.files()) {
        if (!files.removeOne(watched))
            m_watcher.removePath(watched);
    }
    if (!files.isEmpty())
        m_watcher.addPaths(files);
}

void ModelBanner::greetSource()
{
    const BakeOutcome& outcome = m_worker.outcome();
    m_greeted = outcome.imported.source;
    dismiss();
    if (outcome.imported.source->clips.empty() && !m_document.project().hasPaint())
        offerCache();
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

void ModelBanner::offerCache()
{
    const QString cache = cacheBeside(m_document.project().import.model);
    if (!cache.isEmpty())
        offer(fill(tr("%1 lies beside this still model. Play it as the model's motion?"), QFileInfo(cache).fileName()),
              tr("Use the Cache"), [this, cache] {
                  m_document.edit(tr("Use the Cache"), [&](Project& project) { project.import.cache = cache; });
                  Q_EMIT motionAdded();
              });
}

void ModelBanner::offerRelinking()
{
    Project project = m_document.project();
    const std::vector<QString*> missing = missingFilesOf(project);
    if (missing.empty())
        return;
    const QString name = QFileInfo(*missing.front()).fileName();
    offer(fill(tr("%1 is not where the project expects it."), name), tr("Locate…"), [this, name] {
        const QString found =
            QFileDialog::getOpenFileName(this, fill(tr("Locate %1"), name), QFileInfo(m_document.path()).path());
        if (found.isEmpty())
            offerRelinking();
        else
            m_document.edit(tr("Relink"), [&](Project& edited) { relink(edited, found); });
    });
    m_offersRelinking = true;
}

void ModelBanner::offer(const QString& message, const QString& action, const std::function<void()>& onAccept)
{
    m_message->setText(message);
    m_accept->setText(action);
    m_onAccept = onAccept;
    m_offersRelinking = false;
    show();
}

void ModelBanner::dismiss()
{
    hide();
    Q_EMIT doubtfulFacesChanged({});
}

} // namespace boneless
