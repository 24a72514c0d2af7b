#pragma once

#include "core/motion/model.h"
#include "core/parts/wind.h"
#include "core/zones/outfit.h"

namespace boneless {

/// Alone and Field show the bake without its source: one instance, or many.
enum class ViewMode : std::uint8_t { SideBySide, Overlay, HeatMap, Alone, Field };

struct ViewOptions {
    ViewMode mode = ViewMode::SideBySide;
    bool showSkeleton = false;
    bool showWireframe = false;
    /// 0 is the full mesh.
    std::size_t lod = 0;
    /// For ViewMode::Field.
    int instances = 100;
    /// Whether each instance plays its own clip and phase, and whether a skeleton then moves it instead of the bake.
    bool isCrowd = false;
    bool isSkeletal = false;
    /// Whether a field leaves out what is out of view, and gives each instance the LOD that its distance allows.
    bool picksLods = true;
    /// Whether each instance of a crowd is always between two clips.
    bool isFading = false;
    /// Whether bones are posed in a pass of their own, where the bake allows.
    bool posesBones = true;
    /// With the shadow on it. A crowd that is being timed casts none.
    bool showsGround = true;
};

/// A clip that plays over the others.
struct LayerState {
    Moment moment;
    float weight = 0;
    /// It moves this bone and those beneath it. Empty for all.
    QString bone{};
    bool isAdditive = false;
    bool operator==(const LayerState&) const = default;
};

/// The one clock of both sides. A moment's seconds may run up to its clip's period.
struct Playhead {
    Moment current;
    /// Shows with a weight of 1 - `weight`.
    Moment fadingOut;
    float weight = 1;
    /// What waves and spins follow. It does not start again when a clip loops.
    double clock = 0;
    /// A clip of the parts that plays over the baked one.
    Moment triggered;
    LayerState layer{};
    bool operator==(const Playhead&) const = default;
};

/// What a game would set on the instance.
struct InstanceValues {
    /// By name. The others have their defaults.
    std::map<QString, float> parameters;
    /// For each layer. Layers past its end are whole.
    std::vector<ZoneMask> hiddenZones;
    Wind wind{};
    bool operator==(const InstanceValues&) const = default;
};

/// What Mark::value stands for: nothing; 0xRRGGBB; or a weight from 0 to 1, as a heat map or in greys.
enum class MarkStyle : std::uint8_t { None, Color, Heat, Grey };

/// What the editor paints over one vertex of the bake.
struct Mark {
    /// Below 0 where there is nothing to show.
    float value = -1;
    /// A face lights up where all its corners have 1, and warns where all have -1.
    float highlight = 0;
    /// 1 hides it, and -1 lets what is behind show through.
    float hidden = 0;
    float layer = 0;
    /// 1 on the selected part, and on what a click would take.
    float selected = 0;
    float hovered = 0;
};

/// The marks of all vertices, and which of them the GPU has yet to get.
class Marks {
public:
    void assign(std::vector<Mark> marks, MarkStyle style)
    {
        m_marks = std::move(marks);
        m_style = style;
        invalidate();
    }
    Mark& edit(Index vertex)
    {
        m_staleBlocks[vertex / blockSize] = true;
        return m_marks[vertex];
    }
    void invalidate() { m_staleBlocks.assign((m_marks.size() + blockSize - 1) / blockSize, true); }

    const std::vector<Mark>& all() const { return m_marks; }
    MarkStyle style() const { return m_style; }

    /// Calls upload(first, marks) for each run that has changed since the last call.
    template <typename Upload>
    void takeChanges(const Upload& upload)
    {
        for (auto run = std::ranges::find(m_staleBlocks, true); run != m_staleBlocks.end();) {
            const auto end = std::find(run, m_staleBlocks.end(), false);
            const std::size_t first = (run - m_staleBlocks.begin()) * blockSize;
            upload(first, std::span(m_marks).subspan(
                              first, std::min<std::size_t>((end - run) * blockSize, m_marks.size() - first)));
            std::fill(run, end, false);
            run = std::find(end, m_staleBlocks.end(), true);
        }
    }

private:
    static constexpr std::size_t blockSize = 64;

    std::vector<Mark> m_marks;
    std::vector<bool> m_staleBlocks;
    MarkStyle m_style = MarkStyle::None;
};

/// All that a frame depends on, besides the preview and the camera.
struct ViewState {
    ViewOptions options;
    Playhead playhead;
    InstanceValues instance;
    Marks marks;
    /// SharedShader::table for a rig that is being dragged, until it is uploaded.
    std::vector<Vec4> draggedTable;
    /// How many of a field's instances to draw at most.
    int affordableInstances = std::numeric_limits<int>::max();
};

} // namespace boneless
