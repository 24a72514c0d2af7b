// The pass that poses each instance's bones ahead of its vertices. It blends them joint by joint, as a skeleton does.

#if TYPES
// A clip that plays over the others.
//   play    (clip, start time, speed, 1 if it adds what has changed since its first frame)
//   weight  (before the fade, after it, start time of the fade, its length)
//   joints  the first that it moves, and one past the last
struct bl_Layer
{
    vec4 play;
    vec4 weight;
    vec2 joints;
};

// `play` and `previous` are as in bl_Instance.
struct bl_Mix
{
    vec4 play;
    vec4 previous;
    bl_Layer lower;
    bl_Layer upper;
};

// Rows: a moved point's X is dot(x, vec4(point, 1.0)).
struct bl_Matrix
{
    vec4 x;
    vec4 y;
    vec4 z;
};

#endif
bl_Mix bl_plain_mix(vec4 play, vec4 previous)
{
    bl_Layer none;
    none.play = vec4(0.0, 0.0, 0.0, 0.0);
    none.weight = none.play;
    none.joints = vec2(0.0, 0.0);
    bl_Mix result;
    result.play = play;
    result.previous = previous;
    result.lower = none;
    result.upper = none;
    return result;
}

// The most that the first three numbers of a bl_Matrix's row reach, and the most that its fourth does.
vec2 bl_pose_range()
{
    return bl_POSE_RANGE.xy;
}

// A bone's link is where its joint rests, and then its parent + 1, plus 512 times its joint's number.
vec4 bl_link(int element)
{
    return bl_row(bl_LINK_ROW + element);
}

int bl_parent(vec4 link)
{
    return (int(link.w) & 511) - 1;
}

bl_Joint bl_joint_at(highp sampler2D motion, int element, bl_Frames frames)
{
    bl_Transform moved = bl_transform_at(motion, element, frames);
    bl_Vertex probe;
    probe.position = bl_link(element).xyz;
    probe.normal = vec3(0.0, 1.0, 0.0);
    probe.tangent = vec3(1.0, 0.0, 0.0);
    bl_Joint joint;
    joint.rotation = moved.rotation;
    joint.place = bl_carry(motion, probe, element, moved).position;
#if SCALE_FRAME
    joint.rotation = bl_product(moved.rotation, bl_reversed(bl_scale_frame(motion, element)));
#endif
#if SCALE3
    joint.x = bl_carry(motion, probe, element, moved).tangent;
    probe.tangent = vec3(0.0, 1.0, 0.0);
    joint.y = bl_carry(motion, probe, element, moved).tangent;
    probe.tangent = vec3(0.0, 0.0, 1.0);
    joint.z = bl_carry(motion, probe, element, moved).tangent;
#elif SCALE
    joint.scale = moved.scale.x;
#else
    joint.scale = 1.0;
#endif
    return joint;
}

bl_Joint bl_local_joint(highp sampler2D motion, int element, bl_Frames frames)
{
    int parent = bl_parent(bl_link(element));
    bl_Joint joint = bl_joint_at(motion, element, frames);
    if (parent >= 0) joint = bl_relative(bl_joint_at(motion, parent, frames), joint);
    return joint;
}

float bl_layer_weight(bl_Layer layer, float time)
{
    return layer.weight.w > 0.0 ? mix(layer.weight.x, layer.weight.y, bl_fade(layer.weight.z, layer.weight.w, time)) : layer.weight.y;
}

bl_Joint bl_layered(highp sampler2D motion, int element, bl_Joint joint, bl_Layer layer, float time)
{
    float amount = bl_layer_weight(layer, time);
    float number = floor(bl_link(element).w / 512.0);
    if (amount > 0.0 && number >= layer.joints.x && number < layer.joints.y) {
        bl_Joint own = bl_local_joint(motion, element, bl_frames(layer.play.xyz, time));
        if (layer.play.w > 0.0) joint = bl_added(joint, bl_local_joint(motion, element, bl_frames(vec3(layer.play.x, 0.0, 0.0), time)), own, amount);
        else joint = bl_blended(joint, own, amount);
    }
    return joint;
}

