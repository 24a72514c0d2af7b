#include "core/jobs/pivot_import.h"

#include "core/bake/paint/pivot_painter.h"
#include "core/base/files.h"
#include "core/export/images/image_files.h"

namespace boneless {

Rig readPivotPainter(const Canvas& canvas, const QStringList& files)
{
    const auto fileOf = [&](const QString& suffix) {
        const auto found = std::ranges::find(files, suffix, [](const QString& file) { return lowerSuffix(file); });
        return found == files.end() ? QString() : *found;
    };
    const QString positions = fileOf("exr");
    const QString directions = fileOf("png");
    if (positions.isEmpty() || files.size() != (directions.isEmpty() ? 1 : 2))
        throw Error(Tr::tr("These are not the textures of Pivot Painter 2."),
                    Tr::tr("Choose the EXR file of pivot positions and, if there is one, the PNG file of X vectors."),
                    files.value(0));
    PivotTextures textures;
    namingFile(positions, [&] {
        textures.positions = readExr(readFile(positions), TexelFormat::Rgba16F, 0, 0).texels;
        if (textures.positions.bytes.empty())
            throw Error(Tr::tr("It is too large to be a texture of pivots."),
                        Tr::tr("Choose the one that Pivot Painter wrote."));
    });
    if (!directions.isEmpty()) {
        namingFile(directions, [&] {
            textures.directions =
                readPng(readFile(directions), TexelFormat::Rgba8, textures.positions.width, textures.positions.height)
                    .texels;
            if (textures.directions.bytes.empty())
                throw Error(Tr::tr("It has another size than the texture of pivot positions."),
                            Tr::tr("Choose the one that Pivot Painter wrote."));
        });
    }
    return namingFile(positions, [&] { return rigFromPivotPainter(canvas, textures); });
}

} // namespace boneless
