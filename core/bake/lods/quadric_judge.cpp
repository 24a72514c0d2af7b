#include "core/bake/lods/judge.h"
#include "core/bake/lods/posed_faces.h"

namespace boneless {
namespace {

/// A weighted sum of squared distances from planes, about an origin of its own so that floats are exact enough.
struct Quadric {
    Mat3 curvature{0};
    Vec3 slope{0};
    float value = 0;
    float weight = 0;

    /// The plane passes through the origin.
    void addPlane(const Vec3& normal, float planeWeight)
    {
        curvature += glm::outerProduct(normal, normal * planeWeight);
        weight += planeWeight;
    }

    float sumAt(const Vec3& offset) const { return value + glm::dot(offset, curvature * offset + 2.0F * slope); }

    /// `offset` leads from the other's origin to this one's.
    void add(const Quadric& other, const Vec3& offset)
    {
        curvature += other.curvature;
        slope += other.slope + other.curvature * offset;
        value += other.sumAt(offset);
        weight += other.weight;
    }
};

class QuadricJudge : public Judge {
public:
    explicit QuadricJudge(const EditableSurface& surface)
        : m_surface(surface),
          m_poses(std::span(surface.cluster().poses).first(std::min<std::size_t>(surface.cluster().poses.size(), 4))),
          m_quadrics(surface.cluster().vertices.size() * m_poses.size())
    {
        for (const Index face : surface.liveFaces()) {
            for (std::size_t corner = 0; corner < 3; ++corner)
                addCorner(surface.face(face).points, corner);
        }
    }

    float guess(Index point, float /*last*/) const override
    {
        float least = refused;
        for (const Index face : m_surface.facesAt(point)) {
            const Face& around = m_surface.face(face);
            least = std::min(least, distanceOf(point, around.points[(around.cornerAt(point) + 1) % 3]));
        }
        return least;
    }

    float price(const Edit& edit, float /*bound*/) override
    {
        // Planes do not notice when a tip or a whole island goes.
        float lost = 0;
        for (const Places& pose : edit.added.empty() ? m_poses : m_poses.first(0))
            lost = std::max(lost, glm::distance(pose[edit.from], pose[edit.to]));
        return std::max(lost, distanceOf(edit.from, edit.to));
    }

    void accept(const Edit& edit) override
    {
        m_error = std::max(m_error, price(edit, refused));
        for (std::size_t pose = 0; pose < m_poses.size(); ++pose)
            m_quadrics[edit.to * m_poses.size() + pose].add(m_quadrics[edit.from * m_poses.size() + pose],
                                                            m_poses[pose][edit.to] - m_poses[pose][edit.from]);
    }

    float error() const override { return m_error; }

private:
    /// Adds the face's plane to the corner, and where the edge from there is open, a plane that holds it in place.
    void addCorner(const Triangle& points, std::size_t corner)
    {
        constexpr float borderWeight = 4;
        const Index point = points[corner];
        const Index next = points[(corner + 1) % 3];
        const bool isOpen = std::ranges::count_if(m_surface.facesAt(point),
                                                  [&](Index face) { return m_surface.face(face).has(next); }) == 1;
        for (std::size_t pose = 0; pose < m_poses.size(); ++pose) {
            const Vec3 area = areaNormal(cornersOf(m_poses[pose], points));
            const Vec3 normal = normalizedOr(area, Vec3(0));
            m_quadrics[point * m_poses.size() + pose].addPlane(normal, glm::length(area));
            if (!isOpen)
                continue;
            const Vec3 outward = normalizedOr(glm::cross(m_poses[pose][next] - m_poses[pose][point], normal), Vec3(0));
            for (const Index end : {point, next})
                m_quadrics[end * m_poses.size() + pose].addPlane(outward, borderWeight * glm::length(area));
        }
    }

    float distanceOf(Index from, Index to) const
    {
        constexpr float worstOverMean = 2;
        float worst = 0;
        for (std::size_t pose = 0; pose < m_poses.size(); ++pose) {
            const Quadric& quadric = m_quadrics[from * m_poses.size() + pose];
            if (quadric.weight > 0)
                worst = std::max(worst, quadric.sumAt(m_poses[pose][to] - m_poses[pose][from]) / quadric.weight);
        }
        return worstOverMean * std::sqrt(worst);
    }

    const EditableSurface& m_surface;
    std::span<const Places> m_poses;
    /// For each point, one for each pose.
    std::vector<Quadric> m_quadrics;
    float m_error = 0;
};

} // namespace

std::unique_ptr<Judge> quadricJudge(const EditableSurface& surface)
{
    return std::make_unique<QuadricJudge>(surface);
}

} // namespace boneless
