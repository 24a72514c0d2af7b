#pragma once

#include "core/bake/format/directions.h"
#include "core/bake/modes/layouts.h"

namespace boneless {

/// The position, normal and tangent in one record of a section of vertices. Those that are not asked for are zero.
inline Mat3 readVertex(std::span<const GroupAccess> groups, Encoding encoding, const Texels& texels, std::size_t record,
                       Normals normals)
{
    const Vec4 first = groups.front().read(texels, record);
    Mat3 stored(Vec3(first), Vec3(0), Vec3(0));
    if (normals == Normals::None)
        return stored;
    const bool usesCodes = traitsOf(encoding).packing != Packing::Half;
    const int base = directionBase(encoding);
    const Vec4 last = groups.size() > 1 ? groups.back().read(texels, record) : Vec4(0);
    stored[1] = usesCodes ? directionOfCode(first.w, base) : directionOf({last.x, last.y});
    if (normals == Normals::Tangent)
        stored[2] = usesCodes ? directionOfCode(last.x, base) : directionOf({last.z, last.w});
    return stored;
}

std::unique_ptr<MotionDecoder> vertexDecoder(const Manifest& manifest, const Mesh& mesh, const Texels& texels);

} // namespace boneless
