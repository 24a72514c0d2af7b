#include "core/bake/lods/lods.h"

#include "core/bake/lods/level_choice.h"
#include "core/bake/lods/lod_error.h"
#include "core/bake/lods/lod_poses.h"
#include "core/bake/lods/lod_triangles.h"
#include "core/bake/modes/channels.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

void capInfluences(const Manifest& manifest, int count, Mesh& mesh)
{
    for (Vec2& uv : mesh.uvSets[manifest.channels.firstUvSet])
        uv = withFewerInfluences(manifest, uv, count);
}

class LodMaker {
public:
    LodMaker(const Bake& bake, Progress& progress)
        : m_bake(bake),
          m_progress(progress),
          m_subject(LodSubject::of(bake, progress)),
          m_goesToProxy(bake.scene.settings.lods == lodsDownToProxy),
          m_mayShade(!traitsOf(bake.manifest.mode).keepsSkeleton && !bake.scene.paint.routesColors)
    {
    }

    std::vector<Lod> make()
    {
        if (m_subject.clusters.empty())
            return {};
        chooseLevels();
        std::vector<Lod> lods = assemble();
        measure(lods);
        // A level with nearly the error of the next would hardly ever be shown.
        for (std::size_t level = lods.size(); m_goesToProxy && level > 1; --level) {
            if (lods[level - 2].error > 0.85 * lods[level - 1].error)
                lods.erase(lods.begin() + static_cast<std::ptrdiff_t>(level) - 2);
        }
        return lods;
    }

private:
    struct Level {
        ClusterFaces faces;
        float cost = 0;
        bool isLoose = false;
    };

    bool wantsProxy() const { return m_goesToProxy && m_mayShade; }

    /// With an error of a pixel, a proxy's colours take over once the model is about 100 pixels across.
    float seamLimit() const { return (wantsProxy() ? 0.01F : 0.03F) * m_bake.scene.model->size(); }

    LadderRules rulesFor(const Cluster& cluster) const
    {
        constexpr std::size_t mostMeasuredFaces = 8000;
        const std::size_t triangles = m_bake.mesh.triangleCount();
        const bool needsAll = m_goesToProxy || m_subject.clusters.size() > 1;
        return {.seamLimit = seamLimit(),
                .ignoresLooseSeams = wantsProxy(),
                .mostMeasuredFaces = std::max<std::size_t>(mostMeasuredFaces * cluster.faces.size() / triangles, 200),
                .fewestFaces = needsAll ? 0 : triangles >> static_cast<unsigned>(m_bake.scene.settings.lods)};
    }

    void chooseLevels()
    {
        constexpr float mostErrorShare = 0.2F; // Of the model's size: beyond it, nothing is left of a silhouette.
        const std::vector<Cluster>& clusters = m_subject.clusters;
        std::vector<std::vector<Rung>> ladders(clusters.size());
        parallelJobs(clusters.size(), [&](std::size_t cluster) {
            ladders[cluster] = ladderOf(clusters[cluster], rulesFor(clusters[cluster]), m_progress);
        });
        const LevelChoice choice(ladders, m_subject.isShown);
        for (const RungNumbers& rungs :
             m_goesToProxy ? choice.downToProxy(seamLimit(), mostErrorShare * m_bake.scene.model->size())
                           : choice.halvings(m_bake.mesh.triangleCount(), m_bake.scene.settings.lods)) {
            Level& level = m_levels.emplace_back();
            for (std::size_t cluster = 0; cluster < clusters.size(); ++cluster) {
                const Rung& rung = ladders[cluster][rungs[cluster]];
                level.faces.push_back(rung.faces);
                level.cost = std::max(level.cost, rung.cost);
                level.isLoose = level.isLoose || rung.isLoose;
            }
        }
    }

    bool isProxy(const Level& level) const
    {
        std::size_t faces = 0;
        std::size_t torn = 0;
        for (const std::vector<Face>& ofCluster : level.faces) {
            faces += ofCluster.size();
            torn += std::ranges::count_if(ofCluster, &Face::isTorn);
        }
        return m_mayShade && level.isLoose && (m_goesToProxy || 4 * torn > faces);
    }

