#include "app/editor/document/document.h"

#include "core/base/files.h"
#include "core/jobs/jobs.h"
#include "core/parts/rig_edits.h"
#include "core/project/project_file.h"

#include <QFileInfo>

namespace boneless {
namespace {

auto paintOf(auto& project)
{
    return std::tie(project.surface, project.shelvedPaint, project.rig, project.outfit, project.bake.sockets);
}

} // namespace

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
        m_document.announce();
    }

    ExportSettings& otherOutput() const { return m_other.output; }

private:
    Document& m_document;
    mutable Project m_other;
};

void Document::open(const QString& path)
{
    const QFileInfo file(path);
    if (!file.isDir())
        requireReadableFile(path);
    Warnings warnings;
    Project project = openProject(file.absoluteFilePath(), warnings);
    begin(std::move(project), isProjectFile(path) ? file.absoluteFilePath() : QString(), warnings);
}

void Document::recover(Project project, const QString& path)
{
    begin(std::move(project), path, {});
    m_undoStack.resetClean();
}

void Document::begin(Project project, const QString& path, const Warnings& warnings)
{
    m_project = std::move(project);
    m_warnings = warnings;
    m_path = path;
    m_fitted = m_project;
    m_canvas = nullptr;
    m_carried = {};
    m_undoStack.clear();
    Q_EMIT opened();
    announce();
}

void Document::announce()
{
    refit();
    Q_EMIT changed();
    Q_EMIT shownChanged();
}

void Document::refit()
{
    m_fitted = m_project;
    if (!m_canvas || isFitted(m_project, *m_canvas))
        return;
    if (paintOf(m_project) == paintOf(m_carried.first) &&
        awaitsConversion(m_project, *m_canvas) == awaitsConversion(m_carried.first, *m_canvas))
        paintOf(m_fitted) = paintOf(m_carried.second);
    // Carrying paint over and converting a rig are slow, and so are left to the bake.
    if (awaitsCarrying(m_fitted, *m_canvas) || awaitsConversion(m_fitted, *m_canvas))
        return;
    try {
        Progress progress;
        m_fitted = fitProject(m_fitted, *m_canvas, progress).project;
    } catch (const Error&) {
        m_fitted = m_project; // The bake reports why.
    }
}

void Document::setFit(std::shared_ptr<const Canvas> canvas, const Project& requested, const Project& fitted)
{
    if (canvas == m_canvas && isFitted(m_fitted, *canvas))
        return;
    m_canvas = std::move(canvas);
    m_carried = {requested, fitted};
    const Project before = m_fitted;
    refit();
    if (m_fitted != before)
        Q_EMIT shownChanged();
}

void Document::adoptFit()
{
    if (m_fitted != m_project)
        m_undoStack.push(new EditCommand(tr("Keep Carried Paint"), *this, m_fitted));
}

void Document::remember(const std::function<void(ExportSettings&)>& change)
{
    const ExportSettings before = m_project.output;
    change(m_project.output);
    if (m_project.output == before)
        return;
    for (int step = 0; step < m_undoStack.count(); ++step)
        change(static_cast<const EditCommand*>(m_undoStack.command(step))->otherOutput());
    m_undoStack.resetClean();
    announce();
}

void Document::reload()
{
    edit(tr("Reload Model"), [this](Project& project) { project.import.revision = ++m_revisions; });
}

void Document::saveAs(const QString& path)
{
    saveProject(m_project, path);
    m_path = path;
    m_undoStack.setClean();
    Q_EMIT saved();
}

/// Paint that an edit leaves alone stays as it was stored, so that trying a setting and going back loses none.
void Document::keepStoredPaint(Project& edited) const
{
    // Curves that merely follow a renamed clip will be converted under that name anyway.
    const bool staysConverted = m_canvas && awaitsConversion(m_project, *m_canvas) &&
                                (edited.rig == m_fitted.rig || edited.bake.clipEdits != m_fitted.bake.clipEdits);
    if (staysConverted)
        edited.rig = m_fitted.rig;
    if (m_project.surface && m_project.dependsOnSurface() && paintOf(std::as_const(edited)) == paintOf(m_fitted))
        paintOf(edited) = paintOf(m_project);
    if (staysConverted)
        edited.rig.parts.clear();
}

void Document::edit(const QString& description, const std::function<void(Project&)>& change)
{
    Project edited = m_fitted;
    try {
        change(edited);
        validate(edited.rig);
        if (m_canvas && m_fitted.surface.isSameAs(m_canvas->surface())) {
            requireLocksKept(m_fitted.rig, edited.rig);
            followMasks(m_fitted.rig, edited.rig, *m_canvas);
        }
        validate(edited.outfit);
    } catch (const Error& error) {
        Q_EMIT notice(error.message());
        Q_EMIT shownChanged(); // Puts the control that made the change back.
        return;
    }
    if (edited == m_fitted)
        return;
    keepStoredPaint(edited);
    m_undoStack.push(new EditCommand(description, *this, std::move(edited)));
}

} // namespace boneless
