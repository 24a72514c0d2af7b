#include "app/editor/shell/main_window.h"

#include "app/editor/bake/bake_panel.h"
#include "app/editor/bake/clip_panel.h"
#include "app/editor/bake/look_panel.h"
#include "app/editor/bake/sharing_panel.h"
#include "app/editor/bake/socket_panel.h"
#include "app/editor/bake/source_panel.h"
#include "app/editor/compare/analysis_panel.h"
#include "app/editor/compare/blend_panel.h"
#include "app/editor/compare/crowd_panel.h"
#include "app/editor/compare/texture_panel.h"
#include "app/editor/help/help_actions.h"
#include "app/editor/paint/mask_actions.h"
#include "app/editor/paint/tool_options.h"
#include "app/editor/parts/instance_panel.h"
#include "app/editor/parts/parameter_panel.h"
#include "app/editor/parts/part_panel.h"
#include "app/editor/parts/part_tree.h"
#include "app/editor/parts/wind_panel.h"
#include "app/editor/shell/export_bar.h"
#include "app/editor/shell/model_banner.h"
#include "app/editor/shell/preferences.h"
#include "app/editor/shell/problem_panel.h"
#include "app/editor/shell/progress_strip.h"
#include "app/editor/shell/result_panel.h"
#include "app/editor/shell/snippet_panel.h"
#include "app/editor/shell/timeline.h"
#include "app/editor/shell/view_bar.h"
#include "app/editor/shell/welcome_page.h"
#include "app/editor/shell/workspaces.h"
#include "app/editor/zones/outfit_panel.h"
#include "app/editor/zones/zone_panel.h"
#include "viewport/viewport_widget.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScrollArea>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoView>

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

MainWindow::MainWindow()
    : m_analyst(m_worker),
      m_autosave(m_document),
      m_files(*this, m_document, m_worker),
      m_viewport(new ViewportWidget),
      m_session(m_document, m_worker, *m_viewport),
      m_surface(m_session),
      m_marks(m_session),
      m_presenter(m_document, m_worker, m_playback, *m_viewport)
{
    m_files.addTo(*menuBar()->addMenu(tr("&File")), *m_viewport);
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    editMenu->addActions(
        {m_document.undoStack().createUndoAction(this), m_document.undoStack().createRedoAction(this)});
    editMenu->actions().front()->setShortcut(QKeySequence::Undo);
    editMenu->actions().back()->setShortcuts(
        {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});

    editMenu->addSeparator();
    addPreferences(*editMenu, *m_viewport);

    auto* sockets = new SocketPanel(m_document, m_worker);
    auto* welcome = new WelcomePage;
    auto* pages = new QStackedWidget;
    pages->addWidget(welcome);
    pages->addWidget(createCentre(*sockets));
    setCentralWidget(pages);
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::open);
    connect(&m_document, &Document::opened, pages, [pages] { pages->setCurrentIndex(1); });
    createPanels(*sockets, *menuBar()->addMenu(tr("&Window")));
    addHelpActions(*menuBar()->addMenu(tr("He&lp")), *this); // Alt+H shows hidden parts, as in Blender.
    statusBar()->addPermanentWidget(new ProgressStrip(m_worker));

    connectSignals();
    handKeysBackOnEnter(*this, *m_viewport);
    setAcceptDrops(true);
    resize(1366, 740);
    updateTitle();
}

/// The widgets refer to the members, and so must go first.
MainWindow::~MainWindow()
{
    for (const QObject* part : std::initializer_list<const QObject*>{&m_document, &m_document.undoStack(), &m_worker,
                                                                     &m_analyst, &m_playback, &m_session, m_viewport})
        part->disconnect();
    qDeleteAll(findChildren<QDockWidget*>());
    delete findChild<ToolBox*>();
    delete takeCentralWidget();
}

QWidget* MainWindow::createCentre(SocketPanel& sockets)
{
    QMenu& viewMenu = *menuBar()->addMenu(tr("&View"));
    QMenu& toolMenu = *menuBar()->addMenu(tr("&Tools"));
    addMaskActions({m_session, m_surface, m_marks}, *menuBar()->addMenu(tr("&Mask")));
    auto* viewBar = new ViewBar(*m_viewport, viewMenu);
    viewBar->addWidget(newViewChooser(m_session, viewMenu));
    auto* tools = new ToolBox({m_session, m_surface, m_marks}, toolMenu,
                              [&sockets](const Vec3& point) { sockets.addSocketAt(point); });
    auto* banner = new ModelBanner(m_document, m_worker);
    connect(banner, &ModelBanner::doubtfulFacesChanged, this,
            [this](const std::vector<Index>& faces) { m_session.set(&PaintState::doubtfulFaces, faces); });

    connect(banner, &ModelBanner::motionAdded, this, [this] { m_workspaces->reveal(Workspace::Bake, "clips"); });

    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    int row = 0;
    for (QWidget* bar : QList<QWidget*>{viewBar, new ToolOptions(m_session, *tools, toolMenu), banner})
        grid->addWidget(bar, row++, 0, 1, 2);
    grid->addWidget(tools, row, 0);
    grid->addWidget(m_viewport, row, 1);
    m_timeline = new Timeline(m_document, m_playback, *m_viewport, *menuBar()->addMenu(tr("&Playback")));
    grid->addWidget(m_timeline, row + 1, 0, 1, 2);
    grid->addWidget(new ExportBar(m_document, m_files.exports()), row + 2, 0, 1, 2);
    grid->setRowStretch(row, 1);
    grid->setColumnStretch(1, 1);

    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(tools, &ToolBox::toolChanged, hint, [hint, tools] { hint->setText(tools->hint()); });
    statusBar()->addWidget(hint, 1);
    return centre;
}

