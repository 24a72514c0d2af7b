#pragma once

#include "app/editor/shell/export_actions.h"

class QMenu;

namespace boneless {

class ViewportWidget;

/// The File menu: opening and saving, with their dialogs.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QMainWindow& window, Document& document, BakeWorker& worker);

    void addTo(QMenu& menu, ViewportWidget& viewport);
    /// Asks about unsaved changes first, and reports a failure. With an empty path it asks for one.
    void open(const QString& path);
    /// Asks about a running export and unsaved changes. False if the user would rather stay.
    bool mayQuit();
    ExportActions& exports() { return m_exports; }

private:
    bool mayDiscard();
    bool confirms(const QString& question);
    bool save();
    bool saveAs();
    void savePicture(ViewportWidget& viewport);
    void chooseBlender();
    void report(const Error& error);

    QMainWindow& m_window;
    Document& m_document;
    BakeWorker& m_worker;
    ExportActions m_exports;
};

} // namespace boneless
