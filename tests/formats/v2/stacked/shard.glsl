// Written by Boneless; exporting again replaces it. The call to make is shard_animate_instance.
#ifndef shard_INCLUDED
#define shard_INCLUDED

#define shard_WIDTH 4
#define shard_FIRST_DATA_UV 1
#define shard_DATA_UVS 2
#define shard_ELEMENTS 1
#define shard_FRAME_START 2
#define shard_FRAME_TEXELS 4
#define shard_FRAME_COUNT_0 4
#define shard_FRAME_BIAS_0 vec4(0.0, 0.0, 0.0, 0.70710677)
#define shard_FRAME_SCALE_0 vec4(0.0, 0.0, 1.0789758e-05, 4.4692642e-06)
#define shard_FRAME_OFFSET_1 2
#define shard_FRAME_COUNT_1 4
#define shard_FRAME_BIAS_1 vec4(0.0, 0.0, 0.0, 1.0)
#define shard_FRAME_SCALE_1 vec4(3.8147555e-05, 0.0, 0.0, 1.5259022e-05)
#define shard_PIVOT_TEXELS 2
#define shard_PIVOT_COUNT_0 3
#define shard_PIVOT_BIAS_0 vec4(-0.0, 0.0, -0.0, 0.0)
#define shard_PIVOT_SCALE_0 vec4(0.0, 0.0, 0.0, 1.0)
#define shard_INFLUENCES 1
#define shard_CLIP_COUNT 1
const vec4 shard_CLIP_TIMING[1] = vec4[1](
    vec4(0.0, 1.0, 0.033333335, 0.033333335)
);
const vec2 shard_CLIP_STYLE[1] = vec2[1](
    vec2(1.0, 0.0)
);
#define shard_PAINT_UV 1
#define shard_DIGITS 2
#define shard_ZONE_DIGIT 0
#define shard_PART_shard 1
#define shard_PARAMETERS 1
#define shard_PARAMETER_push 0
#define shard_TRIGGER_rest 0

// Reads up to four stored numbers. Texels are counted row after row from the top left.

vec4 shard_texel(highp sampler2D motion, int index)
{
    int row = index / shard_WIDTH;
    return texelFetch(motion, ivec2(index - row * shard_WIDTH, row), 0);
}

// Two 16-bit numbers, low byte first.
vec2 shard_pair(highp sampler2D motion, int index)
{
    vec4 bytes = floor(shard_texel(motion, index) * 255.0 + 0.5);
    return bytes.xz + bytes.yw * 256.0;
}

