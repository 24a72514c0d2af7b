// Written by Boneless; exporting again replaces it. The call to make is boneless_animate. This text is the same for every
// asset of the kind {{KIND}}, whose numbers the node supplies.
    #ifndef BONELESS_SHARED_INCLUDED
    #define BONELESS_SHARED_INCLUDED

uniform highp sampler2D boneless_table : hint_default_black, filter_nearest, repeat_disable;
uniform vec4 boneless_layout[32];
// 2 if motion vectors are drawn, for which the frame before has a time and poses of its own.
uniform int boneless_moments = 1;
uniform float boneless_time_before = 0.0;
// Holds the bits of this frame's TIME.
uniform highp sampler2D boneless_clock : filter_nearest, repeat_disable;

vec4 bl_row(int index)
{
    return texelFetch(boneless_table, ivec2(index & 2047, index >> 11), 0);
}

vec4 bl_layout(int index)
{
    return boneless_layout[index];
}
#if POSES

// A bone has six texels, each with two numbers of 16 bits.
uniform highp sampler2D boneless_poses : filter_nearest, repeat_disable;
// The power of two that is the number of poses side by side, and the texels of one.
uniform ivec2 boneless_pose_grid = ivec2(0, 6);

vec4 boneless_pose_shares(int pose, int element, int row)
{
    int line = pose >> boneless_pose_grid.x;
    ivec2 place = ivec2((pose - (line << boneless_pose_grid.x)) * boneless_pose_grid.y + 6 * element + 2 * row, line);
    vec4 first = texelFetch(boneless_poses, place, 0);
    vec4 second = texelFetch(boneless_poses, place + ivec2(1, 0), 0);
    return (vec4(first.xz, second.xz) * 256.0 + vec4(first.yw, second.yw)) * (255.0 / 32767.0) - 1.0;
}

    #define bl_posed_row(pose, element, row) (boneless_pose_shares(pose, element, row) * bl_pose_range().xxxy)
#endif

{{LIBRARY}}
{{ENTRY}}
// The index that the node's calls take. INSTANCE_ID is not that, since a crowd is drawn in several batches.
int boneless_index(vec4 instance_custom)
{
    return int(instance_custom.x + 1024.0 * instance_custom.y);
}

// `engine_time` is TIME. Godot also keeps the shadows of omni and spot lights from frame to frame, unless vertex() names it.
bl_Vertex boneless_animate(bl_Vertex rest, bl_Data data, bl_Instance self, vec4 instance_custom, float engine_time)
{
    bool is_before = false;
#if STREAM
    // In the frame before, this vertex drew another corner, so it has no motion vector.
#else
    if (boneless_moments > 1) {
        uvec4 bytes = uvec4(texelFetch(boneless_clock, ivec2(0, 0), 0) * 255.0 + 0.5) << uvec4(0u, 8u, 16u, 24u);
        is_before = floatBitsToUint(engine_time) != (bytes.x | bytes.y | bytes.z | bytes.w);
    }
#endif
    float time = is_before ? boneless_time_before : boneless_time;
#if POSES
    #ifdef BONELESS_POSED
    int pose = int(instance_custom.z + 1024.0 * instance_custom.w) * boneless_moments + int(is_before);
    return bl_animate_posed(boneless_motion, rest, data, self, pose, time);
    #else
    return bl_animate_instance(boneless_motion, rest, data, self, time);
    #endif
#else
    return bl_animate_instance(boneless_motion, rest, data, self, time);
#endif
}

    #endif
