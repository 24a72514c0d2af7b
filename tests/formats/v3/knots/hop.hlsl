// Written by Boneless; exporting again replaces it. The call to make is hop_animate_instance.
#ifndef hop_INCLUDED
#define hop_INCLUDED

#define hop_WIDTH 17
#define hop_FIRST_DATA_UV 1
#define hop_DATA_UVS 1
#define hop_ELEMENTS 1
#define hop_FRAME_START 1
#define hop_FRAME_TEXELS 2
#define hop_FRAME_COUNT_0 4
#define hop_FRAME_BIAS_0 float4(0.0, 0.0, 0.0, 0.0)
#define hop_FRAME_SCALE_0 float4(1.0, 1.0, 1.0, 1.0)
#define hop_FRAME_OFFSET_1 1
#define hop_FRAME_COUNT_1 4
#define hop_FRAME_BIAS_1 float4(0.0, 0.0, 0.0, 0.0)
#define hop_FRAME_SCALE_1 float4(1.0, 1.0, 1.0, 1.0)
#define hop_PIVOT_TEXELS 1
#define hop_PIVOT_COUNT_0 3
#define hop_PIVOT_BIAS_0 float4(0.0, 0.0, 0.0, 0.0)
#define hop_PIVOT_SCALE_0 float4(1.0, 1.0, 1.0, 1.0)
#define hop_INFLUENCES 1
#define hop_CLIP_COUNT 1
static const float4 hop_CLIP_TIMING[1] = {
    float4(0.0, 32.0, 1.0, 1.0)
};
static const float2 hop_CLIP_STYLE[1] = {
    float2(1.0, 0.0)
};
static const float2 hop_CLIP_KNOTS[1] = {
    float2(0.0, 5.0)
};
static const float2 hop_KNOTS[6] = {
    float2(0.0, 0.0),
    float2(0.36666667, 11.0),
    float2(0.369998, 12.0),
    float2(0.369998, 13.0),
    float2(0.4, 14.0),
    float2(1.0, 32.0)
};

// Reads up to four stored numbers. Texels are counted row after row from the top left.

float4 hop_texel(Texture2D<float4> motion, int index)
{
    int row = index / hop_WIDTH;
    return motion.Load(int3(index - row * hop_WIDTH, row, 0));
}

float4 hop_read(Texture2D<float4> motion, int index, int count)
{
    return hop_texel(motion, index);
}

// Metres, right-handed, Y up.
struct hop_Vertex
{
    float3 position;
    float3 normal;
    float3 tangent;
};

