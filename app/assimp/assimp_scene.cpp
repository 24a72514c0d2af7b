#include "app/assimp/assimp_scene.h"

#include "app/assimp/collada_curves.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/common/image_store.h"
#include "core/import/common/key_track.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace boneless {
namespace {

QString textOf(const aiString& text)
{
    return QString::fromUtf8(text.C_Str());
}

DMat4 matrixOf(const aiMatrix4x4& matrix)
{
    return glm::transpose(DMat4(glm::make_mat4(&matrix.a1)));
}

Vec3 vectorOf(const aiVector3D& vector)
{
    return {vector.x, vector.y, vector.z};
}

std::vector<Vec3> vectorsOf(const aiVector3D* vectors, std::size_t count)
{
    std::vector<Vec3> result(vectors == nullptr ? 0 : count);
    std::transform(vectors, vectors + result.size(), result.begin(), vectorOf);
    return result;
}

Mesh meshOf(const aiMesh& source)
{
    Mesh mesh;
    mesh.positions = vectorsOf(source.mVertices, source.mNumVertices);
    mesh.normals = vectorsOf(source.mNormals, source.mNumVertices);
    if (source.HasTangentsAndBitangents()) {
        for (std::size_t i = 0; i < mesh.normals.size(); ++i) {
            const Vec3 tangent = vectorOf(source.mTangents[i]);
            mesh.tangents.emplace_back(
                tangent, glm::dot(glm::cross(mesh.normals[i], tangent), vectorOf(source.mBitangents[i])) < 0 ? -1 : 1);
        }
    }
    if (source.HasVertexColors(0)) {
        for (const aiColor4D& color : std::span(source.mColors[0], source.mNumVertices))
            mesh.colors.emplace_back(color.r, color.g, color.b, color.a);
    }
    for (unsigned set = 0; set < limits::uvSets && source.HasTextureCoords(set); ++set) {
        std::vector<Vec2>& uvs = mesh.uvSets.emplace_back();
        for (const aiVector3D& uv : std::span(source.mTextureCoords[set], source.mNumVertices))
            uvs.emplace_back(uv.x, 1 - uv.y);
    }
    std::vector<Index>& indices = mesh.submeshFor(static_cast<int>(source.mMaterialIndex)).indices;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices == 3)
            indices.insert(indices.end(), face.mIndices, face.mIndices + 3);
    }
    return mesh;
}

Geometry geometryOf(const aiMesh& source)
{
    Geometry geometry;
    geometry.mesh = meshOf(source);
    std::vector<std::vector<Influence>> ofVertices(source.HasBones() ? source.mNumVertices : 0);
    for (Index bone = 0; bone < source.mNumBones; ++bone) {
        for (const aiVertexWeight& weight : std::span(source.mBones[bone]->mWeights, source.mBones[bone]->mNumWeights))
            ofVertices.at(weight.mVertexId).push_back({bone, weight.mWeight});
    }
    for (const std::vector<Influence>& influences : ofVertices)
        geometry.influences.append(influences);

    for (const aiAnimMesh* target : std::span(source.mAnimMeshes, source.mNumAnimMeshes)) {
        std::vector<Vec3> offsets = vectorsOf(target->mVertices, std::min(target->mNumVertices, source.mNumVertices));
        std::ranges::transform(offsets, geometry.mesh.positions, offsets.begin(), std::minus());
        geometry.morphs.push_back({textOf(target->mName), {MorphShape::fromDense(offsets, {}, {})}});
    }
    return geometry;
}

class AssimpConverter {
public:
    AssimpConverter(const aiScene& scene, const QString& path)
        : m_scene(scene), m_images(m_source, QFileInfo(path).path()), m_isCollada(lowerSuffix(path) == "dae")
    {
    }

