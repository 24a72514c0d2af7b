// Written by Boneless; exporting again replaces it. The call to make is worm_animate_instance.
#ifndef worm_INCLUDED
#define worm_INCLUDED

#define worm_WIDTH 24
#define worm_FIRST_DATA_UV 1
#define worm_DATA_UVS 1
#define worm_ELEMENTS 24
#define worm_FRAME_START 0
#define worm_FRAME_TEXELS 2
#define worm_FRAME_COUNT_0 3
#define worm_FRAME_BIAS_0 float4(-0.33049318, 0.91633093, 0.46436125, 0.0)
#define worm_FRAME_SCALE_0 float4(1.0, 1.0, 1.0, 1.0)
#define worm_FRAME_OFFSET_1 1
#define worm_FRAME_COUNT_1 4
#define worm_FRAME_BIAS_1 float4(0.0, 0.0, 0.0, 0.0)
#define worm_FRAME_SCALE_1 float4(1.0, 1.0, 1.0, 1.0)
#define worm_DIRECTION_BASE 4096
#define worm_CLIP_COUNT 2
static const float4 worm_CLIP_TIMING[2] = {
    float4(0.0, 3.0, 0.3, 0.3),
    float4(4.0, 3.0, 0.3, 0.3)
};
static const float2 worm_CLIP_STYLE[2] = {
    float2(0.0, 0.0),
    float2(0.0, 0.0)
};

// Reads up to four stored numbers. Texels are counted row after row from the top left.

float4 worm_texel(Texture2D<float4> motion, int index)
{
    int row = index / worm_WIDTH;
    return motion.Load(int3(index - row * worm_WIDTH, row, 0));
}

float4 worm_read(Texture2D<float4> motion, int index, int count)
{
    return worm_texel(motion, index);
}

// Metres, right-handed, Y up.
struct worm_Vertex
{
    float3 position;
    float3 normal;
    float3 tangent;
};

// The mesh's data UV sets: uv[0] is set number worm_FIRST_DATA_UV, and worm_DATA_UVS of them are read.
struct worm_Data
{
    float2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
float2 worm_digits(float2 uv)
{
    return floor(float2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int worm_index(float2 uv)
{
    float2 digits = worm_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

float3 worm_unit(float3 direction, float3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * rsqrt(squared) : fallback;
}

float3 worm_rotate(float4 rotation, float3 v)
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
    float4 play;
    float4 previous;
    float3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    float2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
};

worm_Instance worm_default_instance()
{
    worm_Instance self;
    self.play = float4(0.0, 0.0, 1.0, 1.0);
    self.previous = float4(0.0, 0.0, 0.0, 0.0);
    self.trigger = float3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = float2(0.0, 0.0);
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
worm_Frames worm_frames(float3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, worm_CLIP_COUNT - 1);
    float4 timing = worm_CLIP_TIMING[number];
    float2 style = worm_CLIP_STYLE[number];
    int firstFrame = int(timing.x);
    float intervals = timing.y;
    float duration = timing.z;
    float period = timing.w;

    float elapsed = play.z == 0.0 ? play.y : (time - play.y) * play.z;
    float seconds = clamp(elapsed, 0.0, duration);
    if (play.z != 0.0 && duration > 0.0) {
        if (style.x == 0.0) seconds = frac(elapsed / period) * period;
        if (style.x == 2.0) seconds = duration - abs(frac(elapsed / (2.0 * duration)) * 2.0 - 1.0) * duration;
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

// Motion stored for each vertex.

// From the octahedral mapping.
float3 worm_direction(float2 square)
{
    float z = 1.0 - abs(square.x) - abs(square.y);
    float fold = max(-z, 0.0);
    return normalize(float3(square.x + (square.x >= 0.0 ? -fold : fold), square.y + (square.y >= 0.0 ? -fold : fold), z));
}

worm_Vertex worm_vertex_frame(Texture2D<float4> motion, worm_Vertex rest, int element, int frame)
{
    int texel = worm_FRAME_START + (frame * worm_ELEMENTS + element) * worm_FRAME_TEXELS;
    float4 first = worm_FRAME_BIAS_0 + worm_FRAME_SCALE_0 * worm_read(motion, texel, worm_FRAME_COUNT_0);
    worm_Vertex result = rest;
    result.position = first.xyz;
    float4 directions = worm_read(motion, texel + worm_FRAME_OFFSET_1, worm_FRAME_COUNT_1);
    result.normal = worm_direction(directions.xy);
    result.tangent = worm_direction(directions.zw);
    return result;
}

worm_Vertex worm_mix_vertices(worm_Vertex a, worm_Vertex b, float amount)
{
    a.position = lerp(a.position, b.position, amount);
    a.normal = worm_unit(lerp(a.normal, b.normal, amount), a.normal);
    a.tangent = worm_unit(lerp(a.tangent, b.tangent, amount), a.tangent);
    return a;
}

worm_Vertex worm_vertex_at(Texture2D<float4> motion, worm_Vertex rest, int element, worm_Frames frames)
{
    return worm_mix_vertices(worm_vertex_frame(motion, rest, element, frames.first),
                           worm_vertex_frame(motion, rest, element, frames.second), frames.amount);
}

worm_Vertex worm_move(Texture2D<float4> motion, worm_Vertex rest, worm_Data data, worm_Frames now, worm_Frames before, float weight)
{
    int element = worm_index(data.uv[0]);
    worm_Vertex result = worm_vertex_at(motion, rest, element, now);
    if (weight < 1.0) result = worm_mix_vertices(worm_vertex_at(motion, rest, element, before), result, weight);
    return result;
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
worm_Vertex worm_animate_instance(Texture2D<float4> motion, worm_Vertex v, worm_Data data, worm_Instance self, float time)
{
    worm_Frames now = worm_frames(self.play.xyz, time);
    worm_Frames before = worm_frames(self.previous.xyz, time);
    float weight = worm_fade(self.play.w, self.previous.w, time);
    v = worm_move(motion, v, data, now, before, weight);
    return v;
}

// The same, for an instance that only plays clips.
worm_Vertex worm_animate(Texture2D<float4> motion, worm_Vertex rest, worm_Data data, float4 play, float4 previous, float time)
{
    worm_Instance self = worm_default_instance();
    self.play = play;
    self.previous = previous;
    return worm_animate_instance(motion, rest, data, self, time);
}


#endif
