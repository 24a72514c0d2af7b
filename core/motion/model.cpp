#include "core/motion/model.h"

#include "core/base/limits.h"
#include "core/mesh/shading.h"
#include "core/mesh/tangents.h"

#include <algorithm>
#include <set>

namespace boneless {
namespace {

void requireFinite(std::span<const Vec3> positions)
{
    if (!liesWithin(positions, static_cast<float>(limits::coordinate)))
        throw Error::damaged(Tr::tr("a vertex lands millions of kilometres away, or on a value that is not a number"));
}

} // namespace

Model::Model(std::shared_ptr<const Source> source, std::vector<Clip> clips, Options options)
    : m_givenSource(std::move(source)),
      m_source(withRoomForTangents(withFacesOrPoints(m_givenSource, options.prefersPoints), options.needsTangents)),
      m_clips(std::move(clips)),
      m_options(options),
      m_bound(bindObjects(*m_source, m_clips, options.needsTangents, options.followsMirrors)),
      m_skin(m_bound.influences),
      m_kinds(findKinds())
{
    if (m_bound.mesh.triangleCount() == 0) {
        throw Error(Tr::tr("It holds no mesh."),
                    Tr::tr("If it holds only animation, open the rigged model and add this file with --clips-from."));
    }
    requireFinite(m_bound.mesh.positions);
    Pose rest;
    const RigState state = stateInPlace(localState(std::nullopt), m_clips.front().start);
    pose(state, Normals::None, rest);
    Bounds bounds = Bounds::of(rest.positions);
    bounds.add(streamBounds(state));
    m_size = bounds.diagonal();
    if (m_size == 0)
        m_size = Bounds::of(m_bound.mesh.positions).diagonal();

    if (options.extractRootMotion)
        studyRoot();
}

MotionKinds Model::findKinds() const
{
    MotionKinds kinds;
    const std::vector<double> firstWeights = localState(Moment{}).morphWeights;
    std::vector<bool> changes(firstWeights.size());
    for (std::size_t clip = 0; clip < m_clips.size(); ++clip) {
        const std::vector<double> weights =
            firstWeights.empty() ? firstWeights : localState(Moment{clip, 0}).morphWeights;
        for (std::size_t index = 0; index < weights.size(); ++index)
            changes[index] = changes[index] || weights[index] != firstWeights[index];
        m_clips[clip].forEachChannel([&](const Channel& channel) {
            if (channel.property == Property::MorphWeight && !channel.curve.isConstant())
                changes[channel.target] = true;
            kinds.visibility = kinds.visibility || channel.property == Property::Visibility;
        });
    }
    for (const Object& object : m_source->objects) {
        kinds.caches = kinds.caches || object.cache || object.stream;
        kinds.stream = object.stream ? object.stream->facts().kind : kinds.stream;
        for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph) {
            if (changes[object.morphWeights[morph]])
                kinds.morphs << object.geometry->morphs[morph].name;
        }
    }
    kinds.morphs.removeDuplicates();
    kinds.visibility = kinds.visibility || std::ranges::any_of(m_bound.bones, [](const Bone& bone) {
                           return bone.side != Bone::Side::Both;
                       });
    kinds.dualQuaternions = !m_bound.dualQuaternionShares.empty() && m_bound.influences.mostPerVertex() > 1;
    return kinds;
}

Model::LocalState Model::localState(std::optional<Moment> moment) const
{
    const std::vector<Node>& nodes = m_source->nodes;
    std::vector<NodeValues> values(nodes.size());
    std::ranges::transform(nodes, values.begin(), &Node::rest);
    LocalState state{std::vector<LocalTransform>(nodes.size()), m_source->morphWeights};
    if (moment)
        m_clips[moment->clip].apply(moment->seconds, nodes, values, state.morphWeights);
    std::ranges::transform(nodes, values, state.nodes.begin(), localTransform);
    return state;
}

RigState Model::stateInPlace(LocalState local, double cacheTime) const
{
    RigState state;
    state.world = worldMatrices(m_source->nodes, local.nodes, m_source->rootTransform);
    state.bones.reserve(m_bound.bones.size());
    for (const Bone& bone : m_bound.bones)
        state.bones.emplace_back(Mat4(bone.matrix(state.world)));
    state.morphWeights = std::move(local.morphWeights);
    state.cacheTime = cacheTime;
    return state;
}

RigState Model::travellingState(Moment moment) const
{
    const Clip& clip = m_clips[moment.clip];
    return stateInPlace(localState(moment), clip.start + std::clamp(moment.seconds, 0.0, clip.duration));
}

