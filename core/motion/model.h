#pragma once

#include "core/motion/bound_mesh.h"
#include "core/motion/skinning.h"

namespace boneless {

/// Of the model's size: above the noise in a file's floats, and far below what shows.
inline constexpr float negligibleShare = 5e-5F;

/// A time in one of a model's clips, in seconds from the clip's start.
struct Moment {
    std::size_t clip = 0;
    double seconds = 0;
    bool operator==(const Moment&) const = default;
};

/// A clip that is laid over a pose. Each node blends in its parent's space, as in a game's skeleton.
struct ClipMix {
    Moment moment;
    double weight = 1;
    /// It moves only this node and those beneath it. With -1 it moves all, and the morphs too.
    int node = -1;
    /// Adds what has changed since the clip's start, rather than replacing the pose.
    bool isAdditive = false;
};

/// The state of everything that clips drive, from which vertices follow.
struct RigState {
    /// For each source node, in metres.
    std::vector<DMat4> world;
    /// For each bone of the bound mesh.
    std::vector<Affine> bones;
    std::vector<double> morphWeights;
    /// Caches are read at `cacheTime`, and mixed by `cacheMix` with their state at `otherCacheTime`.
    double cacheTime = 0;
    double otherCacheTime = 0;
    float cacheMix = 0;
    /// The travel since the clip's start that was taken out of `world` and `bones`.
    Vec3 rootMotion{0};
    /// The turn about +Y that was taken out, in radians. It acts on the pose before the travel does.
    float rootTurn = 0;
    /// The right, up and back of the camera that sprites face.
    Mat3 facing{1};
};

/// What moves a model's vertices, in the clips that it has.
struct MotionKinds {
    /// The names of the morphs whose weight changes.
    QStringList morphs;
    /// Streams count as caches too.
    bool caches = false;
    std::optional<StreamKind> stream;
    bool dualQuaternions = false;
    /// Whether any node is shown and hidden.
    bool visibility = false;

    bool isSkinningAlone() const { return morphs.isEmpty() && !caches && !dualQuaternions; }
};

/// A source with its chosen clips, as one mesh that gives a pose at a time. Immutable, and safe on any thread.
class Model {
public:
    struct Options {
        /// Keeps the model in place, and reports its travel over the ground in RigState::rootMotion.
        bool extractRootMotion = false;
        bool needsTangents = false;
        /// Keeps faces turned outward where a clip mirrors their object. An engine does that itself for a skeleton.
        bool followsMirrors = true;
        /// With `extractRootMotion`, also keeps it facing as at its clip's start.
        bool extractRootTurn = false;
        /// Of a source with both faces and points, keeps the points. Otherwise it keeps the faces.
        bool prefersPoints = false;
    };

    /// `clips` must not be empty, and are clips of `source` or parts of them. Throws if there are no triangles.
    Model(std::shared_ptr<const Source> source, std::vector<Clip> clips, Options options);

    /// The source that was given, with any vertices that its tangents had to split.
    const Source& source() const { return *m_source; }
    const Source* givenSource() const { return m_givenSource.get(); }
    const std::vector<Clip>& clips() const { return m_clips; }
    const BoundMesh& bound() const { return m_bound; }
    const MotionKinds& kinds() const { return m_kinds; }
    bool extractsRootMotion() const { return m_options.extractRootMotion; }
    bool extractsRootTurn() const { return !m_clipHeadings.empty(); }
    /// The rest pose's bounding diagonal, in metres.
    float size() const { return m_size; }

    RigState stateAt(Moment moment) const;
    RigState mixedState(Moment base, std::span<const ClipMix> mixes) const;
    /// A skeletal cross-fade.
    RigState blendedState(Moment from, Moment to, double amount) const
    {
        return mixedState(from, std::array{ClipMix{to, amount}});
    }

    /// Applies morphs and caches, and leaves skinning to the caller.
    void deform(const RigState& state, Normals normals, Pose& pose) const;
    /// Throws if a vertex lands on no finite place.
    void pose(const RigState& state, Normals normals, Pose& pose) const;
    Pose poseAt(Moment moment, Normals normals = Normals::None) const;
    /// Before any bone moves it, with morphs and caches as they start.
    Pose bindPose(Normals normals) const;

    /// All that shows, as one surface with velocities or as particles, in metres.
    StreamFrame frameAt(Moment moment) const;

    /// Groups the vertices that have the same position, and what `normals` asks for, at every moment.
    Grouping twins(Normals normals) const;
    /// Groups the vertices that only a UV or normal seam parts.
    Grouping welds() const;
    /// The connected pieces. Pieces that only touch at rest stay apart.
    Grouping islands() const;
    const Object& objectOf(Index vertex) const;

private:
    struct LocalState {
        std::vector<LocalTransform> nodes;
        std::vector<double> morphWeights;
    };

    LocalState localState(std::optional<Moment> moment) const;
    RigState stateInPlace(LocalState local, double cacheTime) const;
    RigState travellingState(Moment moment) const;
    LocalState localStateInPlace(Moment moment) const;
    Vec3 groundPosition(const RigState& state) const;
    int findRootNode() const;
    void studyRoot();
    double turnAt(Moment moment, const RigState& travelling) const;
    /// Takes that travel and turn out of the bones, or only of those that hang on no node.
    void takeOutRoot(RigState& state, const Vec3& travel, float turn, bool isOutOfNodes) const;
    MotionKinds findKinds() const;
    void applyCache(const BoundObject& bound, const RigState& state, Pose& pose) const;
    void applyStream(const BoundObject& bound, const RigState& state, Pose& pose) const;
    /// Of all the streams' frames, where that state has their objects.
    Bounds streamBounds(const RigState& state) const;
    void applyMorphs(const BoundObject& bound, const RigState& state, Pose& pose) const;

    std::shared_ptr<const Source> m_givenSource;
    std::shared_ptr<const Source> m_source;
    std::vector<Clip> m_clips;
    Options m_options;
    BoundMesh m_bound;
    LinearSkin m_skin;
    MotionKinds m_kinds;
    float m_size = 0;
    /// The node whose travel is root motion, or -1 to follow the centre of the vertices.
    int m_rootNode = -1;
    std::vector<Vec3> m_clipOrigins;
    /// The root's axes as a clip starts, and its turn at each source frame, which tells how many full turns it has
    /// made.
    struct Heading {
        DMat3 start{1};
        std::vector<double> turns;
    };
    std::vector<Heading> m_clipHeadings;
};

/// The source itself, unless it has both faces and points. One of the two is then left out, with a warning.
std::shared_ptr<const Source> withFacesOrPoints(const std::shared_ptr<const Source>& source, bool keepsPoints);

} // namespace boneless
