#pragma once

#include "app/editor/paint/paint_session.h"
#include "core/zones/posed_layers.h"

#include <QTimer>

namespace boneless {

/// Keeps the viewport's marks in step with the session: part and zone colours, heat maps, what is hidden, and warnings.
class MarkPainter : public QObject {
    Q_OBJECT

public:
    explicit MarkPainter(PaintSession& session);

    /// Also takes away what the next two have shown.
    void repaint();
    /// For a gesture under way. Their cost follows what they are given, not the mesh.
    void showValues(std::span<const Footprint::Touch> touches, std::span<const std::uint16_t> values);
    void highlight(std::span<const Index> faces, float amount = 1);
    /// Lights up these faces alone, as what a click would take.
    void showHover(std::vector<Index> faces);
    bool isHovered(Index face) const { return std::ranges::binary_search(m_hovered, face); }
    /// All of a mask that is not in the project yet.
    void showMask(std::span<const std::uint16_t> values);

    /// The pose has changed, so other skin may poke through.
    void followPose();
    std::size_t pokingFaces() const { return m_poking.size(); }

Q_SIGNALS:
    void pokeThroughFound();

private:
    MarkStyle markParts(std::vector<Mark>& marks);
    void markPartColors(std::vector<Mark>& marks) const;
    void markZones(std::vector<Mark>& marks) const;
    void markSelection(std::vector<Mark>& marks) const;
    void findPoking();
    void showValue(Index point, std::uint16_t value, Marks& marks) const;

    PaintSession& m_session;
    std::weak_ptr<const Preview> m_preview;
    Adjacency m_verticesAtPoint;
    std::vector<Triangle> m_faces;
    /// Where the selected part's mask counts. Empty for everywhere.
    std::vector<bool> m_onFaces;
    std::optional<LayerFaces> m_layerFaces;
    std::vector<Index> m_poking;
    /// In rising order.
    std::vector<Index> m_hovered;
    QTimer m_pokeTimer;
};

} // namespace boneless
