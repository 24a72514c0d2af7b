#pragma once

#include <QtGlobal>

// Apart from rhi.h, so that only the viewport needs Qt Shader Tools' headers.
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qshaderbaker.h>
#else
#include <private/qshaderbaker_p.h>
#endif
