#pragma once

#include "core/import/sampled/raw_shape.h"

namespace boneless {

/// One frame of a sequence, as text or binary. Without faces it is a cloud of points.
RawShape readPly(const QByteArray& bytes);

} // namespace boneless
