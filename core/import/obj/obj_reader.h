#pragma once

#include "core/import/sampled/raw_shape.h"
#include "core/motion/source.h"

namespace boneless {

/// Reads Wavefront OBJ and its material files. Geometry::points count through the whole file, as a cache's do.
Source readObj(const QByteArray& bytes, const QString& folder);

/// The `v` lines alone.
std::vector<Vec3> readObjPoints(const QByteArray& bytes);

/// All its objects as one shape without materials. It may have no faces.
RawShape readObjShape(const QByteArray& bytes);

/// What two frames must share to be one mesh.
struct ObjOutline {
    std::size_t points = 0;
    std::size_t faces = 0;
};
ObjOutline outlineOfObj(const QByteArray& bytes);

class ImageStore;
std::vector<Material> readMtl(const QByteArray& bytes, ImageStore& images);

} // namespace boneless
