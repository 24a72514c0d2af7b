// Written by Boneless; exporting again replaces it. The call to make is worm_animate_instance.
#ifndef worm_INCLUDED
#define worm_INCLUDED

#define worm_WIDTH 12
#define worm_FIRST_DATA_UV 1
#define worm_DATA_UVS 2
#define worm_ELEMENTS 8
#define worm_FRAME_START 16
#define worm_FRAME_TEXELS 4
#define worm_FRAME_COUNT_0 4
#define worm_FRAME_BIAS_0 vec4(0.0, 0.0, 0.0, 0.86532396)
#define worm_FRAME_SCALE_0 vec4(7.64802e-06, 0.0, 0.0, 2.0550247e-06)
#define worm_FRAME_OFFSET_1 2
#define worm_FRAME_COUNT_1 3
#define worm_FRAME_BIAS_1 vec4(0.0, -0.24420266, 0.0, 0.0)
#define worm_FRAME_SCALE_1 vec4(0.0, 3.7263505e-06, 1.5676862e-05, 1.0)
#define worm_PIVOT_TEXELS 2
#define worm_PIVOT_COUNT_0 3
#define worm_PIVOT_BIAS_0 vec4(-0.0, 0.0, -0.0, 0.0)
#define worm_PIVOT_SCALE_0 vec4(0.0, 2.6703288e-05, 0.0, 1.0)
#define worm_INFLUENCES 2
#define worm_CLIP_COUNT 1
const vec4 worm_CLIP_TIMING[1] = vec4[1](
    vec4(0.0, 3.0, 0.3, 0.3)
);
const vec2 worm_CLIP_STYLE[1] = vec2[1](
    vec2(1.0, 0.0)
);

// Reads up to four stored numbers. Texels are counted row after row from the top left.

vec4 worm_texel(highp sampler2D motion, int index)
{
    int row = index / worm_WIDTH;
    return texelFetch(motion, ivec2(index - row * worm_WIDTH, row), 0);
}

// Two 16-bit numbers, low byte first.
vec2 worm_pair(highp sampler2D motion, int index)
{
    vec4 bytes = floor(worm_texel(motion, index) * 255.0 + 0.5);
    return bytes.xz + bytes.yw * 256.0;
}

