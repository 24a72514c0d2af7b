#pragma once

#include "core/bake/format/pacing.h"
#include "core/bake/format/stream_plan.h"
#include "core/bake/format/texels.h"
#include "core/parts/pivots.h"
#include "core/project/project.h"

namespace boneless {

struct BakedClip : Pacing {
    QString name;
    /// What the shader knows it by. It stays the same when an export is replaced, so there may be gaps.
    int number = 0;
    /// Among the frames of all clips.
    int firstFrame = 0;
    /// In seconds.
    double duration = 0;
    /// A loop's length. It exceeds `duration` where the last frame leads into the first rather than repeating it.
    double period = 0;
    /// Never Auto.
    LoopMode loop = LoopMode::Loop;
    std::vector<ClipEvent> events;
    /// The name of the clip that follows, if any, and the seconds of the fade to it.
    QString next{};
    double nextFade = 0;

    /// `frame` counts from the clip's first.
    double timeOf(int frame) const { return timeOfFrame(*this, duration, frame); }
    /// When to pose the source for that frame. The two frames of a jump share a time, and are posed either side.
    double poseTimeOf(int frame) const;
    /// How a part's curve is told to repeat: 0 to play once, a loop's length, or minus that of a ping-pong.
    float repeatCode() const { return static_cast<float>(std::array{period, 0.0, -duration}[static_cast<int>(loop)]); }
};

/// Where per-vertex data travels.
struct ChannelPlan {
    int firstUvSet = 1;
    int uvSets = 1;
    /// Bones for each vertex. With one, the UV set holds its index, and with more an index into
    /// Manifest::influenceTable. Each may instead have a set that holds the bone and its weight.
    int influences = 1;

    /// 1 if the next UV set holds each vertex's number among the corrected ones. That counts from 1, and 0 is none.
    int correctionUvSets = 0;
    /// Further sets that hold PaintPlan's digits.
    int paintUvSets = 0;

    bool usesTable() const { return uvSets < influences; }
    int motionUvSets() const { return uvSets + correctionUvSets; }
    int dataUvSets() const { return motionUvSets() + paintUvSets; }
};

/// What morphs do to some vertices of a skin before its bones move them.
struct Corrections {
    std::size_t elements = 0;
    /// Frames with the same morph weights share a set.
    std::size_t sets = 0;
    /// For each frame, its set as two digits.
    Section frameSets;
    /// Record `set × elements + element`, laid out as in the relative mode.
    Section offsets;
};

/// A curve's even samples in PaintPlan::curves, from -1 to 1 of its peak.
struct CurveSamples {
    int first = 0;
    int intervals = 0;
    float peak = 0;

    /// 0 for a motion that is not a curve.
    int count() const { return intervals > 0 ? intervals + 1 : 0; }
};

/// Where one part's values are among a vertex's digits, or -1. Parts that share no vertex use the same places.
struct PartLayout {
    /// Holds the part's id in the vertices that follow it.
    int idDigit = 0;
    int weightDigit = -1;
    int phaseDigit = -1;
    /// The piece's number within the part. Past 2048 pieces it runs on into the next digit.
    int pieceDigit = -1;
    int firstPiece = 0;
    int pieces = 0;
    /// For each motion. Empty for those that are not curves.
    std::vector<CurveSamples> curves;
};

/// The parts and zones of a bake. The masks themselves have gone into each vertex's digits.
struct PaintPlan {
    Rig rig;
    /// For each of the rig's parts.
    std::vector<PartLayout> parts;
    /// The parts' clips where they stack on baked ones. In the parts mode they are Manifest::clips.
    std::vector<BakedClip> triggers;
    Outfit outfit;
    int digits = 0;
    int zoneDigit = -1;
    /// Rows of digits, if there are too few UV sets for them. One set then holds a row's index.
    Section digitRows;
    /// Pivot and phase, then the turn of the axes.
    Section pieces;
    Section curves;