    Source convert()
    {
        for (const aiMaterial* material : std::span(m_scene.mMaterials, m_scene.mNumMaterials))
            m_source.materials.materials.push_back(materialOf(*material));
        const std::vector<const aiNode*> nodes = readNodes();
        for (int node = 0; std::cmp_less(node, nodes.size()); ++node) {
            for (const unsigned mesh : std::span(nodes[node]->mMeshes, nodes[node]->mNumMeshes))
                readObject(node, *m_scene.mMeshes[mesh]);
        }
        for (const aiAnimation* animation : std::span(m_scene.mAnimations, m_scene.mNumAnimations))
            m_source.clips.push_back(clipOf(*animation));
        const double rate = impliedFrameRate(m_source.clips);
        for (Clip& clip : m_source.clips)
            clip.framesPerSecond = rate;
        return std::move(m_source);
    }

private:
    std::vector<const aiNode*> readNodes()
    {
        std::vector<const aiNode*> nodes{m_scene.mRootNode};
        m_source.nodes.emplace_back();
        for (int index = 0; std::cmp_less(index, nodes.size()); ++index) {
            limits::require(nodes.size(), limits::nodes, Tr::tr("nodes"));
            const aiNode& node = *nodes[index];
            m_source.nodes[index].name = textOf(node.mName);
            // Assimp puts Collada's units and up axis on the root node.
            if (index == 0 && m_isCollada)
                m_source.rootTransform = matrixOf(node.mTransformation);
            else
                m_source.nodes[index].setRestMatrix(matrixOf(node.mTransformation));
            m_nodesByName.emplace(m_source.nodes[index].name, index);
            for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
                nodes.push_back(child);
                m_source.nodes.emplace_back().parent = index;
            }
        }
        return nodes;
    }

    /// Assimp ties bones and channels to nodes by name alone.
    std::optional<int> nodeNamed(const aiString& name)
    {
        const auto [first, last] = m_nodesByName.equal_range(textOf(name));
        if (first != last && std::next(first) != last)
            m_source.warnings << Problem(
                "nodes_share_name",
                fill(Tr::tr("Several nodes are named \"%1\", and this format cannot tell which one "
                            "moves. Give them distinct names, or export as glTF or FBX."),
                     textOf(name)),
                About::Bone, {textOf(name)});
        return first == last ? std::nullopt : std::optional(first->second);
    }

    void readObject(int node, const aiMesh& mesh)
    {
        Object& object = m_source.objects.emplace_back();
        object.name = m_source.nodes[node].name;
        object.node = node;
        object.geometry = std::make_shared<const Geometry>(geometryOf(mesh));
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const std::optional<int> joint = nodeNamed(bone->mName);
            object.joints.push_back({joint.value_or(node), joint ? matrixOf(bone->mOffsetMatrix) : DMat4(1)});
        }
        for (const aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
            object.morphWeights.push_back(static_cast<int>(m_source.morphWeights.size()));
            m_source.morphWeights.push_back(target->mWeight);
        }
    }

    Material materialOf(const aiMaterial& source)
    {
        Material material;
        material.name = textOf(source.GetName());
        aiColor3D color(0.8F);
        aiColor3D emissive(0);
        float opacity = 1;
        float shininess = 6;
        int twoSided = 0;
        source.Get(AI_MATKEY_COLOR_DIFFUSE, color);
        source.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
        source.Get(AI_MATKEY_OPACITY, opacity);
        source.Get(AI_MATKEY_SHININESS, shininess);
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        material.roughness = roughnessFromShininess(shininess);
        material.twoSided = twoSided != 0;
        material.map(MapKind::BaseColor).image = imageOf(source, aiTextureType_DIFFUSE);
        material.map(MapKind::Normal).image = imageOf(source, aiTextureType_NORMALS);
        material.map(MapKind::Occlusion).image = imageOf(source, aiTextureType_LIGHTMAP);
        material.map(MapKind::Emissive).image = imageOf(source, aiTextureType_EMISSIVE);
        m_images.setMetallicRoughness(material, imageOf(source, aiTextureType_METALNESS),
                                      imageOf(source, aiTextureType_DIFFUSE_ROUGHNESS));

        const int colorImage = material.map(MapKind::BaseColor).image;
        material.baseColor = colorImage >= 0 ? Vec4(1) : glm::clamp(Vec4(color.r, color.g, color.b, 1), 0.0F, 1.0F);
        material.emissive = material.map(MapKind::Emissive).image >= 0
                                ? Vec3(1)
                                : glm::max(Vec3(emissive.r, emissive.g, emissive.b), 0.0F);
        if (source.GetTextureCount(aiTextureType_OPACITY) > 0 && m_images.hasHoles(colorImage)) {
            material.alphaMode = AlphaMode::CutOut;
        } else if (opacity > 0 && opacity < 1) {
            material.baseColor.a = opacity;
            material.alphaMode = AlphaMode::Blend;
        }
        return material;
    }

    int imageOf(const aiMaterial& material, aiTextureType type)
    {
        aiString path;
        if (material.GetTexture(type, 0, &path) != aiReturn_SUCCESS || path.length == 0)
            return -1;
        // A height of 0 marks an embedded picture that is still a file, of `mWidth` bytes.
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(path.C_Str());
        if (embedded != nullptr && embedded->mHeight == 0)
            return m_images.addBytes(textOf(path),
                                     QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth));
        return m_images.addFile(textOf(path));
    }

    void readMorphChannel(const aiMeshMorphAnim& source, double ticksPerSecond, ClipLayer& layer) const
    {
        for (const Object& object : m_source.objects) {
            if (object.name != textOf(source.mName))
                continue;
            for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph) {
                Curve curve;
                for (const aiMeshMorphKey& key : std::span(source.mKeys, source.mNumKeys)) {
                    const std::span<const unsigned> listed(key.mValues, key.mNumValuesAndWeights);
                    const auto found = std::ranges::find(listed, morph);
                    curve.times.push_back(key.mTime / ticksPerSecond);
                    curve.values.push_back(
                        found == listed.end() ? 0 : static_cast<float>(key.mWeights[found - listed.begin()]));
                }
                if (!curve.times.empty())
                    layer.channels.push_back({Property::MorphWeight, object.morphWeights[morph], 0, std::move(curve)});
            }
        }
    }

    Clip clipOf(const aiAnimation& animation)
    {
        constexpr double assumedTicksPerSecond = 25; // Assimp's own convention for files that give none.
        const double ticksPerSecond = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : assumedTicksPerSecond;
        ClipLayer layer;
        for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
            KeyTrack track;
            for (const aiVectorKey& key : std::span(channel->mPositionKeys, channel->mNumPositionKeys))
                addKey(track.translation, key.mTime / ticksPerSecond, DVec3(vectorOf(key.mValue)));
            for (const aiQuatKey& key : std::span(channel->mRotationKeys, channel->mNumRotationKeys))
                addKey(track.rotation, key.mTime / ticksPerSecond,
                       DQuat(key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z));
            for (const aiVectorKey& key : std::span(channel->mScalingKeys, channel->mNumScalingKeys))
                addKey(track.scale, key.mTime / ticksPerSecond, DVec3(vectorOf(key.mValue)));
            if (const std::optional<int> node = nodeNamed(channel->mNodeName))
                std::move(track).moveInto(layer, *node);
        }
        for (const aiMeshMorphAnim* channel : std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels))
            readMorphChannel(*channel, ticksPerSecond, layer);
        return {
            textOf(animation.mName), 0, std::max(animation.mDuration, 0.0) / ticksPerSecond, 30, {std::move(layer)}};
    }

    const aiScene& m_scene;
    Source m_source;
    ImageStore m_images;
    bool m_isCollada;
    std::multimap<QString, int> m_nodesByName;
};

} // namespace

