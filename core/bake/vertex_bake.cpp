#include "core/bake/channels.h"
#include "core/bake/directions.h"
#include "core/bake/draft.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Streams poses into the texture, so that no frame is kept as floats.
class VertexEncoder {
public:
    /// `origins` is what each element's position is stored relative to.
    VertexEncoder(std::shared_ptr<const Model> model, std::vector<Index> vertices, std::vector<Vec3> origins)
        : m_model(std::move(model)), m_vertices(std::move(vertices)), m_origins(std::move(origins))
    {
    }

    void operator()(Manifest& manifest, Texels& texels, Progress& progress) const
    {
        const std::vector<Moment> moments = momentsOf(manifest.clips);
        ValueGroup& positions = manifest.frames.groups.front();
        if (manifest.encoding == Encoding::Packed) {
            const Bounds range = findRange(moments, progress);
            for (int axis = 0; axis < 3; ++axis)
                positions.setPackedRange(axis, range.min[axis], range.max[axis]);
        } else if (manifest.encoding == Encoding::Half && manifest.mode == Mode::Absolute) {
            // Half floats are finest near zero.
            positions.bias = Vec4(findRange(moments, progress).centre(), 0);
        }

        progress.begin(Tr::tr("Encoding frames"), moments.size());
        parallelSlices(moments.size(), [&](std::size_t begin, std::size_t end) {
            Pose pose;
            for (std::size_t frame = begin; frame < end; ++frame) {
                m_model->pose(m_model->stateAt(moments[frame]), manifest.normals, pose);
                writeFrame(manifest, frame, pose, texels);
                progress.advance();
            }
        });
    }

private:
    Bounds findRange(std::span<const Moment> moments, Progress& progress) const
    {
        std::vector<Bounds> ofFrames(moments.size());
        progress.begin(Tr::tr("Finding ranges"), moments.size());
        parallelSlices(moments.size(), [&](std::size_t begin, std::size_t end) {
            Pose pose;
            for (std::size_t frame = begin; frame < end; ++frame) {
                m_model->pose(m_model->stateAt(moments[frame]), Normals::None, pose);
                Bounds bounds;
                for (std::size_t element = 0; element < m_vertices.size(); ++element)
                    bounds.add(pose.positions[m_vertices[element]] - m_origins[element]);
                ofFrames[frame] = bounds;
                progress.advance();
            }
        });
        Bounds range;
        for (const Bounds& bounds : ofFrames)
            range.add(bounds);
        return range;
    }

    void writeFrame(const Manifest& manifest, std::size_t frame, const Pose& pose, Texels& texels) const
    {
        const GroupAccess first(manifest.frames, 0, manifest.encoding);
        const GroupAccess last(manifest.frames, manifest.frames.groups.size() - 1, manifest.encoding);
        const bool usesCodes = manifest.encoding != Encoding::Half;
        const int base = directionBase(manifest.encoding);
        for (std::size_t element = 0; element < m_vertices.size(); ++element) {
            const std::size_t record = frame * m_vertices.size() + element;
            const Index vertex = m_vertices[element];
            const float normalCode = usesCodes && !pose.normals.empty() ? directionCode(pose.normals[vertex], base) : 0;
            first.write(texels, record, Vec4(pose.positions[vertex] - m_origins[element], normalCode));
            if (usesCodes && !pose.tangents.empty())
                last.write(texels, record, Vec4(directionCode(pose.tangents[vertex], base)));
            if (!usesCodes && !pose.normals.empty())
                last.write(texels, record,
                           Vec4(octahedralOf(pose.normals[vertex]),
                                pose.tangents.empty() ? Vec2(0) : octahedralOf(pose.tangents[vertex])));
        }
    }

    std::shared_ptr<const Model> m_model;
    /// One vertex for each element.
    std::vector<Index> m_vertices;
    std::vector<Vec3> m_origins;
};

} // namespace

Draft draftVertexBake(const Scene& scene, Mode mode)
{
    if (scene.paint.hasParts)
        throw Error(
            fill(Tr::tr("Parts cannot stack on the %1 mode, which holds no rotation to carry them."), nameOf(mode)),
            Tr::tr("Use --mode skin, with --bones to fit a skin to any motion."));
    Draft draft = blankDraft(scene, mode, scene.model->poseAt({}, Normals::Tangent));
    // Vertices that differ only in UVs or colour share their texels.
    const Grouping elements = scene.model->twins(scene.settings.normals);
    limits::require(elements.count(), std::uint64_t{digitBase} * digitBase,
                    Tr::tr("distinct vertices to store in every frame"));

    Manifest& manifest = draft.manifest;
    manifest.elements = elements.count();
    manifest.channels = planChannels(scene, 1);
    manifest.layOutSections();
    writeChannels(draft.mesh, manifest.channels, Influences::rigid(elements.groupOf));

    std::vector<Vec3> origins = mode == Mode::Relative ? gathered(draft.mesh.positions, elements.firstMembers)
                                                       : std::vector(elements.count(), Vec3(0));
    draft.encode = VertexEncoder(scene.model, elements.firstMembers, std::move(origins));
    return draft;
}

} // namespace boneless
