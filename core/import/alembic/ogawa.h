#pragma once

#include "core/import/sampled/open_file.h"

#include <QMap>

#include <optional>

/// Alembic's objects and properties, as its Ogawa container holds them.
namespace boneless::ogawa {

using Metadata = QMap<QString, QString>;

struct Attribute {
    enum class Kind : std::uint8_t { Compound, Scalar, Array };

    QString name;
    Metadata metadata;
    Kind kind = Kind::Compound;
    /// Of its group in the file.
    std::uint64_t place = 0;
    /// Alembic's number for the type of its values, and how many of those make one item.
    unsigned type = 0;
    std::size_t extent = 1;
    std::size_t samples = 0;
    /// Samples before the first that changes, and after the last, are not stored.
    std::size_t firstChanged = 0;
    std::size_t lastChanged = 0;
    std::size_t timeSampling = 0;

    bool isConstant() const { return samples <= 1 || lastChanged == 0; }
};

struct Node {
    QString name;
    Metadata metadata;
    std::uint64_t place = 0;
};

/// Everything is checked as it is read. Safe on any thread.
class Archive {
public:
    explicit Archive(std::shared_ptr<const OpenFile> file);

    const Node& top() const { return m_top; }
    std::vector<Node> childrenOf(const Node& node) const;
    std::vector<Attribute> propertiesOf(const Node& node) const;
    /// None unless it is a compound.
    std::vector<Attribute> propertiesOf(const Attribute& compound) const;

    /// In seconds, for each sample.
    std::vector<double> timesOf(const Attribute& property) const;
    /// The last sample at or before that time, or else the first.
    std::size_t sampleAt(const Attribute& property, double time) const;
    /// One sample, converted from whichever kind of number the file has. T is float, double or an unsigned integer.
    template <typename T>
    std::vector<T> numbers(const Attribute& property, std::size_t sample) const;
    QString text(const Attribute& property) const;

private:
    /// Its times repeat every `cycle` seconds, unless that is unset.
    struct TimeSampling {
        std::optional<double> cycle;
        std::vector<double> times;
    };

    std::uint64_t childCount(std::uint64_t group) const;
    std::uint64_t child(std::uint64_t group, std::uint64_t index) const;
    /// Where the bytes of a data block start, and how many there are.
    std::pair<std::uint64_t, std::uint64_t> extentOf(std::uint64_t data) const;
    std::pair<std::uint64_t, std::uint64_t> extentOf(const Attribute& property, std::size_t sample) const;
    std::string bytesOf(std::uint64_t data) const;
    std::vector<Attribute> propertiesIn(std::uint64_t group) const;
    const Metadata& knownMetadata(std::size_t index) const;
    double timeOf(const Attribute& property, std::size_t sample) const;

    std::shared_ptr<const OpenFile> m_file;
    std::vector<TimeSampling> m_timeSamplings;
    std::vector<Metadata> m_metadata{{}};
    Node m_top;
};

/// Null if there is none of that name.
const Attribute* named(const std::vector<Attribute>& properties, const QString& name);

} // namespace boneless::ogawa
