#pragma once

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"
#include "app/editor/paint/paint_state.h"
#include "viewport/viewport_widget.h"

namespace boneless {

/// What the tools and the panels of the Parts and Zones workspaces share: the state, and the edits that it aims.
class PaintSession : public QObject {
    Q_OBJECT

public:
    PaintSession(Document& document, const BakeWorker& worker, ViewportWidget& viewport);

    Document& document() const { return m_document; }
    const Project& project() const { return m_document.project(); }
    ViewportWidget& viewport() const { return m_viewport; }
    const PaintState& state() const { return m_state; }
    void set(const std::function<void(PaintState&)>& change);
    template <typename T>
    void set(T PaintState::* member, const std::type_identity_t<T>& value)
    {
        set([&](PaintState& state) { state.*member = value; });
    }

    /// Only the viewport hears of it, so that a slider stays fluid.
    void setParameter(const QString& name, float value);

    /// The model on show. Null until there is one that the project's paint fits.
    const Canvas* canvas() const;
    /// Null unless there is a canvas and a bake of it.
    const Bake* bake() const;
    /// The selected one, or null.
    const Part* part() const { return project().rig.find(m_state.part); }
    /// For each layer. The body is always on.
    std::vector<bool> worn() const;

    /// Does nothing without a canvas.
    void edit(const QString& description, const std::function<void(Project&, const Canvas&)>& change);
    /// Gives the faces' polygons to the selected part or zone, which is made if need be; or takes them from it.
    void assignFaces(std::vector<Index> faces, bool takesAway);
    /// The selected part's own. These two need a canvas.
    std::vector<Index> facesOfPart() const;
    void setFaces(const QString& description, const std::vector<Index>& faces);
    /// The selected part's weights or phases, as a stroke would start from them.
    MaskValues mask() const;
    /// An absent mask drops it.
    void setMask(const QString& description, const Mask& mask);
    void addPart(int parent);

Q_SIGNALS:
    /// The state, the project or the model on show has changed.
    void changed();

private:
    void editMasks(const QString& description, const std::function<void(Rig&, Part&, const Canvas&)>& change);
    void assignZone(std::vector<Index> faces, bool takesAway);
    void refresh();
    void showInstance();

    Document& m_document;
    ViewportWidget& m_viewport;
    std::shared_ptr<const Canvas> m_canvas;
    PaintState m_state;
};

/// As 0xRRGGBB. Neighbouring numbers get colours far apart.
std::uint32_t labelColor(int number);

} // namespace boneless
