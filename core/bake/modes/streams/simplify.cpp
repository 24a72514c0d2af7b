#include "core/bake/modes/streams/simplify.h"

#include "core/motion/surface_flow.h"

#include <meshoptimizer.h>

namespace boneless {

std::vector<Triangle> simplifiedFaces(const StreamFrame& surface, float error, const std::vector<bool>& kept)
{
    constexpr float smallestDrop = 12; // In errors.
    const std::vector<Index> islands = islandNumbers(surface);
    const std::vector<Bounds> boxes = islandBoxes(surface, islands);
    std::vector<Triangle> faces;
    std::vector<Index> free;
    for (const Triangle& face : surface.faces) {
        if (kept[face[0]] || kept[face[1]] || kept[face[2]] ||
            boxes[islands[face[0]]].diagonal() < smallestDrop * error)
            faces.push_back(face);
        else
            free.insert(free.end(), face.begin(), face.end());
    }
    const float* const places = &surface.positions.front().x;
    const std::size_t count = surface.positions.size();
    free.resize(meshopt_simplify(free.data(), free.data(), free.size(), places, count, sizeof(Vec3), 0,
                                 error / meshopt_simplifyScale(places, count, sizeof(Vec3)), meshopt_SimplifyLockBorder,
                                 nullptr));
    for (std::size_t corner = 0; corner < free.size(); corner += 3)
        faces.push_back({free[corner], free[corner + 1], free[corner + 2]});
    return faces;
}

} // namespace boneless