vec4 shard_read(highp sampler2D motion, int index, int count)
{
    vec4 values = vec4(shard_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = shard_pair(motion, index + 1);
    return values;
}

// Metres, right-handed, Y up.
struct shard_Vertex
{
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The mesh's data UV sets: uv[0] is set number shard_FIRST_DATA_UV, and shard_DATA_UVS of them are read.
struct shard_Data
{
    vec2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
vec2 shard_digits(vec2 uv)
{
    return floor(vec2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int shard_index(vec2 uv)
{
    vec2 digits = shard_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

vec3 shard_unit(vec3 direction, vec3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : fallback;
}

vec3 shard_rotate(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct shard_Instance
{
    vec4 play;
    vec4 previous;
    vec3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    vec2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
    float parameters[shard_PARAMETERS];
};

shard_Instance shard_default_instance()
{
    shard_Instance self;
    self.play = vec4(0.0, 0.0, 1.0, 1.0);
    self.previous = vec4(0.0, 0.0, 0.0, 0.0);
    self.trigger = vec3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = vec2(0.0, 0.0);
    self.parameters[shard_PARAMETER_push] = 0.0;
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float shard_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct shard_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
shard_Frames shard_frames(vec3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, shard_CLIP_COUNT - 1);
    vec4 timing = shard_CLIP_TIMING[number];
    vec2 style = shard_CLIP_STYLE[number];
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

    shard_Frames frames;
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

// Motion stored for each bone or piece: about its pivot, a stretch, then a rotation, then a move.

struct shard_Transform
{
    vec4 rotation;
    vec3 position;
    vec3 scale;
};

shard_Transform shard_transform_frame(highp sampler2D motion, int element, int frame)
{
    int texel = shard_FRAME_START + (frame * shard_ELEMENTS + element) * shard_FRAME_TEXELS;
    shard_Transform result;
    result.rotation = shard_FRAME_BIAS_0 + shard_FRAME_SCALE_0 * shard_read(motion, texel, 4);
    vec4 place = shard_FRAME_BIAS_1 + shard_FRAME_SCALE_1 * shard_read(motion, texel + shard_FRAME_OFFSET_1, shard_FRAME_COUNT_1);
    result.position = place.xyz;
    result.scale = place.www;
    return result;
}

shard_Transform shard_mix_transforms(shard_Transform a, shard_Transform b, float amount)
{
    a.rotation = normalize(mix(a.rotation, dot(a.rotation, b.rotation) < 0.0 ? -b.rotation : b.rotation, amount));
    a.position = mix(a.position, b.position, amount);
    a.scale = mix(a.scale, b.scale, amount);
    return a;
}

shard_Transform shard_transform_at(highp sampler2D motion, int element, shard_Frames frames)
{
    shard_Transform first = shard_transform_frame(motion, element, frames.first);
    shard_Transform second = shard_transform_frame(motion, element, frames.second);
    // A piece appears or vanishes at a frame, rather than flying to or from where it is kept.
    vec3 ones = vec3(1.0, 1.0, 1.0);
    if (min(dot(abs(first.scale), ones), dot(abs(second.scale), ones)) < 1e-5) frames.amount = 0.0;
    return shard_mix_transforms(first, second, frames.amount);
}

shard_Transform shard_faded_transform(highp sampler2D motion, int element, shard_Frames now, shard_Frames before, float weight)
{
    shard_Transform moved = shard_transform_at(motion, element, now);
    if (weight < 1.0) moved = shard_mix_transforms(shard_transform_at(motion, element, before), moved, weight);
    return moved;
}

vec3 shard_pivot(highp sampler2D motion, int element)
{
    return (shard_PIVOT_BIAS_0 + shard_PIVOT_SCALE_0 * shard_read(motion, element * shard_PIVOT_TEXELS, 3)).xyz;
}

shard_Vertex shard_follow(highp sampler2D motion, shard_Vertex v, int element, shard_Frames now, shard_Frames before, float weight)
{
    shard_Transform moved = shard_faded_transform(motion, element, now, before, weight);
    vec3 pivot = shard_pivot(motion, element);
    v.position -= pivot;
    v.position *= moved.scale;
    v.tangent *= moved.scale;
    v.normal *= moved.scale.x < 0.0 ? -1.0 : 1.0;
    v.position = pivot + moved.position + shard_rotate(moved.rotation, v.position);
    v.normal = shard_rotate(moved.rotation, v.normal);
    v.tangent = shard_rotate(moved.rotation, v.tangent);
    return v;
}

shard_Vertex shard_move(highp sampler2D motion, shard_Vertex rest, shard_Data data, shard_Frames now, shard_Frames before, float weight)
{
    shard_Vertex moved = shard_follow(motion, rest, shard_index(data.uv[0]), now, before, weight);
    rest.position = moved.position;
    rest.normal = shard_unit(moved.normal, rest.normal);
    rest.tangent = shard_unit(moved.tangent, rest.tangent);
    return rest;
}

// What was painted on a vertex, as whole numbers from 0 to 2047.
struct shard_Paint
{
    float digit[shard_DIGITS];
};

shard_Paint shard_paint(highp sampler2D motion, shard_Data data)
{
    shard_Paint paint;
    for (int index = 0; index < shard_DIGITS; ++index) {
        vec2 pair = shard_digits(data.uv[shard_PAINT_UV + index / 2]);
        paint.digit[index] = (index & 1) == 0 ? pair.x : pair.y;
    }
    return paint;
}

// Signals that drive the parts. A wave runs from -1 to 1 and back in each cycle.

// A parameter within its range. Vertices with a later phase follow it later, but all arrive at its ends together.
float shard_parameter(float value, float least, float most, float delay, float phase)
{
    return clamp(value + delay * (value - least - phase * (most - least)), least, most);
}

// How a vertex is held by one part.
struct shard_Grip
{
    vec3 pivot;
    float weight;
    float phase;
};

// `weight` is a digit: 2047 is full.
shard_Grip shard_grip(vec3 pivot, float weight)
{
    shard_Grip grip;
    grip.pivot = pivot;
    grip.weight = weight / 2047.0;
    grip.phase = 0.0;
    return grip;
}

shard_Vertex shard_slide(shard_Vertex v, shard_Grip grip, vec3 axis, float metres)
{
    v.position += axis * (metres * grip.weight);
    return v;
}

// Children come before their parents, and every pivot and axis is in the rest pose.
shard_Vertex shard_move_parts(highp sampler2D motion, shard_Vertex v, shard_Paint paint, shard_Instance self, float time)
{
    if (int(paint.digit[1]) == shard_PART_shard) {
        shard_Grip grip = shard_grip(vec3(0.0, 0.0, 0.0), 2047.0);
        v = shard_slide(v, grip, vec3(0.0, 0.0, 1.0), 0.5 * shard_parameter(self.parameters[shard_PARAMETER_push], 0.0, 1.0, 0.0, grip.phase));
    }
    return v;
}

// `hidden` holds the bits of zones 0 to 15 and 16 to 31, since one float cannot hold 32.
bool shard_is_hidden(float zone, vec2 hidden)
{
    uint bits = uint(hidden.x + 0.5) | (uint(hidden.y + 0.5) << 16u);
    return ((bits >> uint(zone)) & 1u) != 0u;
}

// Passes `offset` on, unless the vertex's zone is hidden: then it takes the vertex to the origin, where its triangles
// have no area. Use it to stack the zones on an effect of your own.
vec3 shard_cull_offset(highp sampler2D motion, shard_Data data, vec2 hidden, vec3 position, vec3 offset)
{
    return shard_is_hidden(shard_paint(motion, data).digit[shard_ZONE_DIGIT], hidden) ? -position : offset;
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
shard_Vertex shard_animate_instance(highp sampler2D motion, shard_Vertex v, shard_Data data, shard_Instance self, float time)
{
    shard_Paint paint = shard_paint(motion, data);
    if (shard_is_hidden(paint.digit[shard_ZONE_DIGIT], self.hidden)) {
        v.position = vec3(0.0, 0.0, 0.0);
        return v;
    }
    shard_Frames now = shard_frames(self.play.xyz, time);
    shard_Frames before = shard_frames(self.previous.xyz, time);
    float weight = shard_fade(self.play.w, self.previous.w, time);
    v = shard_move_parts(motion, v, paint, self, time);
    v = shard_move(motion, v, data, now, before, weight);
    return v;
}

// The same, for an instance that only plays clips.
shard_Vertex shard_animate(highp sampler2D motion, shard_Vertex rest, shard_Data data, vec4 play, vec4 previous, float time)
{
    shard_Instance self = shard_default_instance();
    self.play = play;
    self.previous = previous;
    return shard_animate_instance(motion, rest, data, self, time);
}


#endif
