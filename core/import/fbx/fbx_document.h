#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace boneless {

/// A node of an FBX file's tree, alike for the binary and the ASCII form.
struct FbxRecord {
    using Value = std::variant<std::int64_t, double, std::string, std::vector<std::int64_t>, std::vector<double>>;

    std::string name;
    std::vector<Value> values;
    std::vector<FbxRecord> children;

    /// The first child with that name, or an empty record.
    const FbxRecord& operator[](std::string_view childName) const;
    bool exists() const { return !name.empty(); }

    /// A missing value, or one of another type, reads as 0 or as empty.
    std::int64_t integer(std::size_t index = 0) const;
    double number(std::size_t index = 0) const;
    std::string_view text(std::size_t index = 0) const;
    std::vector<std::int64_t> integers() const;
    std::vector<double> numbers() const;
};

struct FbxDocument {
    FbxRecord root;
    int version = 0;
    bool isAscii = false;
};

FbxDocument parseFbx(const QByteArray& bytes);
FbxDocument parseFbxBinary(std::string_view bytes);
FbxDocument parseFbxAscii(std::string_view text);

} // namespace boneless
