#include "core/base/byte_reader.h"
#include "core/base/limits.h"
#include "core/import/fbx/fbx_document.h"

#include <libdeflate.h>

#include <memory>

namespace boneless {
namespace {

class FbxBinaryParser {
public:
    explicit FbxBinaryParser(std::string_view bytes) : m_reader(bytes) {}

    FbxDocument parse()
    {
        constexpr std::size_t magicBytes = 22;
        constexpr int firstWithWideOffsets = 7500;
        m_reader.take(magicBytes);
        if (m_reader.read<std::uint8_t>() != 0)
            throw Error(Tr::tr("It is big-endian FBX."), Tr::tr("Export it again on a current computer."));
        FbxDocument document;
        document.version = m_reader.read<std::int32_t>();
        m_wideOffsets = document.version >= firstWithWideOffsets;
        while (readRecord(document.root, 0)) {
        }
        return document;
    }

private:
    std::uint64_t readOffset()
    {
        return m_wideOffsets ? m_reader.read<std::uint64_t>() : m_reader.read<std::uint32_t>();
    }

    void spend(double bytes)
    {
        m_unpackedBytes += bytes;
        if (m_unpackedBytes > static_cast<double>(limits::unpackedBytes))
            limits::require(m_unpackedBytes, limits::unpackedBytes, Tr::tr("bytes of unpacked data"));
    }

    /// False at the empty record that ends a list.
    bool readRecord(FbxRecord& parent, std::uint64_t depth)
    {
        if (depth > limits::nesting)
            limits::require(depth, limits::nesting, Tr::tr("levels of nesting"));
        const std::uint64_t end = readOffset();
        const std::uint64_t valueCount = readOffset();
        readOffset();
        const std::string_view name = m_reader.take(m_reader.read<std::uint8_t>());
        if (end == 0)
            return false;

        FbxRecord& record = parent.children.emplace_back();
        record.name = name;
        spend(sizeof(FbxRecord));
        for (std::uint64_t i = 0; i < valueCount; ++i)
            record.values.push_back(readValue());
        while (m_reader.position() < end && readRecord(record, depth + 1)) {
        }
        if (m_reader.position() > end)
            throw Error::damaged(Tr::tr("a record overruns its own length"));
        m_reader.take(end - m_reader.position());
        return true;
    }

    FbxRecord::Value readValue()
    {
        spend(sizeof(FbxRecord::Value));
        switch (m_reader.read<char>()) {
        case 'B':
        case 'C':
        case 'Z':
            return std::int64_t{m_reader.read<std::uint8_t>()};
        case 'Y':
            return std::int64_t{m_reader.read<std::int16_t>()};
        case 'I':
            return std::int64_t{m_reader.read<std::int32_t>()};
        case 'L':
            return m_reader.read<std::int64_t>();
        case 'F':
            return double{m_reader.read<float>()};
        case 'D':
            return m_reader.read<double>();
        case 'S':
        case 'R':
            return std::string(m_reader.take(m_reader.read<std::uint32_t>()));
        case 'b':
        case 'c':
            return readArray<std::uint8_t, std::int64_t>();
        case 'i':
            return readArray<std::int32_t, std::int64_t>();
        case 'l':
            return readArray<std::int64_t, std::int64_t>();
        case 'f':
            return readArray<float, double>();
        case 'd':
            return readArray<double, double>();
        default:
            throw Error::damaged(Tr::tr("a value has an unknown type"));
        }
    }

    template <typename Stored, typename Wide>
    std::vector<Wide> readArray()
    {
        constexpr std::size_t bestDeflateRatio = 1032;
        const std::size_t count = m_reader.read<std::uint32_t>();
        const bool deflated = m_reader.read<std::uint32_t>() != 0;
        const std::string_view bytes = m_reader.take(m_reader.read<std::uint32_t>());
        const std::size_t size = count * sizeof(Stored);
        if (size > bytes.size() * (deflated ? bestDeflateRatio : 1))
            throw Error::damaged(Tr::tr("an array is shorter than it claims"));
        spend(static_cast<double>(count * sizeof(Wide)));
        if (count == 0)
            return {};

        std::vector<Stored> stored(count);
        if (!deflated)
            bytes.copy(reinterpret_cast<char*>(stored.data()), size);
        else if (libdeflate_zlib_decompress(m_inflater.get(), bytes.data(), bytes.size(), stored.data(), size,
                                            nullptr) != LIBDEFLATE_SUCCESS)
            throw Error::damaged(Tr::tr("a compressed array cannot be unpacked"));
        return {stored.begin(), stored.end()};
    }

    ByteReader m_reader;
    bool m_wideOffsets = false;
    double m_unpackedBytes = 0;
    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> m_inflater{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
};

} // namespace

FbxDocument parseFbxBinary(std::string_view bytes)
{
    return FbxBinaryParser(bytes).parse();
}

} // namespace boneless
