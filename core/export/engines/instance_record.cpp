#include "core/export/engines/instance_record.h"
#include "core/codegen/parts_code.h"

namespace boneless {

InstanceRecord::InstanceRecord(const Manifest& bake, std::span<const RecordField> fields)
{
    const auto add = [&](const QString& words, float initial = 0) {
        offsets["AT_" + words.toUpper().replace(u' ', u'_')] = toText(floats.size());
        floats.emplace_back(QString(words).remove(u' '), initial);
    };
    const std::vector<Parameter>& parameters = bake.paint.rig.parameters;
    for (const RecordField field : fields) {
        if (field == RecordField::Clips) {
            add("Clip", static_cast<float>(bake.clips.front().number));
            add("Start");
            add("Speed", 1);
            add("Fade Start", 1);
            std::ranges::for_each(QStringList{"Previous Clip", "Previous Start", "Previous Speed", "Fade Seconds"},
                                  add);
        } else if (field == RecordField::TriggerAndSeed) {
            std::ranges::for_each(QStringList{"Trigger Clip", "Trigger Start", "Trigger Speed", "Seed"}, add);
        } else if (field == RecordField::OwnMask) {
            std::ranges::for_each(QStringList{"Hidden Low", "Hidden High"}, add);
        } else if (field == RecordField::Parameters) {
            offsets["AT_PARAMETERS"] = toText(floats.size());
            const QStringList ids = identifiersOf(parameters);
            for (qsizetype index = 0; index < ids.size(); ++index)
                floats.emplace_back("Parameter_" + ids[index], parameters[index].initial);
        } else {
            floats.resize(floats.size() + 2 * bake.paint.outfit.layers.size());
        }
    }
    offsets["RECORD_FLOATS"] = toText(floats.size());
}

} // namespace boneless
