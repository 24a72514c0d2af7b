#include "core/import/alembic/ogawa.h"

#include "core/base/byte_reader.h"
#include "core/base/limits.h"

#include <QFloat16>

namespace boneless::ogawa {
namespace {

/// A child with this bit is data, and any other is a group. Both are offsets in the file, and 0 is an empty one.
constexpr std::uint64_t dataBit = 1ULL << 63U;
/// In place of an index: the metadata itself follows.
constexpr std::size_t ownMetadata = 255;

[[noreturn]] void rejectStructure()
{
    throw Error::damaged(Tr::tr("its objects and properties are not laid out as Alembic's"));
}

Metadata parseMetadata(std::string_view text)
{
    Metadata metadata;
    for (const QString& entry : toText(text).split(u';', Qt::SkipEmptyParts))
        metadata[entry.section(u'=', 0, 0)] = entry.section(u'=', 1);
    return metadata;
}

template <typename T, typename Stored>
std::vector<T> converted(const OpenFile& file, std::pair<std::uint64_t, std::uint64_t> extent)
{
    std::vector<Stored> stored = file.read<Stored>(extent.first, extent.second / sizeof(Stored));
    if constexpr (std::is_same_v<T, Stored>) {
        return stored;
    } else if constexpr (std::is_integral_v<T> && !std::is_integral_v<Stored>) {
        rejectStructure();
    } else {
        std::vector<T> values(stored.size());
        std::ranges::transform(stored, values.begin(), [](Stored value) { return static_cast<T>(value); });
        return values;
    }
}

} // namespace

Archive::Archive(std::shared_ptr<const OpenFile> file) : m_file(std::move(file))
{
    const std::vector<char> head = m_file->read<char>(0, 8);
    const std::string_view magic(head.data(), head.size());
    if (magic.starts_with("\x89HDF"))
        throw Error(Tr::tr("It is Alembic of the old HDF5 kind."),
                    Tr::tr("Export it again as Ogawa, or convert it with: abcconvert -toOgawa old.abc new.abc"));
    if (!magic.starts_with("Ogawa"))
        throw Error(Tr::tr("It is not an Alembic file."), Tr::tr("Export it again."));
    if (magic[5] != '\xFF')
        throw Error(Tr::tr("The program that writes it has not finished."), Tr::tr("Wait for it, or export it again."));
    const std::uint64_t root = m_file->read<std::uint64_t>(8, 1).front();
    m_top.place = child(root, 2);

    const std::string samplings = bytesOf(child(root, 4));
    for (ByteReader reader(samplings); reader.remaining() > 0;) {
        reader.read<std::uint32_t>();
        const auto cycle = reader.read<double>();
        TimeSampling& sampling =
            m_timeSamplings.emplace_back(cycle < 1e300 ? std::optional(cycle) : std::nullopt, std::vector<double>());
        for (auto count = reader.read<std::uint32_t>(); count > 0; --count)
            sampling.times.push_back(reader.read<double>());
    }
    const std::string metadata = childCount(root) > 5 ? bytesOf(child(root, 5)) : std::string();
    for (ByteReader reader(metadata); reader.remaining() > 0 && m_metadata.size() < ownMetadata;)
        m_metadata.push_back(parseMetadata(reader.take(reader.read<std::uint8_t>())));
}

std::uint64_t Archive::childCount(std::uint64_t group) const
{
    return group == 0 ? 0 : m_file->read<std::uint64_t>(group, 1).front();
}

std::uint64_t Archive::child(std::uint64_t group, std::uint64_t index) const
{
    if (index >= std::min(childCount(group), m_file->size()))
        rejectStructure();
    return m_file->read<std::uint64_t>(group + 8 * (index + 1), 1).front();
}

std::pair<std::uint64_t, std::uint64_t> Archive::extentOf(std::uint64_t data) const
{
    if (data < dataBit)
        rejectStructure();
    data -= dataBit;
    return {data + 8, data == 0 ? 0 : m_file->read<std::uint64_t>(data, 1).front()};
}

std::pair<std::uint64_t, std::uint64_t> Archive::extentOf(const Attribute& property, std::size_t sample) const
{
    constexpr std::uint64_t hashBytes = 16;
    if (property.kind == Attribute::Kind::Compound || property.samples == 0)
        return {};
    const std::size_t stored = property.isConstant() || sample < property.firstChanged
                                   ? 0
                                   : std::min(sample, property.lastChanged) - property.firstChanged + 1;
    // An array's values alternate with their dimensions.
    const auto [start, size] =
        extentOf(child(property.place, stored * (property.kind == Attribute::Kind::Array ? 2 : 1)));
    return size <= hashBytes ? std::pair<std::uint64_t, std::uint64_t>()
                             : std::pair(start + hashBytes, size - hashBytes);
}

std::string Archive::bytesOf(std::uint64_t data) const
{
    const auto [start, size] = extentOf(data);
    const std::vector<char> bytes = m_file->read<char>(start, size);
    return {bytes.begin(), bytes.end()};
}

const Metadata& Archive::knownMetadata(std::size_t index) const
{
    if (index >= m_metadata.size())
        rejectStructure();
    return m_metadata[index];
}

std::vector<Node> Archive::childrenOf(const Node& node) const
{
    constexpr std::size_t hashBytes = 32;
    std::vector<Node> children;
    const std::uint64_t count = childCount(node.place);
    const std::string headers = count > 2 ? bytesOf(child(node.place, count - 1)) : std::string();
    for (ByteReader reader(headers); reader.remaining() > hashBytes;) {
        Node& own = children.emplace_back();
        own.name = toText(reader.take(reader.read<std::uint32_t>()));
        const std::size_t index = reader.read<std::uint8_t>();
        own.metadata =
            index == ownMetadata ? parseMetadata(reader.take(reader.read<std::uint32_t>())) : knownMetadata(index);
        own.place = child(node.place, children.size());
    }
    return children;
}

std::vector<Attribute> Archive::propertiesOf(const Node& node) const
{
    return propertiesIn(childCount(node.place) > 0 ? child(node.place, 0) : 0);
}

std::vector<Attribute> Archive::propertiesOf(const Attribute& compound) const
{
    return propertiesIn(compound.kind == Attribute::Kind::Compound ? compound.place : 0);
}

std::vector<Attribute> Archive::propertiesIn(std::uint64_t group) const
{
    std::vector<Attribute> properties;
    const std::uint64_t count = childCount(group);
    const std::string headers = count > 1 ? bytesOf(child(group, count - 1)) : std::string();
    for (ByteReader reader(headers); reader.remaining() > 0;) {
        const auto flags = reader.read<std::uint32_t>();
        const auto bits = [&](unsigned first, unsigned length) { return (flags >> first) & ((1U << length) - 1); };
        const auto number = [&]() -> std::size_t {
            if (bits(2, 2) == 0)
                return reader.read<std::uint8_t>();
            return bits(2, 2) == 1 ? reader.read<std::uint16_t>() : reader.read<std::uint32_t>();
        };
        Attribute own;
        own.kind = static_cast<Attribute::Kind>(std::min(bits(0, 2), 2U));
        if (own.kind != Attribute::Kind::Compound) {
            own.type = bits(4, 4);
            own.extent = std::max(bits(12, 8), 1U);
            own.samples = number();
            own.firstChanged = bits(9, 1) != 0 ? number() : 1 - bits(11, 1);
            own.lastChanged = bits(9, 1) != 0 ? number() : (own.samples - 1) * own.firstChanged;
            own.timeSampling = bits(8, 1) != 0 ? number() : 0;
        }
        own.name = toText(reader.take(number()));
        own.metadata = bits(20, 8) == ownMetadata ? parseMetadata(reader.take(number())) : knownMetadata(bits(20, 8));
        own.place = child(group, properties.size());
        properties.push_back(std::move(own));
    }
    return properties;
}

double Archive::timeOf(const Attribute& property, std::size_t sample) const
{
    if (property.timeSampling >= m_timeSamplings.size() || m_timeSamplings[property.timeSampling].times.empty())
        rejectStructure();
    const auto& [cycle, times] = m_timeSamplings[property.timeSampling];
    const std::size_t laps = sample / times.size();
    return cycle ? times[sample % times.size()] + *cycle * static_cast<double>(laps)
                 : times[std::min(sample, times.size() - 1)];
}

std::vector<double> Archive::timesOf(const Attribute& property) const
{
    limits::require(property.samples, limits::frames, Tr::tr("frames"));
    std::vector<double> times(property.samples);
    for (std::size_t sample = 0; sample < times.size(); ++sample)
        times[sample] = timeOf(property, sample);
    return times;
}

std::size_t Archive::sampleAt(const Attribute& property, double time) const
{
    constexpr double slack = 1e-5;
    std::size_t low = 0;
    for (std::size_t high = property.isConstant() ? 0 : property.samples; high > low + 1;) {
        const std::size_t middle = (low + high) / 2;
        (timeOf(property, middle) <= time + slack ? low : high) = middle;
    }
    return low;
}

template <typename T>
std::vector<T> Archive::numbers(const Attribute& property, std::size_t sample) const
{
    // In the order of Alembic's numbers for the types. Text follows them.
    constexpr std::array readers{converted<T, std::uint8_t>,  converted<T, std::uint8_t>,  converted<T, std::int8_t>,
                                 converted<T, std::uint16_t>, converted<T, std::int16_t>,  converted<T, std::uint32_t>,
                                 converted<T, std::int32_t>,  converted<T, std::uint64_t>, converted<T, std::int64_t>,
                                 converted<T, qfloat16>,      converted<T, float>,         converted<T, double>};
    return property.type < readers.size() ? readers[property.type](*m_file, extentOf(property, sample))
                                          : std::vector<T>();
}

template std::vector<float> Archive::numbers(const Attribute&, std::size_t) const;
template std::vector<double> Archive::numbers(const Attribute&, std::size_t) const;
template std::vector<std::uint32_t> Archive::numbers(const Attribute&, std::size_t) const;
template std::vector<std::uint64_t> Archive::numbers(const Attribute&, std::size_t) const;

QString Archive::text(const Attribute& property) const
{
    const auto [start, size] = extentOf(property, 0);
    const std::vector<char> bytes = m_file->read<char>(start, size);
    return toText(std::string(bytes.begin(), std::ranges::find(bytes, '\0')));
}

const Attribute* named(const std::vector<Attribute>& properties, const QString& name)
{
    const auto found = std::ranges::find(properties, name, &Attribute::name);
    return found == properties.end() ? nullptr : &*found;
}

} // namespace boneless::ogawa
