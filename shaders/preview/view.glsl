// Matches ViewUniforms.
layout(std140, binding = 0) uniform View
{
    mat4 viewProjection;
    vec4 eye; // W: metres by which to push the surface away from the eye.
    vec4 play;
    vec4 previous;
    vec4 tint; // A: how much of the colour it replaces.
    float time;
    float heatScale; // One over the error at the top of the legend, or 0 without a heat map.
} view;
