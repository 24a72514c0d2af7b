#include "core/parts/chain.h"

#include "core/base/parallel.h"

namespace boneless {
Piece pieceOf(const Part& part, const PartBinding& binding, const Follower& follower)
{
    Piece piece = binding.pieces.empty() ? Piece{part.pivot} : binding.pieces[follower.piece];
    if (binding.hasPhases)
        piece.phase = shareOf(follower.phase);
    return piece;
}

namespace {

void applyMotion(MotionKind kind, const Vec3& pivot, const Vec3& axis, float amount, Index vertex, Pose& pose)
{
    Vec3& position = pose.positions[vertex];
    const auto change = [&](std::vector<Vec3>& directions, const auto& changed) {
        if (!directions.empty())
            directions[vertex] = normalizedOr(changed(directions[vertex]), directions[vertex]);
    };
    if (kind == MotionKind::Slide) {
        position += axis * amount;
    } else if (kind == MotionKind::Scale) {
        position += (position - pivot) * std::max(amount, -1.0F);
    } else if (kind == MotionKind::Turn) {
        const auto turned = [turn = glm::angleAxis(glm::radians(amount), axis)](const Vec3& v) { return turn * v; };
        position = pivot + turned(position - pivot);
        change(pose.normals, turned);
        change(pose.tangents, turned);
    } else {
        const float growth = std::max(amount, -1.0F);
        const auto along = [&](const Vec3& v) { return axis * glm::dot(v, axis); };
        position += along(position - pivot) * growth;
        change(pose.normals, [&](const Vec3& normal) { return normal + (normal - along(normal)) * growth; });
        change(pose.tangents, [&](const Vec3& tangent) { return tangent + along(tangent) * growth; });
    }
}

struct Ball {
    Vec3 centre;
    float radius = 0;
};

/// Grows a ball to hold all places that a motion of up to `reach` either way can take its contents to.
void sweep(Ball& ball, MotionKind kind, const Vec3& pivot, const Vec3& axis, float reach)
{
    const Vec3 along = axis * glm::dot(ball.centre - pivot, axis);
    if (kind == MotionKind::Slide) {
        ball.radius += reach;
    } else if (kind == MotionKind::Wind) {
        const float degrees = std::min(1.1F * reach * Wind::strongest, Wind::farthestDegrees);
        ball.radius += 2 * std::sin(glm::radians(degrees) / 2) * glm::distance(ball.centre, pivot);
    } else if (kind != MotionKind::Turn) {
        ball.radius += reach * (ball.radius + glm::length(kind == MotionKind::Scale ? ball.centre - pivot : along));
    } else {
        const Vec3 arm = ball.centre - pivot - along;
        const float angle = glm::radians(std::min(reach, 90.0F));
        ball = {pivot + along + arm * std::cos(angle), ball.radius + glm::length(arm) * std::sin(angle)};
    }
}

} // namespace

void moveParts(const Rig& rig, std::span<const PartBinding> bindings, const DriverInputs& inputs, Pose& pose)
{
    const Vec3 flow = inputs.wind.at(inputs.place, inputs.time);
    for (const std::size_t index : rig.childrenFirst()) {
        const Part& part = rig.parts[index];
        const PartBinding& binding = bindings[index];
        for (std::size_t number = 0; number < part.motions.size(); ++number) {
            const Motion& motion = part.motions[number];
            const DriverState driver(motion.driver, rig.parameters, inputs, part.saltOf(number));
            const Vec3 axis = glm::normalize(motion.axis);
            const float undelayed = driver.valueAt(0);
            parallelFor(binding.followers.size(), [&](std::size_t slot) {
                const Follower& follower = binding.followers[slot];
                const Piece piece = pieceOf(part, binding, follower);
                if (motion.kind == MotionKind::Wind) {
                    const Vec3 turn = windTurn(piece.turn * axis, flow, motion.driver.offset, motion.driver.amplitude,
                                               driver.signalAt(piece.phase));
                    applyMotion(MotionKind::Turn, piece.pivot, normalizedOr(turn, axis),
                                glm::length(turn) * shareOf(follower.weight), follower.vertex, pose);
                    return;
                }
                const float amount = piece.phase * motion.driver.delay == 0 ? undelayed : driver.valueAt(piece.phase);
                if (amount != 0)
                    applyMotion(motion.kind, piece.pivot, piece.turn * axis, amount * shareOf(follower.weight),
                                follower.vertex, pose);
            });
        }
    }
}

std::vector<CarriedPivot> carriedPivots(const Rig& rig, std::span<const PartBinding> bindings, std::size_t index,
                                        std::span<const Vec3> rest, const DriverInputs& inputs)
{
    const Part& part = rig.parts[index];
    const PartBinding& own = bindings[index];
    std::vector<CarriedPivot> pivots{{{part.pivot}}};
    for (const Piece& piece : own.pieces)
        pivots.push_back({piece});
    const auto offer = [&](CarriedPivot& pivot, Index vertex) {
        if (!pivot.vertex ||
            glm::distance(rest[vertex], pivot.piece.pivot) < glm::distance(rest[*pivot.vertex], pivot.piece.pivot))
            pivot.vertex = vertex;
    };
    for (const Follower& follower : own.followers) {
        offer(pivots.front(), follower.vertex);
        if (!own.pieces.empty())
            offer(pivots[follower.piece + 1], follower.vertex);
    }

    // Each pivot is a point with two directions, which the ancestors hold as they hold its vertex.
    std::multimap<Index, Index> pivotsOfVertex;
    Pose pose{{}, std::vector(pivots.size(), Vec3(0, 1, 0)), std::vector(pivots.size(), Vec3(1, 0, 0))};
    for (const CarriedPivot& pivot : pivots) {
        if (pivot.vertex)
            pivotsOfVertex.emplace(*pivot.vertex, pose.positions.size());
        pose.positions.push_back(pivot.piece.pivot);
    }
    std::vector<PartBinding> holds(bindings.size());
    for (const Part* above = rig.find(part.parent); above != nullptr; above = rig.find(above->parent)) {
        const PartBinding& binding = bindings[above - rig.parts.data()];
        PartBinding& hold = holds[above - rig.parts.data()] = {{}, binding.pieces, binding.hasPhases};
        for (const Follower& follower : binding.followers) {
            for (auto [held, end] = pivotsOfVertex.equal_range(follower.vertex); held != end; ++held)
                hold.followers.push_back({held->second, follower.weight, follower.phase, follower.piece});
        }
    }
    moveParts(rig, holds, inputs, pose);
    for (std::size_t each = 0; each < pivots.size(); ++each) {
        const Vec3& x = pose.tangents[each];
        const Vec3 z = normalizedOr(glm::cross(x, pose.normals[each]), anyPerpendicular(x));
        Mat4& carry = pivots[each].carry = Mat4(Mat3(x, glm::cross(z, x), z));
        carry[3] = Vec4(pose.positions[each] - Mat3(carry) * pivots[each].piece.pivot, 1);
    }
    return pivots;
}

void varySize(const Rig& rig, const DriverInputs& inputs, Pose& pose)
{
    const float size = 1 + rig.variation.scale * randomOf(inputs.seed, 0);
    for (Vec3& position : pose.positions)
        position *= size;
}

PartsReach reachOfParts(const Rig& rig, std::span<const PartBinding> bindings, std::span<const Vec3> rest)
{
    std::vector<Ball> balls(rest.size());
    std::ranges::transform(rest, balls.begin(), [](const Vec3& position) { return Ball{position}; });
    for (const std::size_t index : rig.childrenFirst()) {
        const Part& part = rig.parts[index];
        for (const Motion& motion : part.motions) {
            const float reach = motion.driver.reach(rig.parameters);
            const Vec3 axis = glm::normalize(motion.axis);
            parallelFor(bindings[index].followers.size(), [&](std::size_t slot) {
                const Follower& follower = bindings[index].followers[slot];
                const Piece piece = pieceOf(part, bindings[index], follower);
                if (follower.weight > 0)
                    sweep(balls[follower.vertex], motion.kind, piece.pivot, piece.turn * axis,
                          reach * shareOf(follower.weight));
            });
        }
    }
    PartsReach result;
    for (std::size_t vertex = 0; vertex < rest.size(); ++vertex) {
        const Ball& ball = balls[vertex];
        result.bounds.add(Bounds{ball.centre - ball.radius, ball.centre + ball.radius});
        result.travel = std::max(result.travel, glm::distance(ball.centre, rest[vertex]) + ball.radius);
    }
    return result;
}

} // namespace boneless
