#version 440
{{VIEW}}
{{SUNLIGHT}}
layout(location = 0) in vec3 place;
layout(location = 0) out vec4 fragment;

void main()
{
    float opacity = 1.0 - smoothstep(0.15, 1.0, distance(place, view.ground.xyz) / view.ground.w);
    fragment = vec4(mix(vec3(0.17, 0.18, 0.21), vec3(0.33, 0.335, 0.345), sunlightAt(place, 1.3)), opacity);
}
