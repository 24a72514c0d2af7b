#pragma once

#include "core/import/pictures/pixels.h"

#include <QByteArray>

namespace boneless {

/// Whether engines can take the file as it is: a PNG or a JPEG with a sound header.
bool isCommonPicture(const QByteArray& bytes);
/// Reads PNG, JPEG, WebP, KTX2, TGA, BMP, PSD and GIF.
Pixels decodePixels(const QByteArray& bytes);
/// Empty for no pixels.
QByteArray pngOf(const Pixels& pixels);

} // namespace boneless
