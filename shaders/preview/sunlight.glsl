layout(binding = 13) uniform highp sampler2DShadow shadowMap;

// 0 in full shadow. `blur` is in texels. Shadows fade toward the map's edge.
float sunlightAt(vec3 place, float blur)
{
    vec3 inMap = (view.toShadow * vec4(place, 1.0)).xyz;
    float fade = smoothstep(0.42, 0.5, length(inMap.xy - 0.5));
    if (view.toSun.w == 0.0 || fade >= 1.0) return 1.0;
    vec2 spread = blur / vec2(textureSize(shadowMap, 0));
    float lit = 0.0;
    for (int tap = 0; tap < 4; ++tap) {
        vec2 offset = vec2[4](vec2(1.0, 0.4), vec2(-0.4, 1.0), vec2(-1.0, -0.4), vec2(0.4, -1.0))[tap];
        lit += textureLod(shadowMap, vec3(inMap.xy + offset * spread, inMap.z), 0.0);
    }
    return mix(lit / 4.0, 1.0, fade);
}
