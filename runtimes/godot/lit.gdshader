// Written by Boneless; exporting again replaces it.
shader_type spatial;
#if TWO_SIDED
render_mode cull_disabled;
#endif
#if BLENDED_ALPHA
render_mode depth_prepass_alpha; // So it casts a shadow, as Godot's own import of it does.
#endif
#if UNLIT
render_mode unshaded;
#else
render_mode diffuse_burley; // As StandardMaterial3D has it.
#endif

#include "{{NAME}}_shared.gdshaderinc"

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
uniform sampler2D base_color_map : source_color, hint_default_white{{BASE_COLOR_MAP_HINTS}};
uniform sampler2D normal_map : hint_normal{{NORMAL_MAP_HINTS}};
uniform sampler2D metallic_roughness_map : hint_default_white{{METALLIC_ROUGHNESS_MAP_HINTS}};
uniform sampler2D occlusion_map : hint_default_white{{OCCLUSION_MAP_HINTS}};
uniform sampler2D emissive_map : source_color, hint_default_white{{EMISSIVE_MAP_HINTS}};

varying vec3 instance_hue;
#each PLACED_MAP
varying vec2 {{ID}}_place;
#end
#if WRAPS

// Stops at the middle of the outer texels of the mipmap in use, so that the other edge does not bleed in. `pixel` is
// how far the UV moves from one pixel to the next.
float boneless_clamped(float coordinate, int texels, vec2 pixel)
{
    float margin = min(max(0.5 / float(texels), 0.5 * max(pixel.x, pixel.y)), 0.5);
    return clamp(coordinate, margin, 1.0 - margin);
}
#endif

void vertex()
{
    bl_Data data;
#each DATA_UV
    data.uv[{{INDEX}}] = {{GODOT_UV}};
#end
    bl_Instance self = bl_instance_of(boneless_index(INSTANCE_CUSTOM), MODEL_MATRIX[3].xyz);
#if WIND
    self.wind = bl_wind_at(boneless_wind, MODEL_MATRIX[3].xyz, MODEL_MATRIX[0].xyz, MODEL_MATRIX[1].xyz, MODEL_MATRIX[2].xyz, boneless_time);
#endif
#if SPRITES
    self.right = bl_in_instance(INV_VIEW_MATRIX[0].xyz, MODEL_MATRIX[0].xyz, MODEL_MATRIX[1].xyz, MODEL_MATRIX[2].xyz);
    self.up = bl_in_instance(INV_VIEW_MATRIX[1].xyz, MODEL_MATRIX[0].xyz, MODEL_MATRIX[1].xyz, MODEL_MATRIX[2].xyz);
#endif
    bl_Vertex moved = boneless_animate(bl_Vertex(VERTEX, NORMAL, TANGENT), data, self, INSTANCE_CUSTOM, TIME);
    float side = dot(cross(NORMAL, TANGENT), BINORMAL) < 0.0 ? -1.0 : 1.0;
    VERTEX = moved.position;
    NORMAL = moved.normal;
    TANGENT = moved.tangent;
    BINORMAL = cross(NORMAL, TANGENT) * side;
#if STREAM
    instance_hue = bl_tint(boneless_motion, data, self, boneless_time);
#elif HUE
    instance_hue = bl_hue(self.seed);
#else
    instance_hue = vec3(1.0, 0.0, 0.0);
#endif
#each PLACED_MAP
    {{ID}}_place = mat2({{ALONG_U}}, {{ALONG_V}}) * {{GODOT_UV}} + {{OFFSET}};
#end
}

void fragment()
{
    vec2 uv = UV * uv_transform.xy + uv_transform.zw;
    vec2 base_color_map_uv = uv, normal_map_uv = uv, metallic_roughness_map_uv = uv, occlusion_map_uv = uv, emissive_map_uv = uv;
#each PLACED_MAP
    {{ID}}_uv = {{ID}}_place;
#end
#each MIRROR_AXIS
    {{ID}}_uv.{{AXIS}} = boneless_clamped(1.0 - abs(mod({{ID}}_uv.{{AXIS}}, 2.0) - 1.0), textureSize({{ID}}, 0).{{AXIS}}, fwidth({{ID}}_uv));
#end
#each CLAMP_AXIS
    {{ID}}_uv.{{AXIS}} = boneless_clamped({{ID}}_uv.{{AXIS}}, textureSize({{ID}}, 0).{{AXIS}}, fwidth({{ID}}_uv));
#end
    vec4 base = base_color * texture(base_color_map, base_color_map_uv);
#if TINT
    base.rgb *= OUTPUT_IS_SRGB && linear_vertex_colors ? pow(COLOR.rgb, vec3(1.0 / 2.2)) : COLOR.rgb;
#endif
    vec3 glow = texture(emissive_map, emissive_map_uv).rgb;
    // The Compatibility renderer leaves source colours in sRGB, and wants its results so. `emissive` is linear.
    if (OUTPUT_IS_SRGB) {
        base.rgb = pow(base.rgb, vec3(2.2));
        glow = pow(glow, vec3(2.2));
    }
#if VERTEX_ALPHA
    base.a *= COLOR.a;
#endif
#if STREAM
    ALBEDO = instance_hue * base.rgb;
#else
    ALBEDO = max(instance_hue * base.r + instance_hue.zxy * base.g + instance_hue.yzx * base.b, 0.0);
#endif
    METALLIC = metallic * texture(metallic_roughness_map, metallic_roughness_map_uv).b;
    ROUGHNESS = roughness * texture(metallic_roughness_map, metallic_roughness_map_uv).g;
    AO = mix(1.0, texture(occlusion_map, occlusion_map_uv).r, occlusion_strength);
    EMISSION = emissive * glow;
    if (OUTPUT_IS_SRGB) {
        ALBEDO = pow(ALBEDO, vec3(1.0 / 2.2));
        EMISSION = pow(EMISSION, vec3(1.0 / 2.2));
    }
#if NORMAL_MAP
    NORMAL_MAP = texture(normal_map, normal_map_uv).rgb;
    NORMAL_MAP_DEPTH = normal_scale;
#endif
#if !OPAQUE
    ALPHA = base.a;
#endif
#if CUT_OUT
    ALPHA_SCISSOR_THRESHOLD = alpha_cutoff;
#endif
}
