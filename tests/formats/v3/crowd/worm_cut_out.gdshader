// Written by Boneless; exporting again replaces it.
shader_type spatial;
render_mode diffuse_burley; // As StandardMaterial3D has it.

#include "worm_shared.gdshaderinc"

uniform vec4 base_color : source_color = vec4(1.0);
uniform vec3 emissive = vec3(0.0);
uniform float metallic : hint_range(0.0, 1.0) = 0.0;
uniform float roughness : hint_range(0.0, 1.0) = 0.7;
uniform float normal_scale = 1.0;
uniform float occlusion_strength : hint_range(0.0, 1.0) = 1.0;
uniform float alpha_cutoff : hint_range(0.0, 1.0) = 0.5;
// The Compatibility renderer reads vertex colours as sRGB. A proxy LOD's stand for its textures, and must not darken so.
uniform bool linear_vertex_colors = false;
uniform vec4 uv_transform = vec4(1.0, 1.0, 0.0, 0.0);
uniform sampler2D base_color_map : source_color, hint_default_white;
uniform sampler2D normal_map : hint_normal;
uniform sampler2D metallic_roughness_map : hint_default_white;
uniform sampler2D occlusion_map : hint_default_white;
uniform sampler2D emissive_map : source_color, hint_default_white;

varying vec3 instance_hue;

void vertex()
{
    bl_Data data;
    data.uv[0] = UV2;
    bl_Instance self = bl_instance_of(boneless_index(INSTANCE_CUSTOM), MODEL_MATRIX[3].xyz);
    bl_Vertex moved = boneless_animate(bl_Vertex(VERTEX, NORMAL, TANGENT), data, self, INSTANCE_CUSTOM, TIME);
    float side = dot(cross(NORMAL, TANGENT), BINORMAL) < 0.0 ? -1.0 : 1.0;
    VERTEX = moved.position;
    NORMAL = moved.normal;
    TANGENT = moved.tangent;
    BINORMAL = cross(NORMAL, TANGENT) * side;
    instance_hue = vec3(1.0, 0.0, 0.0);
}

void fragment()
{
    vec2 uv = UV * uv_transform.xy + uv_transform.zw;
    vec2 base_color_map_uv = uv, normal_map_uv = uv, metallic_roughness_map_uv = uv, occlusion_map_uv = uv, emissive_map_uv = uv;
    vec4 base = base_color * texture(base_color_map, base_color_map_uv);
    base.rgb *= OUTPUT_IS_SRGB && linear_vertex_colors ? pow(COLOR.rgb, vec3(1.0 / 2.2)) : COLOR.rgb;
    vec3 glow = texture(emissive_map, emissive_map_uv).rgb;
    // The Compatibility renderer leaves source colours in sRGB, and wants its results so. `emissive` is linear.
    if (OUTPUT_IS_SRGB) {
        base.rgb = pow(base.rgb, vec3(2.2));
        glow = pow(glow, vec3(2.2));
    }
    base.a *= COLOR.a;
    ALBEDO = max(instance_hue * base.r + instance_hue.zxy * base.g + instance_hue.yzx * base.b, 0.0);
    METALLIC = metallic * texture(metallic_roughness_map, metallic_roughness_map_uv).b;
    ROUGHNESS = roughness * texture(metallic_roughness_map, metallic_roughness_map_uv).g;
    AO = mix(1.0, texture(occlusion_map, occlusion_map_uv).r, occlusion_strength);
    EMISSION = emissive * glow;
    if (OUTPUT_IS_SRGB) {
        ALBEDO = pow(ALBEDO, vec3(1.0 / 2.2));
        EMISSION = pow(EMISSION, vec3(1.0 / 2.2));
    }
    ALPHA = base.a;
    ALPHA_SCISSOR_THRESHOLD = alpha_cutoff;
}
