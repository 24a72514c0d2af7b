#include "app/editor/main_window.h"

#include "app/editor/bake_panel.h"
#include "app/editor/clip_panel.h"
#include "app/editor/progress_strip.h"
#include "app/editor/result_panel.h"
#include "app/editor/socket_panel.h"
#include "app/editor/source_panel.h"
#include "app/editor/timeline.h"
#include "app/editor/view_bar.h"
#include "viewport/viewport_widget.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QStatusBar>

namespace boneless {
namespace {

QString droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

MainWindow::MainWindow() : m_files(*this, m_document, m_worker), m_viewport(new ViewportWidget)
{
    m_files.addTo(*menuBar()->addMenu(tr("&File")));
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    editMenu->addActions(
        {m_document.undoStack().createUndoAction(this), m_document.undoStack().createRedoAction(this)});
    editMenu->actions().front()->setShortcut(QKeySequence::Undo);
    editMenu->actions().back()->setShortcuts(
        {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});

    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ViewBar(*m_viewport, m_worker, *menuBar()->addMenu(tr("&View"))));
    column->addWidget(m_viewport, 1);
    column->addWidget(new Timeline(m_playback, *menuBar()->addMenu(tr("&Playback"))));
    setCentralWidget(centre);
    createPanels(*menuBar()->addMenu(tr("&Window")));
    statusBar()->addWidget(
        new QLabel(tr("Drag to orbit · Shift+drag to pan · Wheel to zoom · Space to play · F to frame")));
    statusBar()->addPermanentWidget(new ProgressStrip(m_worker));

    connectParts();
    setAcceptDrops(true);
    resize(1366, 740);
    m_viewport->setMessage(tr("Drop a model here, or choose File > Open."));
    m_viewport->setFocus();
    updateTitle();
}

/// The widgets refer to the members, and so must go first.
MainWindow::~MainWindow()
{
    for (const QObject* part :
         std::initializer_list<const QObject*>{&m_document, &m_document.undoStack(), &m_worker, &m_playback})
        part->disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::createPanels(QMenu& windowMenu)
{
    const auto addDock = [&](const QString& title, QWidget* content, Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, this);
        dock->setWidget(content);
        dock->setMinimumWidth(area == Qt::LeftDockWidgetArea ? 250 : 290);
        addDockWidget(area, dock);
        windowMenu.addAction(dock->toggleViewAction());
        return dock;
    };
    auto* sockets = new SocketPanel(m_document, m_worker);
    connect(m_viewport, &ViewportWidget::surfacePicked, sockets, &SocketPanel::addSocketAt);

    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QDockWidget* clips = addDock(tr("Clips"), new ClipPanel(m_document, m_worker, m_playback), Qt::LeftDockWidgetArea);
    tabifyDockWidget(clips,
                     addDock(tr("Source"), scrolling(new SourcePanel(m_document, m_worker)), Qt::LeftDockWidgetArea));
    tabifyDockWidget(clips, addDock(tr("Sockets"), scrolling(sockets), Qt::LeftDockWidgetArea));
    QDockWidget* bake = addDock(tr("Bake"), scrolling(new BakePanel(m_document)), Qt::RightDockWidgetArea);
    QDockWidget* result = addDock(tr("Result"), new ResultPanel(m_document, m_worker), Qt::RightDockWidgetArea);
    tabifyDockWidget(result, addDock(tr("Analysis"), new AnalysisPanel(m_worker), Qt::RightDockWidgetArea));
    clips->raise();
    result->raise();
    resizeDocks({clips, bake}, {270, 320}, Qt::Horizontal);
    resizeDocks({bake, result}, {420, 280}, Qt::Vertical);
}

void MainWindow::connectParts()
{
    connect(&m_document, &Document::opened, this, [this] {
        m_framedSize = 0;
        m_worker.forgetSource();
        m_playback.setClips({});
        m_viewport->setPreview(nullptr);
        m_viewport->setMessage(tr("Opening…"));
    });
    connect(&m_document, &Document::changed, this, [this] { m_worker.bake(m_document.project()); });
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::editRefused, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
    connect(&m_worker, &BakeWorker::outcomeChanged, this, &MainWindow::showOutcome);
    connect(&m_playback, &Playback::moved, this, [this] { m_viewport->setPlayhead(m_playback.playhead()); });
}

void MainWindow::showOutcome()
{
    const BakeOutcome& outcome = m_worker.outcome();
    m_viewport->setMessage(outcome.failure);
    m_viewport->setPreview(outcome.preview);
    m_playback.setClips(outcome.preview ? outcome.preview->clips() : std::vector<BakedClip>());
    if (!outcome.preview)
        return;
    const float size = outcome.preview->model().size();
    if (m_framedSize == 0)
        m_playback.setPlaying(true);
    if (size > 2 * m_framedSize || size < m_framedSize / 2) {
        m_viewport->frameModel();
        m_framedSize = size;
    }
}

void MainWindow::updateTitle()
{
    const QString file =
        QFileInfo(m_document.path().isEmpty() ? m_document.project().import.model : m_document.path()).fileName();
    setWindowTitle(file.isEmpty() ? "Boneless[*]" : file + "[*] – Boneless");
    setWindowModified(!m_document.undoStack().isClean());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files.mayDiscard());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // A dialog opened during the drop would hold up the program that the file came from.
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { open(path); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace boneless
