#include "app/assimp/collada_curves.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QDomDocument>

namespace boneless {
namespace {

constexpr double samplesASecond = 240;
/// Assimp holds times as floats, which keep two keys this far apart for the first few minutes.
constexpr double stepSeconds = 1e-4;

std::vector<QDomElement> elementsOf(const QDomNodeList& nodes)
{
    std::vector<QDomElement> elements(nodes.size());
    for (int index = 0; index < nodes.size(); ++index)
        elements[index] = nodes.at(index).toElement();
    return elements;
}

class Sampler {
public:
    Sampler(const QDomElement& element, const QHash<QString, QDomElement>& sources) : m_element(element)
    {
        for (const QDomElement& input : elementsOf(element.elementsByTagName("input")))
            m_inputs[input.attribute("semantic")] = {input, sources.value(input.attribute("source").mid(1))};
        m_times = numbersOf("INPUT");
        m_values = numbersOf("OUTPUT");
        m_inTangents = numbersOf("IN_TANGENT");
        m_outTangents = numbersOf("OUT_TANGENT");
        m_kinds = wordsOf("INTERPOLATION", "Name_array");
        m_width = m_times.empty() ? 0 : m_values.size() / m_times.size();
    }

    const std::vector<double>& times() const { return m_times; }

    bool needsStraightening() const
    {
        const bool isSound =
            m_width > 0 && std::ranges::is_sorted(m_times) && std::isfinite(m_times.back() - m_times.front());
        return isSound && (m_kinds.contains("STEP") ||
                           (hasTangents() && (m_kinds.contains("BEZIER") || m_kinds.contains("HERMITE"))));
    }

    /// Adds new sources, since other samplers may share the old ones.
    void straighten(const QString& id)
    {
        QStringList times;
        QStringList values;
        const auto add = [&](double time, const auto& valueOf) {
            times << QString::number(time, 'g', 9);
            for (std::size_t component = 0; component < m_width; ++component)
                values << QString::number(valueOf(component), 'g', 9);
        };
        limits::require(m_times.back() - m_times.front(), limits::frames / 10, Tr::tr("seconds in one clip"));
        for (std::size_t key = 0; key < m_times.size(); ++key) {
            const auto atKey = [&](std::size_t component) { return m_values[key * m_width + component]; };
            add(m_times[key], atKey);
            const double end = m_times[std::min(key + 1, m_times.size() - 1)];
            const QString kind = m_kinds.value(static_cast<qsizetype>(key));
            if (kind == "STEP" && end - m_times[key] > 2 * stepSeconds)
                add(end - stepSeconds, atKey);
            if (!hasTangents() || (kind != "BEZIER" && kind != "HERMITE"))
                continue;
            const double first = std::floor(m_times[key] * samplesASecond + 1.1);
            for (int step = 0; first + step < end * samplesASecond - 0.1; ++step) {
                const double time = (first + step) / samplesASecond;
                add(time, [&](std::size_t component) { return spanOf(key, component).valueAt(time).x; });
            }
        }
        replaceSource("INPUT", id + "-times", times, times.size());
        replaceSource("OUTPUT", id + "-values", values, times.size());
        for (const char* unused : {"IN_TANGENT", "OUT_TANGENT", "INTERPOLATION"})
            m_element.removeChild(m_inputs.value(unused).first);
    }

private:
    QStringList wordsOf(const QString& semantic, const QString& array) const
    {
        return m_inputs.value(semantic).second.firstChildElement(array).text().simplified().split(u' ',
                                                                                                  Qt::SkipEmptyParts);
    }

    std::vector<double> numbersOf(const QString& semantic) const
    {
        std::vector<double> numbers;
        for (const QString& word : wordsOf(semantic, "float_array"))
            numbers.push_back(parseNumber(word.toStdString()).value_or(0));
        return numbers;
    }

    /// A tangent is a time and a value, or in older files a value alone.
    bool hasTangents() const
    {
        return m_inTangents.size() == m_outTangents.size() &&
               (m_inTangents.size() == m_values.size() || m_inTangents.size() == 2 * m_values.size());
    }

