#pragma once

#include "core/bake/bake.h"
#include "core/parts/binding.h"

/// Sockets on a bake that has parts.
namespace boneless {

/// Gives each socket the holds of the surface beneath it, and in the parts mode tracks for the parts' clips. A socket
/// on a bone that the bake still plays stays with that bone.
void holdSockets(Bake& bake, std::span<const PartBinding> bindings);

/// Moves a socket from where its track puts it to where parts and the instance's size take it, as every runtime does.
Placement movedByParts(const Manifest& manifest, const SocketTrack& track, const Placement& onTrack,
                       const DriverInputs& inputs);

/// The farthest that a socket gets from its spot on the decoded surface, in metres, over the parts' clips, the ends of
/// the parameters' ranges and a few seeds.
double errorOfHeldSockets(const Bake& bake, const Progress& progress);

} // namespace boneless
