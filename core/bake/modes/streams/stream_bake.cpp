#include "core/bake/modes/channels.h"
#include "core/bake/modes/streams/stream_decoder.h"
#include "core/bake/modes/streams/stream_frames.h"

#include <numeric>

namespace boneless {
namespace {

void requireStreamable(const Scene& scene, Mode mode)
{
    if ((scene.model->kinds().stream == StreamKind::Particles) != (traitsOf(mode).stream == StreamKind::Particles))
        throw Error(fill(Tr::tr("The sprites mode plays points and the fluid mode plays faces, so %1 does not fit."),
                         nameOf(mode)),
                    Tr::tr("Leave the mode at auto."));
    if (scene.paint.needsUvSet || !scene.settings.sockets.empty() || scene.model->extractsRootMotion())
        throw Error(fill(Tr::tr("In the %1 mode no vertex lasts, so it takes no parts, zones, sockets or root motion."),
                         nameOf(mode)),
                    Tr::tr("Remove them."));
}

/// The first material of the object that changes, or else of the model.
int materialOf(const Model& model)
{
    const std::vector<Object>& objects = model.source().objects;
    const auto changing = std::ranges::find_if(objects, [](const Object& object) { return object.stream != nullptr; });
    return (changing == objects.end() ? objects.front() : *changing).geometry->mesh.submeshes.front().material;
}

void writeFrames(std::vector<CodedFrame>& frames, const CodedFrame& span, Texels& texels, Progress& progress)
{
    progress.begin(Tr::tr("Encoding frames"), frames.size());
    std::size_t next = 2 * frames.size();
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        const std::array entry{static_cast<std::uint32_t>(next), static_cast<std::uint32_t>(frames[frame].count)};
        const Words words = std::exchange(frames[frame], {}).recoded(span);
        std::memcpy(texels.at(frame * sizeof entry), entry.data(), sizeof entry);
        if (!words.empty())
            std::memcpy(texels.at(4 * next), words.data(), 4 * words.size());
        next += words.size();
        progress.advance();
    }
}

Draft draftStreamBake(const Scene& scene, Mode mode, Progress& progress)
{
    constexpr std::size_t overrun = 4; // The shader reads five texels for any record.
    requireStreamable(scene, mode);
    const StreamKind kind = traitsOf(mode).stream.value_or(StreamKind::Surface);
    Draft draft;
    Manifest& manifest = draft.manifest;
    manifest.mode = mode;
    manifest.hidesPieces = true;
    manifest.clips = scene.planClips(mode);
    manifest.channels = planChannels(scene, 1);
    const auto coded = std::make_shared<CodedStream>(codeStream(scene, kind, manifest.clips, progress));
    const CodedFrame span = spanOf(coded->frames);
    manifest.stream = span.plan;
    manifest.stream.texels = 2 * coded->frames.size() + overrun;
    std::size_t slots = 1;
    for (const CodedFrame& frame : coded->frames) {
        manifest.stream.texels += frame.lengthWith(span.plan.bitsBefore());
        manifest.stream.items += frame.count;
        slots = std::max(slots, frame.count);
    }
    draft.mesh = slotMesh(kind, slots, coded->accuracy.bounds, materialOf(*scene.model));
    manifest.elements = draft.mesh.vertexCount();
    manifest.layOutSections();
    std::vector<Index> corners(manifest.elements);
    std::iota(corners.begin(), corners.end(), 0);
    writeChannels(draft.mesh, manifest.channels, Influences::rigid(corners));
    draft.accuracy = std::move(coded->accuracy);
    draft.accuracy->vertexErrors.resize(manifest.elements);
    draft.encode = [coded, span](Manifest&, Texels& texels, Progress& writing) {
        writeFrames(coded->frames, span, texels, writing);
    };
    return draft;
}

} // namespace

LayoutRules rulesOf(StreamLayout /*layout*/)
{
    // The frames are one run of words, each of which is a record.
    return {draftStreamBake, [](Manifest& manifest) { manifest.frames.groups = {{2}}; }, streamDecoder};
}

} // namespace boneless
