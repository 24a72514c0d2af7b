#include "BonelessPose.h"

#include "BonelessParts.h"
#include "BonelessRays.h"

namespace Boneless
{
namespace
{
FTransform Between(const FTransform& From, const FTransform& To, float Amount)
{
    FTransform Result;
    Result.Blend(From, To, Amount);
    return Result;
}

/** The same, turning at an even rate. */
FTransform Slerped(const FTransform& From, const FTransform& To, double Amount)
{
    return FTransform(FQuat::Slerp(From.GetRotation(), To.GetRotation(), Amount),
                      FMath::Lerp(From.GetLocation(), To.GetLocation(), Amount));
}

FTransform TrackAt(const FTrack& Track, const FFramePair& Pair)
{
    return Between(Track.Frames[Pair.First], Track.Frames[Pair.Second], Pair.Amount);
}
} // namespace

FTransform FInstancePose::Follow(const FTrack& Track, int32 Joint) const
{
    if (bIsPosed && State.IsMixed(Time)) return JointByJoint(Track, Joint);
    const FTransform Current = TrackAt(Track, State.Current.FramesAt(Time));
    const float Weight = State.WeightAt(Time);
    return Weight < 1 ? Between(TrackAt(Track, State.Previous.FramesAt(Time)), Current, Weight) : Current;
}

FTransform FInstancePose::JointByJoint(const FTrack& Track, int32 Joint) const
{
    const FTrack* Parent = Track.Parent == INDEX_NONE ? nullptr : &Manifest.Joints[Track.Parent];
    const auto LocalAt = [&](const FFramePair& Pair)
    { return Parent ? TrackAt(Track, Pair).GetRelativeTransform(TrackAt(*Parent, Pair)) : TrackAt(Track, Pair); };
    FTransform Local = LocalAt(State.Current.FramesAt(Time));
    if (State.WeightAt(Time) < 1) Local = Slerped(LocalAt(State.Previous.FramesAt(Time)), Local, State.WeightAt(Time));
    for (const FClipLayer& Layer : State.Layers)
    {
        const double Weight = Layer.WeightAt(Time);
        if (Weight <= 0 || !Layer.Moves(Joint)) continue;
        FTransform Target = LocalAt(Layer.Cue.FramesAt(Time));
        if (Layer.bAdditive)
        {
            const FTransform Rest = LocalAt(FFramePair{Layer.Cue.Clip->FirstFrame, Layer.Cue.Clip->FirstFrame, 0});
            Target = FTransform(Local.GetRotation() * Rest.GetRotation().Inverse() * Target.GetRotation(),
                                Local.GetLocation() + Target.GetLocation() - Rest.GetLocation());
        }
        Local = Slerped(Local, Target, Weight);
    }
    return Parent ? Local * JointByJoint(*Parent, Track.Parent) : Local;
}

uint32 FInstancePose::Seed() const
{
    return State.Seed > 0 ? static_cast<uint32>(State.Seed) : SeedOfPlace(InWorld.GetLocation());
}

double FInstancePose::Size() const
{
    return 1 + Manifest.SizeVariation * RandomOf(Seed(), 0);
}

FTransform FInstancePose::Socket(const FSocketTrack& Track) const
{
    FTransform Pose = Follow(Track, Track.Parent);
    if (Track.Motions.Num() > 0)
        Pose = FPartDrive{State, Time, Seed(), Manifest.bPlaysPartClips, Wind.At(InWorld, Time)}.Moved(Track, Pose);
    return FTransform(Pose.GetRotation(), Pose.GetLocation() * Size());
}

int32 FInstancePose::CapsuleOnRay(const FVector& Origin, const FVector& Direction, double& Distance) const
{
    // The direction is left as long as it comes out, so that distances along the ray stay the world's.
    FLocalRay Ray{InWorld.InverseTransformPosition(Origin), InWorld.InverseTransformVector(Direction)};
    if (!Ray.MeetsBox(Manifest.BoundsMin, Manifest.BoundsMax, Distance)) return INDEX_NONE;
    Ray = FLocalRay{Ray.Origin / Size(), Ray.Direction / Size()};
    int32 Nearest = INDEX_NONE;
    for (int32 Index = 0; Index < Manifest.Capsules.Num(); ++Index)
    {
        const FHitCapsule& Capsule = Manifest.Capsules[Index];
        const FTransform Pose = Follow(Manifest.Joints[Capsule.Joint], Capsule.Joint);
        if (Ray.MeetsCapsule(Pose.TransformPosition(Capsule.From), Pose.TransformPosition(Capsule.To), Capsule.Radius,
                             Distance))
            Nearest = Index;
    }
    return Nearest;
}
} // namespace Boneless
