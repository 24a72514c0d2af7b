#include "app/editor/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>

#include <ranges>

namespace boneless {

Workspaces::Workspaces(QMainWindow& window, PaintSession& session, QMenu& menu)
    : m_window(window), m_session(session), m_menu(menu)
{
    setObjectName("workspaces");
    setDrawBase(false);
    setFocusPolicy(Qt::TabFocus);
    setUsesScrollButtons(false);
    setStyleSheet(
        "QTabBar::tab { padding: 4px 22px; border: 0 } QTabBar::tab:selected { background: palette(highlight) }");
    const QStringList tips{tr("Bake an animated model's motion."),
                           tr("Make a still model move, by painting masks and placing pivots."),
                           tr("Hide what clothing covers.")};
    for (const QString& title : {tr("Bake"), tr("Parts"), tr("Zones")}) {
        const int index = addTab(title);
        setTabToolTip(index, tips[index]);
        menu.addAction(fill(tr("%1 Workspace"), title), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { setCurrentIndex(index); });
    }
    menu.addSeparator();
    window.menuBar()->setCornerWidget(this);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    connect(this, &QTabBar::currentChanged, this, [this](int index) { enter(static_cast<Workspace>(index)); });
    connect(&session.document(), &Document::changed, this, &Workspaces::showInstances);
    QMetaObject::invokeMethod(this, [this] { enter(static_cast<Workspace>(currentIndex())); }, Qt::QueuedConnection);
}

void Workspaces::addGroup(Qt::DockWidgetArea area, int height, const std::vector<Panel>& panels)
{
    QDockWidget* previous = nullptr;
    for (const Panel& panel : panels) {
        auto* dock = new QDockWidget(panel.title, &m_window);
        dock->setWidget(panel.content);
        dock->setMinimumWidth(area == Qt::LeftDockWidgetArea ? 260 : 320);
        m_window.addDockWidget(area, dock);
        if (previous != nullptr)
            m_window.tabifyDockWidget(previous, dock);
        dock->setVisible(panel.shownIn.contains(Workspace::Bake));
        previous = dock;
        m_menu.addAction(dock->toggleViewAction());
        m_docks.push_back({dock, panel.shownIn, height});
    }
}

void Workspaces::enter(Workspace workspace)
{
    m_session.set(&PaintState::workspace, workspace);
    for (const bool shown : {false, true}) {
        for (const Dock& dock : m_docks) {
            if (dock.shownIn.contains(workspace) != shown)
                continue;
            dock.widget->setVisible(shown);
            dock.widget->toggleViewAction()->setVisible(shown);
        }
    }
    QList<QDockWidget*> docks;
    QList<int> heights;
    for (const Dock& dock : m_docks | std::views::reverse) {
        if (!dock.shownIn.contains(workspace))
            continue;
        dock.widget->raise();
        docks << dock.widget;
        heights << dock.height;
    }
    m_window.resizeDocks(docks, heights, Qt::Vertical);
    m_window.resizeDocks(docks, QList<int>(docks.size(), 1), Qt::Horizontal);

    ViewOptions options = m_session.viewport().options();
    options.mode = workspace == Workspace::Bake ? ViewMode::SideBySide : ViewMode::Alone;
    m_session.viewport().setOptions(options);
    m_session.viewport().setFocus();
}

void Workspaces::showInstances()
{
    ViewOptions options = m_session.viewport().options();
    const int instances = m_session.project().preview.instances;
    if (std::exchange(options.instances, instances > 1 ? instances : ViewOptions().instances) != options.instances)
        m_session.viewport().setOptions(options);
}

void Workspaces::suitProject()
{
    const Project& project = m_session.project();
    Workspace workspace = project.outfit.layers.empty() ? Workspace::Bake : Workspace::Zones;
    if (workspace == Workspace::Bake &&
        (!project.rig.parts.empty() || m_session.viewport().preview()->model().source().clips.empty()))
        workspace = Workspace::Parts;
    const QSignalBlocker blocker(this);
    setCurrentIndex(static_cast<int>(workspace));
    enter(workspace);
    if (project.hasPaint())
        m_session.set(&PaintState::view, PaintView::Material);
    ViewOptions options = m_session.viewport().options();
    options.mode = project.preview.instances > 1 ? ViewMode::Field : options.mode;
    m_session.viewport().setOptions(options);
}

} // namespace boneless
