#pragma once

#include <QObject>

class QMainWindow;
class QMenu;

namespace boneless {

class BakeWorker;
class Document;
class Error;
class ViewportWidget;

/// The File menu: opening, saving and exporting, with their dialogs.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(QMainWindow& window, Document& document, BakeWorker& worker);

    void addTo(QMenu& menu, ViewportWidget& viewport);
    /// Asks about unsaved changes first, and reports a failure. With an empty path it asks for one.
    void open(const QString& path);
    /// Offers to save if need be. False if the user would rather stay.
    bool mayDiscard();

private:
    bool save();
    bool saveAs();
    void chooseExportFolder();
    void exportAgain();
    void savePicture(ViewportWidget& viewport);
    void chooseBlender();
    void reportExportFailure(const Error& error);
    void report(const Error& error);
    QString startFolder() const;

    QMainWindow& m_window;
    Document& m_document;
    BakeWorker& m_worker;
};

} // namespace boneless