    std::vector<Lod> assemble() const
    {
        const LodAssembler assembler(m_bake, m_subject);
        std::optional<ProxyShader> shader;
        std::vector<Lod> lods;
        for (const Level& level : m_levels) {
            m_progress.throwIfCancelled();
            if (!shader && isProxy(level))
                shader.emplace(m_bake, m_subject, m_progress);
            lods.push_back(shader ? assembler.proxy(level.faces, *shader) : assembler.textured(level.faces));
        }
        return lods;
    }

    /// How far the LOD's vertices get from where all their influences put them.
    float driftOf(const Lod& lod, std::span<const Places> poses) const
    {
        float drift = 0;
        for (std::size_t pose = 0; pose < poses.size(); ++pose) {
            for (const Submesh& submesh : lod.submeshes) {
                for (const Index vertex : submesh.indices)
                    drift = std::max(drift, glm::distance(poses[pose][vertex], m_subject.poses[pose][vertex]));
            }
        }
        return drift;
    }

    /// Gives each LOD the fewest influences that add little to its error, and that error.
    void measure(std::vector<Lod>& lods) const
    {
        constexpr float mostDrift = 0.5F; // Of the level's own error.
        const ChannelPlan& plan = m_bake.manifest.channels;
        std::array<std::vector<Places>, mostKeptInfluences + 1> capped;
        std::vector<PlayedLevel> played;
        played.reserve(m_levels.size());
        for (const Level& level : m_levels)
            played.push_back({&level.faces, m_subject.poses});
        for (int count = plan.usesTable() ? std::min(plan.influences - 1, mostKeptInfluences) : 0; count > 0; --count) {
            Mesh mesh = m_bake.mesh;
            capInfluences(m_bake.manifest, count, mesh);
            capped[count] = playedPoses(m_bake, mesh, m_subject.moments);
            for (std::size_t level = 0; level < lods.size(); ++level) {
                if (driftOf(lods[level], capped[count]) > mostDrift * m_levels[level].cost)
                    continue;
                lods[level].influences = count;
                played[level].poses = capped[count];
            }
        }
        const std::vector<double> errors = measureLevels(m_subject, played, m_progress);
        // Runtimes rely on errors that never fall.
        for (std::size_t level = 0; level < lods.size(); ++level)
            lods[level].error = std::max(errors[level], level > 0 ? lods[level - 1].error : 0);
    }

    const Bake& m_bake;
    Progress& m_progress;
    LodSubject m_subject;
    bool m_goesToProxy;
    bool m_mayShade;
    std::vector<Level> m_levels;
};

} // namespace

std::vector<Lod> makeLods(const Bake& bake, Progress& progress)
{
    if (bake.scene.settings.lods == 0)
        return {};
    // Each triangle is counted once as it is dropped, and once as it is measured.
    progress.begin(Tr::tr("Making LODs"), 2 * bake.mesh.triangleCount());
    return LodMaker(bake, progress).make();
}

Mesh lodMesh(const Bake& bake, std::size_t level)
{
    Mesh mesh = bake.mesh;
    if (level == 0)
        return mesh;
    const Lod& lod = bake.lods[level - 1];
    mesh.submeshes = lod.submeshes;
    if (lod.influences > 0)
        capInfluences(bake.manifest, lod.influences, mesh);
    if (lod.shades.empty())
        return mesh;
    mesh.colors.resize(mesh.vertexCount(), Vec4(1));
    for (std::size_t vertex = 0; vertex < mesh.vertexCount(); ++vertex) {
        if (const auto shade = lod.shades.find(bake.origins[vertex]); shade != lod.shades.end()) {
            mesh.normals[vertex] = shade->second.normal;
            mesh.colors[vertex] = shade->second.color;
        }
    }
    return mesh;
}

int proxyMaterialOf(const Bake& bake)
{
    return static_cast<int>(bake.scene.model->source().materials.materials.size());
}

} // namespace boneless
