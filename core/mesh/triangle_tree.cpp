#include "core/mesh/triangle_tree.h"

#ifdef BONELESS_EMBREE_4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <algorithm>

namespace boneless {
namespace {

RTCDevice sharedDevice()
{
    static const RTCDevice device = rtcNewDevice("set_affinity=0"); // The system places threads better.
    return device;
}

/// Calls one of Embree's queries for a single ray, whose arguments differ between its versions.
void trace(auto query, RTCScene scene, auto& ray)
{
#ifdef BONELESS_EMBREE_4
    query(scene, &ray, nullptr);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    query(scene, &context, &ray);
#endif
}

RTCRay embreeRay(const Ray& ray, float from, float to)
{
    return {ray.origin.x,
            ray.origin.y,
            ray.origin.z,
            from,
            ray.direction.x,
            ray.direction.y,
            ray.direction.z,
            0,
            to,
            ~0U,
            0,
            0};
}

template <typename T>
std::span<const T> upload(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::span<const T> values)
{
    auto* copy = static_cast<T*>(rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(T), values.size()));
    if (copy == nullptr)
        throw std::bad_alloc();
    std::ranges::copy(values, copy);
    return {copy, values.size()};
}

struct NearestSearch {
    const TriangleTree& tree;
    Vec3 place;
    const std::function<float(Index)>& handicap;
    float leastCost;
    std::optional<Spot> best;
};

bool visitFace(RTCPointQueryFunctionArguments* arguments)
{
    NearestSearch& search = *static_cast<NearestSearch*>(arguments->userPtr);
    const Index face = arguments->primID;
    const float handicap = search.handicap ? search.handicap(face) : 0;
    if (handicap > search.leastCost || handicap == TriangleTree::unlimited)
        return false;
    const Mat3 corners = search.tree.corners(face);
    const Vec3 weights = nearestWeights(corners, search.place);
    const float distance = glm::distance(corners * weights, search.place);
    // A tie goes to the lower face, so that the order of the search does not show.
    if (std::pair(distance + handicap, face) >= std::pair(search.leastCost, search.best ? search.best->face : ~0U))
        return false;
    search.leastCost = distance + handicap;
    search.best = Spot{face, weights, distance};
    arguments->query->radius = search.leastCost * 1.0001F + 1e-7F;
    return true;
}

} // namespace

Vec3 nearestWeights(const Mat3& corners, const Vec3& point)
{
    const Vec3 normal = areaNormal(corners);
    Vec3 inside;
    Vec3 onEdge(1, 0, 0);
    float nearest = std::numeric_limits<float>::max();
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3& from = corners[(corner + 1) % 3];
        const Vec3 edge = corners[(corner + 2) % 3] - from;
        inside[corner] = glm::dot(glm::cross(edge, point - from), normal) / glm::dot(normal, normal);
        const float along = std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        if (const float distance = glm::distance(from + edge * along, point); distance < nearest) {
            nearest = distance;
            onEdge = Vec3(0);
            onEdge[(corner + 1) % 3] = 1 - along;
            onEdge[(corner + 2) % 3] = along;
        }
    }
    const float sum = inside.x + inside.y + inside.z;
    return inside.x >= 0 && inside.y >= 0 && inside.z >= 0 && std::abs(sum - 1) < 1e-2F ? inside / sum : onEdge;
}

TriangleTree::TriangleTree(std::span<const Vec3> points, std::span<const Triangle> faces)
    : m_scene(rtcNewScene(sharedDevice()), rtcReleaseScene)
{
    rtcSetSceneFlags(m_scene.get(), RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneBuildQuality(m_scene.get(), faces.size() > 200'000 ? RTC_BUILD_QUALITY_LOW : RTC_BUILD_QUALITY_MEDIUM);
    if (!faces.empty()) {
        const std::shared_ptr<RTCGeometryTy> geometry(rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                                      rtcReleaseGeometry);
        m_points = upload(geometry.get(), RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, points);
        m_faces = upload(geometry.get(), RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, faces);
        rtcCommitGeometry(geometry.get());
        rtcAttachGeometry(m_scene.get(), geometry.get());
    }
    rtcCommitScene(m_scene.get());
}

std::optional<Spot> TriangleTree::cast(const Ray& ray, float reach, const std::function<bool(Index)>& accepts) const
{
    for (float from = 0; from < reach;) {
        RTCRayHit query{embreeRay(ray, from, reach), {}};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        trace(rtcIntersect1, m_scene.get(), query);
        if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID)
            break;
        if (!accepts || accepts(query.hit.primID))
            return Spot{query.hit.primID, {1 - query.hit.u - query.hit.v, query.hit.u, query.hit.v}, query.ray.tfar};
        from = std::max(from, query.ray.tfar) * 1.000001F + 1e-9F;
    }
    return std::nullopt;
}

bool TriangleTree::isBlocked(const Ray& ray, float reach) const
{
    RTCRay query = embreeRay(ray, 0, reach);
    trace(rtcOccluded1, m_scene.get(), query);
    return query.tfar < 0;
}

std::optional<Spot> TriangleTree::nearest(const Vec3& place, float reach,
                                          const std::function<float(Index)>& handicap) const
{
    NearestSearch search{*this, place, handicap, reach, std::nullopt};
    RTCPointQuery query{place.x, place.y, place.z, 0, reach};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(m_scene.get(), &query, &context, visitFace, &search);
    return search.best;
}

} // namespace boneless
