#include "core/bake/format/texture_size.h"

namespace boneless {
namespace {

Extent powerOfTwoExtent(std::size_t texels)
{
    const auto exponent = static_cast<unsigned>(std::bit_width(texels - 1));
    return {static_cast<int>(1U << ((exponent + 1) / 2)), static_cast<int>(1U << (exponent / 2))};
}

/// The least waste among shapes from square to four times as wide as high.
Extent tightExtent(std::size_t texels, int widest)
{
    const auto withWidth = [&](int width) { return Extent{width, static_cast<int>((texels + width - 1) / width)}; };
    const int side = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(texels))));
    Extent best = withWidth(side);
    for (int width = side + 1; width <= std::min(2 * side, widest); ++width) {
        if (withWidth(width).texels() < best.texels())
            best = withWidth(width);
    }
    return best;
}

/// The least whole multiple of the present step with which the clips take no more than `frames`.
std::optional<int> stepMultipleFor(const Manifest& manifest, std::size_t frames)
{
    for (int multiple = 2; multiple <= 1000; ++multiple) {
        std::size_t total = 0;
        for (const BakedClip& clip : manifest.clips)
            total += (clip.intervals + multiple - 1) / multiple + 1;
        if (total <= frames)
            return multiple;
    }
    return std::nullopt;
}

} // namespace

TextureFit fitTexture(const Manifest& manifest, const BakeSettings& settings)
{
    const std::size_t texels = manifest.usedTexels();
    if (texels == 0)
        return {Extent(), {}, {}};
    TextureFit fit{std::nullopt, powerOfTwoExtent(texels), tightExtent(texels, settings.maxSize)};

    Extent wanted = fit.tight;
    Extent room{settings.maxSize, settings.maxSize};
    if (settings.size.kind == TextureSize::Kind::Manual) {
        wanted = room = {settings.size.width, settings.size.height};
    } else if (settings.size.kind == TextureSize::Kind::PowerOfTwo && !hasLayout<StreamLayout>(manifest.mode)) {
        wanted = fit.smallestPowerOfTwo;
        room.width = room.height = static_cast<int>(std::bit_floor(static_cast<unsigned>(settings.maxSize)));
    }
    if (std::max(wanted.width, wanted.height) <= settings.maxSize && wanted.texels() >= texels)
        fit.chosen = wanted;
    const std::size_t frameTexels =
        manifest.frames.records / std::max(manifest.frameCount(), 1) * manifest.frames.recordTexels(manifest.encoding);
    const std::size_t free = room.texels() - std::min(room.texels(), texels - frameTexels * manifest.frameCount());
    fit.framesThatFit = frameTexels == 0 ? 0 : free / frameTexels;
    return fit;
}

Error textureRefusal(const Manifest& manifest, const BakeSettings& settings)
{
    const TextureSize& size = settings.size;
    const bool isManual = size.kind == TextureSize::Kind::Manual;
    if (const int side = std::max(size.width, size.height); isManual && side > settings.maxSize)
        return Error(fill(Tr::tr("The size %1 exceeds the maximum of %2."), size.toText(), settings.maxSize),
                     fill(Tr::tr("Add --max-size %1."), side));

    const TextureFit fit = fitTexture(manifest, settings);
    if (!storesFrames(manifest.mode))
        return Error(
            Tr::tr("The pivots and curves of the parts do not fit the texture."),
            fill(Tr::tr("Allow a size of %1x%2."), fit.smallestPowerOfTwo.width, fit.smallestPowerOfTwo.height));
    QStringList remedies;
    if (isManual && fit.smallestPowerOfTwo.width <= settings.maxSize)
        remedies << fill("--size %1x%2", fit.smallestPowerOfTwo.width, fit.smallestPowerOfTwo.height);
    else if (fit.tight.width <= settings.maxSize)
        remedies << "--size tight";
    else if (fit.smallestPowerOfTwo.width <= ranges::maxSize.most)
        remedies << fill(isManual ? "--size auto --max-size %1" : "--max-size %1", fit.smallestPowerOfTwo.width);
    const auto setsOwn = [&](auto member) {
        return std::ranges::any_of(settings.clipEdits,
                                   [&](const ClipEdit& edit) { return (edit.range.*member).has_value(); });
    };
    if (const std::optional<int> multiple = stepMultipleFor(manifest, fit.framesThatFit);
        multiple && !setsOwn(&FrameRange::step))
        remedies << fill("--step %1", *multiple * settings.range.step.value_or(1));
    if (fit.framesThatFit >= manifest.clips.size() && !settings.fps && !setsOwn(&FrameRange::frames) &&
        settings.range.step.value_or(1) >= 1)
        remedies << fill("--frames %1", fit.framesThatFit / manifest.clips.size());
    if (hasLayout<StreamLayout>(manifest.mode))
        remedies << Tr::tr("a larger --max-error");
    else
        remedies << (hasLayout<TransformLayout>(manifest.mode) ? Tr::tr("fewer clips")
                                                               : Tr::tr("fewer clips, or --mode skin or rigid"));

    return Error(fill(Tr::tr("The bake has %1 frames, and only %2 fit %3."), manifest.frameCount(), fit.framesThatFit,
                      isManual ? size.toText() : fill(Tr::tr("within the maximum size of %1"), settings.maxSize)),
                 fill(Tr::tr("Use one of: %1."), remedies.join("; ")));
}

} // namespace boneless
