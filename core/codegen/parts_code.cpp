#include "core/codegen/parts_code.h"

#include "core/bake/modes/channels.h"
#include "core/codegen/literal.h"

namespace boneless {
namespace {

/// Both leave out empty terms.
QString sumOf(QStringList terms)
{
    terms.removeAll(QString());
    return terms.isEmpty() ? "0.0" : terms.join(" + ").replace("+ -", "- ");
}

QString productOf(QStringList factors)
{
    factors.removeAll(QString());
    return factors.isEmpty() ? "1.0" : factors.join(" * ");
}

QString digitAt(int index)
{
    return fill("paint.digit[%1]", index);
}

/// Two such motions take one call, which matters where a hinge has a curve for each of many clips.
bool addsUp(const Motion& first, const Motion& second)
{
    return first.kind == second.kind && first.axis == second.axis && first.kind <= MotionKind::Slide;
}

class PartsWriter {
public:
    PartsWriter(const Manifest& manifest, PartNumbers numbers)
        : m_manifest(manifest),
          m_rig(manifest.paint.rig),
          m_numbers(numbers),
          m_partNames(identifiersOf(m_rig.parts)),
          m_parameterNames(identifiersOf(m_rig.parameters)),
          m_clipNames(identifiersOf(manifest.partClips()))
    {
    }

    PartsCode write()
    {
        QStringList parts;
        for (const std::size_t index : m_rig.childrenFirst())
            parts << partLines(index);
        QStringList initial;
        for (const Parameter& each : m_rig.parameters)
            initial << fill("    %1 = %2;", parameter(each.name), number(each.initial));
        m_code.blocks = {{"PARTS", parts.join(u'\n')},
                         {"INITIAL_PARAMETERS", initial.join(u'\n')},
                         {"SIZE_VARIATION", number(m_rig.variation.scale)},
                         {"HUE_VARIATION", number(m_rig.variation.hue)}};
        return std::move(m_code);
    }

private:
    QString number(float value)
    {
        if (m_numbers == PartNumbers::Literal)
            return literal(value);
        m_code.table.push_back(value);
        return fill("bl_value(%1)", m_code.table.size() - 1);
    }

    QString numberUnless(float value, float neutral) { return value == neutral ? QString() : number(value); }

    QString vector(const Vec3& value)
    {
        return fill("vec3(%1)", QStringList{number(value.x), number(value.y), number(value.z)}.join(", "));
    }

    /// Empty for no name.
    QString parameter(const QString& name) const
    {
        const auto index = std::ranges::find(m_rig.parameters, name, &Parameter::name) - m_rig.parameters.begin();
        return name.isEmpty() ? name : fill("self.parameters[bl_PARAMETER_%1]", m_parameterNames[index]);
    }

    QStringList partLines(std::size_t index)
    {
        const Part& part = m_rig.parts[index];
        const PartLayout& layout = m_manifest.paint.parts[index];
        if (part.motions.empty())
            return {};
        QStringList body{fill("bl_Grip grip = %1;", gripOf(part, layout))};
        if (layout.phaseDigit >= 0)
            body << fill("grip.phase = %1 / 2047.0;", digitAt(layout.phaseDigit));
        QStringList terms;
        for (std::size_t number = 0; number < part.motions.size(); ++number) {
            const Motion& motion = part.motions[number];
            if (motion.kind == MotionKind::Wind) {
                body << bendOf(motion, layout, part.saltOf(number));
                continue;
            }
            terms << valueOf(motion.driver, layout.curves[number], part.saltOf(number));
            if (number + 1 < part.motions.size() && addsUp(motion, part.motions[number + 1]))
                continue;
            QStringList arguments{"v", "grip"};
            if (motion.kind != MotionKind::Scale)
                arguments << axisOf(motion, layout);
            arguments << std::exchange(terms, {}).join("\n            + ");
            body << fill("v = bl_%1(%2);", nameOf(motion.kind), arguments.join(", "));
        }
        return {fill("    if (int(%1) == bl_PART_%2) {\n        %3\n    }", digitAt(layout.idDigit), m_partNames[index],
                     body.join("\n        "))};
    }

    QString axisOf(const Motion& motion, const PartLayout& layout)
    {
        return fill(layout.pieces > 0 ? "bl_rotate(grip.turn, %1)" : "%1", vector(glm::normalize(motion.axis)));
    }

    QString bendOf(const Motion& motion, const PartLayout& layout, std::uint32_t salt)
    {
        const QStringList arguments{axisOf(motion, layout), "self.wind", number(motion.driver.offset),
                                    number(motion.driver.amplitude), timedSignal(motion.driver, {}, salt)};
        return fill("v = bl_bend(v, grip, %1);", arguments.join(", "));
    }

    QString gripOf(const Part& part, const PartLayout& layout)
    {
        const QString weight = layout.weightDigit < 0 ? literal(float{fullWeight}) : digitAt(layout.weightDigit);
        if (layout.pieces == 0)
            return fill("bl_grip(%1, %2)", vector(part.pivot), weight);
        const QString high =
            std::cmp_greater(layout.pieces, digitBase) ? "2048.0 * " + digitAt(layout.pieceDigit + 1) : QString();
        return fill("bl_piece_grip(motion, %1, %2)",
                    sumOf({numberUnless(static_cast<float>(layout.firstPiece), 0), digitAt(layout.pieceDigit), high}),
                    weight);
    }

