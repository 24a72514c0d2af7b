#include "core/bake/modes/channels.h"
#include "core/bake/modes/transforms/corrections.h"
#include "core/bake/modes/transforms/transform_decoder.h"
#include "core/bake/scene/frame_plan.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/fit/polar_track.h"
#include "core/fit/rigid_fit.h"
#include "core/fit/skin_decomposition.h"
#include "core/fit/track_shape.h"

namespace boneless {
namespace {

/// The values of a record's groups.
using Record = std::array<Vec4, 4>;

struct RecordRange {
    Record least;
    Record most;

    RecordRange()
    {
        least.fill(Vec4(std::numeric_limits<float>::max()));
        most.fill(Vec4(std::numeric_limits<float>::lowest()));
    }

    void add(const Record& record)
    {
        for (std::size_t group = 0; group < record.size(); ++group) {
            least[group] = glm::min(least[group], record[group]);
            most[group] = glm::max(most[group], record[group]);
        }
    }

    void applyTo(Section& section) const
    {
        for (std::size_t group = 0; group < section.groups.size(); ++group) {
            for (int i = 0; i < section.groups[group].count; ++i)
                section.groups[group].setPackedRange(i, least[group][i], most[group][i]);
        }
    }
};

Vec4 xyzwOf(const DQuat& rotation)
{
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

/// Stores each transform as: turn into the scale frame about the pivot, stretch, rotate, and move by the position.
class TransformEncoder {
public:
    TransformEncoder(TransformTracks tracks, std::vector<TrackShape> shapes, std::vector<Digits> influenceRows)
        : m_tracks(std::move(tracks)), m_shapes(std::move(shapes)), m_influenceRows(std::move(influenceRows))
    {
    }

    void operator()(Manifest& manifest, Texels& texels, Progress& progress) const
    {
        writeInfluenceTable(manifest, m_influenceRows, texels);
        writePivots(manifest, texels);
        const bool needsRanges = traitsOf(manifest.encoding).packing == Packing::Steps;
        progress.begin(Tr::tr("Encoding transforms"), m_tracks.count() * (needsRanges ? 2 : 1));
        if (needsRanges) {
            std::vector<RecordRange> ranges(m_tracks.count());
            parallelFor(ranges.size(), [&](std::size_t transform) {
                for (const Record& record : recordsOf(transform, manifest, texels))
                    ranges[transform].add(record);
                progress.advance();
            });
            RecordRange all;
            for (const RecordRange& range : ranges) {
                all.add(range.least);
                all.add(range.most);
            }
            all.applyTo(manifest.frames);
        }
        parallelFor(m_tracks.count(), [&](std::size_t transform) {
            const std::vector<Record> records = recordsOf(transform, manifest, texels);
            for (std::size_t group = 0; group < manifest.frames.groups.size(); ++group) {
                const GroupAccess access(manifest.frames, group, manifest.encoding);
                for (std::size_t frame = 0; frame < records.size(); ++frame)
                    access.write(texels, frame * m_tracks.count() + transform, records[frame][group]);
            }
            progress.advance();
        });
    }

private:
    void writePivots(Manifest& manifest, Texels& texels) const
    {
        std::vector<Record> records(m_tracks.count());
        RecordRange range;
        for (std::size_t transform = 0; transform < records.size(); ++transform) {
            const Vec3 pivot =
                manifest.components == Components::Rot ? m_shapes[transform].fixedPoint : m_tracks.pivots[transform];
            records[transform] = {Vec4(pivot, 0), xyzwOf(DQuat(m_shapes[transform].scaleFrame))};
            range.add(records[transform]);
        }
        if (traitsOf(manifest.encoding).packing == Packing::Steps)
            range.applyTo(manifest.pivots);
        for (std::size_t group = 0; group < manifest.pivots.groups.size(); ++group) {
            const GroupAccess access(manifest.pivots, group, manifest.encoding);
            for (std::size_t transform = 0; transform < records.size(); ++transform)
                access.write(texels, transform, records[transform][group]);
        }
    }

    /// Uses the pivot and scale frame as the texture holds them, so that their rounding cancels.
    std::vector<Record> recordsOf(std::size_t transform, const Manifest& manifest, const Texels& texels) const
    {
        const auto stored = [&](std::size_t group) {
            return GroupAccess(manifest.pivots, group, manifest.encoding).read(texels, transform);
        };
        const Vec3 pivot(stored(0));
        const DVec4 axes = manifest.components == Components::PosRotScale3 ? DVec4(stored(1)) : DVec4(0, 0, 0, 1);
        const DMat3 scaleFrame = glm::mat3_cast(glm::normalize(DQuat(axes.w, DVec3(axes))));

        // A flip along one axis needs a scale for each axis.
        std::optional<DMat3> flipAxes;
        if (manifest.components >= Components::PosRotScale3)
            flipAxes = glm::transpose(scaleFrame) * DMat3(glm::mat3_cast(m_shapes[transform].scaleFrame));
        std::vector<PolarForm> forms;
        for (const BakedClip& clip : manifest.clips) {
            std::vector<DMat3> linears;
            for (int frame = clip.firstFrame; frame <= clip.firstFrame + clip.intervals; ++frame)
                linears.push_back(DMat3(Mat3(m_tracks.at(frame, transform))) * scaleFrame);
            std::ranges::copy(polarTrack(linears, flipAxes), std::back_inserter(forms));
        }

        std::vector<Record> records(m_tracks.frameCount);
        Vec4 previous(0, 0, 0, 1);
        for (std::size_t frame = 0; frame < records.size(); ++frame) {
            const Affine& matrix = m_tracks.at(frame, transform);
            const DMat3& s = forms[frame].stretch;
            const Vec4 rotation = xyzwOf(forms[frame].rotation);
            previous = glm::dot(rotation, previous) < 0 ? -rotation : rotation;
            const double firstScale =
                manifest.components == Components::PosRotScale ? (s[0][0] + s[1][1] + s[2][2]) / 3 : s[0][0];
            records[frame] = {previous, Vec4(transformPoint(matrix, pivot) - pivot, firstScale),
                              Vec4(s[1][1], s[2][2], 0, 0), Vec4(s[1][0], s[2][0], s[2][1], 0)};
        }
        return records;
    }

    TransformTracks m_tracks;
    std::vector<TrackShape> m_shapes;
    std::vector<Digits> m_influenceRows;
};

Components smallestLossless(std::span<const TrackShape> shapes, double modelSize)
{
    const double negligible = negligibleShare * modelSize;
    const auto loses = [&](double TrackShape::* loss) {
        return std::ranges::any_of(shapes, [&](const TrackShape& shape) { return shape.*loss > negligible; });
    };
    if (loses(&TrackShape::lossWithUniformScale))
        return loses(&TrackShape::lossWithoutShear) ? Components::Matrix : Components::PosRotScale3;
    if (loses(&TrackShape::lossWithoutScale))
        return Components::PosRotScale;
    return loses(&TrackShape::lossWithoutPosition) ? Components::PosRot : Components::Rot;
}

/// Fitted bones are rigid, and between source frames they turn and move evenly.
TransformTracks resampledFit(const Scene& scene, std::span<const Moment> moments)
{
    const TransformTracks& fit = *scene.fittedBones;
    const std::vector<BakedClip> clips = sourceFramesOf(scene);
    TransformTracks tracks{fit.rest, fit.influences, fit.names, fit.pivots, 0, {}};
    tracks.allocate(moments.size());
    parallelFor(moments.size(), [&](std::size_t frame) {
        const auto [first, second, amount] = framesAt(clips[moments[frame].clip], moments[frame].seconds);
        for (std::size_t bone = 0; bone < fit.count(); ++bone) {
            const Affine& from = fit.at(first, bone);
            const Affine& to = fit.at(second, bone);
            const Vec3& pivot = fit.pivots[bone];
            const Mat3 turn = glm::mat3_cast(nlerp(glm::quat_cast(Mat3(from)), glm::quat_cast(Mat3(to)), amount));
            tracks.at(frame,
                      bone) = {turn[0], turn[1], turn[2],
                               glm::mix(transformPoint(from, pivot), transformPoint(to, pivot), amount) - turn * pivot};
        }
    });
    return tracks;
}

TransformTracks tracksFor(const Scene& scene, Mode mode, bool corrects, Warnings& warnings, Progress& progress)
{
    const Model& model = *scene.model;
    const MotionKinds& kinds = model.kinds();
    const std::vector<Moment> moments = momentsOf(scene.planClips(mode));
    const std::size_t kept = mode == Mode::Rigid ? 1 : scene.settings.weights;
    if (scene.fittedBones)
        return resampledFit(scene, moments);
    if (fitsBones(scene))
        return decomposeSkin(model, moments, scene.settings.bones.value_or(1), kept, progress);
    if (mode == Mode::Rigid &&
        (kinds.caches || (!kinds.morphs.isEmpty() && model.bound().influences.mostPerVertex() == 1))) {
        const Components asked = scene.settings.components.value_or(Components::PosRot);
        const FitFreedom scaled = asked == Components::PosRotScale ? FitFreedom::UniformScale : FitFreedom::Any;
        return fitIslands(model, moments, asked <= Components::PosRot ? FitFreedom::Rigid : scaled, Normals::Tangent,
                          progress);
    }
    if (kinds.caches)
        throw Error(Tr::tr("It is a simulation, which has no bones for the skin mode."),
                    Tr::tr("Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative."));
    if (!kinds.morphs.isEmpty() && !corrects)
        warnings << Problem(
            "morphs_lost",
            fill(Tr::tr("The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin "
                        "with corrections."),
                 quotedList(kinds.morphs), nameOf(mode)),
            About::Morph, kinds.morphs);
    if (kinds.dualQuaternions && kept > 1)
        warnings << Problem(
            "skinning_differs",
            Tr::tr("Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it."));
    if (const std::size_t most = model.bound().influences.mostPerVertex(); most > kept)
        warnings << Problem(
            "weights_dropped",
            fill(Tr::tr("Vertices have up to %1 influences, of which only the heaviest %2 are kept."), most, kept),
            About::Setting, {"weights"});

    TransformTracks tracks = sampleBones(model, moments, kept, Normals::Tangent, progress);
    if (tracks.influences.mostPerVertex() == 1 && !scene.paint.hasParts && !corrects)
        settlePieces(tracks);
    return tracks;
}

/// Fitted bones have no parents. Nor have bones that lose their places, since they would hand on wrong ones.
void linkElements(const TransformTracks& tracks, float modelSize, bool losesPlaces, Draft& draft)
{
    const bool hasParents = !tracks.parents.empty();
    if (tracks.count() > limits::posedBones || (!hasParents && !tracks.nodes.empty()))
        return;
    Manifest& manifest = draft.manifest;
    draft.linkNodes = tracks.nodes;
    for (std::size_t bone = 0; bone < tracks.count(); ++bone)
        manifest.links.push_back({hasParents ? tracks.origins[bone] : tracks.pivots[bone],
                                  hasParents && !losesPlaces ? tracks.parents[bone] : -1});
    float axis = 1;
    float place = modelSize;
    for (std::size_t index = 0; index < tracks.matrices.size(); ++index) {
        const Affine& matrix = tracks.matrices[index];
        const Vec3& origin = manifest.links[index % tracks.count()].origin;
        axis = std::max({axis, glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
        place = std::max(place, glm::length(transformPoint(matrix, origin)) + axis * glm::length(origin));
    }
    // Blends and added clips can reach further than any one frame.
    manifest.poseRange = 2.0F * Vec2(axis, place);
}

Draft draftTransformBake(const Scene& scene, Mode mode, Progress& progress)
{
    Warnings warnings;
    const bool corrects = traitsOf(mode).blendsBones && usesCorrections(scene);
    TransformTracks tracks = tracksFor(scene, mode, corrects, warnings, progress);
    const auto influences = static_cast<int>(tracks.influences.mostPerVertex());
    if (influences > 1 && tracks.count() > digitBase) {
        throw Error(fill(Tr::tr("It has %1 bones, and the skin mode blends at most %2."), tracks.count(), digitBase),
                    Tr::tr("Use --mode rigid or --mode relative."));
    }
    std::vector<TrackShape> shapes = analyseTracks(tracks, progress);

    Draft draft = blankDraft(scene, mode, tracks.rest);
    if (mode == Mode::Rigid && !scene.isSearched)
        draft.pieceNames = tracks.names;
    Manifest& manifest = draft.manifest;
    const Components lossless = smallestLossless(shapes, scene.model->size());
    manifest.components = scene.settings.components.value_or(lossless);
    if (manifest.components < lossless)
        warnings << Problem("components_lose_motion",
                            fill(Tr::tr("The components %1 lose some of the motion, which needs %2."),
                                 nameOf(manifest.components), nameOf(lossless)),
                            About::Setting, {"components"});

    draft.warnings = scene.isSearched ? Warnings() : warnings;
    // Pieces that appear at a jump need no snapping, and it would spoil those that grow from nothing.
    manifest.snapsAtZeroScale = std::ranges::none_of(shapes, &TrackShape::collapses);
    for (std::size_t clip = 0; clip < scene.clips.size(); ++clip)
        manifest.snapsAtZeroScale = manifest.snapsAtZeroScale || leavesBlinksToShader(scene, mode, clip);
    manifest.elements = tracks.count();
    linkElements(tracks, scene.model->size(), manifest.components < std::min(lossless, Components::PosRot), draft);
    manifest.channels = planChannels(scene, influences, corrects);
    const std::vector<Digits> influenceRows = writeChannels(draft.mesh, manifest.channels, tracks.influences);
    manifest.influenceTable.records = influenceRows.size() / influences;
    manifest.layOutSections();
    draft.encode = TransformEncoder(std::move(tracks), std::move(shapes), influenceRows);
    if (corrects)
        addCorrections(scene, draft, progress);
    placeInfluences(scene, manifest);
    if (manifest.channels.uvSets > 1)
        spreadInfluences(draft.mesh, manifest.channels, influenceRows);
    return draft;
}

void planTransformSections(Manifest& manifest)
{
    const Components components = manifest.components;
    manifest.pivots = {{{3}}, 0, manifest.elements};
    if (components == Components::PosRotScale3)
        manifest.pivots.groups.push_back({4});
    // Rotation; position and the first scale; the other scales; shear.
    std::vector<ValueGroup>& groups = manifest.frames.groups = {{4}};
    if (components >= Components::PosRot)
        groups.push_back({components == Components::PosRot ? 3 : 4});
    if (components >= Components::PosRotScale3)
        groups.push_back({2});
    if (components == Components::Matrix)
        groups.push_back({3});
}

} // namespace

LayoutRules rulesOf(TransformLayout /*layout*/)
{
    return {draftTransformBake, planTransformSections, transformDecoder};
}

} // namespace boneless
