// Written by Boneless; exporting again replaces it. The call to make is boneless_animate. This text is the same for every
// asset of the kind skin_68564318, whose numbers the node supplies.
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

#define bl_WIDTH int(bl_layout(0).x)
#define bl_ROW_SHIFT int(bl_layout(0).y)
#define bl_LAST_ROW int(bl_layout(0).z)
#define bl_FIRST_DATA_UV 1
#define bl_DATA_UVS 1
#define bl_ELEMENTS int(bl_layout(0).w)
#define bl_FRAME_START (int(bl_layout(1).x) * 4096 + int(bl_layout(1).y))
#define bl_FRAME_TEXELS 2
#define bl_FRAME_COUNT_0 4
#define bl_FRAME_BIAS_0 bl_layout(2)
#define bl_FRAME_SCALE_0 bl_layout(3)
#define bl_FRAME_OFFSET_1 1
#define bl_FRAME_COUNT_1 3
#define bl_FRAME_BIAS_1 bl_layout(4)
#define bl_FRAME_SCALE_1 bl_layout(5)
#define bl_PIVOT_TEXELS 1
#define bl_PIVOT_COUNT_0 3
#define bl_PIVOT_BIAS_0 bl_layout(6)
#define bl_PIVOT_SCALE_0 bl_layout(7)
#define bl_INFLUENCES int(bl_layout(1).z)
#define bl_TABLE_START (int(bl_layout(1).w) * 4096 + int(bl_layout(8).x))
#define bl_TABLE_TEXELS int(bl_layout(8).y)
#define bl_TABLE_ROWS int(bl_layout(8).z)
#define bl_OBJECT_UV 2
#define bl_POSE_RANGE bl_layout(9)
#define bl_CLIP_ROW int(bl_layout(8).w)
#define bl_CLIP_COUNT int(bl_layout(10).x)
#define bl_SNAP_BELOW bl_layout(10).y
#define bl_LAYOUT_ROWS 11
#define bl_LINK_ROW 12

// Reads up to four stored numbers. Texels are counted row after row from the top left.

vec4 bl_texel(highp sampler2D motion, int index)
{
    int row = index / bl_WIDTH;
    return texelFetch(motion, ivec2(index - row * bl_WIDTH, row), 0);
}

vec4 bl_read(highp sampler2D motion, int index, int count)
{
    return bl_texel(motion, index);
}

