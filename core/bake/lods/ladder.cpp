#include "core/bake/lods/ladder.h"

#include "core/bake/lods/distance_judge.h"
#include "core/mesh/grouping.h"

#include <queue>

namespace boneless {
namespace {

/// The hub of a fan with more faces waits until its rim has thinned, since pricing it takes long.
constexpr std::size_t mostFacesAtPoint = 48;

class LadderBuilder {
public:
    LadderBuilder(const Cluster& cluster, const LadderRules& rules, Progress& progress)
        : m_cluster(cluster),
          m_rules(rules),
          m_progress(progress),
          m_surface(cluster),
          m_prices(cluster.vertices.size())
    {
    }

    std::vector<Rung> build()
    {
        addRung(0);
        if (m_surface.faceCount() > m_rules.mostMeasuredFaces)
            estimateDown();
        if (m_surface.faceCount() > m_rules.fewestFaces && m_surface.faceCount() <= 2 * m_rules.mostMeasuredFaces)
            measureDown();
        m_progress.advance(m_surface.faceCount());
        m_rungs.push_back({{}, 0, 0, std::max(m_cluster.extent(), m_rungs.back().cost), m_isLoose});
        // Polishing can leave a rung better than the one before it.
        for (std::size_t rung = m_rungs.size() - 1; rung > 0; --rung)
            m_rungs[rung - 1].cost = std::min(m_rungs[rung - 1].cost, m_rungs[rung].cost);
        return std::move(m_rungs);
    }

private:
    struct Move {
        float price = Judge::refused;
        Index to = 0;
    };

    void estimateDown()
    {
        const std::unique_ptr<Judge> judge = quadricJudge(m_surface);
        while (m_surface.faceCount() > std::max(m_rules.mostMeasuredFaces, m_rules.fewestFaces) && runRound(*judge, 3))
            addRung(judge->error());
        m_estimatedError = judge->error();
        std::ranges::fill(m_prices, 0);
    }

    void measureDown()
    {
        constexpr std::size_t fewFaces = 600;
        DistanceJudge judge(m_surface);
        while (m_surface.faceCount() > m_rules.fewestFaces && runRound(judge, 6)) {
            if (ignoresSeams() && m_surface.faceCount() < fewFaces)
                polish(judge);
            addRung(std::hypot(m_estimatedError, judge.error()));
        }
    }

    bool ignoresSeams() const { return m_isLoose && m_rules.ignoresLooseSeams; }

    void addRung(float error)
    {
        // Loose rungs keep their order, but come after all that other clusters can do within the limit.
        const float least = m_isLoose ? m_rules.seamLimit + error / 1000 : m_dearest;
        const std::size_t points = m_surface.livePoints().size();
        const float vertices = static_cast<float>(points) * (ignoresSeams() ? 1 : m_cluster.verticesPerPoint);
        m_rungs.push_back({m_surface.faces(), points, vertices + static_cast<float>(m_surface.faceCount()),
                           std::max(error, least), m_isLoose});
    }

    /// The next lower count of faces on a scale that includes each halving of the whole.
    std::size_t nextGoal(int rungsPerHalving) const
    {
        std::size_t goal = m_cluster.faces.size();
        for (double rung = 1; goal >= m_surface.faceCount(); ++rung)
            goal = static_cast<std::size_t>(static_cast<double>(m_cluster.faces.size()) *
                                            std::exp2(-rung / rungsPerHalving));
        return goal;
    }

    /// Makes the cheapest moves until the next rung is reached. False if there was none to make.
    bool runRound(Judge& judge, int rungsPerHalving)
    {
        constexpr std::size_t fewPoints = 24;
        judge.beginRound(m_isLoose);
        const std::vector<Index> points = m_surface.livePoints();
        // The number in the middle breaks ties without favouring one end of the mesh.
        using Entry = std::tuple<float, Index, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
        for (const Index point : points)
            queue.emplace(judge.guess(point, m_prices[point]), Fingerprint().add(point).value(), point);

        const std::size_t goal = nextGoal(rungsPerHalving);
        bool hasMoved = false;
        while (!queue.empty() && m_surface.faceCount() > goal && !(hasMoved && points.size() <= fewPoints)) {
            m_progress.throwIfCancelled();
            const auto [expected, order, point] = queue.top();
            queue.pop();
            const Move move = bestMove(judge, point);
            m_prices[point] = move.price;
            if (move.price == Judge::refused)
                continue;
            if (!queue.empty() && move.price > std::max(expected, std::get<0>(queue.top()))) {
                queue.emplace(move.price, order, point);
                continue;
            }
            if (!m_isLoose && move.price >= m_rules.seamLimit)
                return hasMoved || loosen(judge, rungsPerHalving);
            m_dearest = std::max(m_dearest, move.price);
            m_surface.planMove(point, move.to, m_edit);
            apply(judge);
            hasMoved = true;
        }
        return hasMoved;
    }

