#include "core/import/fbx/fbx_reader.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/caches/cache_binding.h"
#include "core/import/caches/cache_files.h"
#include "core/import/common/image_store.h"
#include "core/import/fbx/fbx_parts.h"

namespace boneless {
namespace {

DMat4 rootTransformOf(const FbxObject& settings)
{
    constexpr double metresPerCentimetre = 0.01;
    const double scale = settings.number("UnitScaleFactor", 1) * metresPerCentimetre;
    DMat3 axes(0);
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const auto axis = static_cast<int>(std::clamp<std::int64_t>(settings.integer(name, row), 0, 2));
        axes[axis][row++] = settings.integer(name + "Sign", 1) < 0 ? -scale : scale;
    }
    return {axes};
}

Node nodeOf(const FbxObject& model)
{
    Node node;
    node.name = model.name;
    node.rest.translation = model.vector("Lcl Translation");
    node.rest.eulerDegrees = model.vector("Lcl Rotation");
    node.rest.scale = model.vector("Lcl Scaling", DVec3(1));

    EulerRig& rig = node.rig.emplace();
    if (model.integer("RotationActive", 1) != 0 && model.integer("RotationSpaceForLimitOnly", 0) == 0) {
        const std::int64_t order = model.integer("RotationOrder", 0);
        rig.order = order >= 0 && order <= 5 ? static_cast<RotationOrder>(order) : RotationOrder::XYZ;
        rig.preRotation = eulerRotation(model.vector("PreRotation"), RotationOrder::XYZ);
        rig.postRotation = eulerRotation(model.vector("PostRotation"), RotationOrder::XYZ);
    }
    rig.rotationOffset = model.vector("RotationOffset");
    rig.rotationPivot = model.vector("RotationPivot");
    rig.scalingOffset = model.vector("ScalingOffset");
    rig.scalingPivot = model.vector("ScalingPivot");

    if (const std::int64_t mode = model.integer("InheritType", 1); mode == 0 || mode == 2)
        node.inheritance = mode == 0 ? ScaleInheritance::PerAxis : ScaleInheritance::SkipParent;
    return node;
}

DMat4 geometricTransformOf(const FbxObject& model)
{
    return composeMatrix(model.vector("GeometricTranslation"),
                         eulerRotation(model.vector("GeometricRotation"), RotationOrder::XYZ),
                         model.vector("GeometricScaling", DVec3(1)));
}

class FbxReader {
public:
    FbxReader(const QByteArray& bytes, const QString& folder)
        : m_scene(parseFbx(bytes)), m_folder(folder), m_images(m_source, folder)
    {
    }

    Source read()
    {
        m_source.rootTransform = rootTransformOf(m_scene.settings());
        readNodes();
        for (const FbxObject* model : m_scene.objectsOf("Model")) {
            for (const FbxObject* geometry : model->childrenOf("Geometry")) {
                if (geometry->subtype() == "Mesh")
                    readObject(*model, *geometry);
                else if (geometry->subtype().ends_with("Surface") || geometry->subtype() == "Nurbs" ||
                         geometry->subtype() == "Patch")
                    m_source.warnings << Problem(
                        "nurbs_left_out",
                        fill(
                            Tr::tr(
                                "\"%1\" is a NURBS surface, and is left out. Convert it to polygons before exporting."),
                            model->name),
                        About::Object, {model->name});
            }
        }
        readFbxClips(m_scene, m_targets, m_source);
        if (m_source.clips.empty() && m_cache)
            setCacheClip(m_source, *m_cache);
        warnOfConstraints();
        return std::move(m_source);
    }

private:
    void readNodes()
    {
        const std::vector<const FbxObject*> models = m_scene.objectsOf("Model");
        limits::require(models.size(), limits::nodes, Tr::tr("nodes"));
        std::map<const FbxObject*, int> fileOrder;
        for (const FbxObject* model : models)
            fileOrder.emplace(model, fileOrder.size());
        std::vector<int> parents(models.size(), -1);
        for (std::size_t index = 0; index < models.size(); ++index) {
            for (const FbxObject::Link& link : models[index]->parents) {
                if (link.object->type() == "Model" && link.property.empty())
                    parents[index] = fileOrder[link.object];
            }
        }
        for (const int index : parentsFirstOrder(parents)) {
            m_targets.nodes[models[index]] = static_cast<int>(m_source.nodes.size());
            m_source.nodes.push_back(nodeOf(*models[index]));
            m_source.nodes.back().parent = parents[index] < 0 ? -1 : m_targets.nodes[models[parents[index]]];
        }
    }

    /// Instances share one geometry unless their materials differ.
    std::shared_ptr<const Geometry> geometryFor(const FbxObject& model, const FbxGeometry& read)
    {
        std::vector<int> materials;
        for (const FbxObject* material : model.childrenOf("Material")) {
            const auto [entry, isNew] = m_materials.emplace(material, m_source.materials.materials.size());
            if (isNew)
                m_source.materials.materials.push_back(readFbxMaterial(m_scene, *material, read.uvSetNames, m_images));
            materials.push_back(entry->second);
        }
        std::shared_ptr<const Geometry>& shared = m_dressed[{&read, materials}];
        if (!shared) {
            Geometry geometry = read.geometry;
            for (Submesh& submesh : geometry.mesh.submeshes)
                submesh.material =
                    materials.empty() ? -1 : materials[std::min<std::size_t>(submesh.material, materials.size() - 1)];
            shared = std::make_shared<const Geometry>(std::move(geometry));
        }
        return shared;
    }

