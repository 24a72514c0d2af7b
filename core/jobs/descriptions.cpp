#include "core/jobs/descriptions.h"

namespace boneless {
namespace {

QString extentText(const Extent& extent)
{
    return fill("%1×%2", extent.width, extent.height);
}

} // namespace

QList<QStringList> bakeFacts(const Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    const Accuracy& accuracy = bake.accuracy;
    const bool hasFrames = storesFrames(manifest.mode);
    const QString mode =
        hasFrames ? fill("%1, %2", nameOf(manifest.mode), nameOf(manifest.encoding)) : nameOf(manifest.mode);
    const QString texture =
        hasFrames || manifest.textureBytes() > 0
            ? fill("%1, %2", extentText({manifest.width, manifest.height}), formatBytes(manifest.textureBytes()))
            : Tr::tr("none");
    const QString contents =
        hasFrames && manifest.frameCount() != 1
            ? fill(Tr::tr("%1 frames of %2 vertices"), manifest.frameCount(), bake.mesh.vertexCount())
            : fill(Tr::tr("%1 vertices"), bake.mesh.vertexCount());
    QList<QStringList> rows{{Tr::tr("Mode"), mode}, {Tr::tr("Texture"), texture}, {Tr::tr("Holds"), contents}};
    if (const std::optional<StreamKind> stream = traitsOf(manifest.mode).stream) {
        const bool isSurface = stream == StreamKind::Surface;
        const double bytes = static_cast<double>(manifest.textureBytes()) /
                             static_cast<double>(std::max<std::size_t>(manifest.stream.items, 1));
        rows.back().back() =
            fill(isSurface ? Tr::tr("%1 frames of up to %2 triangles, at %3 bytes each")
                           : Tr::tr("%1 frames of up to %2 sprites, at %3 bytes each"),
                 manifest.frameCount(), manifest.elements / (isSurface ? 3 : 4), QString::number(bytes, 'f', 1));
    }
    if (const Rig& rig = manifest.paint.rig; !rig.parts.empty())
        rows << QStringList{Tr::tr("Parts"),
                            fill(Tr::tr("%1 (parameters: %2)"), rig.parts.size(), rig.parameters.size())};
    if (const Outfit& outfit = manifest.paint.outfit; !outfit.layers.empty())
        rows << QStringList{Tr::tr("Layers"), toText(outfit.layers.size())};
    if (hasLayout<TransformLayout>(manifest.mode)) {
        rows << QStringList{traitsOf(manifest.mode).blendsBones ? Tr::tr("Bones") : Tr::tr("Pieces"),
                            fill(Tr::tr("%1 (%2), %3 a vertex"), manifest.elements, nameOf(manifest.components),
                                 manifest.channels.influences)};
    }
    if (manifest.texelReads() > 0)
        rows << QStringList{Tr::tr("Texel reads"), fill(Tr::tr("%1 a vertex at most"), manifest.texelReads())};
    rows << QStringList{Tr::tr("Error"), fill(Tr::tr("%1 at most, %2 RMS"), formatMillimetres(accuracy.maxError),
                                              formatMillimetres(accuracy.rmsError))}
         << QStringList{Tr::tr("Between frames"), formatMillimetres(accuracy.betweenFramesError)}
         << QStringList{Tr::tr("Normals"),
                        fill(Tr::tr("%1° at most"), QString::number(accuracy.normalErrorDegrees, 'f', 2))};
    if (!bake.choice.isEmpty())
        rows << QStringList{Tr::tr("Why"), bake.choice};
    if (!bake.lods.empty())
        rows << QStringList{Tr::tr("LODs"), fill(Tr::tr("%1, down to %2 triangles within %3"), bake.lods.size(),
                                                 trianglesOf(bake.lods.back().submeshes).size(),
                                                 formatMillimetres(bake.lods.back().error))};
    if (!manifest.capsules.empty())
        rows << QStringList{Tr::tr("Hit capsules"), toText(manifest.capsules.size())};
    if (!manifest.sockets.empty())
        rows << QStringList{Tr::tr("Sockets"), fill(Tr::tr("%1 at most"), formatMillimetres(bake.socketError))};
    if (!manifest.rootMotion.empty())
        rows << QStringList{Tr::tr("Root motion"), fill(Tr::tr("%1 at most"), formatMillimetres(bake.rootMotionError))};
    return rows;
}

QString bakeHeadline(const Bake& bake)
{
    const Manifest& manifest = bake.manifest;
    const QString size = manifest.textureBytes() > 0 ? formatBytes(manifest.textureBytes()) : Tr::tr("no texture");
    if (bake.scene.model->source().clips.empty() || bake.accuracy.frameErrors.empty())
        return manifest.paint.rig.parts.empty()
                   ? Tr::tr("No part moves yet")
                   : fill(Tr::tr("Moving parts: %1, %2"), manifest.paint.rig.parts.size(), size);
    // A packed position and normal for each vertex in each of the source's frames.
    constexpr double bytesAVertexFrame = 8;
    const std::vector<BakedClip> clips = sourceFramesOf(bake.scene);
    const double perVertex = bytesAVertexFrame * static_cast<double>(bake.origins.size()) *
                             (clips.back().firstFrame + clips.back().intervals + 1);
    const double saving = manifest.textureBytes() > 0 ? perVertex / static_cast<double>(manifest.textureBytes()) : 0;
    const QString exactness = fill(Tr::tr("Exact to %1, %2"), formatMillimetres(bake.worstError()), size);
    return saving < 1.5 || hasLayout<StreamLayout>(manifest.mode)
               ? exactness
               : fill(Tr::tr("%1, %2 times smaller than per-vertex"), exactness, qRound64(saving));
}

QString describeSeam(const Bake& bake, std::size_t clip)
{
    const Seam& seam = bake.seams[clip];
    if (bake.scene.model->kinds().stream && !seam.endsMeet)
        return Tr::tr("its last frame differs from its first");
    if (seam.gap > 0 && !seam.lastFrameIsDuplicate && !seam.leadsIntoStart &&
        bake.manifest.clips[clip].loop != LoopMode::Loop)
        return fill(Tr::tr("does not loop, and its ends are %1 apart"), formatMillimetres(seam.gap));
    if (seam.lastFrameIsDuplicate)
        return fill(Tr::tr("the last frame repeats the first (seam %1)"), formatMillimetres(seam.gap));
    if (seam.leadsIntoStart)
        return fill(Tr::tr("the last frame leads into the first (%1 apart)"), formatMillimetres(seam.gap));
    return seam.gap == 0 ? Tr::tr("a single pose")
                         : fill(Tr::tr("jumps by %1 when it loops"), formatMillimetres(seam.gap));
}

QStringList costHeadings()
{
    return {Tr::tr("Mode"),  Tr::tr("Memory"),          Tr::tr("Texel reads"), Tr::tr("Smallest"),
            Tr::tr("Tight"), Tr::tr("Frames that fit"), Tr::tr("Note")};
}

QStringList costCells(const ModeCost& cost)
{
    if (!cost.refusal.isEmpty())
        return {nameOf(cost.mode), cost.refusal};
    const QString loss = cost.warnings.isEmpty() ? QString() : cost.warnings.front().text;
    return {nameOf(cost.mode),
            formatBytes(cost.textureBytes),
            toText(cost.layout.texelReads()),
            extentText(cost.fit.smallestPowerOfTwo),
            extentText(cost.fit.tight),
            fill(Tr::tr("%1 (needs %2)"), cost.fit.framesThatFit, cost.layout.frameCount()),
            cost.fit.chosen ? loss : Tr::tr("It does not fit.")};
}

} // namespace boneless
