// Motion stored for each bone or piece: about its pivot, a stretch, then a rotation, then a move.

#if TYPES
struct bl_Transform
{
    vec4 rotation;
    vec3 position;
#if SCALE
    vec3 scale;
#endif
#if SHEAR
    vec3 shear; // XY, XZ and YZ of a symmetric matrix.
#endif
};

#endif
// Only packed numbers are steps of a range. Leaving the sum out elsewhere frees registers.
vec4 bl_in_range(vec4 stored, vec4 bias, vec4 scale)
{
#if PACKED
    return bias + scale * stored;
#else
    return stored;
#endif
}

bl_Transform bl_transform_frame(highp sampler2D motion, int element, int frame)
{
    int texel = bl_FRAME_START + (frame * bl_ELEMENTS + element) * bl_FRAME_TEXELS;
    bl_Transform result;
    result.rotation = bl_in_range(bl_read(motion, texel, 4), bl_FRAME_BIAS_0, bl_FRAME_SCALE_0);
#if POSITION
    vec4 place = bl_in_range(bl_read(motion, texel + bl_FRAME_OFFSET_1, bl_FRAME_COUNT_1), bl_FRAME_BIAS_1, bl_FRAME_SCALE_1);
    result.position = place.xyz;
#else
    result.position = vec3(0.0, 0.0, 0.0);
#endif
#if SCALE3
    vec4 scales = bl_in_range(bl_read(motion, texel + bl_FRAME_OFFSET_2, 2), bl_FRAME_BIAS_2, bl_FRAME_SCALE_2);
    result.scale = vec3(place.w, scales.xy);
#elif SCALE
    result.scale = place.www;
#endif
#if SHEAR
    result.shear = bl_in_range(bl_read(motion, texel + bl_FRAME_OFFSET_3, 3), bl_FRAME_BIAS_3, bl_FRAME_SCALE_3).xyz;
#endif
    return result;
}

bl_Transform bl_mix_transforms(bl_Transform a, bl_Transform b, float amount)
{
    a.rotation = normalize(mix(a.rotation, dot(a.rotation, b.rotation) < 0.0 ? -b.rotation : b.rotation, amount));
    a.position = mix(a.position, b.position, amount);
#if SCALE
    a.scale = mix(a.scale, b.scale, amount);
#endif
#if SHEAR
    a.shear = mix(a.shear, b.shear, amount);
#endif
    return a;
}

bl_Transform bl_transform_at(highp sampler2D motion, int element, bl_Frames frames)
{
    bl_Transform first = bl_transform_frame(motion, element, frames.first);
    bl_Transform second = bl_transform_frame(motion, element, frames.second);
#if SNAPS
    // A piece appears or vanishes at a frame, rather than flying to or from where it is kept.
    vec3 ones = vec3(1.0, 1.0, 1.0);
    if (min(dot(abs(first.scale), ones), dot(abs(second.scale), ones)) < {{SNAP_BELOW}}) frames.amount = 0.0;
#endif
    return bl_mix_transforms(first, second, frames.amount);
}

bl_Transform bl_faded_transform(highp sampler2D motion, int element, bl_Frames now, bl_Frames before, float weight)
{
    bl_Transform moved = bl_transform_at(motion, element, now);
    if (weight < 1.0) moved = bl_mix_transforms(bl_transform_at(motion, element, before), moved, weight);
    return moved;
}

vec3 bl_pivot(highp sampler2D motion, int element)
{
#if LINKED_PIVOTS
    return bl_row(bl_LINK_ROW + element).xyz;
#else
    return bl_in_range(bl_read(motion, element * bl_PIVOT_TEXELS, 3), bl_PIVOT_BIAS_0, bl_PIVOT_SCALE_0).xyz;
#endif
}

#if SCALE_FRAME
// The axes along which the element stretches.
vec4 bl_scale_frame(highp sampler2D motion, int element)
{
    return normalize(bl_in_range(bl_read(motion, element * bl_PIVOT_TEXELS + bl_PIVOT_OFFSET_1, 4), bl_PIVOT_BIAS_1, bl_PIVOT_SCALE_1));
}