    void readObject(const FbxObject& model, const FbxObject& geometry)
    {
        if (!m_geometries.contains(&geometry))
            m_geometries.emplace(&geometry, readFbxGeometry(geometry, m_source.warnings));
        const FbxGeometry& read = m_geometries.at(&geometry);
        m_vertexCount += read.geometry.mesh.vertexCount();
        limits::require(m_vertexCount, limits::vertices, Tr::tr("vertices"));

        Object object;
        object.name = model.name;
        object.node = m_targets.nodes.at(&model);
        object.geometry = geometryFor(model, read);
        object.geometricTransform = geometricTransformOf(model);
        for (const FbxObject* cluster : read.clusters)
            object.joints.push_back({m_targets.nodes.at(cluster->firstChild("Model")),
                                     fbxMatrix((*cluster)["Transform"]) * object.geometricTransform});
        if (!read.clusters.empty())
            object.worldToNodeAtBinding = carrierBinding(model, geometry, *read.clusters.front());

        for (const FbxObject* channel : read.blendChannels) {
            const auto [entry, isNew] = m_targets.morphWeights.emplace(channel, m_source.morphWeights.size());
            if (isNew)
                m_source.morphWeights.push_back(channel->number("DeformPercent", (*channel)["DeformPercent"].number()) /
                                                100);
            object.morphWeights.push_back(entry->second);
        }
        if (const FbxObject* deformer = geometry.firstChild("Deformer", "VertexCacheDeformer"))
            readCache(*deformer, object);
        m_source.objects.push_back(std::move(object));
    }

    /// Maya deforms a mesh where it was bound, and then moves the result with the mesh's node. Other programs let the
    /// joints alone place it, except that each further instance keeps its offset from the first.
    std::optional<DMat4> carrierBinding(const FbxObject& model, const FbxObject& geometry,
                                        const FbxObject& cluster) const
    {
        const auto first = std::ranges::find_if(
            geometry.parents, [](const FbxObject::Link& link) { return link.object->type() == "Model"; });
        const DMat4 nodeAtBinding = fbxMatrix(cluster["TransformLink"]) * fbxMatrix(cluster["Transform"]);
        if (isSingular(nodeAtBinding) || (!m_scene.application().contains("Maya") && first->object == &model))
            return std::nullopt;
        return glm::inverse(nodeAtBinding);
    }

    void readCache(const FbxObject& deformer, Object& object)
    {
        const FbxObject* cache = deformer.firstChild("Cache");
        const QString reference = cache != nullptr ? cache->text("CacheFileName") : QString();
        const std::optional<QString> path = findReferencedFile(reference, m_folder);
        if (!path || lowerSuffix(*path) != "pc2") {
            m_source.warnings << Problem(
                "cache_missing",
                fill(Tr::tr("The cache of \"%1\", \"%2\", is missing or is not PC2, so the mesh holds "
                            "still. Add a PC2 or MDD file with --cache."),
                     object.name, reference),
                About::Object, {object.name},
                fill(Tr::tr("The cache of \"%1\", \"%2\", is missing or is not PC2, so the mesh holds still. Choose a "
                            "PC2 or MDD file as Cache in the Source panel."),
                     object.name, reference));
            return;
        }
        m_cache = readCacheFile(*path, std::nullopt, m_scene.framesPerSecond());
        m_source.files.add(m_cache->files);
        object.cache = std::make_shared<const PointCache>(m_cache->cache);
    }

    /// A constraint matters only if its result was not also keyed.
    void warnOfConstraints()
    {
        std::vector<bool> keyed(m_source.nodes.size());
        for (const Clip& clip : m_source.clips) {
            clip.forEachChannel([&](const Channel& channel) {
                if (channel.property != Property::MorphWeight && channel.curve.times.size() > 2)
                    keyed[channel.target] = true;
            });
        }
        for (const FbxObject* constraint : m_scene.objectsOf("Constraint")) {
            for (const FbxObject::Link& link : constraint->children) {
                const auto node = m_targets.nodes.find(link.object);
                const bool isDriven = link.property.starts_with("Constrained") || link.property == "First Joint";
                if (isDriven && node != m_targets.nodes.end() && !keyed[node->second] &&
                    constraint->integer("Active", 1) != 0)
                    m_source.warnings << Problem(
                        "constraint_not_played",
                        fill(Tr::tr("\"%1\" is moved by the constraint \"%2\", which is not played. "
                                    "Export with Bake Animation on."),
                             link.object->name, constraint->name),
                        About::Object, {link.object->name});
            }
        }
    }

    FbxScene m_scene;
    QString m_folder;
    Source m_source;
    ImageStore m_images;
    FbxTargets m_targets;
    std::map<const FbxObject*, FbxGeometry> m_geometries;
    std::map<std::pair<const FbxGeometry*, std::vector<int>>, std::shared_ptr<const Geometry>> m_dressed;
    std::map<const FbxObject*, int> m_materials;
    std::optional<CacheFile> m_cache;
    std::size_t m_vertexCount = 0;
};

} // namespace

Source readFbx(const QByteArray& bytes, const QString& folder)
{
    return FbxReader(bytes, folder).read();
}

} // namespace boneless
