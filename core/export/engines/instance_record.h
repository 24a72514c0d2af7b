#pragma once

#include "core/bake/format/manifest.h"
#include "core/codegen/template.h"

namespace boneless {

/// The runs of floats that can make up an instance's record. An engine lists those that it keeps in one, in order.
enum class RecordField : std::uint8_t {
    /// The clip that plays, the clip that fades out, and the fade.
    Clips,
    TriggerAndSeed,
    /// The hidden zones of one layer, where each layer's mesh has a record of its own.
    OwnMask,
    Parameters,
    /// The hidden zones of every layer. Runtimes look for them right after the parameters.
    LayerMasks,
};

struct InstanceRecord {
    /// The name and the default of each float.
    std::vector<std::pair<QString, float>> floats;
    /// For templates: AT_SEED, AT_FADE_START and the like for each fixed float, AT_PARAMETERS and RECORD_FLOATS.
    TemplateValues offsets;

    InstanceRecord(const Manifest& bake, std::span<const RecordField> fields);
};

} // namespace boneless
