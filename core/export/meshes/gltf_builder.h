#pragma once

#include "core/mesh/material.h"
#include "core/mesh/mesh.h"

#include <tiny_gltf.h>

namespace boneless {

template <glm::length_t Length, typename T>
std::vector<double> doublesOf(const glm::vec<Length, T>& vector)
{
    return {&vector.x, &vector.x + Length};
}

/// Assembles a GLB with one scene and one buffer. Each `add` returns the new item's index. A heavy header.
class GltfBuilder {
public:
    using Attributes = std::map<std::string, int>;

    explicit GltfBuilder(const MaterialSet& materials);

    tinygltf::Model& model() { return m_model; }

    template <typename T>
    int addAccessor(const std::vector<T>& values, int type, int target = 0,
                    int componentType = TINYGLTF_COMPONENT_TYPE_FLOAT)
    {
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView = addView(std::as_bytes(std::span(values)), target);
        accessor.count = values.size() * sizeof(T) / tinygltf::GetNumComponentsInType(type) /
                         tinygltf::GetComponentSizeInBytes(componentType);
        accessor.type = type;
        accessor.componentType = componentType;
        return static_cast<int>(m_model.accessors.size()) - 1;
    }
    int addPositions(const std::vector<Vec3>& positions);
    /// With its materials and their pictures. `attributes` are further ones.
    int addMesh(const Mesh& mesh, const QString& name, Attributes attributes = {});
    /// A parent of -1 is the scene.
    int addNode(const QString& name, int parent);

    /// `bakeId` goes into the asset's extras.
    QByteArray finish(const QString& bakeId);

private:
    int addView(std::span<const std::byte> bytes, int target);
    void extend(tinygltf::ExtensionMap& extensions, const std::string& name, const tinygltf::Value::Object& values);
    template <typename Info>
    void setMap(const TextureMap& map, std::size_t uvSets, Info& info);
    void addMaterial(const Material& source, std::size_t uvSets);

    const MaterialSet& m_materials;
    tinygltf::Model m_model;
    /// From the source's numbers to the file's.
    std::map<int, int> m_images;
    std::map<int, int> m_writtenMaterials;
};

} // namespace boneless