    bool isEmpty() const { return digits == 0; }
};

struct Placement {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
};

/// How one part holds a socket.
struct SocketHold {
    /// Into the rig's parts.
    std::size_t part = 0;
    Piece piece;
    /// From 0 to 1.
    float weight = 1;
};

struct SocketTrack {
    QString name;
    /// For each baked frame. In the parts mode, with the parameters at their defaults.
    std::vector<Vec3> positions;
    std::vector<Quat> rotations;
    /// For a socket that parts move: its place before they do, and those parts in the order that they act.
    Placement rest{};
    std::vector<SocketHold> holds{};
    /// Into Manifest::joints: the one that it hangs from, or -1.
    int joint = -1;
};

/// A node of the source's skeleton. They are listed depth first.
struct BakedJoint {
    QString name;
    /// The nearest joint above it that moves, or -1.
    int parent = -1;
    /// One past the last joint beneath it.
    int end = 0;
    /// For each baked frame, if a socket or a capsule needs it.
    std::vector<Vec3> positions{};
    std::vector<Quat> rotations{};
};

/// How one of the texture's bones hangs in the skeleton.
struct BoneLink {
    /// Where its joint lies in the mesh.
    Vec3 origin{0};
    /// Another bone, or -1.
    int parent = -1;
    /// Into Manifest::joints, or -1.
    int joint = -1;
};

/// Its ends are in its joint's frame.
struct Capsule {
    QString name;
    int joint = 0;
    Vec3 from{0};
    Vec3 to{0};
    float radius = 0;
};

/// The objects that each instance chooses among. Objects of one name count as one.
struct ObjectPlan {
    /// Empty where there is no choice.
    QStringList names;
    /// Those that an instance shows at first.
    QStringList shown;
    std::vector<Look> looks;
};

/// All that playing a bake takes, besides its mesh and texels.
struct Manifest {
    QString name;
    /// Never Auto.
    Mode mode = Mode::Relative;
    Encoding encoding = Encoding::Packed;
    Normals normals = Normals::Normal;
    Components components = Components::PosRot;
    int width = 0;
    int height = 0;

    /// The things that have a record in every frame: distinct vertices, or bones, or pieces.
    std::size_t elements = 0;
    Section pivots;
    Section influenceTable;
    /// Record `frame × elements + element`.
    Section frames;
    /// For a StreamLayout, whose `frames` are one run of texels, and whose elements are the corners that the mesh has.
    StreamPlan stream;
    Corrections corrections;
    ChannelPlan channels;
    PaintPlan paint;
    /// Whether pieces are born and die, rather than merely scaled.
    bool hidesPieces = false;
    /// Whether a frame with a scale of zero is never blended with its neighbours, so that a piece appears at once.
    bool snapsAtZeroScale = true;

    std::vector<BakedClip> clips;
    std::vector<SocketTrack> sockets;
    /// For each baked frame, the travel since its clip's start. Empty unless root motion was taken out.
    std::vector<Vec3> rootMotion;
    /// The same for its turn about +Y, in radians.
    std::vector<float> rootTurn;
    std::vector<BakedJoint> joints;
    /// One for each element if the posing pass can play the bake, and otherwise none.
    std::vector<BoneLink> links;
    /// The most that a posed bone's axes, and its shift, can reach.
    Vec2 poseRange{0};
    std::vector<Capsule> capsules;
    ObjectPlan objects;
    /// Over all frames.
    Bounds bounds;

    /// The UV set whose U is each vertex's object, in an export that has a choice of them and room for the set.
    std::optional<int> objectUvSet() const;

    int frameCount() const { return clips.empty() ? 0 : clips.back().firstFrame + clips.back().intervals + 1; }
    bool hasKnots() const
    {
        return std::ranges::any_of(clips, [](const BakedClip& clip) { return !clip.knots.empty(); });
    }
    std::size_t textureBytes() const { return bytesPerTexel(encoding) * width * height; }

    const std::vector<BakedClip>& partClips() const { return traitsOf(mode).playsPartClips ? clips : paint.triggers; }
    std::size_t usedTexels() const
    {
        return std::max(corrections.offsets.endTexel(encoding), paint.curves.endTexel(encoding));
    }
    /// The most texels that one vertex reads. A cross-fade reads the frames and curves twice.
    int texelReads() const;

    /// Gives the motion's sections the groups that the mode, normals, components and channels call for, with neutral
    /// ranges, and lays them end to end. `influenceTable.records` and the corrections' counts must be set.
    void layOutSections();
    /// The same for the paint's three sections, which follow. Their records must be set.
    void layOutPaint();
    /// For an estimate: lays the motion out for other clips, with sets of corrections in proportion to their frames.
    void setClips(std::vector<BakedClip> others);
};

/// Of the record that holds one vertex in one frame.
std::vector<ValueGroup> vertexGroups(Normals normals, Encoding encoding);

/// Two frames and how far between them.
struct FramePair {
    int first = 0;
    int second = 0;
    float amount = 0;
};

/// The time within a clip after it has played for `elapsed` seconds, by its loop mode. Up to its period.
double loopedSeconds(const BakedClip& clip, double elapsed);
FramePair framesAt(const BakedClip& clip, double seconds);
/// For a clip of the parts, with the parameters at their defaults.
DriverInputs inputsAt(const BakedClip& clip, double seconds);

} // namespace boneless
