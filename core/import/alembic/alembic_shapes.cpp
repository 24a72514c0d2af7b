#include "core/import/alembic/alembic_shapes.h"

namespace boneless {
namespace {

using ogawa::Attribute;

/// The properties of one shape, which it reads at any time.
class ShapeReader {
public:
    ShapeReader(std::shared_ptr<const ogawa::Archive> archive, const ogawa::Node& node, SampledScene& scene)
        : m_archive(std::move(archive)),
          m_own(inside(m_archive->propertiesOf(node), ".geom")),
          m_extra(inside(m_own, ".arbGeomParams"))
    {
        for (const ogawa::Node& child : m_archive->childrenOf(node)) {
            const std::vector<Attribute> set = inside(m_archive->propertiesOf(child), ".faceset");
            if (const Attribute* faces = named(set, ".faces"))
                m_faceSets.emplace_back(*faces, scene.materialNamed(child.name));
        }
    }

    bool isConstant(const char* name) const
    {
        const Attribute* property = named(m_own, name);
        return property == nullptr || property->isConstant();
    }

    /// Points that stand still may yet change in size or colour.
    std::vector<double> times(bool isPoints) const
    {
        const Attribute* points = named(m_own, "P");
        std::vector<double> times = points == nullptr ? std::vector<double>() : m_archive->timesOf(*points);
        if (!isPoints && isConstant("P") && isConstant(".faceIndices"))
            times.resize(std::min<std::size_t>(times.size(), 1));
        return times;
    }

    std::vector<Vec3> points(double time) const
    {
        const std::vector<float> numbers = at<float>(named(m_own, "P"), time);
        std::vector<Vec3> points(numbers.size() / 3);
        for (std::size_t point = 0; point < points.size(); ++point)
            points[point] = {numbers[3 * point], numbers[3 * point + 1], numbers[3 * point + 2]};
        return points;
    }

    RawShape shape(double time) const
    {
        RawShape shape;
        shape.points = points(time);
        shape.faceCounts = at<Index>(named(m_own, ".faceCounts"), time);
        shape.faceIndices = at<Index>(named(m_own, ".faceIndices"), time);
        shape.isClockwise = true;
        shape.ids = at<std::uint64_t>(named(m_own, ".pointIds"), time);
        shape.normals = values(firstOf({"N"}), time);
        shape.velocities = values(firstOf({".velocities", "v", "velocity"}), time);
        shape.colors = values(colors(), time);
        shape.spins = values(firstOf({"spin", "angle"}), time);
        shape.widths = values(firstOf({".widths", "width", "pscale", "radius", "radiusPP"}), time);
        if (firstOf({".widths", "width"}) == nullptr) {
            for (float& radius : shape.widths.numbers)
                radius *= 2;
        }
        shape.uvSets.push_back(values(named(m_own, "uv"), time));
        for (const Attribute& extra : m_extra) {
            if (extentOf(extra) == 2 && extra.metadata["interpretation"] == "vector")
                shape.uvSets.push_back(values(&extra, time));
        }
        shape.faceMaterials.assign(m_faceSets.empty() ? 0 : shape.faceCounts.size(), -1);
        for (const auto& [faces, material] : m_faceSets) {
            for (const Index face : at<Index>(&faces, time)) {
                if (face < shape.faceMaterials.size())
                    shape.faceMaterials[face] = material;
            }
        }
        return shape;
    }

private:
    std::vector<Attribute> inside(const std::vector<Attribute>& properties, const char* name) const
    {
        const Attribute* compound = named(properties, name);
        return compound == nullptr ? std::vector<Attribute>() : m_archive->propertiesOf(*compound);
    }

    const Attribute* firstOf(std::initializer_list<const char*> names) const
    {
        for (const char* name : names) {
            for (const std::vector<Attribute>* properties : {&m_own, &m_extra}) {
                if (const Attribute* found = named(*properties, name))
                    return found;
            }
        }
        return nullptr;
    }

    const Attribute* colors() const
    {
        if (const Attribute* usual = firstOf({"Cd", "Cs", "rgbPP"}))
            return usual;
        const auto found = std::ranges::find_if(
            m_extra, [](const Attribute& extra) { return extra.metadata["interpretation"].startsWith("rgb"); });
        return found == m_extra.end() ? nullptr : &*found;
    }

    static std::size_t extentOf(const Attribute& property)
    {
        return property.kind == Attribute::Kind::Compound ? property.metadata["podExtent"].toUInt() : property.extent;
    }

    template <typename T>
    std::vector<T> at(const Attribute* property, double time) const
    {
        return property == nullptr ? std::vector<T>()
                                   : m_archive->numbers<T>(*property, m_archive->sampleAt(*property, time));
    }

    /// A compound holds the distinct values and indices into them.
    ShapeValues values(const Attribute* property, double time) const
    {
        if (property == nullptr)
            return {};
        const std::vector<Attribute> parts = m_archive->propertiesOf(*property);
        const Attribute* numbers = named(parts, ".vals") != nullptr ? named(parts, ".vals") : property;
        return {ShapeValues::scopeNamed(property->metadata["geoScope"]),
                numbers->extent * std::clamp(property->metadata["arrayExtent"].toUInt(), 1U, 4U),
                at<float>(numbers, time), at<Index>(named(parts, ".indices"), time)};
    }

    std::shared_ptr<const ogawa::Archive> m_archive;
    std::vector<Attribute> m_own;
    std::vector<Attribute> m_extra;
    std::vector<std::pair<Attribute, int>> m_faceSets;
};

} // namespace

SampledShape alembicShape(const std::shared_ptr<const ogawa::Archive>& archive, const ogawa::Node& node, bool isPoints,
                          SampledScene& scene)
{
    const auto reader = std::make_shared<const ShapeReader>(archive, node, scene);
    const std::vector<double> times = reader->times(isPoints);
    SampledShape shape{node.name, isPoints, times,
                       [reader, times](std::size_t index) { return reader->shape(times[index]); }};
    if (reader->isConstant(".faceCounts") && reader->isConstant(".faceIndices"))
        shape.readPoints = [reader, times](std::size_t index) { return reader->points(times[index]); };
    return shape;
}

} // namespace boneless
