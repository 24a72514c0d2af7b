#pragma once

#include "core/base/error.h"
#include "core/base/files_read.h"
#include "core/mesh/material.h"
#include "core/motion/clip.h"
#include "core/motion/geometry.h"
#include "core/motion/point_cache.h"
#include "core/motion/stream.h"

#include <memory>

namespace boneless {

struct Joint {
    int node = 0;
    /// From the geometry's space into the joint's, as the skin was bound.
    DMat4 meshToJoint{1};
};

/// One placed mesh.
struct Object {
    QString name;
    int node = 0;
    std::shared_ptr<const Geometry> geometry;
    /// From the geometry's space into the node's. Children do not inherit it.
    DMat4 geometricTransform{1};
    /// Empty without a skin. A vertex without influences follows `node`.
    std::vector<Joint> joints;
    /// Set where moving `node` after binding carries the skinned mesh along, as in Maya: the inverse of the node's
    /// world matrix at binding, in the file's own units and axes.
    std::optional<DMat4> worldToNodeAtBinding;
    /// For each of the geometry's morphs, an index into Source::morphWeights.
    std::vector<int> morphWeights;
    /// Replaces the positions of the geometry's points.
    std::shared_ptr<const PointCache> cache;
    /// Replaces the whole shape. `geometry` is then a slotMesh() with room for its fullest frame.
    std::shared_ptr<const Stream> stream;
    /// The name of the garment's file that it came from. Empty for the model's own.
    QString garment;
};

/// What a model's files hold, before any baking.
struct Source {
    /// From the file's units and axes into metres, right-handed, Y up.
    DMat4 rootTransform{1};
    std::vector<Node> nodes;
    std::vector<Object> objects;
    /// The value of each morph slider where no clip keys it.
    std::vector<double> morphWeights;
    std::vector<Clip> clips;
    MaterialSet materials;
    /// Every file that was read, the model first.
    FilesRead files;
    /// The names of the model's objects that the settings leave out.
    QStringList leftOut;
    Warnings warnings;

    /// Adds a node and an unskinned object on it.
    Object& addObject(const QString& name, std::shared_ptr<const Geometry> geometry, int parent = -1);
    std::vector<DMat4> restWorldMatrices() const;
    std::vector<DMat4> worldMatricesAt(const Clip& clip, double seconds) const;
};

/// Throws unless every index is in range, every number finite and every limit kept. What passes is safe to play.
void validate(const Source& source);
void validate(const Geometry& geometry);

/// An order of nodes in which parents come first, given each one's parent or -1. Throws on a cycle.
std::vector<int> parentsFirstOrder(std::span<const int> parents);

} // namespace boneless