bl_Matrix bl_pose_bone(highp sampler2D motion, int element, bl_Mix blend, float time)
{
    bl_Frames now = bl_frames(blend.play.xyz, time);
    bl_Joint posed = bl_joint_at(motion, element, now);
    float weight = bl_fade(blend.play.w, blend.previous.w, time);
    bool hasLayers = bl_layer_weight(blend.lower, time) > 0.0 || bl_layer_weight(blend.upper, time) > 0.0;
    if (weight < 1.0 || hasLayers) {
        bl_Frames before = bl_frames(blend.previous.xyz, time);
        bl_Joint own_now = posed;
        bl_Joint own_before = bl_joint_at(motion, element, before);
        int bone = element;
        while (bone >= 0) {
            int parent = bl_parent(bl_link(bone));
            bl_Joint local_now = own_now;
            bl_Joint local_before = own_before;
            if (parent >= 0) {
                own_now = bl_joint_at(motion, parent, now);
                own_before = bl_joint_at(motion, parent, before);
                local_now = bl_relative(own_now, local_now);
                local_before = bl_relative(own_before, local_before);
            }
            bl_Joint joint = bl_blended(local_before, local_now, weight);
            if (hasLayers) joint = bl_layered(motion, bone, bl_layered(motion, bone, joint, blend.lower, time), blend.upper, time);
            if (bone == element) posed = joint;
            else posed = bl_composed(joint, posed);
            bone = parent;
        }
    }
    vec3 x = bl_along(posed, vec3(1.0, 0.0, 0.0));
    vec3 y = bl_along(posed, vec3(0.0, 1.0, 0.0));
    vec3 z = bl_along(posed, vec3(0.0, 0.0, 1.0));
    vec3 shift = posed.place - bl_along(posed, bl_link(element).xyz);
    bl_Matrix result;
    result.x = vec4(x.x, y.x, z.x, shift.x);
    result.y = vec4(x.y, y.y, z.y, shift.y);
    result.z = vec4(x.z, y.z, z.z, shift.z);
    return result;
}

bl_Vertex bl_move_posed(highp sampler2D motion, bl_Vertex rest, bl_Data data, int pose)
{
#if BLENDED
    ivec2 row = bl_influence_row(data);
    float total = 0.0;
    vec4 x = vec4(0.0, 0.0, 0.0, 0.0);
    vec4 y = x;
    vec4 z = x;
    for (int slot = 0; slot < row.y && total < 2047.0; ++slot) {
        vec2 influence = bl_influence(motion, data, row.x, slot);
        x += bl_posed_row(pose, int(influence.x), 0) * influence.y;
        y += bl_posed_row(pose, int(influence.x), 1) * influence.y;
        z += bl_posed_row(pose, int(influence.x), 2) * influence.y;
        total += influence.y;
    }
    vec4 place = vec4(rest.position, 1.0) / total;
#else
    int element = bl_index(data.uv[0]);
    vec4 x = bl_posed_row(pose, element, 0);
    vec4 y = bl_posed_row(pose, element, 1);
    vec4 z = bl_posed_row(pose, element, 2);
    vec4 place = vec4(rest.position, 1.0);
#endif
    bl_Vertex moved;
    moved.position = vec3(dot(x, place), dot(y, place), dot(z, place));
    moved.tangent = vec3(dot(x.xyz, rest.tangent), dot(y.xyz, rest.tangent), dot(z.xyz, rest.tangent));
#if SCALE3
    // Normals turn by the cofactors.
    vec3 yz = cross(y.xyz, z.xyz);
    moved.normal = vec3(dot(yz, rest.normal), dot(cross(z.xyz, x.xyz), rest.normal), dot(cross(x.xyz, y.xyz), rest.normal)) * (dot(x.xyz, yz) < 0.0 ? -1.0 : 1.0);
#else
    moved.normal = vec3(dot(x.xyz, rest.normal), dot(y.xyz, rest.normal), dot(z.xyz, rest.normal));
#endif
    return bl_settled(rest, moved);
}
