#pragma once

#include "core/import/common/import_settings.h"
#include "core/motion/skinning.h"
#include "core/project/options.h"
#include "core/project/shelved_paint.h"

namespace boneless {

/// Which of a clip's source frames are baked, and how densely. Frames count from 0 at the clip's start.
struct FrameRange {
    std::optional<int> start;
    std::optional<int> frames;
    /// Source frames from one baked frame to the next. Playback speed does not change.
    std::optional<double> step;

    bool operator==(const FrameRange&) const = default;
};

struct ClipEvent {
    QString name;
    /// From the start of the baked clip.
    double seconds = 0;

    bool operator==(const ClipEvent&) const = default;
};

/// Changes to one of the source's clips. What is unset comes from BakeSettings.
struct ClipEdit {
    /// The source clip's name or number.
    QString source;
    /// Empty keeps the source's name.
    QString name;
    /// Makes a further clip from the source one, which is then baked only if chosen by name.
    bool split = false;
    FrameRange range;
    std::optional<LoopMode> loop;
    std::optional<bool> stepped;
    std::vector<ClipEvent> events;
    /// The name of the clip that a game fades to when this one ends. Empty for none.
    QString next{};
    double nextFade = 0;

    bool operator==(const ClipEdit&) const = default;
};

/// Something whose transform is exported as a track.
struct Socket {
    enum class Kind : std::uint8_t { Bone, Piece, Point };

    QString name;
    Kind kind = Kind::Bone;
    /// A node's name.
    QString bone;
    /// An island's number.
    int piece = 0;
    /// Near the surface in the start pose, in metres.
    Vec3 point{0};

    bool operator==(const Socket&) const = default;
};

constexpr auto spellings(Socket::Kind /*unused*/)
{
    return std::array{"bone", "piece", "point"};
}

/// A set of objects that an instance can show by one name.
struct Look {
    QString name;
    QStringList objects;

    bool operator==(const Look&) const = default;
};

struct BakeSettings {
    Mode mode = Mode::Auto;
    /// Unset: packed, or what Mode::Auto chooses.
    std::optional<Encoding> encoding;
    Normals normals = Normals::Normal;
    /// Unset: the smallest that loses nothing.
    std::optional<Components> components;
    int weights = ranges::weights.most;
    TextureSize size;
    int maxSize = 8192;
    /// Unset: the first free UV set after set 0.
    std::optional<int> dataChannel;
    /// Mode::Auto searches for the smallest bake within it, or within a default. Other modes only report a miss.
    std::optional<Tolerance> maxError;
    /// Unset: the file's own rate.
    std::optional<double> fps;
    FrameRange range;
    LoopMode loop = LoopMode::Auto;
    bool stepped = false;
    bool rootMotion = false;
    /// Further meshes, each with half the triangles of the one before; or lodsDownToProxy.
    int lods = 0;

    /// Names or numbers, in the order to bake them. Empty means all.
    QStringList clips;
    std::vector<ClipEdit> clipEdits;
    std::vector<Socket> sockets;
    /// For `skin` and `rigid`: fits this many new bones to the motion, unless the model's own are as few and exact.
    std::optional<int> bones;
    /// For `skin`: whether morphs are stored too. Unset: wherever there is room for them.
    std::optional<bool> corrections;
    /// Texel reads for one vertex. Mode::Auto keeps within it, and other modes only report a miss.
    std::optional<int> maxReads;
    /// Takes the turn about the vertical out too. It implies `rootMotion`.
    bool rootTurn = false;
    /// Fits hit capsules to the bones.
    bool capsules = false;
    /// The objects or looks that an instance shows at first. Empty means all.
    QStringList shown{};
    std::vector<Look> looks{};

    /// The stated maximum error or the default one, in metres.
    double budgetFor(double modelSize) const { return maxError.value_or(defaultTolerance).metres(modelSize); }

    /// Limits that suit phones and stand-alone headsets.
    void suitMobile()
    {
        maxReads = 20;
        maxSize = 2048;
    }

    bool operator==(const BakeSettings&) const = default;
};

struct ClipNumber {
    QString name;
    int number = 0;
    bool operator==(const ClipNumber&) const = default;
};

/// The numbers by which a game knows the clips. Those of clips that are not baked now stay reserved.
struct ClipNumbers {
    std::vector<ClipNumber> clips;
    /// Of the parts' clips, where those play over baked ones.
    std::vector<ClipNumber> triggers;
    bool operator==(const ClipNumbers&) const = default;
};

struct ExportSettings {
    /// Never empty.
    std::vector<Engine> engines{Engine::Generic};
    Compression compression = Compression::Fast;
    /// Writes the `rgba` and `packed` encodings' bytes into EXR rather than PNG.
    bool bytesInExr = false;
    /// Where Export Again writes. Empty until the first export.
    QString folder;
    /// Gives Unity GLB rather than FBX.
    bool alwaysGlb = false;
    ClipNumbers numbers{};

    bool operator==(const ExportSettings&) const = default;
};

/// What the editor shows beside the bake. None of it is exported.
struct PreviewSettings {
    /// A rigged version of the model, to stand on the source's side.
    QString riggedModel;
    int instances = 1;
    Wind wind{};
    bool operator==(const PreviewSettings&) const = default;
};

/// All that the user has chosen. Paths are as the file system takes them; the project's file makes them relative.
struct Project {
    /// Empty: the model's file name.
    QString name;
    ImportSettings import;
    BakeSettings bake;
    ExportSettings output;
    PreviewSettings preview;
    Rig rig;
    Outfit outfit;
    /// The model as it was when the masks, pivots and sockets were placed on it.
    Frozen<Surface> surface;
    Frozen<ShelvedPaint> shelvedPaint;
    /// The models or projects of other characters, which play this one's clips from the same texture.
    QStringList sharesMotionWith;

    bool hasPaint() const
    {
        return !rig.parts.empty() || !outfit.layers.empty() || outfit.zonesFromUvSet || !import.garmentFiles.isEmpty();
    }
    /// Whether a changed model would leave something to carry over.
    bool hasMarksOnSurface() const;
    bool dependsOnSurface() const;

    /// What exported files are called.
    QString assetName() const;
    bool operator==(const Project&) const = default;
};

} // namespace boneless
