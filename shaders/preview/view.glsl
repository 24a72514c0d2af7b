// Matches ViewUniforms.
layout(std140, binding = 0) uniform View
{
    mat4 viewProjection;
    mat4 toShadow; // To the shadow map's UV and depth.
    vec4 ground; // The middle of its disc, and its radius.
    vec4 toSun; // W: the metres of a texel of the shadow map, or 0 without shadows.
    vec4 wind;
    vec4 eye; // W: metres by which to push the surface away from the eye.
    vec4 axes[2]; // The camera's right and up.
    vec4 play;
    vec4 previous;
    vec4 trigger;
    vec4 tint; // A: how much of the colour it replaces.
    vec4 ownColors; // 0 for each vertex colour channel that holds data.
    float time;
    float heatScale; // One over the error at the top of the legend, or 0 without a heat map.
    float markStyle; // See MarkStyle.
    float crowdClips; // Above 0, each instance plays its own one of that many clips.
    vec4 fieldSpacing; // W: the bones of one instance.
    vec4 crowd; // Where this draw starts in the list of instances, how many are posed, and 1 if all of them fade.
    vec4 layerPlay;
    vec4 layerReach; // Its first joint, one past its last, and its weight.
    vec4 layoutRows[32];
    vec4 parameters[8];
    vec4 hidden[32]; // The two halves of each layer's zone mask.
} view;
