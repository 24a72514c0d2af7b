#pragma once

// For programs that make a QRhi of their own.
#include "viewport/compat/rhi.h"

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
#include <private/qrhigles2_p.h>
#include <private/qrhivulkan_p.h>
#endif
