#pragma once

#include "app/editor/bake_worker.h"
#include "app/editor/document.h"
#include "app/editor/file_actions.h"
#include "app/editor/paint/paint_tool.h"
#include "app/editor/playback.h"

#include <QMainWindow>

namespace boneless {

class SocketPanel;

/// Wires the document, the worker and the clock to the viewport and the panels.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path) { m_files.open(path); }

    Document& document() { return m_document; }
    BakeWorker& worker() { return m_worker; }
    Playback& playback() { return m_playback; }
    ViewportWidget& viewport() { return *m_viewport; }

    PaintSession& session() { return m_session; }

Q_SIGNALS:
    void modelFirstShown();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createCentre(SocketPanel& sockets);
    void createPanels(SocketPanel& sockets, QMenu& windowMenu);
    void connectParts();
    void showOutcome();
    void updateTitle();

    Document m_document;
    BakeWorker m_worker;
    Playback m_playback;
    FileActions m_files;
    ViewportWidget* m_viewport;
    PaintSession m_session;
    ShownSurface m_surface;
    MarkPainter m_marks;
    /// Of the model that the camera was last fitted to; 0 until a newly opened one shows.
    float m_framedSize = 0;
};

} // namespace boneless
