// Matches MaterialUniforms.
layout(std140, binding = 1) uniform Material
{
    vec4 baseColor;
    vec4 emissiveAndUnlit;
    vec4 factors; // Metallic, roughness, normal scale (0 without a map), occlusion strength.
    vec4 alpha; // Cut-off, and whether to blend.
    vec4 uvRows[10]; // Two rows of a transform for each map. W of the first: which UV set.
} material;

layout(binding = 4) uniform sampler2D baseColorMap;

vec2 uvOf(int map, vec4 uvs)
{
    vec4 first = material.uvRows[2 * map];
    vec3 uv = vec3(first.w > 0.5 ? uvs.zw : uvs.xy, 1.0);
    return vec2(dot(first.xyz, uv), dot(material.uvRows[2 * map + 1].xyz, uv));
}
