// Written by Boneless; exporting again replaces it.
shader_type spatial;

#include "worm.gdshaderinc"

uniform vec4 base_color : source_color = vec4(1.0);
uniform vec3 emissive = vec3(0.0);
uniform float metallic : hint_range(0.0, 1.0) = 0.0;
uniform float roughness : hint_range(0.0, 1.0) = 0.7;
uniform float normal_scale = 1.0;
uniform float occlusion_strength : hint_range(0.0, 1.0) = 1.0;
uniform float alpha_cutoff : hint_range(0.0, 1.0) = 0.5;
uniform vec4 uv_transform = vec4(1.0, 1.0, 0.0, 0.0);
uniform sampler2D base_color_map : source_color, hint_default_white;
uniform sampler2D normal_map : hint_normal;
uniform sampler2D metallic_roughness_map : hint_default_white;
uniform sampler2D occlusion_map : hint_default_white;
uniform sampler2D emissive_map : source_color, hint_default_white;

varying vec3 instance_hue;

void vertex()
{
    worm_Data data;
    data.uv[0] = UV2;
    data.uv[1] = CUSTOM0.xy;
    data.uv[2] = CUSTOM0.zw;
    data.uv[3] = CUSTOM1.xy;
    data.uv[4] = CUSTOM1.zw;
    data.uv[5] = CUSTOM2.xy;
    worm_Instance self = worm_instance_of(INSTANCE_ID, MODEL_MATRIX[3].xyz);
    // Godot keeps the shadows of omni and spot lights from frame to frame, unless vertex() itself names TIME.
    float time = boneless_time + 0.0 * TIME;
    worm_Vertex moved = worm_animate_instance(boneless_motion, worm_Vertex(VERTEX, NORMAL, TANGENT), data, self, time);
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
    vec4 base = base_color * texture(base_color_map, uv);
    vec3 glow = texture(emissive_map, uv).rgb;
    // The Compatibility renderer leaves source colours in sRGB, and wants its results so. COLOR and `emissive` are linear.
    if (OUTPUT_IS_SRGB) {
        base.rgb = pow(base.rgb, vec3(2.2));
        glow = pow(glow, vec3(2.2));
    }
    base.rgb *= COLOR.rgb;
    ALBEDO = max(instance_hue * base.r + instance_hue.zxy * base.g + instance_hue.yzx * base.b, 0.0);
    METALLIC = metallic * texture(metallic_roughness_map, uv).b;
    ROUGHNESS = roughness * texture(metallic_roughness_map, uv).g;
    AO = mix(1.0, texture(occlusion_map, uv).r, occlusion_strength);
    EMISSION = emissive * glow;
    if (OUTPUT_IS_SRGB) {
        ALBEDO = pow(ALBEDO, vec3(1.0 / 2.2));
        EMISSION = pow(EMISSION, vec3(1.0 / 2.2));
    }
    ALPHA = base.a;
    ALPHA_SCISSOR_THRESHOLD = alpha_cutoff;
}
