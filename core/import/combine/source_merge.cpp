#include "core/import/combine/source_merge.h"

#include "core/import/combine/name_matching.h"

#include <QFileInfo>

namespace boneless {
namespace {

void addNodes(const Source& added, NodeMapping& mapping, Source& whole)
{
    const std::vector<DMat4> rest = added.restWorldMatrices();
    for (std::size_t node = 0; node < rest.size(); ++node) {
        if (mapping.nodes[node] >= 0)
            continue;
        const int parent = added.nodes[node].parent;
        const DMat4 above = parent < 0 ? whole.rootTransform : rest[parent];
        Node copy;
        copy.name = added.nodes[node].name;
        copy.parent = parent < 0 ? -1 : mapping.nodes[parent];
        if (!isSingular(above))
            copy.setRestMatrix((parent < 0 ? DMat4(1) : mapping.corrections[parent]) * glm::inverse(above) *
                               rest[node]);
        mapping.nodes[node] = static_cast<int>(whole.nodes.size());
        mapping.corrections[node] = DMat4(1);
        whole.nodes.push_back(std::move(copy));
    }
}

void addObject(Object object, const Source& added, const NodeMapping& mapping, int firstMaterial, Source& whole)
{
    QSet<QString> names;
    for (const Object& other : whole.objects)
        names.insert(other.name);
    object.name = claimUniqueName(object.name, names);
    const DMat4& correction = mapping.corrections[object.node];
    object.node = mapping.nodes[object.node];
    object.geometricTransform = correction * object.geometricTransform;
    if (object.worldToNodeAtBinding)
        object.worldToNodeAtBinding =
            correction * *object.worldToNodeAtBinding * glm::inverse(added.rootTransform) * whole.rootTransform;
    for (Joint& joint : object.joints)
        joint = {mapping.nodes[joint.node], mapping.corrections[joint.node] * joint.meshToJoint};

    const std::multimap<QString, int> morphs = morphWeightsByName(whole);
    for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph) {
        const auto shared = morphs.find(bareName(object.geometry->morphs[morph].name));
        if (shared == morphs.end())
            whole.morphWeights.push_back(added.morphWeights[object.morphWeights[morph]]);
        object.morphWeights[morph] =
            shared == morphs.end() ? static_cast<int>(whole.morphWeights.size()) - 1 : shared->second;
    }
    Geometry geometry = *object.geometry;
    for (Submesh& submesh : geometry.mesh.submeshes)
        submesh.material += submesh.material < 0 ? 0 : firstMaterial;
    object.geometry = std::make_shared<const Geometry>(std::move(geometry));
    whole.objects.push_back(std::move(object));
}

} // namespace

std::vector<int> mergeSource(const Source& added, NodeMapping mapping, Source& whole)
{
    addNodes(added, mapping, whole);
    const auto firstMaterial = static_cast<int>(whole.materials.materials.size());
    for (Material material : added.materials.materials) {
        for (TextureMap& map : material.maps)
            map.image += map.image < 0 ? 0 : static_cast<int>(whole.materials.images.size());
        whole.materials.materials.push_back(std::move(material));
    }
    std::ranges::copy(added.materials.images, std::back_inserter(whole.materials.images));
    for (const Object& object : added.objects)
        addObject(object, added, mapping, firstMaterial, whole);
    return std::move(mapping.nodes);
}

std::vector<bool> animatedBranches(const Source& source)
{
    std::vector<bool> isAnimated(source.nodes.size());
    for (const Clip& clip : source.clips) {
        clip.forEachChannel([&](const Channel& channel) {
            if (channel.property == Property::MorphWeight)
                return;
            for (int node = channel.target; node >= 0 && !isAnimated[node]; node = source.nodes[node].parent)
                isAnimated[node] = true;
        });
    }
    return isAnimated;
}

Problem unmatchedBonesWarning(const QStringList& bones, const Source& added)
{
    return {"garment_bones_unmatched",
            fill(Tr::tr("The bones %1 of %2 are not in the model, and only follow their parents."), quotedList(bones),
                 QFileInfo(added.files.paths().front()).fileName()),
            About::Bone, bones};
}

} // namespace boneless
