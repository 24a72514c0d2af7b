#version 440
// Keeps out of the shadow map what the surface's shader would not draw.
{{MATERIAL}}
layout(location = 3) in vec4 surfaceColor;
layout(location = 4) in vec4 surfaceUvs;
layout(location = 6) in vec3 markState;

void main()
{
    float opacity = material.baseColor.a * surfaceColor.a * texture(baseColorMap, uvOf(0, surfaceUvs)).a;
    if (opacity < material.alpha.x || abs(markState.z) > 0.5)
        discard;
}
