#pragma once

#include "core/project/project.h"

#include <QUndoStack>

#include <functional>

namespace boneless {

/// The open project. Every change to it is an undo step.
class Document : public QObject {
    Q_OBJECT

public:
    const Project& project() const { return m_project; }
    /// The project's file; empty until it is saved.
    const QString& path() const { return m_path; }
    const Warnings& warnings() const { return m_warnings; }
    bool isOpen() const { return !m_project.import.model.isEmpty(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// A project, or a model for a new one. If this throws, the document is as it was.
    void open(const QString& path);
    void saveAs(const QString& path);

    /// A change that throws is reported through editRefused(), and one that changes nothing is dropped.
    void edit(const QString& description, const std::function<void(Project&)>& change);

Q_SIGNALS:
    /// Comes before changed() when the project is another one.
    void opened();
    void changed();
    void editRefused(const QString& message);

private:
    class EditCommand;

    Project m_project;
    QString m_path;
    Warnings m_warnings;
    QUndoStack m_undoStack;
};

} // namespace boneless
