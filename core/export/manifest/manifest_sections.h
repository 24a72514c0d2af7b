#pragma once

#include "core/base/json.h"
#include "core/export/manifest/manifest_file.h"

/// The larger pieces of a manifest's file.
namespace boneless {

Json sectionJson(const Section& section, Encoding encoding);
/// The layout follows from the mode, so the file only has to agree with it and give the ranges.
void readSection(const JsonField& json, Section& section);

Json streamJson(const StreamPlan& plan);
/// The bake must have its clips.
StreamPlan readStream(const JsonField& layout, const Manifest& bake);

Json clipJson(const BakedClip& clip);
BakedClip readClip(const JsonField& json, int version, int firstFrame);

/// What an engine's script needs besides: materials, each mesh's slots and box, and perhaps the instance record.
void addEngineJson(const ExportManifest& manifest, Json& json);

Json paintJson(const Manifest& bake);
/// The motion's sections must be laid out.
void readPaint(const JsonField& json, int version, Manifest& bake);

} // namespace boneless
