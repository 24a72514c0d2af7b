#include "core/import/combine/name_matching.h"

#include <QRegularExpression>

namespace boneless {

QString bareName(const QString& name)
{
    // Exporters that forbid colons turn Mixamo's namespace into a prefix.
    static const QRegularExpression prefix(R"(^(.*[:|]|mixamorig\d*_?))");
    return QString(name).remove(prefix).toLower();
}

std::vector<int> matchNodes(const Source& from, const Source& to)
{
    std::multimap<QString, int> free;
    for (int node = 0; std::cmp_less(node, to.nodes.size()); ++node)
        free.emplace(bareName(to.nodes[node].name), node);

    std::vector<int> matches(from.nodes.size(), -1);
    for (std::size_t node = 0; node < matches.size(); ++node) {
        const int parent = from.nodes[node].parent < 0 ? -1 : matches[from.nodes[node].parent];
        const auto [first, last] = free.equal_range(bareName(from.nodes[node].name));
        if (first == last || from.nodes[node].name.isEmpty())
            continue;
        const auto sibling =
            std::find_if(first, last, [&](const auto& entry) { return to.nodes[entry.second].parent == parent; });
        const auto chosen = sibling == last ? first : sibling;
        matches[node] = chosen->second;
        free.erase(chosen);
    }
    return matches;
}

std::multimap<QString, int> morphWeightsByName(const Source& source)
{
    std::multimap<QString, int> weights;
    for (const Object& object : source.objects) {
        for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph)
            weights.emplace(bareName(object.geometry->morphs[morph].name), object.morphWeights[morph]);
    }
    return weights;
}

} // namespace boneless
