#pragma once

#include "core/motion/source.h"

namespace boneless {

/// Reads Wavefront OBJ and its material files. Geometry::points count through the whole file, as a cache's do.
Source readObj(const QByteArray& bytes, const QString& folder);

/// The `v` lines alone.
std::vector<Vec3> readObjPoints(const QByteArray& bytes);

class ImageStore;
std::vector<Material> readMtl(const QByteArray& bytes, ImageStore& images);

} // namespace boneless
