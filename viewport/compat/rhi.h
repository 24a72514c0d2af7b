#pragma once

// Qt 6.4 keeps these among its private headers.
#include <private/qrhi_p.h>
#include <private/qshader_p.h>
