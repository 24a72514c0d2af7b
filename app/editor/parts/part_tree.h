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
    void countFaces();

    PaintSession& m_session;
    QTreeWidget* m_tree;
    /// Open, then shut.
    std::array<QIcon, 2> m_padlocks;
    /// The ids and parents on show.
    std::vector<std::pair<int, int>> m_shape;
    /// By id, and the masks that they were counted in.
    std::map<int, std::size_t> m_faceCounts;
    std::pair<Labels, std::vector<Mask>> m_counted;
};

} // namespace boneless
