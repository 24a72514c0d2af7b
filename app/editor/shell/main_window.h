#pragma once

#include "app/editor/compare/analyst.h"
#include "app/editor/document/autosave.h"
#include "app/editor/document/document.h"
#include "app/editor/document/playback.h"
#include "app/editor/paint/paint_tool.h"
#include "app/editor/shell/file_actions.h"
#include "app/editor/shell/presenter.h"

#include <QMainWindow>

namespace boneless {

class SocketPanel;
class Timeline;
class Workspaces;

/// Wires the document, the worker and the clock to the viewport and the panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path) { m_files.open(path); }

    void offerRecovery() { m_autosave.offerRecovery(*this); }

    Document& document() { return m_document; }
    BakeWorker& worker() { return m_worker; }
    Playback& playback() { return m_playback; }
    ViewportWidget& viewport() { return *m_viewport; }

    PaintSession& session() { return m_session; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* createCentre(SocketPanel& sockets);
    void createPanels(SocketPanel& sockets, QMenu& windowMenu);
    void connectSignals();

    void updateTitle();

    Document m_document;
    BakeWorker m_worker;
    Analyst m_analyst;
    Autosave m_autosave;
    Playback m_playback;
    FileActions m_files;
    ViewportWidget* m_viewport;
    PaintSession m_session;
    ShownSurface m_surface;
    MarkPainter m_marks;
    Presenter m_presenter;
    Timeline* m_timeline = nullptr;
    Workspaces* m_workspaces = nullptr;
};

} // namespace boneless
