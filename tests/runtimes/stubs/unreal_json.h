// The part of Unreal's Json module that the plugin uses. It reads only what Boneless and Python write.
#pragma once

#include "unreal_core.h"

#include <cstring>
#include <optional>

struct FJsonValue;

struct FJsonObject {
    std::map<std::string, TSharedPtr<FJsonValue>> fields;
    TSharedPtr<FJsonValue> TryGetField(const TCHAR* key) const
    {
        return fields.contains(key) ? fields.at(key) : nullptr;
    }
};

struct FJsonValue {
    std::optional<TSharedPtr<FJsonObject>> object;
    std::optional<TArray<TSharedPtr<FJsonValue>>> array;
    std::optional<double> number;
    std::optional<FString> text;
    std::optional<bool> flag;

    bool TryGetObject(const TSharedPtr<FJsonObject>*& found) const { return object && (found = &*object); }
    bool TryGetArray(const TArray<TSharedPtr<FJsonValue>>*& found) const { return array && (found = &*array); }
    bool TryGetNumber(double& found) const { return take(number, found); }
    bool TryGetString(FString& found) const { return take(text, found); }
    bool TryGetBool(bool& found) const { return take(flag, found); }
    static bool take(const auto& value, auto& found)
    {
        found = value.value_or(found);
        return value.has_value();
    }
};

template <typename = TCHAR>
struct TJsonReaderFactory {
    static FString Create(const FString& text) { return text; }
};

struct FJsonSerializer {
    static bool Deserialize(const FString& text, TSharedPtr<FJsonValue>& root)
    {
        const char* at = *text;
        root = readValue(at);
        return root.IsValid();
    }

private:
    /// Commas and colons count as space.
    static bool skip(const char*& at, const char* word)
    {
        at += std::strspn(at, " \n,:");
        const bool isThere = std::strncmp(at, word, std::strlen(word)) == 0;
        at += isThere ? std::strlen(word) : 0;
        return isThere;
    }

    /// Of the escapes by number, it knows those of two bytes in UTF-8.
    static FString readText(const char*& at)
    {
        FString result;
        for (; *at != '"' && *at != 0; ++at) {
            if (*at != '\\' || *++at != 'u') {
                result.text += *at;
                continue;
            }
            const int code = std::stoi(std::string(at + 1, 4), nullptr, 16);
            result.text += {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 63))};
            at += 4;
        }
        skip(at, "\"");
        return result;
    }

    static TSharedPtr<FJsonValue> readValue(const char*& at)
    {
        const auto value = MakeShared<FJsonValue>();
        if (skip(at, "{")) {
            value->object = MakeShared<FJsonObject>();
            while (skip(at, "\"")) {
                const FString key = readText(at);
                (*value->object)->fields[key.text] = readValue(at);
            }
            return skip(at, "}") ? value : nullptr;
        }
        if (skip(at, "[")) {
            for (value->array.emplace(); !skip(at, "]");) {
                if (!value->array->emplace_back(readValue(at)))
                    return nullptr;
            }
        } else if (skip(at, "\"")) {
            value->text = readText(at);
        } else if (const bool isTrue = skip(at, "true"); isTrue || skip(at, "false")) {
            value->flag = isTrue;
        } else if (!skip(at, "null")) {
            const char* start = at;
            value->number = std::strtod(start, const_cast<char**>(&at));
            return at == start ? nullptr : value;
        }
        return value;
    }
};
