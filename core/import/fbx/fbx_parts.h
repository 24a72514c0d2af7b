#pragma once

#include "core/import/fbx/fbx_scene.h"
#include "core/motion/source.h"

namespace boneless {

class ImageStore;

/// Where the file's models and blend shape channels ended up in the Source.
struct FbxTargets {
    std::map<const FbxObject*, int> nodes;
    std::map<const FbxObject*, int> morphWeights;
};

struct FbxGeometry {
    /// Its submeshes' materials are slots of the model that shows it.
    Geometry geometry;
    /// The file's object for each joint, and for each morph.
    std::vector<const FbxObject*> clusters;
    std::vector<const FbxObject*> blendChannels;
    QStringList uvSetNames;
};

FbxGeometry readFbxGeometry(const FbxObject& object, Warnings& warnings);

Material readFbxMaterial(const FbxScene& scene, const FbxObject& object, const QStringList& uvSetNames,
                         ImageStore& images);

/// `label` names the animated thing in warnings. The result has no keys if the curve has none.
Curve readFbxCurve(const FbxScene& scene, const FbxObject& object, const QString& label, Warnings& warnings);

/// A clip for each take that moves something.
void readFbxClips(const FbxScene& scene, const FbxTargets& targets, Source& source);

} // namespace boneless
