#include "core/import/sampled/sampled_scene.h"

#include "core/base/limits.h"
#include "core/import/common/key_track.h"

#include <numeric>

namespace boneless {
namespace {

bool changes(const auto& values)
{
    return std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) != values.end();
}

} // namespace

Problem curvesLeftOut(QStringList names)
{
    names.removeDuplicates();
    return Problem(
        "curves_left_out",
        fill(Tr::tr("Only meshes and points are read, so %1 is left out. Convert it to a mesh."), quotedList(names, 8)),
        About::Object, names);
}

int SampledScene::addNode(const QString& name, int parent)
{
    limits::require(m_source.nodes.size() + 1, limits::nodes, Tr::tr("nodes"));
    Node& node = m_source.nodes.emplace_back();
    node.name = name;
    node.parent = parent;
    return static_cast<int>(m_source.nodes.size()) - 1;
}

void SampledScene::noteTimes(std::span<const double> times)
{
    if (!std::isfinite(times.back() - times.front()) ||
        std::ranges::adjacent_find(times, std::not_fn(std::less())) != times.end())
        throw Error::damaged(Tr::tr("its samples are not in order of time"));
    limits::require(m_keys += times.size(), limits::sampledKeys, Tr::tr("samples of transforms"));
    m_start = std::min(m_start, times.front());
    m_end = std::max(m_end, times.back());
    if (times.size() > m_longest.size())
        m_longest.assign(times.begin(), times.end());
}

void SampledScene::setTransforms(int node, std::span<const double> times, std::span<const DMat4> matrices)
{
    if (matrices.empty() || matrices.size() != times.size())
        return;
    if (!std::ranges::all_of(matrices, [](const DMat4& matrix) { return isFinite(matrix); }))
        throw Error::damaged(fill(Tr::tr("the transform of \"%1\" is not a number"), m_source.nodes[node].name));
    m_source.nodes[node].setRestMatrix(matrices.front());
    if (!changes(matrices))
        return;
    noteTimes(times);
    KeyTrack track;
    for (std::size_t key = 0; key < times.size(); ++key) {
        Node posed;
        posed.setRestMatrix(matrices[key]);
        track.add(times[key], {posed.rest.translation, posed.rest.rotation, posed.rest.scale});
    }
    std::move(track).moveInto(m_layer, node);
}

void SampledScene::setVisibility(int node, std::span<const double> times, const std::vector<bool>& isShown)
{
    if (!changes(isShown) || isShown.size() != times.size())
        return;
    noteTimes(times);
    Curve curve;
    curve.interpolations = {Interpolation::Step};
    for (std::size_t key = 0; key < times.size(); ++key) {
        if (key == 0 || isShown[key] != isShown[key - 1]) {
            curve.times.push_back(times[key]);
            curve.values.push_back(isShown[key] ? 1 : 0);
        }
    }
    m_layer.channels.push_back({Property::Visibility, node, 0, std::move(curve)});
}

int SampledScene::addMorphWeight(std::span<const double> times, std::vector<float> weights)
{
    const auto index = static_cast<int>(m_source.morphWeights.size());
    m_source.morphWeights.push_back(weights.empty() ? 0 : weights.front());
    if (changes(weights) && weights.size() == times.size()) {
        noteTimes(times);
        Curve curve;
        curve.times.assign(times.begin(), times.end());
        curve.values = std::move(weights);
        m_layer.channels.push_back({Property::MorphWeight, index, 0, std::move(curve)});
    }
    return index;
}

void SampledScene::place(Object object, const QString& name, int node)
{
    if (!object.geometry)
        return;
    if (object.cache)
        noteTimes(object.cache->times);
    if (object.stream && object.stream->facts().times.size() > 1)
        noteTimes(object.stream->facts().times);
    object.name = name;
    object.node = node;
    m_source.objects.push_back(std::move(object));
}

int SampledScene::materialNamed(const QString& name)
{
    std::vector<Material>& materials = m_source.materials.materials;
    const auto index = static_cast<int>(std::ranges::find(materials, name, &Material::name) - materials.begin());
    if (std::cmp_equal(index, materials.size()))
        materials.push_back({name});
    return index;
}

Source SampledScene::finish(const QString& clipName, std::optional<double> framesPerSecond) &&
{
    if (!m_longest.empty()) {
        std::vector<double> gaps(m_longest.size());
        std::adjacent_difference(m_longest.begin(), m_longest.end(), gaps.begin());
        std::sort(gaps.begin() + 1, gaps.end());
        const double rate = 1 / gaps[gaps.size() / 2];
        const bool isWhole = std::abs(rate - std::round(rate)) < 1e-4 * rate;
        m_source.clips.push_back({clipName,
                                  m_start,
                                  m_end - m_start,
                                  framesPerSecond.value_or(isWhole ? std::round(rate) : rate),
                                  {std::move(m_layer)}});
    }
    return std::move(m_source);
}

} // namespace boneless
