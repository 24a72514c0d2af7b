#pragma once

#include <QtGlobal>

// Before Qt 6.6 these are among the private headers.
#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qrhi.h>
#include <rhi/qshader.h>
#else
#include <private/qrhi_p.h>
#include <private/qshader_p.h>
#endif
