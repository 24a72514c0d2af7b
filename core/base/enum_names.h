#pragma once

#include "core/base/error.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace boneless {

/// An enum with a table of traits takes its spellings from there. Past the last value, the table gives no name.
template <typename Enum>
    requires requires(Enum value) { traitsOf(value).name; }
std::vector<const char*> spellings(Enum /*unused*/)
{
    std::vector<const char*> names;
    while (const char* name = traitsOf(static_cast<Enum>(names.size())).name)
        names.push_back(name);
    return names;
}

/// The spelling of an enum in files and flags. Each enum that has one declares, in its own namespace,
/// `constexpr auto spellings(Enum)`, which returns its names in the order of its values.
template <typename Enum>
concept NamedEnum = requires(Enum value) { spellings(value); };

template <NamedEnum Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(spellings(value)[static_cast<std::size_t>(value)]);
}

template <NamedEnum Enum>
QStringList allNames()
{
    const auto names = spellings(Enum{});
    return QStringList(names.begin(), names.end());
}

template <NamedEnum Enum>
std::optional<Enum> enumNamed(const QString& name)
{
    const qsizetype index = allNames<Enum>().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace boneless
