#include "core/import/combine/garment_merge.h"

#include "core/import/combine/name_matching.h"

#include <QFileInfo>

namespace boneless {
namespace {

class GarmentMerge {
public:
    GarmentMerge(const Source& garment, Source& body)
        : m_garment(garment),
          m_body(body),
          m_nodes(matchNodes(garment, body)),
          m_ownRest(garment.restWorldMatrices()),
          m_bodyRest(body.restWorldMatrices()),
          m_corrections(m_nodes.size(), DMat4(1))
    {
        // A mesh's node that has the name of one of the body's is still another thing.
        for (const Object& object : garment.objects)
            m_nodes[object.node] = -1;
    }

    void run()
    {
        checkJoints();
        const bool restsAlike = isSameRestPose();
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (m_nodes[node] < 0)
                addNode(node);
            else
                m_corrections[node] = correctionOf(node, restsAlike);
        }
        const auto firstMaterial = static_cast<int>(m_body.materials.materials.size());
        for (Material material : m_garment.materials.materials) {
            for (TextureMap& map : material.maps)
                map.image += map.image < 0 ? 0 : static_cast<int>(m_body.materials.images.size());
            m_body.materials.materials.push_back(std::move(material));
        }
        std::ranges::copy(m_garment.materials.images, std::back_inserter(m_body.materials.images));
        for (const Object& object : m_garment.objects)
            addObject(object, firstMaterial);
        m_body.files.add(m_garment.files);
        m_body.warnings << m_garment.warnings;
    }

private:
    void checkJoints()
    {
        QStringList unmatched;
        bool matchesAny = false;
        for (const Object& object : m_garment.objects) {
            for (const Joint& joint : object.joints) {
                matchesAny = matchesAny || m_nodes[joint.node] >= 0;
                if (m_nodes[joint.node] < 0 && !unmatched.contains(m_garment.nodes[joint.node].name))
                    unmatched << m_garment.nodes[joint.node].name;
            }
        }
        if (!unmatched.isEmpty() && !matchesAny)
            throw Error(fill(Tr::tr("None of its bones, such as %1, is in the model."), quotedList(unmatched)),
                        Tr::tr("Export the garment with the body's skeleton."));
        if (!unmatched.isEmpty())
            m_body.warnings << Problem(
                "garment_bones_unmatched",
                fill(Tr::tr("The bones %1 of %2 are not in the model, and only follow their parents."),
                     quotedList(unmatched), QFileInfo(m_garment.files.paths().front()).fileName()),
                About::Bone, unmatched);
    }

    bool isSameRestPose() const
    {
        Bounds bounds;
        double gap = 0;
        for (const Object& object : m_garment.objects) {
            for (const Joint& joint : object.joints) {
                bounds.add(Vec3(m_ownRest[joint.node][3]));
                if (m_nodes[joint.node] >= 0)
                    gap = std::max(gap, glm::distance(m_ownRest[joint.node][3], m_bodyRest[m_nodes[joint.node]][3]));
            }
        }
        return gap <= 0.01 * bounds.diagonal() + 1e-5;
    }

    /// From the garment's node's space into the body's. Where the two files rest alike, their bones' axes may differ;
    /// where they do not, only the unit may.
    DMat4 correctionOf(std::size_t node, bool restsAlike) const
    {
        const DMat4& theirs = m_bodyRest[m_nodes[node]];
        if (isSingular(theirs))
            return DMat4(1);
        if (restsAlike)
            return glm::inverse(theirs) * m_ownRest[node];
        return DMat4(DMat3(glm::length(m_ownRest[node][0]) / glm::length(theirs[0])));
    }

    void addNode(std::size_t node)
    {
        const int parent = m_garment.nodes[node].parent;
        const DMat4 above = parent < 0 ? m_body.rootTransform : m_ownRest[parent];
        Node added;
        added.name = m_garment.nodes[node].name;
        added.parent = parent < 0 ? -1 : m_nodes[parent];
        if (!isSingular(above))
            added.setRestMatrix((parent < 0 ? DMat4(1) : m_corrections[parent]) * glm::inverse(above) *
                                m_ownRest[node]);
        m_nodes[node] = static_cast<int>(m_body.nodes.size());
        m_body.nodes.push_back(std::move(added));
    }

    void addObject(Object object, int firstMaterial)
    {
        QSet<QString> names;
        for (const Object& other : m_body.objects)
            names.insert(other.name);
        object.name = claimUniqueName(object.name, names);
        object.garment = QFileInfo(m_garment.files.paths().front()).completeBaseName();
        object.node = m_nodes[object.node];
        object.worldToNodeAtBinding.reset();
        for (Joint& joint : object.joints)
            joint = {m_nodes[joint.node], m_corrections[joint.node] * joint.meshToJoint};

        const std::multimap<QString, int> bodyMorphs = morphWeightsByName(m_body);
        for (std::size_t morph = 0; morph < object.morphWeights.size(); ++morph) {
            const auto shared = bodyMorphs.find(bareName(object.geometry->morphs[morph].name));
            if (shared == bodyMorphs.end())
                m_body.morphWeights.push_back(m_garment.morphWeights[object.morphWeights[morph]]);
            object.morphWeights[morph] =
                shared == bodyMorphs.end() ? static_cast<int>(m_body.morphWeights.size()) - 1 : shared->second;
        }
        Geometry geometry = *object.geometry;
        for (Submesh& submesh : geometry.mesh.submeshes)
            submesh.material += submesh.material < 0 ? 0 : firstMaterial;
        object.geometry = std::make_shared<const Geometry>(std::move(geometry));
        m_body.objects.push_back(std::move(object));
    }

    const Source& m_garment;
    Source& m_body;
    /// For each of the garment's nodes, the body's node that it matches.
    std::vector<int> m_nodes;
    std::vector<DMat4> m_ownRest;
    std::vector<DMat4> m_bodyRest;
    std::vector<DMat4> m_corrections;
};

} // namespace

void addGarment(const Source& garment, Source& body)
{
    GarmentMerge(garment, body).run();
}

} // namespace boneless
