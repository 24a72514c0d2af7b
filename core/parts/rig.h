#pragma once

#include "core/paint/file_masks.h"
#include "core/parts/driver.h"

namespace boneless {

namespace limits {
inline constexpr int parts = 255;
inline constexpr int partDepth = 8;
inline constexpr int motionsPerPart = 256;
inline constexpr int parameters = 32;
} // namespace limits

/// What a driver's value means: metres along the axis; degrees about it, by the right hand; or growth, where 0 is the
/// rest size and 1 doubles it, all round or along the axis alone. Wind bends the axis away from the wind, by that many
/// degrees at a strength of 1.
enum class MotionKind : std::uint8_t { Turn, Slide, Scale, Stretch, Wind };

struct Motion {
    MotionKind kind = MotionKind::Turn;
    /// In the bind pose. Not zero.
    Vec3 axis{0, 0, 1};
    Driver driver;
    /// For the wind, from 0 to 1. With the driver's frequency it decides the rest of the driver; see windMotion().
    float stiffness = 0;
    bool operator==(const Motion&) const = default;
};

/// `pointing` runs from the pivot to the tip. It sways `frequency` times a second.
Motion windMotion(const Vec3& pointing, float stiffness, float frequency);

/// Whether each connected piece of a part's mask has its own pivot, axes and phase, and how the phases are dealt.
enum class Pieces : std::uint8_t { Together, InOrder, AtRandom };

struct Part {
    /// From 1 to 255. It never changes, since games and vertex colours refer to it.
    int id = 1;
    QString name;
    /// An id, or 0.
    int parent = 0;
    Vec3 pivot{0};
    /// They apply in order.
    std::vector<Motion> motions;
    Pieces pieces = Pieces::Together;
    /// How far each point follows. Where the part also has faces in Rig::faceParts, it counts on those alone.
    Mask weights;
    /// How late each point follows. Absent: by its piece.
    Mask phases;
    /// Read from the model when the project is opened, in place of painting.
    std::vector<MaskSource> facesFrom;
    std::optional<MaskSource> weightsFrom;
    std::optional<MaskSource> phasesFrom;
    /// Whether the editor keeps the pivot where the mask meets its parent.
    bool hasAutomaticPivot = false;
    /// The editor's tools leave its masks, its faces and its pivot alone.
    bool isLocked = false;
    /// Pieces whose pivots came from a file. Each has three entries: its middle, its pivot, and the way that it points.
    Frozen<std::vector<Vec3>> givenPieces{};

    std::uint32_t saltOf(std::size_t motion) const { return 2 * (id * limits::motionsPerPart + motion); }
    bool operator==(const Part&) const = default;
};

/// How instances differ, either way: as a share of their size, and in degrees of hue.
struct Variation {
    float scale = 0;
    float hue = 0;
    bool operator==(const Variation&) const = default;
};

/// Writes one number about each vertex into a channel, for the artist's own shaders.
struct ChannelRoute {
    enum class Value : std::uint8_t { Id, Weight, Phase, PivotX, PivotY, PivotZ, AxisX, AxisY, AxisZ };
    enum class Target : std::uint8_t { R, G, B, A, U1, V1, U2, V2, U3, V3, U4, V4, U5, V5, U6, V6 };

    Value value = Value::Id;
    /// An id, or 0 for the innermost part that each vertex follows.
    int part = 0;
    Target target = Target::A;

    /// 0 for a colour channel.
    int uvSet() const { return target <= Target::A ? 0 : static_cast<int>(target) / 2 - 1; }
    int component() const { return static_cast<int>(target) % (uvSet() == 0 ? 4 : 2); }
    bool operator==(const ChannelRoute&) const = default;
};

constexpr auto spellings(MotionKind /*unused*/)
{
    return std::array{"turn", "slide", "scale", "stretch", "wind"};
}
constexpr auto spellings(Pieces /*unused*/)
{
    return std::array{"together", "in-order", "at-random"};
}
constexpr auto spellings(ChannelRoute::Value /*unused*/)
{
    return std::array{"id", "weight", "phase", "pivot-x", "pivot-y", "pivot-z", "axis-x", "axis-y", "axis-z"};
}
constexpr auto spellings(ChannelRoute::Target /*unused*/)
{
    return std::array{"r", "g", "b", "a", "u1", "v1", "u2", "v2", "u3", "v3", "u4", "v4", "u5", "v5", "u6", "v6"};
}

/// The clip in which no curve of a clip plays.
inline constexpr auto restClipName = "rest";

/// A tree of parts, and what drives them.
struct Rig {
    std::vector<Part> parts;
    /// The id of the part that each face belongs to.
    Labels faceParts;
    std::vector<Parameter> parameters;
    Variation variation;
    std::vector<ChannelRoute> routes;
    /// The UV set that addresses textures for Unreal's Pivot Painter 2. Unset: none are written.
    std::optional<int> pivotPainterUvSet{};

    /// Null if there is none.
    const Part* find(int id) const;
    Part* find(int id);
    /// Indices into `parts`, each child before its parent: the order in which they move a vertex.
    std::vector<std::size_t> childrenFirst() const;
    /// Whether `id` is `ancestor` or lies below it.
    bool isWithin(int id, int ancestor) const;
    bool feelsWind() const;
    /// Of the clips that curves name, in order of first use.
    QStringList clipNames() const;

    /// With the lowest free id, and the name made unique. Throws if there is no room.
    Part& addPart(const QString& name, int parent = 0);
    /// Its children move up to its parent.
    void removePart(int id);
    /// Adds it if it is new.
    Parameter& parameterNamed(const QString& name);
    /// An empty `name` removes it; drivers follow either way.
    void renameParameter(const QString& oldName, const QString& name);

    bool operator==(const Rig&) const = default;
};

/// Throws unless the tree, the names and every reference hold together.
void validate(const Rig& rig);

} // namespace boneless