    QString valueOf(const Driver& driver, const CurveSamples& curve, std::uint32_t salt)
    {
        const float amplitude = driver.amplitude * (driver.kind == DriverKind::Curve ? curve.peak : 1);
        return sumOf({numberUnless(driver.offset, 0),
                      productOf({numberUnless(amplitude, 1), parameter(driver.amplitudeParameter),
                                 driver.kind == DriverKind::Parameter ? parameterSignal(driver)
                                                                      : timedSignal(driver, curve, salt)})});
    }

    QString parameterSignal(const Driver& driver)
    {
        const auto found = std::ranges::find(m_rig.parameters, driver.parameter, &Parameter::name);
        if (found == m_rig.parameters.end())
            return "0.0";
        return fill(
            "bl_parameter(%1, grip.phase)",
            QStringList{parameter(found->name), number(found->least), number(found->most), number(driver.delay)}.join(
                ", "));
    }

    QString variation(float amount, std::uint32_t salt)
    {
        return amount == 0 ? QString() : fill("%1 * bl_random(self.seed, %2u)", number(amount), salt);
    }

    QString timedSignal(const Driver& driver, const CurveSamples& curve, std::uint32_t salt)
    {
        const QString faster = variation(driver.speedVariation, salt);
        const QString rate = productOf({number(driver.cyclesPerSecond()), parameter(driver.speedParameter),
                                        faster.isEmpty() ? faster : fill("(1.0 + %1)", faster)});
        const QStringList shift{numberUnless(driver.phase, 0), variation(driver.phaseVariation / 2, salt + 1),
                                driver.delay == 0 ? QString() : number(-driver.delay) + " * grip.phase"};
        const bool followsClock = driver.timeParameter.isEmpty();
        const QString cycles =
            sumOf(QStringList{productOf({rate, followsClock ? "time" : parameter(driver.timeParameter)})} + shift);
        if (driver.kind == DriverKind::Spin)
            return fill("(%1)", cycles);
        if (driver.kind != DriverKind::Curve)
            return fill("bl_%1(%2)", nameOf(driver.kind), cycles);

        const QString span =
            fill("vec2(%1)",
                 QStringList{number(static_cast<float>(curve.first)), number(static_cast<float>(curve.intervals))}.join(
                     ", "));
        if (!driver.playsInClip())
            return fill(followsClock ? "bl_curve(motion, %1, fract(%2))" : "bl_curve(motion, %1, %2)", span, cycles);
        const std::vector<BakedClip>& clips = m_manifest.partClips();
        const auto clip = std::ranges::find(clips, driver.clip, &BakedClip::name);
        if (clip == clips.end())
            return "0.0";
        return fill("bl_clip_curve(motion, %1, bl_TRIGGER_%2, %3, %4, %5, self, time)", span,
                    m_clipNames[clip - clips.begin()], number(clip->repeatCode()), rate, sumOf(shift));
    }

    const Manifest& m_manifest;
    const Rig& m_rig;
    PartNumbers m_numbers;
    QStringList m_partNames;
    QStringList m_parameterNames;
    QStringList m_clipNames;
    PartsCode m_code;
};

} // namespace

PartsCode partsCode(const Manifest& manifest, PartNumbers numbers)
{
    return PartsWriter(manifest, numbers).write();
}

std::vector<std::pair<QString, QString>> partConstants(const Manifest& manifest)
{
    const Rig& rig = manifest.paint.rig;
    std::vector<std::pair<QString, QString>> constants;
    const auto add = [&](const QString& kind, const auto& things, const auto& numberOf) {
        const QStringList names = identifiersOf(things);
        for (qsizetype index = 0; index < names.size(); ++index)
            constants.emplace_back(kind + names[index], toText(numberOf(index)));
    };
    add("PART_", rig.parts, [&](qsizetype index) { return rig.parts[index].id; });
    if (!rig.parameters.empty())
        constants.emplace_back("PARAMETERS", toText(rig.parameters.size()));
    add("PARAMETER_", rig.parameters, std::identity());
    add("TRIGGER_", manifest.partClips(), [&](qsizetype index) { return manifest.partClips()[index].number; });
    return constants;
}

Features partFeatures(const Rig& rig)
{
    Features features{{"RIG", !rig.parts.empty()},
                      {"PARAMETERS", !rig.parameters.empty()},
                      {"SIZE_VARIES", rig.variation.scale != 0},
                      {"HUE", rig.variation.hue != 0},
                      {"RANDOM", rig.variation != Variation()},
                      {"CLIP_CURVES", !rig.clipNames().isEmpty()}};
    // SCALE is a feature of baked transforms, so the motion of that name goes by GROW.
    const auto featureOf = [](const QString& kind) { return kind == "scale" ? QString("GROW") : kind.toUpper(); };
    for (const QString& kind : allNames<MotionKind>() + allNames<DriverKind>())
        features[featureOf(kind)] = false;
    for (const Part& part : rig.parts) {
        for (const auto& [kind, axis, driver, stiffness] : part.motions) {
            features[featureOf(nameOf(kind))] = features[featureOf(nameOf(driver.kind))] = true;
            if (driver.kind == DriverKind::Noise || driver.speedVariation != 0 || driver.phaseVariation != 0)
                features["RANDOM"] = true;
        }
    }
    features["TURN"] = features["TURN"] || features["WIND"];
    return features;
}

} // namespace boneless