    /// One component's curve from a key to the next.
    Curve spanOf(std::size_t key, std::size_t component) const
    {
        const double seconds = m_times[key + 1] - m_times[key];
        const bool isBezier = m_kinds[static_cast<qsizetype>(key)] == "BEZIER";
        Curve span{{m_times[key], m_times[key + 1]}, 1, {}, {Interpolation::Cubic}, {}, {}, {}, {}};
        for (const std::size_t end : {key, key + 1}) {
            const std::size_t index = end * m_width + component;
            const std::vector<double>& tangents = end == key ? m_outTangents : m_inTangents;
            const bool hasTimes = tangents.size() > m_values.size();
            const double way = end == key ? 1 : -1;
            // From the key to its Bézier handle. A Hermite tangent is three times as long, and always points forward.
            glm::dvec2 handle(way * seconds / 3, hasTimes ? tangents[2 * index + 1] : tangents[index]);
            if (hasTimes)
                handle.x = isBezier ? tangents[2 * index] - m_times[end] : way * tangents[2 * index] / 3;
            handle.y = isBezier ? handle.y - m_values[index] : way * handle.y / 3;
            const double weight = std::clamp(way * handle.x / seconds, 1e-6, 1.0);
            span.values.push_back(static_cast<float>(m_values[index]));
            span.outWeights.push_back(static_cast<float>(weight));
            span.outSlopes.push_back(static_cast<float>(way * handle.y / (weight * seconds)));
        }
        span.inWeights = span.outWeights;
        span.inSlopes = span.outSlopes;
        return span;
    }

    void replaceSource(const QString& semantic, const QString& id, const QStringList& numbers, qsizetype keys)
    {
        auto& [input, old] = m_inputs[semantic];
        QDomElement source = old.cloneNode().toElement();
        QDomElement array = source.firstChildElement("float_array");
        QDomElement accessor = source.firstChildElement("technique_common").firstChildElement("accessor");
        source.setAttribute("id", id);
        array.setAttribute("id", id + "-array");
        array.setAttribute("count", toText(numbers.size()));
        array.firstChild().setNodeValue(numbers.join(u' '));
        accessor.setAttribute("source", u'#' + id + "-array");
        accessor.setAttribute("count", toText(keys));
        input.setAttribute("source", u'#' + id);
        m_element.parentNode().insertBefore(source, m_element);
    }

    QDomElement m_element;
    /// By semantic: the input, and the source that it names.
    QHash<QString, std::pair<QDomElement, QDomElement>> m_inputs;
    std::vector<double> m_times;
    std::vector<double> m_values;
    std::vector<double> m_inTangents;
    std::vector<double> m_outTangents;
    QStringList m_kinds;
    std::size_t m_width = 0;
};

} // namespace

std::optional<StraightenedCollada> straightenCollada(const QByteArray& bytes)
{
    QDomDocument document;
    if (!(bytes.contains("BEZIER") || bytes.contains("HERMITE") || bytes.contains("STEP")) ||
        !document.setContent(bytes))
        return std::nullopt;
    QHash<QString, QDomElement> sources;
    for (const QDomElement& source : elementsOf(document.elementsByTagName("source")))
        sources.insert(source.attribute("id"), source);

    Clip keys{{}, 0, 0, 0, {ClipLayer()}};
    int straightened = 0;
    for (const QDomElement& element : elementsOf(document.elementsByTagName("sampler"))) {
        Sampler sampler(element, sources);
        const std::vector<double>& times = sampler.times();
        if (!times.empty())
            keys.layers[0].channels.push_back(
                {Property::Translation, 0, 0, {times, 1, {times.begin(), times.end()}, {}, {}, {}, {}, {}}});
        if (sampler.needsStraightening())
            sampler.straighten(fill("straightened-%1", straightened++));
    }
    if (straightened == 0)
        return std::nullopt;
    return StraightenedCollada{document.toByteArray(-1), impliedFrameRate({&keys, 1})};
}

void restoreSteps(Clip& clip)
{
    for (Channel& channel : clip.layers.front().channels) {
        std::vector<double>& times = channel.curve.times;
        for (std::size_t key = 0; key + 1 < times.size(); ++key) {
            if (times[key + 1] - times[key] < 1.5 * stepSeconds)
                times[key] = times[key + 1];
        }
    }
}

} // namespace boneless
