#version 440
// A pixel for each bone of each posed instance, 4096 to a line.
{{VIEW}}
{{INSTANCES}}
layout(location = 0) out vec4 rowX;
layout(location = 1) out vec4 rowY;
layout(location = 2) out vec4 rowZ;

vec4 bl_posed_row(int pose, int element, int row)
{
    return vec4(0.0);
}
{{PLAYING}}

void main()
{
    int index = int(gl_FragCoord.y) * 4096 + int(gl_FragCoord.x);
    int slot = index / int(view.fieldSpacing.w);
    if (slot >= int(view.crowd.y)) discard;
    vec4 play;
    vec4 previous;
    findClips(instanceAt(slot), play, previous);
    bl_Mix blend = bl_plain_mix(play, previous);
    blend.lower = bl_Layer(view.layerPlay, vec4(0.0, view.layerReach.z, 0.0, 0.0), view.layerReach.xy);
    bl_Matrix bone = bl_pose_bone(motionTexture, index - slot * int(view.fieldSpacing.w), blend, view.time);
    rowX = bone.x;
    rowY = bone.y;
    rowZ = bone.z;
}
