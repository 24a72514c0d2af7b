#pragma once

#include "core/base/math.h"
#include "core/base/text.h"

namespace boneless {

/// The shortest GLSL that reads back as the same float.
QString literal(float value);

template <glm::length_t Length>
QString literal(const glm::vec<Length, float>& vector)
{
    QStringList parts;
    for (glm::length_t i = 0; i < Length; ++i)
        parts << literal(vector[i]);
    return fill("vec%1(%2)", Length, parts.join(", "));
}

} // namespace boneless