vec4 worm_read(highp sampler2D motion, int index, int count)
{
    vec4 values = vec4(worm_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = worm_pair(motion, index + 1);
    return values;
}

// Metres, right-handed, Y up.
struct worm_Vertex
{
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The mesh's data UV sets: uv[0] is set number worm_FIRST_DATA_UV, and worm_DATA_UVS of them are read.
struct worm_Data
{
    vec2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
vec2 worm_digits(vec2 uv)
{
    return floor(vec2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int worm_index(vec2 uv)
{
    vec2 digits = worm_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

vec3 worm_unit(vec3 direction, vec3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : fallback;
}

vec3 worm_rotate(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct worm_Instance
{
    vec4 play;
    vec4 previous;
    vec3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    vec2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
};

worm_Instance worm_default_instance()
{
    worm_Instance self;
    self.play = vec4(0.0, 0.0, 1.0, 1.0);
    self.previous = vec4(0.0, 0.0, 0.0, 0.0);
    self.trigger = vec3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = vec2(0.0, 0.0);
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float worm_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct worm_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
worm_Frames worm_frames(vec3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, worm_CLIP_COUNT - 1);
    vec4 timing = worm_CLIP_TIMING[number];
    vec2 style = worm_CLIP_STYLE[number];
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

    worm_Frames frames;
    if (seconds >= duration) {
        // A loop whose last frame does not repeat its first spends one more step getting there.
        frames.first = firstFrame + int(intervals);
        frames.second = firstFrame;
        frames.amount = (seconds - duration) / max(period - duration, 1e-9);
    } else {
        float frame = seconds / duration * intervals;
        float whole = min(floor(frame + 0.001), intervals);
        frames.first = firstFrame + int(whole);
        frames.second = firstFrame + int(min(whole + 1.0, intervals));
        frames.amount = max(frame - whole, 0.0);
    }
    frames.amount *= 1.0 - style.y;
    return frames;
}

// The moved vertex, with unit directions where the bake animates them.
worm_Vertex worm_settled(worm_Vertex rest, worm_Vertex moved)
{
    rest.position = moved.position;
    rest.normal = worm_unit(moved.normal, rest.normal);
    rest.tangent = worm_unit(moved.tangent, rest.tangent);
    return rest;
}

// The first texel of the vertex's bones, heaviest first, and how many to use at most. A LOD that keeps only one to
// three adds that many table lengths to its rows' numbers.
ivec2 worm_influence_row(worm_Data data)
{
    return ivec2(0, worm_INFLUENCES);
}

// A bone and its weight. A row's weights add up to 2047.
vec2 worm_influence(highp sampler2D motion, worm_Data data, int row, int slot)
{
    return worm_digits(data.uv[slot]);
}

// Motion stored for each bone or piece: about its pivot, a stretch, then a rotation, then a move.

struct worm_Transform
{
    vec4 rotation;
    vec3 position;
};

worm_Transform worm_transform_frame(highp sampler2D motion, int element, int frame)
{
    int texel = worm_FRAME_START + (frame * worm_ELEMENTS + element) * worm_FRAME_TEXELS;
    worm_Transform result;
    result.rotation = worm_FRAME_BIAS_0 + worm_FRAME_SCALE_0 * worm_read(motion, texel, 4);
    vec4 place = worm_FRAME_BIAS_1 + worm_FRAME_SCALE_1 * worm_read(motion, texel + worm_FRAME_OFFSET_1, worm_FRAME_COUNT_1);
    result.position = place.xyz;
    return result;
}

worm_Transform worm_mix_transforms(worm_Transform a, worm_Transform b, float amount)
{
    a.rotation = normalize(mix(a.rotation, dot(a.rotation, b.rotation) < 0.0 ? -b.rotation : b.rotation, amount));
    a.position = mix(a.position, b.position, amount);
    return a;
}

worm_Transform worm_transform_at(highp sampler2D motion, int element, worm_Frames frames)
{
    worm_Transform first = worm_transform_frame(motion, element, frames.first);
    worm_Transform second = worm_transform_frame(motion, element, frames.second);
    return worm_mix_transforms(first, second, frames.amount);
}

worm_Transform worm_faded_transform(highp sampler2D motion, int element, worm_Frames now, worm_Frames before, float weight)
{
    worm_Transform moved = worm_transform_at(motion, element, now);
    if (weight < 1.0) moved = worm_mix_transforms(worm_transform_at(motion, element, before), moved, weight);
    return moved;
}

vec3 worm_pivot(highp sampler2D motion, int element)
{
    return (worm_PIVOT_BIAS_0 + worm_PIVOT_SCALE_0 * worm_read(motion, element * worm_PIVOT_TEXELS, 3)).xyz;
}

worm_Vertex worm_carry(highp sampler2D motion, worm_Vertex v, int element, worm_Transform moved)
{
    vec3 pivot = worm_pivot(motion, element);
    v.position -= pivot;
    v.position = pivot + moved.position + worm_rotate(moved.rotation, v.position);
    v.normal = worm_rotate(moved.rotation, v.normal);
    v.tangent = worm_rotate(moved.rotation, v.tangent);
    return v;
}

worm_Vertex worm_follow(highp sampler2D motion, worm_Vertex v, int element, worm_Frames now, worm_Frames before, float weight)
{
    return worm_carry(motion, v, element, worm_faded_transform(motion, element, now, before, weight));
}

worm_Vertex worm_move(highp sampler2D motion, worm_Vertex rest, worm_Data data, worm_Frames now, worm_Frames before, float weight)
{
    ivec2 row = worm_influence_row(data);
    float total = 0.0;
    worm_Vertex moved;
    // Summing the bones' axes first takes a fifth less time than turning three vectors by each bone.
    vec3 x = vec3(0.0, 0.0, 0.0);
    vec3 y = x;
    vec3 z = x;
    vec3 shift = x;
    for (int slot = 0; slot < row.y && total < 2047.0; ++slot) {
        vec2 influence = worm_influence(motion, data, row.x, slot);
        worm_Transform bone = worm_faded_transform(motion, int(influence.x), now, before, weight);
        vec3 pivot = worm_pivot(motion, int(influence.x));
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
    return worm_settled(rest, moved);
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
worm_Vertex worm_animate_instance(highp sampler2D motion, worm_Vertex v, worm_Data data, worm_Instance self, float time)
{
    worm_Frames now = worm_frames(self.play.xyz, time);
    worm_Frames before = worm_frames(self.previous.xyz, time);
    float weight = worm_fade(self.play.w, self.previous.w, time);
    v = worm_move(motion, v, data, now, before, weight);
    return v;
}

// The same, for an instance that only plays clips.
worm_Vertex worm_animate(highp sampler2D motion, worm_Vertex rest, worm_Data data, vec4 play, vec4 previous, float time)
{
    worm_Instance self = worm_default_instance();
    self.play = play;
    self.previous = previous;
    return worm_animate_instance(motion, rest, data, self, time);
}


#endif
