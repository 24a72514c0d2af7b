#include "core/bake/modes/player.h"

#include "core/bake/format/directions.h"
#include "core/bake/modes/channels.h"
#include "core/bake/modes/transforms/corrections.h"

#include <ranges>

namespace boneless {
namespace {

void mixInto(Pose& pose, const Pose& other, float amount)
{
    blendInto(pose.positions, 1 - amount, other.positions, amount);
    for (const auto directions : {&Pose::normals, &Pose::tangents}) {
        std::ranges::transform(
            pose.*directions, other.*directions, (pose.*directions).begin(),
            [&](const Vec3& from, const Vec3& to) { return normalizedOr(glm::mix(from, to, amount), from); });
    }
}

Quat quaternionOf(const Vec4& xyzw)
{
    return glm::normalize(Quat(xyzw.w, Vec3(xyzw)));
}

bool isHidden(const Mat3& stretch)
{
    return std::abs(stretch[0][0]) + std::abs(stretch[1][1]) + std::abs(stretch[2][2]) < 1e-5F;
}

} // namespace

Player::Player(const Manifest& manifest, const Mesh& mesh, const Texels& texels)
    : m_manifest(manifest),
      m_mesh(mesh),
      m_texels(texels),
      m_influences(storesFrames(manifest.mode) ? readChannels(mesh, manifest, texels) : Influences()),
      m_skin(storesTransforms(manifest.mode) ? LinearSkin(m_influences) : LinearSkin({})),
      m_paint(decodePaint(manifest, mesh, texels)),
      m_corrected(readCorrectedVertices(mesh, manifest))
{
    for (std::size_t group = 0; group < manifest.corrections.offsets.groups.size(); ++group)
        m_correctionGroups.emplace_back(manifest.corrections.offsets, group, manifest.encoding);
    for (std::size_t group = 0; group < manifest.frames.groups.size(); ++group)
        m_frameGroups.emplace_back(manifest.frames, group, manifest.encoding);
    for (std::size_t group = 0; group < manifest.pivots.groups.size(); ++group)
        m_pivotGroups.emplace_back(manifest.pivots, group, manifest.encoding);
    for (std::size_t vertex = 0; vertex < m_influences.vertexCount() && !storesTransforms(manifest.mode); ++vertex)
        m_elements.push_back(m_influences.of(vertex).front().bone);
    if (m_elements.size() == manifest.elements &&
        std::ranges::equal(m_elements, std::views::iota(std::size_t{0}, manifest.elements)))
        m_elements.clear();
}

void Player::pose(const FramePair& frames, Normals normals, Pose& pose, const DriverInputs* inputs) const
{
    crossFade(frames, frames, 1, normals, pose, inputs);
}

void Player::crossFade(const FramePair& from, const FramePair& to, float weight, Normals normals, Pose& pose,
                       const DriverInputs* inputs) const
{
    normals = std::min(normals, m_manifest.normals);
    if (storesFrames(m_manifest.mode) && !storesTransforms(m_manifest.mode)) {
        vertexPose(to, normals, pose);
        if (weight < 1) {
            Pose earlier;
            vertexPose(from, normals, earlier);
            mixInto(pose, earlier, 1 - weight);
        }
        if (m_manifest.mode == Mode::Relative)
            blendInto(pose.positions, 1, m_mesh.positions, 1);
        return;
    }
    pose.assign(m_mesh, normals);
    if (!m_corrected.empty())
        correct(from, to, weight, normals, pose);
    if (inputs != nullptr)
        moveParts(m_paint.rig, m_paint.bindings, *inputs, pose);
    if (storesTransforms(m_manifest.mode))
        followTransforms(from, to, weight, pose);
    if (inputs != nullptr)
        varySize(m_paint.rig, *inputs, pose);
}

void Player::correct(const FramePair& from, const FramePair& to, float weight, Normals normals, Pose& pose) const
{
    std::array<std::size_t, 4> firstRecords{};
    std::ranges::transform(
        std::array{from.first, from.second, to.first, to.second}, firstRecords.begin(),
        [&](int frame) { return correctionSetOf(m_manifest, m_texels, frame) * m_manifest.corrections.elements; });
    const auto mix = [](const Mat3& a, const Mat3& b, float amount) {
        const Mat3 sum = a * (1 - amount) + b * amount;
        return Mat3(sum[0], normalizedOr(sum[1], a[1]), normalizedOr(sum[2], a[2]));
    };
    for (const auto& [vertex, element] : m_corrected) {
        const auto at = [&, own = element](std::size_t frame) {
            return readVertex(m_correctionGroups, firstRecords[frame] + own, normals);
        };
        const Mat3 current = mix(at(2), at(3), to.amount);
        const Mat3 stored = weight < 1 ? mix(mix(at(0), at(1), from.amount), current, weight) : current;
        pose.positions[vertex] += stored[0];
        if (!pose.normals.empty())
            pose.normals[vertex] = stored[1];
        if (!pose.tangents.empty())
            pose.tangents[vertex] = stored[2];
    }
}

void Player::followTransforms(const FramePair& from, const FramePair& to, float weight, Pose& pose) const
{
    std::vector<Affine> matrices(m_manifest.elements);
    for (std::size_t element = 0; element < matrices.size(); ++element) {
        const Transform current = transformAt(to, element);
        matrices[element] =
            matrixOf(weight < 1 ? mixed(transformAt(from, element), current, weight) : current, element);
    }
    m_skin.apply(pose, matrices);
}

void Player::vertexPose(const FramePair& frames, Normals normals, Pose& pose) const
{
    vertexFrame(frames.first, normals, pose);
    if (frames.amount > 1e-6F) {
        thread_local Pose next;
        vertexFrame(frames.second, normals, next);
        mixInto(pose, next, frames.amount);
    }
}

void Player::vertexFrame(int frame, Normals normals, Pose& pose) const
{
    thread_local Pose shared;
    Pose& stored = m_elements.empty() ? pose : shared;
    const std::size_t count = m_manifest.elements;
    stored.positions.resize(count);
    stored.normals.resize(normals == Normals::None ? 0 : count);
    stored.tangents.resize(normals == Normals::Tangent ? count : 0);
    if (const Section& frames = m_manifest.frames; isPackedRun(frames, m_manifest.encoding)) {
        unpackRun(&m_texels.bytes[m_frameGroups.front().offsetOf(frame * count)], frames.groups[0].bias,
                  frames.groups[0].scale, stored.positions, stored.normals);
    } else {
        for (std::size_t element = 0; element < count; ++element) {
            const Mat3 vertex = readVertex(m_frameGroups, frame * count + element, normals);
            stored.positions[element] = vertex[0];
            if (normals != Normals::None)
                stored.normals[element] = vertex[1];
            if (normals == Normals::Tangent)
                stored.tangents[element] = vertex[2];
        }
    }
    if (!m_elements.empty())
        pose.gather(stored, m_elements);
}

Mat3 Player::readVertex(const std::vector<GroupAccess>& groups, std::size_t record, Normals normals) const
{
    const Vec4 first = groups.front().read(m_texels, record);
    Mat3 stored(Vec3(first), Vec3(0), Vec3(0));
    if (normals == Normals::None)
        return stored;
    const bool usesCodes = m_manifest.encoding != Encoding::Half;
    const int base = directionBase(m_manifest.encoding);
    const Vec4 last = groups.size() > 1 ? groups.back().read(m_texels, record) : Vec4(0);
    stored[1] = usesCodes ? directionOfCode(first.w, base) : directionOf({last.x, last.y});
    if (normals == Normals::Tangent)
        stored[2] = usesCodes ? directionOfCode(last.x, base) : directionOf({last.z, last.w});
    return stored;
}

Player::Transform Player::readTransform(int frame, std::size_t element) const
{
    std::array<Vec4, 4> values{};
    for (std::size_t group = 0; group < m_frameGroups.size(); ++group)
        values[group] = m_frameGroups[group].read(m_texels, frame * m_manifest.elements + element);
    const auto& [rotation, place, scales, shear] = values;

    Transform transform{quaternionOf(rotation), Vec3(place),
                        Mat3(m_manifest.components >= Components::PosRotScale ? place.w : 1)};
    if (m_manifest.components >= Components::PosRotScale3)
        transform.stretch = Mat3(place.w, shear.x, shear.y, shear.x, scales.x, shear.z, shear.y, shear.z, scales.y);
    return transform;
}

Player::Transform Player::transformAt(const FramePair& frames, std::size_t element) const
{
    const Transform first = readTransform(frames.first, element);
    if (frames.amount == 0)
        return first;
    // A piece that appears or vanishes does so at a frame, rather than flying to or from where it is kept.
    const Transform second = readTransform(frames.second, element);
    const bool snaps = m_manifest.snapsAtZeroScale && (isHidden(first.stretch) || isHidden(second.stretch));
    return snaps ? first : mixed(first, second, frames.amount);
}

Player::Transform Player::mixed(const Transform& from, const Transform& to, float amount)
{
    return {nlerp(from.rotation, to.rotation, amount), glm::mix(from.position, to.position, amount),
            from.stretch * (1 - amount) + to.stretch * amount};
}

Affine Player::matrixOf(const Transform& transform, std::size_t element) const
{
    const Vec3 pivot(m_pivotGroups.front().read(m_texels, element));
    Mat3 linear = isHidden(transform.stretch) ? Mat3(0) : glm::mat3_cast(transform.rotation) * transform.stretch;
    if (m_pivotGroups.size() > 1)
        linear *= glm::transpose(glm::mat3_cast(quaternionOf(m_pivotGroups.back().read(m_texels, element))));
    return {linear[0], linear[1], linear[2], pivot + transform.position - linear * pivot};
}

} // namespace boneless
