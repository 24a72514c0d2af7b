#pragma once

#include "core/project/project.h"

#include <QUndoStack>

#include <functional>

namespace boneless {

/// The open project. Every change to it is an undo step.
class Document : public QObject {
    Q_OBJECT

public:
    /// With its paint on the model as that now is. The first edit to the paint makes that fit part of the project.
    const Project& project() const { return m_fitted; }
    /// As it is saved and baked.
    const Project& stored() const { return m_project; }
    /// The project's file; empty until it is saved.
    const QString& path() const { return m_path; }
    const Warnings& warnings() const { return m_warnings; }
    bool isOpen() const { return !m_project.import.model.isEmpty(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// A project, or a model for a new one. If this throws, the document is as it was.
    void open(const QString& path);
    /// Takes up work that was never saved. `path` may be empty.
    void recover(Project project, const QString& path);
    void saveAs(const QString& path);

    /// A change that throws is reported through notice(), and one that changes nothing is dropped.
    void edit(const QString& description, const std::function<void(Project&)>& change);

    /// For what belongs to exporting, such as its folder. It is no undo step: every step gets the change, so redo
    /// survives.
    void remember(const std::function<void(ExportSettings&)>& change);

    /// Reads the model's files again, as an undo step.
    void reload();
    /// Learns the model from a bake of `requested`.
    void setFit(std::shared_ptr<const Canvas> canvas, const Project& requested, const Project& fitted);
    void adoptFit();

Q_SIGNALS:
    /// Comes before changed() when the project is another one.
    void opened();
    void changed();
    /// Comes with changed(), and alone when only the fit has changed.
    void shownChanged();
    void saved();
    /// For the status bar.
    void notice(const QString& message);

private:
    class EditCommand;

    void begin(Project project, const QString& path, const Warnings& warnings);
    void keepStoredPaint(Project& edited) const;
    void refit();
    void announce();

    Project m_project;
    Project m_fitted;
    std::shared_ptr<const Canvas> m_canvas;
    /// The project before and after the worker's last fit, which is too slow to repeat on this thread.
    std::pair<Project, Project> m_carried;
    int m_revisions = 0;
    QString m_path;
    Warnings m_warnings;
    QUndoStack m_undoStack;
};

} // namespace boneless