#endif
bl_Vertex bl_carry(highp sampler2D motion, bl_Vertex v, int element, bl_Transform moved)
{
    vec3 pivot = bl_pivot(motion, element);
    v.position -= pivot;
#if SCALE_FRAME
    vec4 axes = bl_scale_frame(motion, element);
    axes.w = -axes.w;
    v.position = bl_rotate(axes, v.position);
    v.normal = bl_rotate(axes, v.normal);
    v.tangent = bl_rotate(axes, v.tangent);
#endif
#if SCALE3
#if SHEAR
    vec3 shear = moved.shear;
#else
    vec3 shear = vec3(0.0, 0.0, 0.0);
#endif
    vec3 x = vec3(moved.scale.x, shear.x, shear.y);
    vec3 y = vec3(shear.x, moved.scale.y, shear.z);
    vec3 z = vec3(shear.y, shear.z, moved.scale.z);
    v.position = x * v.position.x + y * v.position.y + z * v.position.z;
    v.tangent = x * v.tangent.x + y * v.tangent.y + z * v.tangent.z;
    // Normals turn by the cofactors, brought to the size of a rotation.
    vec3 yz = cross(y, z);
    vec3 zx = cross(z, x);
    vec3 xy = cross(x, y);
    float size = sqrt(max(dot(yz, yz) + dot(zx, zx) + dot(xy, xy), 1e-36) / 3.0);
    v.normal = (yz * v.normal.x + zx * v.normal.y + xy * v.normal.z) / (dot(x, yz) < 0.0 ? -size : size);
#elif SCALE
    v.position *= moved.scale;
    v.tangent *= moved.scale;
    v.normal *= moved.scale.x < 0.0 ? -1.0 : 1.0;
#endif
    v.position = pivot + moved.position + bl_rotate(moved.rotation, v.position);
    v.normal = bl_rotate(moved.rotation, v.normal);
    v.tangent = bl_rotate(moved.rotation, v.tangent);
    return v;
}

bl_Vertex bl_follow(highp sampler2D motion, bl_Vertex v, int element, bl_Frames now, bl_Frames before, float weight)
{
    return bl_carry(motion, v, element, bl_faded_transform(motion, element, now, before, weight));
}

bl_Vertex bl_move(highp sampler2D motion, bl_Vertex rest, bl_Data data, bl_Frames now, bl_Frames before, float weight)
{
#if BLENDED
    ivec2 row = bl_influence_row(data);
    float total = 0.0;
    bl_Vertex moved;
#if !SCALE
    // Summing the bones' axes first takes a fifth less time than turning three vectors by each bone.
    vec3 x = vec3(0.0, 0.0, 0.0);
    vec3 y = x;
    vec3 z = x;
    vec3 shift = x;
    for (int slot = 0; slot < row.y && total < 2047.0; ++slot) {
        vec2 influence = bl_influence(motion, data, row.x, slot);
        bl_Transform bone = bl_faded_transform(motion, int(influence.x), now, before, weight);
        vec3 pivot = bl_pivot(motion, int(influence.x));
        float share = influence.y;
        vec4 q = bone.rotation;
        vec3 d = q.xyz * (2.0 * share);
        vec3 own_x = vec3(share - d.y * q.y - d.z * q.z, d.x * q.y + d.z * q.w, d.x * q.z - d.y * q.w);
        vec3 own_y = vec3(d.x * q.y - d.z * q.w, share - d.x * q.x - d.z * q.z, d.y * q.z + d.x * q.w);
        vec3 own_z = vec3(d.x * q.z + d.y * q.w, d.y * q.z - d.x * q.w, share - d.x * q.x - d.y * q.y);
        x += own_x;
        y += own_y;
        z += own_z;
        shift += (pivot + bone.position) * share - own_x * pivot.x - own_y * pivot.y - own_z * pivot.z;
        total += share;
    }
    moved.position = x * rest.position.x + y * rest.position.y + z * rest.position.z + shift;
    moved.normal = x * rest.normal.x + y * rest.normal.y + z * rest.normal.z;
    moved.tangent = x * rest.tangent.x + y * rest.tangent.y + z * rest.tangent.z;
#else
    moved.position = vec3(0.0, 0.0, 0.0);
    moved.normal = moved.position;
    moved.tangent = moved.position;
    for (int slot = 0; slot < row.y && total < 2047.0; ++slot) {
        vec2 influence = bl_influence(motion, data, row.x, slot);
        bl_Vertex one = bl_follow(motion, rest, int(influence.x), now, before, weight);
        moved.position += one.position * influence.y;
        moved.normal += one.normal * influence.y;
        moved.tangent += one.tangent * influence.y;
        total += influence.y;
    }
#endif
    moved.position /= total;
    return bl_settled(rest, moved);
#else
    return bl_settled(rest, bl_follow(motion, rest, bl_index(data.uv[0]), now, before, weight));
#endif
}
