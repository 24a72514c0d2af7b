#include "core/import/gltf/gltf_reader.h"

#include "core/base/limits.h"
#include "core/import/gltf/gltf_document.h"
#include "core/import/gltf/gltf_parts.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace boneless {
namespace {

Node nodeOf(const tinygltf::Node& source)
{
    Node node;
    node.name = toText(source.name);
    if (source.matrix.size() == 16)
        node.setRestMatrix(glm::make_mat4(source.matrix.data()));
    if (source.translation.size() == 3)
        node.rest.translation = glm::make_vec3(source.translation.data());
    if (const std::vector<double>& xyzw = source.rotation; xyzw.size() == 4)
        node.rest.rotation = glm::normalize(DQuat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
    if (source.scale.size() == 3)
        node.rest.scale = glm::make_vec3(source.scale.data());
    return node;
}

bool isVisibleAtRest(const tinygltf::Node& node)
{
    const auto found = node.extensions.find("KHR_node_visibility");
    return found == node.extensions.end() || !found->second.Has("visible") || !found->second.Get("visible").IsBool() ||
           found->second.Get("visible").Get<bool>();
}

/// One of the curves that a sampler's output interleaves: `width` numbers from `first` on, out of `stride` a value.
Curve curveOf(const tinygltf::AnimationSampler& sampler, const std::vector<float>& times,
              const std::vector<float>& output, std::size_t stride, std::size_t first, int width)
{
    const bool cubic = sampler.interpolation == "CUBICSPLINE";
    const std::size_t perKey = cubic ? 3 : 1;
    if (output.size() < times.size() * perKey * stride)
        throw Error::damaged(Tr::tr("an animation has fewer values than keys"));

    Curve curve;
    curve.times.assign(times.begin(), times.end());
    curve.width = width;
    if (cubic || sampler.interpolation == "STEP")
        curve.interpolations = {cubic ? Interpolation::Cubic : Interpolation::Step};
    const auto collect = [&](std::vector<float>& target, std::size_t slot) {
        for (std::size_t key = 0; key < times.size(); ++key)
            std::copy_n(&output[(key * perKey + slot) * stride + first], width, std::back_inserter(target));
    };
    collect(curve.values, cubic ? 1 : 0);
    if (cubic) {
        collect(curve.inSlopes, 0);
        collect(curve.outSlopes, 2);
    }
    return curve;
}

class GltfReader {
public:
    GltfReader(const QByteArray& bytes, const QString& folder) : m_document(bytes, folder), m_model(m_document.model())
    {
        m_source.files = m_document.bufferFiles();
        readGltfMaterials(m_document, folder, m_source);
        for (const tinygltf::Animation& animation : m_model.animations) {
            for (const tinygltf::AnimationChannel& channel : animation.channels) {
                if (channel.target_path == "visible")
                    m_blinkingNodes.insert(channel.target_node);
            }
        }
    }

    Source read()
    {
        const std::vector<int> order = readNodes();
        const std::vector<bool> shown = nodesInScene();
        m_morphWeightsOfNode.resize(order.size());
        m_switchesOfNode.resize(order.size());
        for (const int node : order) {
            if (m_model.nodes[node].mesh >= 0 && shown[m_nodeIndices[node]] && !isAlwaysHidden(node))
                readObject(node);
        }
        for (const tinygltf::Animation& animation : m_model.animations)
            readAnimation(animation);
        const double rate = impliedFrameRate(m_source.clips);
        for (Clip& clip : m_source.clips)
            clip.framesPerSecond = rate;
        if (!m_document.droppedPointers().isEmpty())
            m_source.warnings << Problem(
                "animation_left_out", fill(Tr::tr("The animation of %1 is left out, since a bake moves only vertices."),
                                           quotedList(m_document.droppedPointers())));
        return std::move(m_source);
    }

private:
    std::vector<int> readNodes()
    {
        limits::require(m_model.nodes.size(), limits::nodes, Tr::tr("nodes"));
        std::vector<int> parents(m_model.nodes.size(), -1);
        for (int node = 0; std::cmp_less(node, parents.size()); ++node) {
            for (const int child : m_model.nodes[node].children) {
                if (GltfDocument::item(parents, child) >= 0)
                    throw Error::damaged(Tr::tr("its hierarchy has a cycle, or a node with two parents"));
                parents[child] = node;
            }
        }
        std::vector<int> order = parentsFirstOrder(parents);
        m_parents = parents;
        m_nodeIndices.resize(order.size());
        for (const int node : order) {
            m_nodeIndices[node] = static_cast<int>(m_source.nodes.size());
            m_source.nodes.push_back(nodeOf(m_model.nodes[node]));
            m_source.nodes.back().parent = parents[node] < 0 ? -1 : m_nodeIndices[parents[node]];
        }
        return order;
    }

    std::vector<bool> nodesInScene() const
    {
        std::vector<bool> shown(m_source.nodes.size(), m_model.scenes.empty());
        if (!m_model.scenes.empty()) {
            for (const int root : GltfDocument::item(m_model.scenes, std::max(m_model.defaultScene, 0)).nodes)
                shown[GltfDocument::item(m_nodeIndices, root)] = true;
        }
        for (std::size_t node = 0; node < shown.size(); ++node)
            shown[node] = shown[node] || (m_source.nodes[node].parent >= 0 && shown[m_source.nodes[node].parent]);
        return shown;
    }

    bool isAlwaysHidden(int node) const
    {
        for (int above = node; above >= 0; above = m_parents[above]) {
            if (!isVisibleAtRest(m_model.nodes[above]) && !m_blinkingNodes.contains(above))
                return true;
        }
        return false;
    }

    /// Hiding a node hides its meshes, but must not collapse its joints. So the object gets a node of its own for each
    /// node above it whose visibility is keyed. A skin, which ignores its node, is carried by them.
    void addSwitches(int node, Object& object)
    {
        const bool isSkinned = !object.joints.empty();
        int holder = isSkinned ? -1 : object.node;
        for (int above = node; above >= 0; above = m_parents[above]) {
            if (!m_blinkingNodes.contains(above))
                continue;
            Node& added = m_source.nodes.emplace_back();
            added.name = object.name + " visibility";
            added.rest.visible = isVisibleAtRest(m_model.nodes[above]);
            added.parent = std::exchange(holder, static_cast<int>(m_source.nodes.size()) - 1);
            m_switchesOfNode[above].push_back(object.node = holder);
            object.worldToNodeAtBinding = isSkinned ? std::optional(DMat4(1)) : std::nullopt;
        }
    }

    std::vector<Joint> readJoints(const tinygltf::Skin& skin) const
    {
        const std::vector<float> matrices = skin.inverseBindMatrices < 0
                                                ? std::vector<float>()
                                                : m_document.numbers<float>(skin.inverseBindMatrices, 16);
        if (!matrices.empty() && matrices.size() < 16 * skin.joints.size())
            throw Error::damaged(Tr::tr("a skin has fewer matrices than joints"));
        std::vector<Joint> joints;
        joints.reserve(skin.joints.size());
        for (const int node : skin.joints) {
            joints.push_back({GltfDocument::item(m_nodeIndices, node),
                              matrices.empty() ? DMat4(1) : DMat4(glm::make_mat4(&matrices[16 * joints.size()]))});
        }
        return joints;
    }

    void readObject(int index)
    {
        const tinygltf::Node& node = m_model.nodes[index];
        const tinygltf::Mesh& mesh = GltfDocument::item(m_model.meshes, node.mesh);
        std::shared_ptr<const Geometry>& geometry = m_geometries[node.mesh];
        if (!geometry)
            geometry = std::make_shared<const Geometry>(readGltfMesh(m_document, mesh, m_source.warnings));

        Object object;
        object.name = toText(node.name.empty() ? mesh.name : node.name);
        object.node = m_nodeIndices[index];
        object.geometry = geometry;
        if (node.skin >= 0)
            object.joints = readJoints(GltfDocument::item(m_model.skins, node.skin));
        addSwitches(index, object);
        const std::vector<double>& weights = node.weights.empty() ? mesh.weights : node.weights;
        for (std::size_t morph = 0; morph < geometry->morphs.size(); ++morph) {
            object.morphWeights.push_back(static_cast<int>(m_source.morphWeights.size()));
            m_source.morphWeights.push_back(morph < weights.size() ? weights[morph] : 0);
        }
        m_morphWeightsOfNode[index] = object.morphWeights;

        for (const DMat4& instance : instanceMatrices(node)) {
            limits::require(m_source.objects.size(), limits::nodes, Tr::tr("objects"));
            object.geometricTransform = instance;
            m_source.objects.push_back(object);
        }
    }

    std::vector<DMat4> instanceMatrices(const tinygltf::Node& node) const
    {
        const auto found = node.extensions.find("EXT_mesh_gpu_instancing");
        if (found == node.extensions.end() || !found->second.Has("attributes"))
            return {DMat4(1)};
        const auto attribute = [&]<glm::length_t Length>(const char* name) {
            const int accessor = gltfInteger(found->second.Get("attributes"), name, -1);
            return accessor < 0 ? std::vector<glm::vec<Length, float>>() : m_document.vectors<Length>(accessor);
        };
        std::vector<Vec3> places = attribute.operator()<3>("TRANSLATION");
        std::vector<Vec4> turns = attribute.operator()<4>("ROTATION");
        std::vector<Vec3> scales = attribute.operator()<3>("SCALE");
        const std::size_t count = std::max({places.size(), turns.size(), scales.size()});
        limits::require(count, limits::nodes, Tr::tr("objects"));
        places.resize(count, Vec3(0));
        turns.resize(count, Vec4(0, 0, 0, 1));
        scales.resize(count, Vec3(1));

        std::vector<DMat4> matrices(count);
        for (std::size_t i = 0; i < count; ++i)
            matrices[i] = composeMatrix(
                places[i], glm::normalize(DQuat(turns[i].w, turns[i].x, turns[i].y, turns[i].z)), scales[i]);
        return matrices;
    }

    /// The paths that only KHR_animation_pointer has: "visible", and "weights/N" for one morph.
    void readSingleValues(const tinygltf::AnimationChannel& channel, const tinygltf::AnimationSampler& sampler,
                          const std::vector<float>& times, std::vector<Channel>& channels) const
    {
        const auto curve = [&] {
            return curveOf(sampler, times, m_document.numbers<float>(sampler.output, 1), 1, 0, 1);
        };
        if (channel.target_path == "visible") {
            Curve stepped = curve();
            stepped.interpolations = {Interpolation::Step};
            for (const int node : m_switchesOfNode[channel.target_node])
                channels.push_back({Property::Visibility, node, 0, stepped});
        }
        const std::vector<int>& morphs = m_morphWeightsOfNode[channel.target_node];
        if (channel.target_path.starts_with("weights/") && !morphs.empty())
            channels.push_back({Property::MorphWeight,
                                GltfDocument::item(morphs, toText(channel.target_path).section(u'/', 1).toInt()), 0,
                                curve()});
    }

    void readAnimation(const tinygltf::Animation& animation)
    {
        static const std::map<std::string, Property> properties{
            {"translation", Property::Translation}, {"rotation", Property::Rotation}, {"scale", Property::Scale}};
        Clip& clip = m_source.clips.emplace_back();
        clip.name = toText(animation.name);
        std::vector<Channel>& channels = clip.layers.emplace_back().channels;

        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const tinygltf::AnimationSampler& sampler = GltfDocument::item(animation.samplers, channel.sampler);
            const int node = GltfDocument::item(m_nodeIndices, channel.target_node);
            const std::vector<float> times = m_document.numbers<float>(sampler.input, 1);
            if (times.empty())
                continue;
            clip.duration = std::max<double>(clip.duration, times.back());

            if (const auto property = properties.find(channel.target_path); property != properties.end()) {
                const int width = property->second == Property::Rotation ? 4 : 3;
                channels.push_back(
                    {property->second, node, 0,
                     curveOf(sampler, times, m_document.numbers<float>(sampler.output, width), width, 0, width)});
            } else if (channel.target_path == "weights") {
                const std::vector<int>& targets = m_morphWeightsOfNode[channel.target_node];
                const std::vector<float> output = m_document.numbers<float>(sampler.output, 1);
                for (std::size_t morph = 0; morph < targets.size(); ++morph)
                    channels.push_back({Property::MorphWeight, targets[morph], 0,
                                        curveOf(sampler, times, output, targets.size(), morph, 1)});
            } else {
                readSingleValues(channel, sampler, times, channels);
            }
        }
    }

    GltfDocument m_document;
    const tinygltf::Model& m_model;
    Source m_source;
    /// By the file's node and mesh numbers.
    std::vector<int> m_nodeIndices;
    std::vector<int> m_parents;
    std::vector<std::vector<int>> m_morphWeightsOfNode;
    /// The nodes whose visibility is keyed, and for each the source's nodes that follow it.
    std::set<int> m_blinkingNodes;
    std::vector<std::vector<int>> m_switchesOfNode;
    std::map<int, std::shared_ptr<const Geometry>> m_geometries;
};

} // namespace

Source readGltf(const QByteArray& bytes, const QString& folder)
{
    return GltfReader(bytes, folder).read();
}

} // namespace boneless
