#pragma once

#include "core/parts/pivots.h"

/// Changes to a rig that also make the choices that an artist would make next.
namespace boneless {

/// With a turn, driven by a parameter of its name. The first part sends the ids to alpha, if that is free.
int addMovingPart(Rig& rig, const Canvas& canvas, int parent);
void addMotion(Rig& rig, int id);
/// A parameter of the old name is renamed too.
void renamePart(Rig& rig, int id, const QString& name);
/// A parameter of its name goes too, unless another part uses it.
void removePartAndParameter(Rig& rig, int id);
void dropIfUnused(Rig& rig, const QString& parameter);

/// Where an automatic pivot belongs: at its object's own origin, or else where the part meets its parent. Nothing for a
/// part without a mask.
std::optional<Vec3> restingPlaceOf(const Canvas& canvas, const Rig& rig, const Part& part);

/// Runs `change` on a part's masks. An automatic pivot follows, and a part's first mask gives it an axis and the name
/// of its object. Further faces on which no weight was ever painted follow in full.
void changeMasks(Rig& rig, const Canvas& canvas, int id, const std::function<void()>& change);

/// Call after any edit. An automatic pivot goes where its mask now meets its parent, and stops being automatic if the
/// edit has moved it. A part in the wind keeps pointing along its mask, and its driver follows its stiffness.
void followMasks(const Rig& before, Rig& rig, const Canvas& canvas);
/// Throws if the edit has changed a locked part's masks, faces or pivot.
void requireLocksKept(const Rig& before, const Rig& rig);

/// A copy beside it, with its pivot, motions and painted masks. A face has only one part, so the copy has none.
int duplicatePart(Rig& rig, int id);

/// Flips a turn's axis if its amount would swing the part toward the model's middle, so that a lid opens.
void swingOutward(const Rig& rig, const Canvas& canvas, const Part& part, Motion& motion);

/// Both give the motion values that suit its new kind.
void setMotionKind(const Rig& rig, const Canvas& canvas, const Part& part, Motion& motion, MotionKind kind);
void setDriverKind(Rig& rig, const Part& part, Driver& driver, DriverKind kind);

/// What makes one part, when many are made at once.
enum class PartPer : std::uint8_t { Island, Object, Material, AlphaId };

/// Takes only faces that belong to no part. Parts from alpha keep their ids where those are free.
void addParts(Rig& rig, const Canvas& canvas, PartPer each);

} // namespace boneless
