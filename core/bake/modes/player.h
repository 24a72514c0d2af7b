#pragma once

#include "core/bake/paint/paint_codec.h"

namespace boneless {

/// Decodes a bake on the CPU, step for step as shaders/lib does. It borrows all three arguments.
class Player {
public:
    /// Throws if the mesh's data channels do not fit the manifest.
    Player(const Manifest& manifest, const Mesh& mesh, const Texels& texels);

    /// `normals` is lowered to what the bake animates. Parts move only if there are `inputs`.
    void pose(const FramePair& frames, Normals normals, Pose& pose, const DriverInputs* inputs = nullptr) const;
    /// `weight` runs from 0, all `from`, to 1.
    void crossFade(const FramePair& from, const FramePair& to, float weight, Normals normals, Pose& pose,
                   const DriverInputs* inputs = nullptr) const;

    const Influences& influences() const { return m_influences; }
    const DecodedPaint& paint() const { return m_paint; }

private:
    struct Transform {
        Quat rotation{1, 0, 0, 0};
        Vec3 position{0};
        Mat3 stretch{1};
    };

    /// The stored position, normal and tangent. Those that are not asked for are zero.
    Mat3 readVertex(const std::vector<GroupAccess>& groups, std::size_t record, Normals normals) const;
    void correct(const FramePair& from, const FramePair& to, float weight, Normals normals, Pose& pose) const;
    void followTransforms(const FramePair& from, const FramePair& to, float weight, Pose& pose) const;
    void vertexPose(const FramePair& frames, Normals normals, Pose& pose) const;
    void vertexFrame(int frame, Normals normals, Pose& pose) const;
    Transform readTransform(int frame, std::size_t element) const;
    Transform transformAt(const FramePair& frames, std::size_t element) const;
    Affine matrixOf(const Transform& transform, std::size_t element) const;
    static Transform mixed(const Transform& from, const Transform& to, float amount);

    const Manifest& m_manifest;
    const Mesh& m_mesh;
    const Texels& m_texels;
    Influences m_influences;
    /// Each for its own kind of mode. The second is empty where every vertex is its own element.
    LinearSkin m_skin;
    std::vector<Index> m_elements;
    DecodedPaint m_paint;
    std::vector<GroupAccess> m_frameGroups;
    std::vector<GroupAccess> m_pivotGroups;
    std::vector<GroupAccess> m_correctionGroups;
    /// Vertices and their elements.
    std::vector<std::pair<Index, Index>> m_corrected;
};

} // namespace boneless
