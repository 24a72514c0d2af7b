#pragma once

#include "core/project/fields.h"

/// The layout of parts and zones, which is the same in a project and in an export's manifest.
namespace boneless {

template <typename Io>
void describeDriver(Io& io, auto& driver)
{
    const Driver usual;
    io.field("driver", driver.kind);
    io.field("parameter", driver.parameter);
    io.field("amplitude", driver.amplitude);
    io.fieldUnless("offset", driver.offset, usual.offset);
    io.fieldUnless("frequency", driver.frequency, usual.frequency);
    io.fieldUnless("phase", driver.phase, usual.phase);
    io.fieldUnless("delay", driver.delay, usual.delay, ranges::delay);
    io.field("clip", driver.clip);
    io.field("amplitude_parameter", driver.amplitudeParameter);
    io.field("speed_parameter", driver.speedParameter);
    io.field("time_parameter", driver.timeParameter);
    io.fieldUnless("speed_variation", driver.speedVariation, usual.speedVariation, ranges::share);
    io.fieldUnless("phase_variation", driver.phaseVariation, usual.phaseVariation, ranges::share);
    io.list("keys", driver.keys, [](Io& item, auto& key) {
        item.field("time", key.seconds, ranges::keyTime);
        item.field("value", key.value);
        item.fieldUnless("easing", key.easing, Easing::Smooth);
    });
}

template <typename Io>
void describeWind(Io& io, auto& motion)
{
    io.field("stiffness", motion.stiffness, ranges::share);
    io.field("frequency", motion.driver.frequency);
    if constexpr (std::is_same_v<Io, FieldReader>)
        motion = windMotion(motion.axis, motion.stiffness, motion.driver.frequency);
}

template <typename Io>
void describePart(Io& io, auto& part)
{
    io.field("id", part.id, Range<int>{1, limits::parts});
    io.field("name", part.name);
    io.fieldUnless("parent", part.parent, 0, Range<int>{0, limits::parts});
    io.field("pivot", part.pivot);
    io.fieldUnless("automatic_pivot", part.hasAutomaticPivot, false);
    io.fieldUnless("locked", part.isLocked, false);
    io.fieldUnless("pieces", part.pieces, Pieces::Together);
    io.list("motions", part.motions, [](Io& item, auto& motion) {
        item.field("kind", motion.kind);
        item.field("axis", motion.axis);
        if (motion.kind == MotionKind::Wind)
            describeWind(item, motion);
        else
            describeDriver(item, motion.driver);
    });
    io.field("faces_from", part.facesFrom);
    io.field("weights_from", part.weightsFrom);
    io.field("phases_from", part.phasesFrom);
    io.field("weights", part.weights);
    io.field("phases", part.phases);
    io.field("given_pieces", part.givenPieces);
}

template <typename Io>
void describeRig(Io& io, auto& rig)
{
    io.list("parameters", rig.parameters, [](Io& item, auto& parameter) {
        item.field("name", parameter.name);
        item.field("min", parameter.least);
        item.field("max", parameter.most);
        item.field("default", parameter.initial);
    });
    io.list("parts", rig.parts, [](Io& item, auto& part) { describePart(item, part); });
    io.field("face_parts", rig.faceParts);
    io.field("pivot_painter_uv_set", rig.pivotPainterUvSet, ranges::bandsUvSet);
    io.section("variation", [&](Io& section) {
        section.fieldUnless("scale", rig.variation.scale, 0.0F, ranges::scaleVariation);
        section.fieldUnless("hue", rig.variation.hue, 0.0F, ranges::hueVariation);
    });
    io.list("channel_map", rig.routes, [](Io& item, auto& route) {
        item.field("value", route.value);
        item.fieldUnless("part", route.part, 0, Range<int>{0, limits::parts});
        item.field("to", route.target);
    });
}

template <typename Io>
void describeOutfit(Io& io, auto& outfit)
{
    const Outfit usual;
    io.list("layers", outfit.layers, [](Io& item, auto& layer) {
        item.field("name", layer.name);
        item.field("objects", layer.objects);
        item.fieldUnless("locked", layer.locked, false);
        item.list("zones", layer.zones, [](Io& entry, auto& zone) {
            entry.field("number", zone.number, Range<int>{0, limits::zones - 1});
            entry.field("name", zone.name);
        });
        item.list("hides", layer.covers, [](Io& entry, auto& cover) {
            entry.field("layer", cover.layer);
            entry.zones("zones", cover.zones);
        });
    });
    io.field("zones_from_uv_set", outfit.zonesFromUvSet, ranges::dataChannel);
    io.field("bands_uv_set", outfit.bandsUvSet, ranges::bandsUvSet);
    io.fieldUnless("hem_margin", outfit.hemMargin, usual.hemMargin, ranges::margin);
    io.fieldUnless("poke_depth", outfit.pokeDepth, usual.pokeDepth, ranges::margin);
    io.fieldUnless("grazing_angle", outfit.grazingDegrees, usual.grazingDegrees, ranges::grazingDegrees);
    io.field("face_zones", outfit.faceZones);
}

} // namespace boneless
