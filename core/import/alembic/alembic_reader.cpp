#include "core/import/alembic/alembic_reader.h"

#include "core/base/limits.h"
#include "core/import/alembic/alembic_shapes.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <map>

namespace boneless {
namespace {

using ogawa::Attribute;

/// The high four bits of an operation are its kind. Angles are in degrees.
DMat4 matrixOfOperations(std::span<const Index> operations, std::span<const double> values)
{
    enum Kind : std::uint8_t { Scale, Translate, Rotate, Matrix, RotateX };
    constexpr std::array<std::size_t, 7> counts{3, 3, 4, 16, 1, 1, 1};
    DMat4 matrix(1);
    for (const Index operation : operations) {
        const Index kind = operation >> 4U;
        if (kind >= counts.size() || values.size() < counts[kind])
            throw Error::damaged(Tr::tr("a transform lacks some of its numbers"));
        if (kind == Scale)
            matrix = glm::scale(matrix, glm::make_vec3(values.data()));
        else if (kind == Translate)
            matrix = glm::translate(matrix, glm::make_vec3(values.data()));
        else if (kind == Matrix)
            matrix *= glm::make_mat4(values.data());
        else if (const DVec3 axis =
                     kind == Rotate ? glm::make_vec3(values.data()) : DMat3(1)[static_cast<int>(kind - RotateX)];
                 axis != DVec3(0))
            matrix = glm::rotate(matrix, glm::radians(values[counts[kind] - 1]), axis);
        values = values.subspan(counts[kind]);
    }
    return matrix;
}

class AlembicReader {
public:
    AlembicReader(std::shared_ptr<const OpenFile> file, Progress& progress)
        : m_stepsLeft(file->size() + limits::nodes),
          m_archive(std::make_shared<const ogawa::Archive>(std::move(file))),
          m_progress(progress)
    {
    }

    Source read() &&
    {
        addChildren(m_archive->top(), -1, 0);
        if (!m_leftOut.isEmpty())
            m_scene.source().warnings << curvesLeftOut(m_leftOut);
        return std::move(m_scene).finish("Scene");
    }

private:
    /// Instances can name each other, so that a small file stands for an endless scene.
    std::vector<ogawa::Node> childrenOf(const ogawa::Node& node)
    {
        m_progress.throwIfCancelled();
        std::vector<ogawa::Node> children = m_archive->childrenOf(node);
        if (children.size() >= m_stepsLeft)
            limits::require(limits::nodes + 1, limits::nodes, Tr::tr("nodes"));
        m_stepsLeft -= children.size() + 1;
        return children;
    }

    /// An instance stands for the object at a path.
    ogawa::Node resolved(const ogawa::Node& node)
    {
        const std::vector<Attribute> properties = m_archive->propertiesOf(node);
        const Attribute* path = named(properties, ".instanceSource");
        if (path == nullptr)
            return node;
        const auto [known, isNew] = m_byPath.try_emplace(m_archive->text(*path), m_archive->top());
        for (const QString& name : isNew ? known->first.split(u'/', Qt::SkipEmptyParts) : QStringList()) {
            const std::vector<ogawa::Node> children = childrenOf(known->second);
            const auto found = std::ranges::find(children, name, &ogawa::Node::name);
            if (found == children.end())
                throw Error::damaged(fill(Tr::tr("\"%1\" is an instance of an object that does not exist"), node.name));
            known->second = *found;
        }
        return {node.name, known->second.metadata, known->second.place};
    }

    void addChildren(const ogawa::Node& node, int parent, std::size_t depth)
    {
        limits::require(depth, limits::nesting, Tr::tr("levels of objects"));
        for (const ogawa::Node& child : childrenOf(node)) {
            const ogawa::Node own = resolved(child);
            const QString schema = own.metadata["schema"].section(u'_', 1, 1);
            if (schema == "Curve" || schema == "NuPatch")
                m_leftOut << own.name;
            if (const std::optional<int> added =
                    schema == "FaceSet" || schema == "Camera" ? std::nullopt : addNode(own, parent)) {
                if (schema == "PolyMesh" || schema == "SubD" || schema == "Points")
                    addShape(own, schema == "Points", *added);
                addChildren(own, *added, depth + 1);
            }
        }
    }

    /// Nothing if it never shows.
    std::optional<int> addNode(const ogawa::Node& node, int parent)
    {
        const std::vector<Attribute> properties = m_archive->propertiesOf(node);
        std::vector<double> times;
        std::vector<bool> isShown;
        if (const Attribute* visible = named(properties, "visible")) {
            times = timesOfChanges(*visible);
            for (std::size_t sample = 0; sample < times.size(); ++sample)
                isShown.push_back(m_archive->numbers<float>(*visible, sample) != std::vector<float>{0});
        }
        if (!isShown.empty() && std::ranges::count(isShown, true) == 0)
            return std::nullopt;
        const int added = m_scene.addNode(node.name, parent);
        m_scene.setVisibility(added, times, isShown);
        if (const Attribute* transform = named(properties, ".xform"))
            setTransform(m_archive->propertiesOf(*transform), added);
        return added;
    }

    std::vector<double> timesOfChanges(const Attribute& property) const
    {
        std::vector<double> times = m_archive->timesOf(property);
        times.resize(std::min(times.size(), property.isConstant() ? 1 : times.size()));
        return times;
    }

    void setTransform(const std::vector<Attribute>& properties, int node)
    {
        const Attribute* inherits = named(properties, ".inherits");
        if (inherits != nullptr && m_archive->numbers<float>(*inherits, 0) == std::vector<float>{0})
            m_scene.source().nodes[node].parent = -1;
        const Attribute* operations = named(properties, ".ops");
        const Attribute* values = named(properties, ".vals");
        if (operations == nullptr || values == nullptr)
            return;
        const std::vector<double> times = timesOfChanges(*values);
        const std::vector<Index> kinds = m_archive->numbers<Index>(*operations, 0);
        std::vector<DMat4> matrices(times.size());
        for (std::size_t sample = 0; sample < times.size(); ++sample)
            matrices[sample] = matrixOfOperations(kinds, m_archive->numbers<double>(*values, sample));
        m_scene.setTransforms(node, times, matrices);
    }

    /// Artists know a shape by the name of its transform.
    void addShape(const ogawa::Node& own, bool isPoints, int node)
    {
        if (!m_objects.contains(own.place))
            m_objects[own.place] =
                objectOf(alembicShape(m_archive, own, isPoints, m_scene), m_scene.source(), m_progress);
        const std::vector<Node>& nodes = m_scene.source().nodes;
        m_scene.place(m_objects[own.place], nodes[node].parent < 0 ? own.name : nodes[nodes[node].parent].name, node);
    }

    std::uint64_t m_stepsLeft;
    std::shared_ptr<const ogawa::Archive> m_archive;
    Progress& m_progress;
    SampledScene m_scene;
    std::map<std::uint64_t, Object> m_objects;
    std::map<QString, ogawa::Node> m_byPath;
    QStringList m_leftOut;
};

} // namespace

Source readAlembic(std::shared_ptr<const OpenFile> file, Progress& progress)
{
    return AlembicReader(std::move(file), progress).read();
}

} // namespace boneless
