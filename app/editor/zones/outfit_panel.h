#pragma once

#include "app/editor/paint/mark_painter.h"

class QLabel;
class QTreeWidget;

namespace boneless {

/// The layers from the body outward: which are worn, each one's mask, and the triangles saved.
class OutfitPanel : public QWidget {
    Q_OBJECT

public:
    OutfitPanel(PaintSession& session, BakeWorker& worker, const MarkPainter& marks);

private:
    QWidget* createButtons();
    void listGarments(QMenu& menu);
    void addGarment(const QString& object);
    void moveLayer(int steps);
    void removeLayer();
    void refresh();

    PaintSession& m_session;
    QTreeWidget* m_layers;
    QLabel* m_saved;
};

} // namespace boneless
