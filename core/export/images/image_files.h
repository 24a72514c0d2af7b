#pragma once

#include "core/bake/format/texels.h"
#include "core/base/progress.h"

#include <functional>

namespace boneless {

/// Takes a file's bytes in order. It throws if they cannot be written.
using ByteSink = std::function<void(QByteArrayView)>;

/// 8-bit RGBA without colour chunks. The bytes do not depend on the number of threads.
void writePng(const Texels& texels, Compression compression, const ByteSink& sink, Progress& progress);
/// Bytes are written as half floats from 0 to 1.
void writeExr(const Texels& texels, Compression compression, const ByteSink& sink, Progress& progress);

/// An image as found on disk.
struct TextureFile {
    /// In the format that was asked for, whatever the file holds. Without bytes if its size is not the one expected.
    Texels texels;
    /// Why the file's format cannot hold the data exactly; empty if it can.
    QString formatFault;
    /// Whether it asks readers to convert its colours.
    bool hasColorProfile = false;
};

/// A width of 0 expects any size up to 4096 a side.
inline bool isExpected(const Texels& found, int width, int height)
{
    return width == 0 ? std::max(found.width, found.height) <= 4096 : found.width == width && found.height == height;
}

TextureFile readPng(const QByteArray& bytes, TexelFormat format, int width, int height);
TextureFile readExr(const QByteArray& bytes, TexelFormat format, int width, int height);

} // namespace boneless
