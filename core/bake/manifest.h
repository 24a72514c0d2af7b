#pragma once

#include "core/bake/texels.h"
#include "core/project/project.h"

namespace boneless {

struct BakedClip {
    QString name;
    /// What the shader knows it by. It stays the same when an export is replaced, so there may be gaps.
    int number = 0;
    /// It has intervals + 1 frames, evenly spaced over `duration` seconds.
    int firstFrame = 0;
    int intervals = 0;
    double duration = 0;
    /// A loop's length. It exceeds `duration` where the last frame leads into the first rather than repeating it.
    double period = 0;
    LoopMode loop = LoopMode::Loop;
    bool stepped = false;
    std::vector<ClipEvent> events;
};

/// Where per-vertex data travels.
struct ChannelPlan {
    int firstUvSet = 1;
    int uvSets = 1;
    /// Bones a vertex. With one, the UV set holds an index. With more, each set holds a bone and its weight; or, if
    /// there are too few sets, one set holds an index into Manifest::influenceTable.
    int influences = 1;

    bool usesTable() const { return uvSets < influences; }
};

/// A transform for each baked frame.
struct SocketTrack {
    QString name;
    std::vector<Vec3> positions;
    std::vector<Quat> rotations;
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

    /// Records a frame: distinct vertices, or transforms.
    std::size_t elements = 0;
    Section pivots;
    Section influenceTable;
    /// Record `frame × elements + element`.
    Section frames;
    ChannelPlan channels;
    /// Whether pieces are born and die, rather than merely scaled.
    bool hidesPieces = false;

    std::vector<BakedClip> clips;
    std::vector<SocketTrack> sockets;
    /// For each baked frame, the travel since its clip's start. Empty unless root motion was taken out.
    std::vector<Vec3> rootMotion;
    /// Over all frames.
    Bounds bounds;

    int frameCount() const { return clips.empty() ? 0 : clips.back().firstFrame + clips.back().intervals + 1; }
    std::size_t textureBytes() const { return bytesPerTexel(encoding) * width * height; }

    /// Gives the three sections the groups that the mode, normals, components and channels call for, with neutral
    /// ranges, and lays them end to end. `influenceTable.records` must be set.
    void layOutSections();
};

/// Two frames and how far between them.
struct FramePair {
    int first = 0;
    int second = 0;
    float amount = 0;
};

/// The time within a clip after it has played for `elapsed` seconds, by its loop mode. Up to its period.
double loopedSeconds(const BakedClip& clip, double elapsed);
FramePair framesAt(const BakedClip& clip, double seconds);

} // namespace boneless
