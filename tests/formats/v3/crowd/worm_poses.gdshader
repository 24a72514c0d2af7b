// Written by Boneless; exporting again replaces it. The posing pass: each texel is half of a row of one bone's matrix.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

#include "worm_shared.gdshaderinc"

// Seven texels for each posed instance: its two clips, the play and weight of each layer, and the joints of both.
uniform highp sampler2D boneless_mixes : filter_nearest, repeat_disable;

varying vec2 boneless_texel;

vec4 boneless_mix_texel(int index)
{
    return texelFetch(boneless_mixes, ivec2(index & 2047, index >> 11), 0);
}

bl_Mix boneless_mix(int posed)
{
    int first = 7 * posed;
    vec4 joints = boneless_mix_texel(first + 6);
    bl_Mix blend = bl_plain_mix(boneless_mix_texel(first), boneless_mix_texel(first + 1));
    blend.lower = bl_Layer(boneless_mix_texel(first + 2), boneless_mix_texel(first + 3), joints.xy);
    blend.upper = bl_Layer(boneless_mix_texel(first + 4), boneless_mix_texel(first + 5), joints.zw);
    return blend;
}

void vertex()
{
    boneless_texel = VERTEX;
}

void fragment()
{
    ivec2 place = ivec2(boneless_texel);
    int pose = (place.y << boneless_pose_grid.x) + place.x / boneless_pose_grid.y;
    int texel = place.x % boneless_pose_grid.y;
    float time = pose % boneless_moments == 0 ? boneless_time : boneless_time_before;
    bl_Matrix bone = bl_pose_bone(boneless_motion, texel / 6, boneless_mix(pose / boneless_moments), time);

    vec4 row = bone.z;
    if (texel % 6 < 4) row = bone.y;
    if (texel % 6 < 2) row = bone.x;
    vec4 steps = round((clamp(row / bl_pose_range().xxxy, -1.0, 1.0) + 1.0) * 32767.0);
    vec2 pair = texel % 2 == 0 ? steps.xy : steps.zw;
    vec2 high = floor(pair / 256.0);
    vec2 low = pair - 256.0 * high;
    COLOR = vec4(high.x, low.x, high.y, low.y) / 255.0;
}
