#include "app/editor/document.h"

#include "core/base/files.h"
#include "core/jobs/jobs.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace boneless {

class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(const QString& description, Document& document, Project project)
        : QUndoCommand(description), m_document(document), m_other(std::move(project))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        std::swap(m_document.m_project, m_other);
        Q_EMIT m_document.changed();
    }

private:
    Document& m_document;
    Project m_other;
};

void Document::open(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isDir())
        requireReadableFile(path);
    Warnings warnings;
    m_project = openProject(file.absoluteFilePath(), warnings);
    m_warnings = warnings;
    m_path = isProjectFile(path) ? file.absoluteFilePath() : QString();
    m_undoStack.clear();
    Q_EMIT opened();
    Q_EMIT changed();
}

void Document::saveAs(const QString& path)
{
    saveProject(m_project, path);
    m_path = path;
    m_undoStack.setClean();
}

void Document::edit(const QString& description, const std::function<void(Project&)>& change)
{
    Project edited = m_project;
    try {
        change(edited);
    } catch (const Error& error) {
        Q_EMIT editRefused(error.message());
        Q_EMIT changed(); // Puts the control that made the change back.
        return;
    }
    if (edited != m_project)
        m_undoStack.push(new EditCommand(description, *this, std::move(edited)));
}

} // namespace boneless
