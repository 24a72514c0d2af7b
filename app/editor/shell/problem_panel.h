#pragma once

#include "app/editor/document/playback.h"
#include "app/editor/paint/paint_session.h"

#include <QListWidget>

namespace boneless {

/// The failure and the warnings. Choosing one selects the part, layer, clip or object that it names.
class ProblemPanel : public QListWidget {
    Q_OBJECT

public:
    ProblemPanel(PaintSession& session, const BakeWorker& worker, Playback& playback);

Q_SIGNALS:
    /// The problem lies in this workspace, and with a `panel` in the one of that id.
    void pointedTo(boneless::Workspace workspace, const QString& panel);
    /// The problem is that the bake misses its budget.
    void pointedToWorstFrame();

private:
    void select(const Problem& problem);

    PaintSession& m_session;
    Playback& m_playback;
    /// One for each row.
    Warnings m_problems;
};

/// Those of the project's file, and of the bake.
Warnings warningsOf(const Document& document, const BakeOutcome& outcome);

} // namespace boneless