void Model::applyCache(const BoundObject& bound, const RigState& state, Pose& pose) const
{
    const Object& object = m_source->objects[bound.object];
    const Geometry& geometry = *object.geometry;
    std::vector<Vec3> points = object.cache->pointsAt(state.cacheTime);
    if (state.cacheMix > 0) {
        std::ranges::transform(points, object.cache->pointsAt(state.otherCacheTime), points.begin(),
                               [&](const Vec3& from, const Vec3& to) { return glm::mix(from, to, state.cacheMix); });
    }
    const std::vector<Vec3> local = gathered(points, geometry.points);
    const Affine placement{Mat4(bound.placement)};
    for (Index vertex = 0; vertex < bound.vertexCount; ++vertex)
        pose.positions[bound.firstVertex + vertex] = transformPoint(placement, local[vertex]);
    if (pose.normals.empty())
        return;

    std::vector<Vec3> normals = geometry.mesh.normals;
    computeNormals(geometry.mesh, bound.smoothing, local, normals);
    const Mat3 forNormals = normalMatrix(Mat3(placement));
    for (Index vertex = 0; vertex < bound.vertexCount; ++vertex)
        pose.normals[bound.firstVertex + vertex] = normalizedOr(forNormals * normals[vertex], Vec3(0, 1, 0));
    if (pose.tangents.empty())
        return;

    const std::vector<Vec4> tangents =
        computeTangents(geometry.mesh, bound.tangentUvSet, bound.tangentGroups, local, normals);
    for (Index vertex = 0; vertex < bound.vertexCount; ++vertex)
        pose.tangents[bound.firstVertex + vertex] =
            normalizedOr(Mat3(placement) * Vec3(tangents[vertex]), Vec3(1, 0, 0));
}

void Model::applyMorphs(const BoundObject& bound, const RigState& state, Pose& pose) const
{
    const Object& object = m_source->objects[bound.object];
    const Mesh& local = object.geometry->mesh;
    const Mat3 linear(bound.placement);
    const Mat3 forNormals = normalMatrix(linear);
    const auto addShape = [&](const MorphShape& shape, float amount) {
        for (std::size_t i = 0; i < shape.vertices.size(); ++i) {
            const Index own = shape.vertices[i];
            const Index vertex = bound.firstVertex + own;
            pose.positions[vertex] += linear * shape.positions[i] * amount;
            // Placed directions were brought back to unit length, so their offsets shrink by the same factor.
            if (!pose.normals.empty() && !shape.normals.empty())
                pose.normals[vertex] +=
                    forNormals * shape.normals[i] * (amount / glm::length(forNormals * local.normals[own]));
            if (!pose.tangents.empty() && !shape.tangents.empty() && !local.tangents.empty())
                pose.tangents[vertex] +=
                    linear * shape.tangents[i] * (amount / glm::length(linear * Vec3(local.tangents[own])));
        }
    };
    for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph)
        object.geometry->morphs[morph].forEachActiveShape(state.morphWeights[object.morphWeights[morph]], addShape);

    if (!pose.normals.empty()) {
        for (Index vertex = bound.firstVertex; vertex < bound.firstVertex + bound.vertexCount; ++vertex) {
            Vec3& normal = pose.normals[vertex];
            normal = normalizedOr(normal, m_bound.mesh.normals[vertex]);
            if (!pose.tangents.empty()) {
                Vec3& tangent = pose.tangents[vertex];
                tangent = normalizedOr(tangent - normal * glm::dot(normal, tangent), anyPerpendicular(normal));
            }
        }
    }
}

void Model::deform(const RigState& state, Normals normals, Pose& pose) const
{
    pose.assign(m_bound.mesh, normals);
    pose.colors.clear();
    for (const BoundObject& bound : m_bound.objects) {
        const Object& object = m_source->objects[bound.object];
        if (object.stream)
            applyStream(bound, state, pose);
        else if (object.cache)
            applyCache(bound, state, pose);
        else if (!object.morphWeights.empty())
            applyMorphs(bound, state, pose);
    }
}

void Model::pose(const RigState& state, Normals normals, Pose& pose) const
{
    deform(state, normals, pose);
    if (m_kinds.dualQuaternions)
        skinWithDualQuaternions(pose, m_bound.influences, state.bones, m_bound.dualQuaternionShares);
    else
        m_skin.apply(pose, state.bones);
    requireFinite(pose.positions);
}

Pose Model::poseAt(Moment moment, Normals normals) const
{
    Pose result;
    pose(stateAt(moment), normals, result);
    return result;
}

Pose Model::bindPose(Normals normals) const
{
    Pose result;
    deform(stateAt({}), normals, result);
    return result;
}

const Object& Model::objectOf(Index vertex) const
{
    const auto after = std::ranges::upper_bound(m_bound.objects, vertex, {}, &BoundObject::firstVertex);
    return m_source->objects[std::prev(after)->object];
}

} // namespace boneless
