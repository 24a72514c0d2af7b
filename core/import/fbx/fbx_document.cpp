#include "core/import/fbx/fbx_document.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <algorithm>

namespace boneless {
namespace {

std::int64_t wholeNumber(double number)
{
    return std::abs(number) < 9e18 ? static_cast<std::int64_t>(number) : 0;
}

template <typename T>
const T* valueAt(const FbxRecord& record, std::size_t index)
{
    return index < record.values.size() ? std::get_if<T>(&record.values[index]) : nullptr;
}

} // namespace

const FbxRecord& FbxRecord::operator[](std::string_view childName) const
{
    static const FbxRecord none;
    const auto found = std::ranges::find(children, childName, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

std::int64_t FbxRecord::integer(std::size_t index) const
{
    const auto* whole = valueAt<std::int64_t>(*this, index);
    return whole != nullptr ? *whole : wholeNumber(number(index));
}

double FbxRecord::number(std::size_t index) const
{
    if (const auto* whole = valueAt<std::int64_t>(*this, index))
        return static_cast<double>(*whole);
    const auto* real = valueAt<double>(*this, index);
    return real != nullptr ? *real : 0;
}

std::string_view FbxRecord::text(std::size_t index) const
{
    const auto* string = valueAt<std::string>(*this, index);
    return string != nullptr ? std::string_view(*string) : std::string_view();
}

std::vector<std::int64_t> FbxRecord::integers() const
{
    if (const auto* whole = valueAt<std::vector<std::int64_t>>(*this, 0))
        return *whole;
    std::vector<std::int64_t> result;
    std::ranges::transform(numbers(), std::back_inserter(result), wholeNumber);
    return result;
}

std::vector<double> FbxRecord::numbers() const
{
    if (const auto* whole = valueAt<std::vector<std::int64_t>>(*this, 0))
        return {whole->begin(), whole->end()};
    const auto* real = valueAt<std::vector<double>>(*this, 0);
    return real != nullptr ? *real : std::vector<double>();
}

FbxDocument parseFbx(const QByteArray& bytes)
{
    constexpr int oldestVersion = 7000;
    FbxDocument document = bytes.startsWith("Kaydara FBX Binary") ? parseFbxBinary(viewOf(bytes))
                                                                  : parseFbxAscii(viewOf(normalizedText(bytes)));
    if (document.version < oldestVersion && document.version > 0) {
        throw Error(fill(Tr::tr("It is in the old FBX %1 format."), document.version / 1000.0),
                    Tr::tr("Export it as FBX 2011 or later."));
    }
    if (!document.root["Objects"].exists() || !document.root["Connections"].exists())
        throw Error::damaged(Tr::tr("it is not FBX, or it ends too early"));
    return document;
}

} // namespace boneless
