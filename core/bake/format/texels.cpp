#include "core/bake/format/texels.h"

namespace boneless {

void ValueGroup::setPackedRange(int component, float least, float most)
{
    constexpr float steps = 65535;
    const bool spansZero = least < 0 && most > 0;
    // One step is given up, so that the grid can be shifted onto zero and still reach both ends.
    const float step = (most - least) / (spansZero ? steps - 1 : steps);
    scale[component] = step > 1e-30F ? step : 0;
    bias[component] = spansZero && scale[component] > 0 ? std::floor(least / step) * step : least;
}

} // namespace boneless
