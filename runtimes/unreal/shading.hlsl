// The code of a second Custom node, in the pixel stage, which returns the normal in the world's space. Written by
// Boneless; exporting again replaces it.
//   Inputs  Normal and Tangent, as moved; Bump, from the normal map; BumpScale
float3x3 rest = Parameters.TangentToWorld;
float side = dot(cross(rest[2], rest[0]), rest[1]) < 0.0 ? -1.0 : 1.0;
float3 across = Tangent * Bump.x + cross(Normal, Tangent) * (side * Bump.y);
return normalize(across * BumpScale + Normal * Bump.z) * Parameters.TwoSidedSign;
