#include "core/import/combine/garment_merge.h"

#include "core/import/combine/name_matching.h"
#include "core/import/combine/source_merge.h"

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
          m_bodyRest(body.restWorldMatrices())
    {
        // A mesh's node that has the name of one of the body's is still another thing, unless the body's is a limb.
        const std::vector<bool> isAnimated = animatedBranches(body);
        for (const Object& object : garment.objects) {
            if (int& match = m_nodes[object.node]; match >= 0 && (!isAnimated[match] || !object.joints.empty()))
                match = -1;
        }
    }

    void run()
    {
        checkJoints();
        const bool restsAlike = isSameRestPose();
        NodeMapping mapping{m_nodes, {}};
        for (std::size_t node = 0; node < m_nodes.size(); ++node)
            mapping.corrections.push_back(m_nodes[node] < 0 ? DMat4(1) : correctionOf(node, restsAlike));
        mergeSource(m_garment, std::move(mapping), m_body);
        for (Object& object : std::span(m_body.objects).last(m_garment.objects.size())) {
            object.garment = QFileInfo(m_garment.files.paths().front()).completeBaseName();
            object.worldToNodeAtBinding.reset();
        }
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
            m_body.warnings << unmatchedBonesWarning(unmatched, m_garment);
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

    const Source& m_garment;
    Source& m_body;
    /// For each of the garment's nodes, the body's node that it matches.
    std::vector<int> m_nodes;
    std::vector<DMat4> m_ownRest;
    std::vector<DMat4> m_bodyRest;
};

} // namespace

void addGarment(const Source& garment, Source& body)
{
    GarmentMerge(garment, body).run();
}

} // namespace boneless
