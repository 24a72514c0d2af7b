#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace boneless {

class BakeWorker;
class Document;
class Error;
class ViewportWidget;
struct Project;

/// The File menu: opening, saving and exporting, with their dialogs.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QMainWindow& window, Document& document, BakeWorker& worker);

    void addTo(QMenu& menu, ViewportWidget& viewport);
    /// Asks about unsaved changes first, and reports a failure. With an empty path it asks for one.
    void open(const QString& path);
    /// Asks about a running export and unsaved changes. False if the user would rather stay.
    bool mayQuit();

private:
    bool mayDiscard();
    bool confirms(const QString& question);
    bool save();
    bool saveAs();
    void chooseExportFolder();
    void exportAgain();
    void savePicture(ViewportWidget& viewport);
    void chooseBlender();
    void reportExport(const QString& folder, const QStringList& warnings);
    void reportExportFailure(const Error& error, const Project& project, const QString& folder);
    void report(const Error& error);
    QString startFolder() const;

    QMainWindow& m_window;
    Document& m_document;
    BakeWorker& m_worker;
};

} // namespace boneless