void MainWindow::createPanels(SocketPanel& sockets, QMenu& windowMenu)
{
    using enum Workspace;
    constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
    const std::set everywhere{Bake, Parts, Zones, Compare};
    auto* history = new QUndoView(&m_document.undoStack());
    history->setEmptyLabel(tr("As opened"));
    history->setToolTip(tr("Click a step to go back to it."));
    auto* problems = new ProblemPanel(m_session, m_worker, m_playback);
    auto* clips = new ClipPanel(m_document, m_worker, m_playback);
    auto* sharing = new SharingPanel(m_document, m_worker);
    connect(sharing, &SharingPanel::characterChosen, &m_presenter, &Presenter::showCharacter);
    connect(clips, &ClipPanel::watchRequested, sharing, [this, sharing](const QString& clip) {
        if (!clip.isEmpty())
            sharing->chooseOwnCharacter();
        m_presenter.watch(clip);
    });

    m_workspaces = new Workspaces(*this, m_session, windowMenu);
    m_workspaces->addGroup(left, 420,
                           {{"parts", tr("Parts"), new PartTree(m_session), {Parts}},
                            {"outfit", tr("Outfit"), new OutfitPanel(m_session, m_worker, m_marks), {Zones}},
                            {"texture", tr("Texture"), new TexturePanel(*m_viewport, m_playback), {Compare}}});
    m_workspaces->addGroup(
        left, 320,
        {{"parameters", tr("Parameters"), scrolling(new ParameterPanel(m_session, m_playback)), {Parts}},
         {"clips", tr("Clips"), clips, everywhere},
         {"source", tr("Source"), scrolling(new SourcePanel(m_document, m_worker)), {Bake, Parts, Zones}},
         {"looks", tr("Looks"), scrolling(new LookPanel(m_document, m_worker)), {Bake}},
         {"sockets", tr("Sockets"), scrolling(&sockets), {Bake}},
         {"blend", tr("Blend"), scrolling(new BlendPanel(*m_viewport, m_playback)), {Compare}},
         {"history", tr("History"), history, {Bake, Parts, Zones}}});
    m_workspaces->addGroup(right, 450,
                           {{"part", tr("Part"), scrolling(newPartPage(m_session)), {Parts}},
                            {"wind", tr("Wind"), scrolling(new WindPanel(m_session)), {Parts}},
                            {"instances", tr("Instances"), scrolling(new InstancePanel(m_document)), {Parts}},
                            {"zones", tr("Zones"), scrolling(new ZonePanel(m_session)), {Zones}},
                            {"crowd", tr("Crowd"), scrolling(new CrowdPanel(*m_viewport)), {Compare}},
                            {"bake", tr("Bake"), scrolling(new BakePanel(m_document, m_worker, m_analyst)), everywhere},
                            {"sharing", tr("Sharing"), scrolling(sharing), {Bake}}});
    m_workspaces->addGroup(right, 250,
                           {{"result", tr("Result"), new ResultPanel(m_document, m_worker), everywhere},
                            {"problems", tr("Problems"), problems, everywhere},
                            {"analysis", tr("Analysis"), new AnalysisPanel(m_worker, m_analyst), {Bake, Compare}},
                            {"code", tr("Code"), new SnippetPanel(m_document, m_worker), {Bake, Parts, Zones}}});
    connect(findChild<QDockWidget*>("sharingDock"), &QDockWidget::visibilityChanged, sharing,
            &SharingPanel::chooseOwnCharacter);
    connect(&m_presenter, &Presenter::modelFirstShown, m_workspaces, &Workspaces::suitProject);
    connect(problems, &ProblemPanel::pointedTo, m_workspaces, &Workspaces::reveal);
    connect(problems, &ProblemPanel::pointedToWorstFrame, m_timeline, &Timeline::showWorstFrame);
}

void MainWindow::connectSignals()
{
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::saved, this, &MainWindow::updateTitle);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, statusBar(), &QStatusBar::clearMessage);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::notice, this,
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
    connect(&m_playback, &Playback::moved, &m_marks, &MarkPainter::followPose);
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
    event->setAccepted(m_files.mayQuit());
    m_workspaces->rememberLayouts();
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