// The mesh's data UV sets: uv[0] is set number hop_FIRST_DATA_UV, and hop_DATA_UVS of them are read.
struct hop_Data
{
    float2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
float2 hop_digits(float2 uv)
{
    return floor(float2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int hop_index(float2 uv)
{
    float2 digits = hop_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

float3 hop_unit(float3 direction, float3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * rsqrt(squared) : fallback;
}

float3 hop_rotate(float4 rotation, float3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct hop_Instance
{
    float4 play;
    float4 previous;
    float3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    float2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
};

hop_Instance hop_default_instance()
{
    hop_Instance self;
    self.play = float4(0.0, 0.0, 1.0, 1.0);
    self.previous = float4(0.0, 0.0, 0.0, 0.0);
    self.trigger = float3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = float2(0.0, 0.0);
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float hop_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct hop_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
hop_Frames hop_frames(float3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, hop_CLIP_COUNT - 1);
    float4 timing = hop_CLIP_TIMING[number];
    float2 style = hop_CLIP_STYLE[number];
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

    hop_Frames frames;
    if (seconds >= duration) {
        // A loop whose last frame does not repeat its first spends one more step getting there.
        frames.first = firstFrame + int(intervals);
        frames.second = firstFrame;
        frames.amount = (seconds - duration) / max(period - duration, 1e-9);
    } else {
        // Frames lie evenly from each knot to the next. Two knots at one time are a jump.
        int low = int(hop_CLIP_KNOTS[number].x);
        int high = int(hop_CLIP_KNOTS[number].y);
        while (high - low > 1) {
            int middle = (low + high) / 2;
            if (seconds < hop_KNOTS[middle].x) high = middle;
            else low = middle;
        }
        float2 knot = hop_KNOTS[low];
        float2 reach = hop_KNOTS[high] - knot;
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
hop_Vertex hop_settled(hop_Vertex rest, hop_Vertex moved)
{
    rest.position = moved.position;
    rest.normal = hop_unit(moved.normal, rest.normal);
    rest.tangent = hop_unit(moved.tangent, rest.tangent);
    return rest;
}

// Motion stored for each bone or piece: about its pivot, a stretch, then a rotation, then a move.

struct hop_Transform
{
    float4 rotation;
    float3 position;
    float3 scale;
};

hop_Transform hop_transform_frame(Texture2D<float4> motion, int element, int frame)
{
    int texel = hop_FRAME_START + (frame * hop_ELEMENTS + element) * hop_FRAME_TEXELS;
    hop_Transform result;
    result.rotation = hop_FRAME_BIAS_0 + hop_FRAME_SCALE_0 * hop_read(motion, texel, 4);
    float4 place = hop_FRAME_BIAS_1 + hop_FRAME_SCALE_1 * hop_read(motion, texel + hop_FRAME_OFFSET_1, hop_FRAME_COUNT_1);
    result.position = place.xyz;
    result.scale = place.www;
    return result;
}

hop_Transform hop_mix_transforms(hop_Transform a, hop_Transform b, float amount)
{
    a.rotation = normalize(lerp(a.rotation, dot(a.rotation, b.rotation) < 0.0 ? -b.rotation : b.rotation, amount));
    a.position = lerp(a.position, b.position, amount);
    a.scale = lerp(a.scale, b.scale, amount);
    return a;
}

hop_Transform hop_transform_at(Texture2D<float4> motion, int element, hop_Frames frames)
{
    hop_Transform first = hop_transform_frame(motion, element, frames.first);
    hop_Transform second = hop_transform_frame(motion, element, frames.second);
    // A piece appears or vanishes at a frame, rather than flying to or from where it is kept.
    float3 ones = float3(1.0, 1.0, 1.0);
    if (min(dot(abs(first.scale), ones), dot(abs(second.scale), ones)) < 1e-5) frames.amount = 0.0;
    return hop_mix_transforms(first, second, frames.amount);
}

hop_Transform hop_faded_transform(Texture2D<float4> motion, int element, hop_Frames now, hop_Frames before, float weight)
{
    hop_Transform moved = hop_transform_at(motion, element, now);
    if (weight < 1.0) moved = hop_mix_transforms(hop_transform_at(motion, element, before), moved, weight);
    return moved;
}

float3 hop_pivot(Texture2D<float4> motion, int element)
{
    return (hop_PIVOT_BIAS_0 + hop_PIVOT_SCALE_0 * hop_read(motion, element * hop_PIVOT_TEXELS, 3)).xyz;
}

hop_Vertex hop_carry(Texture2D<float4> motion, hop_Vertex v, int element, hop_Transform moved)
{
    float3 pivot = hop_pivot(motion, element);
    v.position -= pivot;
    v.position *= moved.scale;
    v.tangent *= moved.scale;
    v.normal *= moved.scale.x < 0.0 ? -1.0 : 1.0;
    v.position = pivot + moved.position + hop_rotate(moved.rotation, v.position);
    v.normal = hop_rotate(moved.rotation, v.normal);
    v.tangent = hop_rotate(moved.rotation, v.tangent);
    return v;
}

hop_Vertex hop_follow(Texture2D<float4> motion, hop_Vertex v, int element, hop_Frames now, hop_Frames before, float weight)
{
    return hop_carry(motion, v, element, hop_faded_transform(motion, element, now, before, weight));
}

hop_Vertex hop_move(Texture2D<float4> motion, hop_Vertex rest, hop_Data data, hop_Frames now, hop_Frames before, float weight)
{
    return hop_settled(rest, hop_follow(motion, rest, hop_index(data.uv[0]), now, before, weight));
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
hop_Vertex hop_animate_instance(Texture2D<float4> motion, hop_Vertex v, hop_Data data, hop_Instance self, float time)
{
    hop_Frames now = hop_frames(self.play.xyz, time);
    hop_Frames before = hop_frames(self.previous.xyz, time);
    float weight = hop_fade(self.play.w, self.previous.w, time);
    v = hop_move(motion, v, data, now, before, weight);
    return v;
}

// The same, for an instance that only plays clips.
hop_Vertex hop_animate(Texture2D<float4> motion, hop_Vertex rest, hop_Data data, float4 play, float4 previous, float time)
{
    hop_Instance self = hop_default_instance();
    self.play = play;
    self.previous = previous;
    return hop_animate_instance(motion, rest, data, self, time);
}


#endif
