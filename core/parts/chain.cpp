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
                const float amount = piece.phase * motion.driver.delay == 0 ? undelayed : driver.valueAt(piece.phase);
                if (amount != 0)
                    applyMotion(motion.kind, piece.pivot, piece.turn * axis, amount * shareOf(follower.weight),
                                follower.vertex, pose);
            });
        }
    }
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