// Metres, right-handed, Y up.
struct bl_Vertex
{
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The mesh's data UV sets: uv[0] is set number bl_FIRST_DATA_UV, and bl_DATA_UVS of them are read.
struct bl_Data
{
    vec2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
vec2 bl_digits(vec2 uv)
{
    return floor(vec2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int bl_index(vec2 uv)
{
    vec2 digits = bl_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

vec3 bl_unit(vec3 direction, vec3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : fallback;
}

vec3 bl_rotate(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct bl_Instance
{
    vec4 play;
    vec4 previous;
    vec3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    vec2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
};

bl_Instance bl_default_instance()
{
    bl_Instance self;
    self.play = vec4(0.0, 0.0, 1.0, 1.0);
    self.previous = vec4(0.0, 0.0, 0.0, 0.0);
    self.trigger = vec3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = vec2(0.0, 0.0);
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float bl_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct bl_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
bl_Frames bl_frames(vec3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, bl_CLIP_COUNT - 1);
    vec4 timing = bl_row(bl_CLIP_ROW + 2 * number);
    vec4 style = bl_row(bl_CLIP_ROW + 2 * number + 1);
    int firstFrame = int(timing.x);
    float intervals = timing.y;
    float duration = timing.z;
    float period = timing.w;

    float elapsed = play.z == 0.0 ? play.y : (time - play.y) * play.z;
    float seconds = clamp(elapsed, 0.0, duration);
    if (play.z != 0.0 && duration > 0.0) {
        if (style.x == 0.0) seconds = fract(elapsed / period) * period;
        if (style.x == 2.0) seconds = duration - abs(fract(elapsed / (2.0 * duration)) * 2.0 - 1.0) * duration;
    }

    bl_Frames frames;
    if (seconds >= duration) {
        // A loop whose last frame does not repeat its first spends one more step getting there.
        frames.first = firstFrame + int(intervals);
        frames.second = firstFrame;
        frames.amount = (seconds - duration) / max(period - duration, 1e-9);
    } else {
        // Frames lie evenly from each knot to the next. Two knots at one time are a jump.
        int low = int(style.z);
        int high = int(style.w);
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (seconds < bl_row(middle).xy.x) high = middle;
            else low = middle;
        }
        vec2 knot = bl_row(low).xy;
        vec2 reach = bl_row(high).xy - knot;
        float frame = knot.y + reach.y * clamp((seconds - knot.x) / max(reach.x, 1e-9), 0.0, 1.0);
        float whole = min(floor(frame + 0.001), intervals);
        frames.first = firstFrame + int(whole);
        frames.second = firstFrame + int(min(whole + 1.0, intervals));
        frames.amount = max(frame - whole, 0.0);
    }
    frames.amount *= 1.0 - style.y;
    return frames;
}

// The moved vertex, with unit directions where the bake animates them.
bl_Vertex bl_settled(bl_Vertex rest, bl_Vertex moved)
{
    rest.position = moved.position;
    rest.normal = bl_unit(moved.normal, rest.normal);
    rest.tangent = bl_unit(moved.tangent, rest.tangent);
    return rest;
}

// The first texel of the vertex's bones, heaviest first, and how many to use at most. A LOD that keeps only one to
// three adds that many table lengths to its rows' numbers.
ivec2 bl_influence_row(bl_Data data)
{
    int index = bl_index(data.uv[0]);
    int kept = int((float(index) + 0.5) / float(bl_TABLE_ROWS));
    return ivec2(bl_TABLE_START + (index - kept * bl_TABLE_ROWS) * bl_TABLE_TEXELS, kept > 0 ? kept : bl_INFLUENCES);
}

// A bone and its weight. A row's weights add up to 2047.
vec2 bl_influence(highp sampler2D motion, bl_Data data, int row, int slot)
{
    vec4 pairs = bl_texel(motion, row + slot / 2);
    return (slot & 1) == 0 ? pairs.xy : pairs.zw;
}

// Motion stored for each bone or piece: about its pivot, a stretch, then a rotation, then a move.

struct bl_Transform
{
    vec4 rotation;
    vec3 position;
};

bl_Transform bl_transform_frame(highp sampler2D motion, int element, int frame)
{
    int texel = bl_FRAME_START + (frame * bl_ELEMENTS + element) * bl_FRAME_TEXELS;
    bl_Transform result;
    result.rotation = bl_FRAME_BIAS_0 + bl_FRAME_SCALE_0 * bl_read(motion, texel, 4);
    vec4 place = bl_FRAME_BIAS_1 + bl_FRAME_SCALE_1 * bl_read(motion, texel + bl_FRAME_OFFSET_1, bl_FRAME_COUNT_1);
    result.position = place.xyz;
    return result;
}

bl_Transform bl_mix_transforms(bl_Transform a, bl_Transform b, float amount)
{
    a.rotation = normalize(mix(a.rotation, dot(a.rotation, b.rotation) < 0.0 ? -b.rotation : b.rotation, amount));
    a.position = mix(a.position, b.position, amount);
    return a;
}

bl_Transform bl_transform_at(highp sampler2D motion, int element, bl_Frames frames)
{
    bl_Transform first = bl_transform_frame(motion, element, frames.first);
    bl_Transform second = bl_transform_frame(motion, element, frames.second);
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
    return (bl_PIVOT_BIAS_0 + bl_PIVOT_SCALE_0 * bl_read(motion, element * bl_PIVOT_TEXELS, 3)).xyz;
}

bl_Vertex bl_carry(highp sampler2D motion, bl_Vertex v, int element, bl_Transform moved)
{
    vec3 pivot = bl_pivot(motion, element);
    v.position -= pivot;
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
    ivec2 row = bl_influence_row(data);
    float total = 0.0;
    bl_Vertex moved;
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
    moved.position /= total;
    return bl_settled(rest, moved);
}

// The algebra of a joint's pose, whether in the model's space or in its parent's.

struct bl_Joint
{
    vec4 rotation;
    vec3 place;
    float scale;
};

vec4 bl_product(vec4 outer, vec4 inner)
{
    return vec4(inner.xyz * outer.w + outer.xyz * inner.w + cross(outer.xyz, inner.xyz), outer.w * inner.w - dot(outer.xyz, inner.xyz));
}

vec4 bl_reversed(vec4 rotation)
{
    return vec4(-rotation.xyz, rotation.w);
}

vec4 bl_slerp(vec4 a, vec4 b, float amount)
{
    float cosine = dot(a, b);
    float angle = max(acos(min(abs(cosine), 1.0)), 0.1);
    return normalize(a * sin((1.0 - amount) * angle) + b * (cosine < 0.0 ? -sin(amount * angle) : sin(amount * angle)));
}

vec3 bl_along(bl_Joint joint, vec3 v)
{
    return bl_rotate(joint.rotation, v) * joint.scale;
}

bl_Joint bl_composed(bl_Joint outer, bl_Joint inner)
{
    inner.place = outer.place + bl_along(outer, inner.place);
    inner.rotation = bl_product(outer.rotation, inner.rotation);
    inner.scale *= outer.scale;
    return inner;
}

// `inner` as `outer` sees it. Where that has shrunk to nothing, so has the result.
bl_Joint bl_relative(bl_Joint outer, bl_Joint inner)
{
    bl_Joint back;
    back.rotation = bl_reversed(outer.rotation);
    back.place = vec3(0.0, 0.0, 0.0);
    inner.place -= outer.place;
    back.scale = abs(outer.scale) > 1e-4 ? 1.0 / outer.scale : 0.0;
    return bl_composed(back, inner);
}

bl_Joint bl_blended(bl_Joint a, bl_Joint b, float amount)
{
    vec4 rotation = bl_slerp(a.rotation, b.rotation, amount);
    a.scale = mix(a.scale, b.scale, amount);
    a.rotation = rotation;
    a.place = mix(a.place, b.place, amount);
    return a;
}

// Adds a share of the way from `start` to `now`.
bl_Joint bl_added(bl_Joint joint, bl_Joint start, bl_Joint now, float amount)
{
    bl_Joint sum = bl_blended(joint, bl_composed(joint, bl_relative(start, now)), amount);
    sum.place = joint.place + (now.place - start.place) * amount;
    return sum;
}

// The pass that poses each instance's bones ahead of its vertices. It blends them joint by joint, as a skeleton does.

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
    joint.scale = 1.0;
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
    bl_Vertex moved;
    moved.position = vec3(dot(x, place), dot(y, place), dot(z, place));
    moved.tangent = vec3(dot(x.xyz, rest.tangent), dot(y.xyz, rest.tangent), dot(z.xyz, rest.tangent));
    moved.normal = vec3(dot(x.xyz, rest.normal), dot(y.xyz, rest.normal), dot(z.xyz, rest.normal));
    return bl_settled(rest, moved);
}

// For a host that cannot leave hidden objects out of the mesh. `hidden` holds a bit for each, 16 in a component.
bool bl_is_object_hidden(vec2 uv, vec4 hidden)
{
    uint number = uint(uv.x + 0.5);
    vec2 pair = number < 32u ? hidden.xy : hidden.zw;
    return ((uint(((number & 16u) == 0u ? pair.x : pair.y) + 0.5) >> (number & 15u)) & 1u) != 0u;
}

bl_Vertex bl_animate_either(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, bool isPosed, int pose, float time)
{
    bl_Frames now = bl_frames(self.play.xyz, time);
    bl_Frames before = bl_frames(self.previous.xyz, time);
    float weight = bl_fade(self.play.w, self.previous.w, time);
    if (isPosed) v = bl_move_posed(motion, v, data, pose);
    else v = bl_move(motion, v, data, now, before, weight);
    return v;
}

// For bones that bl_pose_bone() has posed already, and that bl_posed_row() finds by `pose`.
bl_Vertex bl_animate_posed(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, int pose, float time)
{
    return bl_animate_either(motion, v, data, self, true, pose, time);
}

// Needs no other pass. It depends on its arguments alone, so call it again for shadows and motion vectors.
bl_Vertex bl_animate_instance(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, float time)
{
    return bl_animate_either(motion, v, data, self, false, 0, time);
}

// The same, for an instance that only plays clips.
bl_Vertex bl_animate(highp sampler2D motion, bl_Vertex rest, bl_Data data, vec4 play, vec4 previous, float time)
{
    bl_Instance self = bl_default_instance();
    self.play = play;
    self.previous = previous;
    return bl_animate_instance(motion, rest, data, self, time);
}

uniform highp sampler2D boneless_motion : filter_nearest, repeat_disable;
uniform float boneless_time = 0.0;
// Each instance has a record of boneless_stride numbers, which the node writes: play, previous, trigger, seed, the
// parameters, then two for each layer's mask.
uniform highp sampler2D boneless_records : filter_nearest, repeat_disable;
uniform int boneless_stride = 0;
uniform int boneless_layer = 0;

vec4 bl_record_texel(int record, int offset)
{
    int texel = (record * boneless_stride + offset) >> 2;
    return texelFetch(boneless_records, ivec2(texel & 2047, texel >> 11), 0);
}

float bl_record(int record, int offset)
{
    return dot(bl_record_texel(record, offset), vec4(equal(ivec4(offset & 3), ivec4(0, 1, 2, 3))));
}

vec4 bl_record4(int record, int offset)
{
    return vec4(bl_record(record, offset), bl_record(record, offset + 1), bl_record(record, offset + 2), bl_record(record, offset + 3));
}

// `place` is the instance's position in the world, which stands in for a seed of 0.
bl_Instance bl_instance_of(int record, vec3 place)
{
    bl_Instance self = bl_default_instance();
    self.play = bl_record_texel(record, 0);
    self.previous = bl_record_texel(record, 4);
    return self;
}

// The index that the node's calls take. INSTANCE_ID is not that, since a crowd is drawn in several batches.
int boneless_index(vec4 instance_custom)
{
    return int(instance_custom.x + 1024.0 * instance_custom.y);
}

// `engine_time` is TIME. Godot also keeps the shadows of omni and spot lights from frame to frame, unless vertex() names it.
bl_Vertex boneless_animate(bl_Vertex rest, bl_Data data, bl_Instance self, vec4 instance_custom, float engine_time)
{
    bool is_before = false;
    if (boneless_moments > 1) {
        uvec4 bytes = uvec4(texelFetch(boneless_clock, ivec2(0, 0), 0) * 255.0 + 0.5) << uvec4(0u, 8u, 16u, 24u);
        is_before = floatBitsToUint(engine_time) != (bytes.x | bytes.y | bytes.z | bytes.w);
    }
    float time = is_before ? boneless_time_before : boneless_time;
#ifdef BONELESS_POSED
    int pose = int(instance_custom.z + 1024.0 * instance_custom.w) * boneless_moments + int(is_before);
    return bl_animate_posed(boneless_motion, rest, data, self, pose, time);
#else
    return bl_animate_instance(boneless_motion, rest, data, self, time);
#endif
}

#endif
