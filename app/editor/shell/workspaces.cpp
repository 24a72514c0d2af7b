#include "app/editor/shell/workspaces.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

#include <ranges>

namespace boneless {
namespace {

constexpr auto layoutSetting = "layouts";

QString keyOf(Workspace workspace)
{
    return std::array{"bake", "parts", "zones", "compare"}[static_cast<int>(workspace)];
}

} // namespace

Workspaces::Workspaces(QMainWindow& window, PaintSession& session, QMenu& menu)
    : m_window(window), m_session(session), m_menu(menu), m_layouts(QSettings().value(layoutSetting).toMap())
{
    setObjectName("workspaces");
    setDrawBase(false);
    setFocusPolicy(Qt::TabFocus);
    setUsesScrollButtons(false);
    setStyleSheet("QTabBar::tab { padding: 4px 22px; border: 0 } QTabBar::tab:selected:enabled { background: "
                  "palette(highlight) }");
    const QStringList tips{tr("Bake an animated model's motion."),
                           tr("Make a still model move, by painting masks and placing pivots."),
                           tr("Hide what clothing covers."), tr("See what a crowd costs with skeletons, and without.")};
    for (const QString& title : {tr("Bake"), tr("Parts"), tr("Zones"), tr("Compare")}) {
        const int index = addTab(title);
        setTabToolTip(index, tips[index]);
        menu.addAction(fill(tr("%1 Workspace"), title), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { setCurrentIndex(index); });
    }
    m_arranging = menu.addAction(tr("Rearrange Panels"), this, &Workspaces::showTitles);
    m_arranging->setObjectName("rearrangePanels");
    m_arranging->setCheckable(true);
    menu.addAction(tr("Reset Panels"), this, &Workspaces::resetLayouts)->setObjectName("resetPanels");
    menu.addSeparator();
    setEnabled(false);
    window.menuBar()->setCornerWidget(this);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    connect(this, &QTabBar::currentChanged, this, [this](int index) { enter(static_cast<Workspace>(index)); });
    connect(&session.document(), &Document::changed, this, &Workspaces::showInstances);
    connect(&session.document(), &Document::opened, this, [this] {
        setEnabled(true);
        m_projectInstances = 0;
        enter(static_cast<Workspace>(currentIndex()));
    });
}

void Workspaces::addGroup(Qt::DockWidgetArea area, int height, const std::vector<Panel>& panels)
{
    QDockWidget* previous = nullptr;
    for (const Panel& panel : panels) {
        auto* dock = new QDockWidget(panel.title, &m_window);
        dock->setObjectName(QString(panel.id) + "Dock");
        dock->setWidget(panel.content);
        dock->setMinimumWidth(area == Qt::LeftDockWidgetArea ? 320 : 340);
        m_window.addDockWidget(area, dock);
        if (previous != nullptr)
            m_window.tabifyDockWidget(previous, dock);
        dock->hide();
        previous = dock;
        connect(dock->toggleViewAction(), &QAction::toggled, this, &Workspaces::showTitles, Qt::QueuedConnection);
        connect(dock, &QDockWidget::dockLocationChanged, this, &Workspaces::showTitles, Qt::QueuedConnection);
        m_menu.addAction(dock->toggleViewAction());
        m_docks.push_back({dock, panel.shownIn, height});
    }
    m_firstLayout = m_window.saveState();
}

void Workspaces::enter(Workspace workspace)
{
    if (!isEnabled())
        return;
    if (const std::optional<Workspace> left = std::exchange(m_entered, workspace); left != workspace) {
        if (left)
            m_layouts[keyOf(*left)] = m_window.saveState(static_cast<int>(m_docks.size()));
        m_session.set(&PaintState::workspace, workspace);
        arrange(workspace);
    }
    ViewOptions options = m_session.viewport().options();
    options.mode = std::array{ViewMode::SideBySide, ViewMode::Alone, ViewMode::Alone,
                              ViewMode::Field}[static_cast<int>(workspace)];
    options.isCrowd = workspace == Workspace::Compare;
    m_session.viewport().setOptions(options);
    m_session.viewport().setFocus();
}

/// The number of docks serves as a layout's version.
void Workspaces::arrange(Workspace workspace)
{
    for (const Dock& dock : m_docks)
        dock.widget->toggleViewAction()->setVisible(dock.shownIn.contains(workspace));
    if (m_window.restoreState(m_layouts.value(keyOf(workspace)).toByteArray(), static_cast<int>(m_docks.size())))
        return;
    m_window.restoreState(m_firstLayout);
    for (const Dock& dock : m_docks)
        dock.widget->setVisible(dock.shownIn.contains(workspace));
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
}

/// A tab already names its panel, so the title bar is only needed there as a handle to move it by.
void Workspaces::showTitles()
{
    for (const Dock& dock : m_docks) {
        const bool hasTab = std::ranges::any_of(m_window.tabifiedDockWidgets(dock.widget),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        const bool hidesTitle = hasTab && !dock.widget->isFloating() && !m_arranging->isChecked();
        const QWidget* blank = dock.widget->titleBarWidget();
        if (hidesTitle != (blank != nullptr)) {
            dock.widget->setTitleBarWidget(hidesTitle ? new QWidget : nullptr);
            delete blank;
        }
    }
}

void Workspaces::resetLayouts()
{
    m_layouts.clear();
    if (m_entered)
        arrange(*m_entered);
}

void Workspaces::rememberLayouts()
{
    if (m_entered)
        m_layouts[keyOf(*m_entered)] = m_window.saveState(static_cast<int>(m_docks.size()));
    QSettings().setValue(layoutSetting, m_layouts);
}

void Workspaces::reveal(Workspace workspace, const QString& panel)
{
    setCurrentIndex(static_cast<int>(workspace));
    auto* dock = m_window.findChild<QDockWidget*>(panel + "Dock");
    dock->show();
    dock->raise();
}

void Workspaces::showInstances()
{
    const int instances = m_session.project().preview.instances;
    if (std::exchange(m_projectInstances, instances) == instances)
        return;
    ViewOptions options = m_session.viewport().options();
    options.instances = instances > 1 ? instances : ViewOptions().instances;
    options.mode = instances > 1 ? ViewMode::Field : options.mode;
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
