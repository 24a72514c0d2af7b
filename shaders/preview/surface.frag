#version 440
{{VIEW}}
{{MATERIAL}}
{{SUNLIGHT}}
layout(binding = 5) uniform sampler2D normalMap;
layout(binding = 6) uniform sampler2D metallicRoughnessMap;
layout(binding = 7) uniform sampler2D occlusionMap;
layout(binding = 8) uniform sampler2D emissiveMap;
// Each mipmap is the light of a rougher surface, up to the matt one in level 3.
layout(binding = 14) uniform samplerCube environment;

// Each value that a vertex hands on costs time, so a crowd takes only those that a game's shader would.
layout(location = 1) in vec3 surfaceNormal;
layout(location = 0) in vec4 placeAndError;
#if CROWD
const vec4 markColor = vec4(0.0);
const vec3 markState = vec3(-1.0, 0.0, 0.0);
const vec2 markGlow = vec2(0.0);
#else
layout(location = 5) in vec4 markColor;
layout(location = 6) in vec3 markState;
layout(location = 8) in vec2 markGlow;
#endif
#if BUMPS
layout(location = 2) in vec4 surfaceTangent;
#else
const vec4 surfaceTangent = vec4(1.0, 0.0, 0.0, 1.0);
#endif
#if COLORS
layout(location = 3) in vec4 surfaceColor;
#else
const vec4 surfaceColor = vec4(1.0);
#endif
#if MAPS
layout(location = 4) in vec4 surfaceUvs;
#else
const vec4 surfaceUvs = vec4(0.0);
#endif
#if HUES
layout(location = 7) in vec3 hue;
#else
const vec3 hue = vec3(1.0, 0.0, 0.0);
#endif
layout(location = 0) out vec4 fragment;

vec3 toLinear(vec3 shown)
{
    return pow(shown, vec3(2.2));
}

vec3 shadingNormal()
{
    vec3 normal = normalize(surfaceNormal);
    vec3 bump = texture(normalMap, uvOf(1, surfaceUvs)).xyz * 2.0 - 1.0;
    if (material.factors.z != 0.0) {
        vec3 tangent = normalize(surfaceTangent.xyz - normal * dot(normal, surfaceTangent.xyz));
        vec3 bitangent = cross(normal, tangent) * surfaceTangent.w;
        normal = normalize((tangent * bump.x + bitangent * bump.y) * material.factors.z + normal * bump.z);
    }
    return gl_FrontFacing ? normal : -normal;
}

// Lambert and GGX for one light, times pi.
vec3 reflected(vec3 normal, vec3 toEye, vec3 toLight, vec3 diffuse, vec3 specular, float roughness)
{
    vec3 halfway = normalize(toEye + toLight);
    float spread = pow(max(roughness, 0.12), 4.0);
    float lobe = pow(max(dot(normal, halfway), 0.0), 2.0) * (spread - 1.0) + 1.0;
    float cosine = max(dot(toLight, halfway), 0.3);
    return (diffuse + specular * spread / (lobe * lobe * 4.0 * cosine * cosine)) * max(dot(normal, toLight), 0.0);
}

// A rough surface mirrors less at its rim.
vec3 surroundings(vec3 normal, vec3 toEye, vec3 diffuse, vec3 specular, float roughness)
{
    float rim = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 5.0);
    vec3 mirrored = mix(specular, max(vec3(1.0 - roughness), specular), rim);
    return diffuse * textureLod(environment, normal, 3.0).rgb
        + mirrored * textureLod(environment, reflect(-toEye, normal), 3.0 * roughness).rgb;
}

// Matches the legend in viewport_labels.cpp.
vec3 heat(float amount)
{
    vec3 color = mix(vec3(0.14, 0.25, 0.75), vec3(0.15, 0.75, 0.70), clamp(amount * 3.0, 0.0, 1.0));
    color = mix(color, vec3(0.98, 0.85, 0.20), clamp(amount * 3.0 - 1.0, 0.0, 1.0));
    return mix(color, vec3(0.92, 0.15, 0.12), clamp(amount * 3.0 - 2.0, 0.0, 1.0));
}

vec3 marked(vec3 color, float facing)
{
    vec3 unmarked = vec3(0.2 + 0.45 * dot(color, vec3(0.33))) * facing;
    if (view.markStyle == 1.0)
        color = unmarked * (1.0 - markColor.a) + markColor.rgb * facing;
    else if (view.markStyle > 1.0)
        color = mix(unmarked, (view.markStyle == 2.0 ? heat(markState.x) : vec3(0.06 + 0.94 * markState.x)) * facing, markColor.a);
    if (abs(markState.y) > 0.99)
        color = mix(color, markState.y > 0.0 ? vec3(1.0, 0.9, 0.6) : vec3(1.0, 0.1, 0.9), 0.75);
    return color;
}

vec3 glowing(vec3 color, float rim)
{
    if (markGlow.x > 0.99)
        color = mix(color, vec3(1.0, 0.62, 0.2), 0.1 + 0.7 * rim * rim * rim);
    return markGlow.y > 0.99 ? mix(color, vec3(0.4, 0.72, 1.0), 0.4) : color;
}

void main()
{
    vec4 texel = texture(baseColorMap, uvOf(0, surfaceUvs));
    vec4 base = material.baseColor * surfaceColor * vec4(toLinear(texel.rgb), texel.a);
    base.rgb = max(mat3(hue, hue.zxy, hue.yzx) * base.rgb, 0.0);
    vec2 metallicRoughness = material.factors.xy * texture(metallicRoughnessMap, uvOf(2, surfaceUvs)).bg;
    float occlusion = mix(1.0, texture(occlusionMap, uvOf(3, surfaceUvs)).r, material.factors.w);
    vec3 emissive = material.emissiveAndUnlit.rgb * toLinear(texture(emissiveMap, uvOf(4, surfaceUvs)).rgb);
    vec3 normal = shadingNormal();
    bool isGhosted = markState.z < 0.0 && ((int(gl_FragCoord.x) | int(gl_FragCoord.y)) & 1) != 0;
    if (base.a < material.alpha.x || markState.z > 0.5 || isGhosted)
        discard;

    vec3 toEye = normalize(view.eye.xyz - placeAndError.xyz);
    vec3 diffuse = base.rgb * (1.0 - metallicRoughness.x);
    vec3 specular = mix(vec3(0.04), base.rgb, metallicRoughness.x);
    vec3 color = surroundings(normal, toEye, diffuse, specular, metallicRoughness.y) * occlusion + emissive;
    float sun = sunlightAt(placeAndError.xyz + normalize(surfaceNormal) * (gl_FrontFacing ? 2.0 : -2.0) * view.toSun.w, 0.8);
    color += sun * vec3(1.0, 0.92, 0.8) * reflected(normal, toEye, view.toSun.xyz, diffuse, specular, metallicRoughness.y);
    color = pow(mix(color / (1.0 + 0.15 * color), base.rgb, material.emissiveAndUnlit.w), vec3(1.0 / 2.2));

    float facing = 0.7 + 0.3 * abs(dot(normal, toEye));
    color = marked(mix(color, view.tint.rgb * facing, view.tint.a), 0.45 + 0.35 * abs(dot(normal, toEye)) + 0.2 * normal.y);
#if !CROWD
    color = glowing(color, 1.0 - abs(dot(normal, toEye)));
    if (view.heatScale > 0.0)
        color = heat(sqrt(max(placeAndError.w * view.heatScale, 0.0))) * facing;
#endif
    fragment = vec4(color, material.alpha.y > 0.5 ? base.a : 1.0);
}
