#pragma once

#include "app/editor/paint/paint_session.h"

class QTreeWidget;

namespace boneless {

/// The tree of parts: selects, renames, hides, and reparents by dragging.
class PartTree : public QWidget {
    Q_OBJECT

public:
    explicit PartTree(PaintSession& session);

private:
    QWidget* createButtons();
    void refresh();

    PaintSession& m_session;
    QTreeWidget* m_tree;
    /// The ids and parents on show.
    std::vector<std::pair<int, int>> m_shape;
};

} // namespace boneless
