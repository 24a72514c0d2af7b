#pragma once

#include "core/project/project.h"

#include <QObject>

class QMainWindow;

namespace boneless {

class BakeWorker;
class Document;
struct Source;

/// Exports with the questions that it takes, and knows whether the folder still matches the project.
class ExportActions : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { NotExported, Exporting, UpToDate, OutOfDate };

    ExportActions(QMainWindow& window, Document& document, BakeWorker& worker);

    /// The first time, both ask for an engine and a folder.
    void chooseFolderAndExport();
    void exportAgain();
    /// The first real engine takes the place of the default, which returns when none is left.
    void chooseEngine(Engine engine, bool isWanted);
    State state() const;

Q_SIGNALS:
    void stateChanged();

private:
    bool asksForEngine();
    void checkNewSource();
    void keepNumbers(const QString& model, const ClipNumbers& numbers);
    void reportExport(const Project& project, const QString& folder, const QStringList& warnings);
    void reportFailure(const Error& error, const Project& project, const QString& folder);

    QMainWindow& m_window;
    Document& m_document;
    BakeWorker& m_worker;
    /// What the folder is known to hold, and the reading of the model's files that this is known for.
    std::optional<Project> m_exported;
    std::weak_ptr<const Source> m_checkedSource;
    int m_checkedReadings = 0;
};

/// In the order of Engine.
QStringList engineTitles();

} // namespace boneless