Source readAssimpScene(const QString& path)
{
    Assimp::Importer importer;
    const QString suffix = lowerSuffix(path);
    if (!importer.IsExtensionSupported(("." + suffix).toStdString()))
        throw Error(fill(Tr::tr("Files that end in \".%1\" cannot be read."), suffix),
                    Tr::tr("Export it as glTF, FBX or OBJ."));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    constexpr unsigned steps = aiProcess_Triangulate | aiProcess_JoinIdenticalVertices;
    const std::optional<StraightenedCollada> collada =
        suffix == "dae" ? straightenCollada(readFile(path)) : std::nullopt;
    const aiScene* scene = collada
                               ? importer.ReadFileFromMemory(collada->bytes.data(), collada->bytes.size(), steps, "dae")
                               : importer.ReadFile(path.toStdString(), steps);
    if (scene == nullptr || scene->mRootNode == nullptr)
        throw Error::damaged(
            toText(importer.GetErrorString()).left(300).trimmed().remove(QRegularExpression(R"(\.$)")));
    Source source = AssimpConverter(*scene, path).convert();
    if (collada) {
        for (Clip& clip : source.clips) {
            clip.framesPerSecond = collada->framesPerSecond;
            restoreSteps(clip);
        }
    }
    return source;
}

} // namespace boneless