    bool loosen(Judge& judge, int rungsPerHalving)
    {
        m_isLoose = true;
        std::ranges::fill(m_prices, 0);
        return runRound(judge, rungsPerHalving);
    }

    void apply(Judge& judge)
    {
        judge.accept(m_edit);
        m_surface.apply(m_edit);
        m_progress.advance(m_edit.removed.size() - m_edit.added.size());
    }

    void sortByDistance(Index point, std::vector<Index>& others) const
    {
        const Places& places = m_cluster.poses.front();
        std::erase_if(others, [&](Index other) { return m_cluster.owners[other] != m_cluster.owners[point]; });
        std::ranges::sort(others, {},
                          [&](Index other) { return std::pair(squaredLength(places[other] - places[point]), other); });
    }

    Move bestMove(Judge& judge, Index point)
    {
        constexpr std::size_t mostTargets = 12;
        // Where moves cost alike, as on a plane, short ones keep the faces even.
        constexpr float lengthShare = 0.002F;
        // Closing a gap saves a vertex but no triangle.
        constexpr float factorWithoutFaces = 1.2F;
        if (m_surface.facesAt(point).empty() || m_surface.facesAt(point).size() > mostFacesAtPoint)
            return {};
        std::vector<Index> targets = m_surface.neighboursOf(point);
        if (ignoresSeams())
            std::ranges::copy(judge.pointsAcrossGaps(point), std::back_inserter(targets));
        sortByDistance(point, targets);
        Move best;
        for (const Index to : std::span(targets).first(std::min(targets.size(), mostTargets))) {
            const float toll = lengthShare * glm::distance(m_cluster.poses.front()[point], m_cluster.poses.front()[to]);
            m_surface.planMove(point, to, m_edit);
            const float factor = m_edit.added.size() == m_edit.removed.size() ? factorWithoutFaces : 1;
            if (const float price = factor * priceOfEdit(judge, (best.price - toll) / factor) + toll;
                price < best.price)
                best = {price, to};
        }
        return best;
    }

    float priceOfEdit(Judge& judge, float bound)
    {
        constexpr float mostForLooseSeams = 1.5F;
        const float flaw = m_isLoose ? m_edit.fold : std::max(2 * m_edit.fold, m_edit.smear);
        if (flaw >= bound)
            return Judge::refused;
        const float price = std::max(flaw, judge.price(m_edit, bound));
        return ignoresSeams() ? price : std::clamp(m_edit.smear, price, mostForLooseSeams * price);
    }

    /// Lowers the error without dropping anything, by choosing other points and other diagonals where it is worst.
    void polish(DistanceJudge& judge)
    {
        constexpr int mostPasses = 4;
        bool hasGained = true;
        for (int pass = 0; pass < mostPasses && std::exchange(hasGained, false); ++pass) {
            const float worthwhile = 0.7F * judge.error();
            for (const Index point : m_surface.livePoints()) {
                m_progress.throwIfCancelled();
                const std::span<const Index> faces = m_surface.facesAt(point);
                if (faces.size() > mostFacesAtPoint || judge.errorOf(faces) <= worthwhile)
                    continue;
                hasGained = flipEdges(judge, point) || hasGained;
                hasGained = relocate(judge, point) || hasGained;
            }
        }
    }

    bool flipEdges(DistanceJudge& judge, Index point)
    {
        bool hasFlipped = false;
        for (const Index other : m_surface.neighboursOf(point)) {
            if (other < point || !m_surface.planFlip(point, other, m_edit))
                continue;
            if (const float bound = 0.98F * judge.errorOf(m_edit.removed); priceOfEdit(judge, bound) < bound) {
                apply(judge);
                hasFlipped = true;
            }
        }
        return hasFlipped;
    }

    bool relocate(DistanceJudge& judge, Index point)
    {
        std::vector<Index> targets = judge.pointsCoveredAt(point);
        sortByDistance(point, targets);
        Move best{0.98F * judge.errorOf(m_surface.facesAt(point)), point};
        // All of the nearest are tried, and ever fewer of those beyond.
        for (std::size_t rank = 0; rank < targets.size(); rank += 1 + rank / 12) {
            m_surface.planMove(point, targets[rank], m_edit);
            if (const float price = priceOfEdit(judge, best.price); price < best.price)
                best = {price, targets[rank]};
        }
        if (best.to == point)
            return false;
        m_surface.planMove(point, best.to, m_edit);
        apply(judge);
        return true;
    }

    const Cluster& m_cluster;
    const LadderRules& m_rules;
    Progress& m_progress;
    EditableSurface m_surface;
    /// The edit in hand.
    Edit m_edit;
    /// For each point, what moving it last cost.
    std::vector<float> m_prices;
    /// Of the moves made.
    float m_dearest = 0;
    float m_estimatedError = 0;
    bool m_isLoose = false;
    std::vector<Rung> m_rungs;
};

} // namespace

std::vector<Rung> ladderOf(const Cluster& cluster, const LadderRules& rules, Progress& progress)
{
    return LadderBuilder(cluster, rules, progress).build();
}

} // namespace boneless
