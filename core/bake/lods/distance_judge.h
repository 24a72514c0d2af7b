#pragma once

#include "core/bake/lods/judge.h"
#include "core/bake/lods/surface_distance.h"

#include <unordered_map>

namespace boneless {

/// Prices an edit by the distance, both ways and in each pose, between the faces that it makes and the surface as it
/// first was. Samples of that surface each belong to a face, and move on when the face goes.
class DistanceJudge : public Judge {
public:
    /// It borrows the surface.
    explicit DistanceJudge(const EditableSurface& surface);

    void beginRound(bool isLoose) override;
    float guess(Index point, float last) const override;
    std::vector<Index> pointsAcrossGaps(Index point) override;
    float price(const Edit& edit, float bound) override;
    void accept(const Edit& edit) override;
    float error() const override;

    float errorOf(std::span<const Index> faces) const;
    /// The points out of use that the faces around this one stand for.
    std::vector<Index> pointsCoveredAt(Index point) const;

private:
    static constexpr Index none = ~0U;

    struct Sample {
        /// The point that it lies at, if any.
        Index point = none;
        /// From its face.
        float distance = 0;
    };
    /// A face that may take samples.
    struct Home {
        Triangle points;
        Index face;
        /// In the first pose.
        Bounds bounds;
    };

    void addSamples(std::span<const Spot> spots, std::span<const Index> faces);
    void useAllPoses();
    std::span<const Vec3> placesOf(Index sample) const;
    void thinSamples();
    Home homeOf(const Triangle& points, Index face) const;
    void focusOn(const Edit& edit);
    std::span<const Index> facesAcrossGaps(Index point);
    /// False if only other islands are left to take the samples.
    bool findHomes(const Edit& edit);
    /// The worst of all poses, or anything from `bound` up.
    float squaredDistance(Index sample, const Triangle& face, float bound) const;
    /// The same for the nearest home, which comes first afterwards. Up to `enough`, any home will do.
    float squaredDistanceHome(Index sample, float enough, float bound);
    /// How far the face gets from the first surface, or anything from `bound` up.
    float bulgeOf(const Triangle& face, float bound);
    /// The same from many more spots, if it is large.
    float closeBulgeOf(Triangle face);
    /// The same for the mean of three points.
    float bulgeAt(Triangle points);
    void enclose(Index face, const Triangle& points);

    const EditableSurface& m_surface;
    /// The cluster's first few, and all once it is coarse, since large faces stray more as it bends.
    std::span<const Places> m_poses;
    std::vector<Triangle> m_firstFaces;
    std::vector<PosedFaces> m_firstSurface;
    /// For each point, one of the first faces at it.
    std::vector<Index> m_firstFaceAt;
    std::unordered_map<std::uint64_t, float> m_knownBulges;
    std::unordered_map<std::uint64_t, float> m_knownCloseBulges;

    std::vector<Sample> m_samples;
    /// For each sample, one for each of the cluster's poses. X is infinite where its piece is hidden.
    std::vector<Vec3> m_places;
    /// For each face.
    std::vector<std::vector<Index>> m_samplesOf;
    std::vector<float> m_bulges;
    /// Centre and radius in the first pose.
    std::vector<Vec4> m_spheres;
    std::vector<Index> m_roundFaces;
    float m_roundError = 0;
    bool m_isLoose = false;

    /// The faces that the edits in hand remove, with their samples and the faces around them.
    std::vector<Index> m_focus;
    std::vector<Index> m_focusSamples;
    std::vector<Home> m_around;
    std::vector<Home> m_homes;
    Index m_gapsPoint = none;
    std::vector<Index> m_acrossGaps;
};

} // namespace boneless
