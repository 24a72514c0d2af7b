#pragma once

#include "core/base/json.h"
#include "core/export/manifest/manifest_file.h"

namespace boneless {

/// Tracks are flat lists of numbers, which load fast and stay on one line.
template <typename Vector>
Json flatten(const std::vector<Vector>& vectors)
{
    Json list = Json::array();
    for (const Vector& vector : vectors) {
        for (glm::length_t i = 0; i < Vector::length(); ++i)
            list.push_back(jsonOf(vector[i]));
    }
    return list;
}

template <typename Vector>
std::vector<Vector> unflatten(const JsonField& field, std::size_t count)
{
    const std::vector<JsonField> numbers = field.items();
    if (numbers.size() != count * Vector::length())
        field.reject(fill(Tr::tr("a list of %1 numbers"), count * Vector::length()));
    std::vector<Vector> vectors(count);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        vectors[i / Vector::length()][i % Vector::length()] = static_cast<float>(numbers[i].number());
    return vectors;
}

/// Adds what crowds play by: the shared shader, joints, capsules, objects, the root's turn and the clips that follow.
void addCrowdJson(const ExportManifest& manifest, Json& json);
/// Reads back the part of that which poses depend on.
void readCrowd(const JsonField& root, Manifest& bake);
/// Whether the bake has any of it that an earlier format's reader would need.
bool usesCrowdFeatures(const Manifest& bake);

} // namespace boneless
