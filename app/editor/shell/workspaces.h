#pragma once

#include "app/editor/paint/paint_session.h"

#include <QTabBar>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace boneless {

/// The tabs in the menu bar that switch between the workspaces, each with its own docks and view. Nothing shows until a
/// document is opened.
class Workspaces : public QTabBar {
    Q_OBJECT

public:
    struct Panel {
        const char* id;
        QString title;
        QWidget* content;
        std::set<Workspace> shownIn;
    };

    Workspaces(QMainWindow& window, PaintSession& session, QMenu& menu);

    /// Docks that share a place as tabs, the first on top. `height` is in pixels, and only a wish.
    void addGroup(Qt::DockWidgetArea area, int height, const std::vector<Panel>& panels);
    /// Goes to the workspace and the view that a newly opened project calls for.
    void suitProject();
    void reveal(Workspace workspace, const QString& panel);
    /// Stores the docks' places for the next start.
    void rememberLayouts();

private:
    struct Dock {
        QDockWidget* widget;
        std::set<Workspace> shownIn;
        int height;
    };

    void enter(Workspace workspace);
    void arrange(Workspace workspace);
    void resetLayouts();
    void showInstances();
    void showTitles();

    QMainWindow& m_window;
    PaintSession& m_session;
    QMenu& m_menu;
    QAction* m_arranging = nullptr;
    std::vector<Dock> m_docks;
    /// Dock layouts as QMainWindow saves them: the default one, and that of each workspace that has been entered.
    QByteArray m_firstLayout;
    QVariantMap m_layouts;
    std::optional<Workspace> m_entered;
    int m_projectInstances = 0;
};

} // namespace boneless
