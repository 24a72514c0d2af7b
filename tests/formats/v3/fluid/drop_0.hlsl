// Written by Boneless; exporting again replaces it. The call to make is drop_0_animate_instance.
#ifndef drop_0_INCLUDED
#define drop_0_INCLUDED

#define drop_0_WIDTH 10
#define drop_0_FIRST_DATA_UV 1
#define drop_0_DATA_UVS 1
#define drop_0_RECORD_BITS 46
#define drop_0_PLACE_BITS float4(12.0, 10.0, 10.0, 0.0)
#define drop_0_PLACE_BIAS float4(8.225441e-05, -0.00022415817, 2.7388334e-05, 0.0)
#define drop_0_PLACE_STEP float4(0.0012852766, 0.0012852766, 0.0012852766, 0.0)
#define drop_0_CHANGE_BITS float4(0.0, 0.0, 0.0, 32.0)
#define drop_0_CHANGE_BIAS float4(0.0, 0.10025158, 0.0, 0.0)
#define drop_0_CHANGE_STEP float4(0.0012852766, 0.0012852766, 0.0012852766, 0.0)
#define drop_0_NORMAL_BITS float4(7.0, 7.0, 0.0, 32.0)
#define drop_0_NORMAL_BIAS float4(-0.6666667, -0.6666667, 0.0, 0.0)
#define drop_0_NORMAL_STEP float4(0.015873017, 0.015873017, 1.0, 0.0)
#define drop_0_COLOR_BITS float4(0.0, 0.0, 0.0, 46.0)
#define drop_0_COLOR_BIAS float4(1.0, 1.0, 1.0, 0.0)
#define drop_0_COLOR_STEP float4(0.032258064, 0.032258064, 0.032258064, 0.0)
#define drop_0_CLIP_COUNT 1
static const float4 drop_0_CLIP_TIMING[1] = {
    float4(0.0, 2.0, 0.06666667, 0.06666667)
};
static const float2 drop_0_CLIP_STYLE[1] = {
    float2(1.0, 0.0)
};

// Reads up to four stored numbers. Texels are counted row after row from the top left.

float4 drop_0_texel(Texture2D<float4> motion, int index)
{
    int row = index / drop_0_WIDTH;
    return motion.Load(int3(index - row * drop_0_WIDTH, row, 0));
}

// Two 16-bit numbers, low byte first.
float2 drop_0_pair(Texture2D<float4> motion, int index)
{
    float4 bytes = floor(drop_0_texel(motion, index) * 255.0 + 0.5);
    return bytes.xz + bytes.yw * 256.0;
}

float4 drop_0_read(Texture2D<float4> motion, int index, int count)
{
    float4 values = float4(drop_0_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = drop_0_pair(motion, index + 1);
    return values;
}

// Metres, right-handed, Y up.
struct drop_0_Vertex
{
    float3 position;
    float3 normal;
    float3 tangent;
};

// The mesh's data UV sets: uv[0] is set number drop_0_FIRST_DATA_UV, and drop_0_DATA_UVS of them are read.
struct drop_0_Data
{
    float2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
float2 drop_0_digits(float2 uv)
{
    return floor(float2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int drop_0_index(float2 uv)
{
    float2 digits = drop_0_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

float3 drop_0_unit(float3 direction, float3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * rsqrt(squared) : fallback;
}

float3 drop_0_rotate(float4 rotation, float3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct drop_0_Instance
{
    float4 play;
    float4 previous;
    float3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    float2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
};

drop_0_Instance drop_0_default_instance()
{
    drop_0_Instance self;
    self.play = float4(0.0, 0.0, 1.0, 1.0);
    self.previous = float4(0.0, 0.0, 0.0, 0.0);
    self.trigger = float3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = float2(0.0, 0.0);
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float drop_0_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct drop_0_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
drop_0_Frames drop_0_frames(float3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, drop_0_CLIP_COUNT - 1);
    float4 timing = drop_0_CLIP_TIMING[number];
    float2 style = drop_0_CLIP_STYLE[number];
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

    drop_0_Frames frames;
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

// From the octahedral mapping.
float3 drop_0_direction(float2 square)
{
    float z = 1.0 - abs(square.x) - abs(square.y);
    float fold = max(-z, 0.0);
    return normalize(float3(square.x + (square.x >= 0.0 ? -fold : fold), square.y + (square.y >= 0.0 ? -fold : fold), z));
}

// A liquid's surface or a cloud of sprites. Each texel is a word of 32 bits. The texture starts with two for each frame: where
// the frame starts, and its number of triangles or particles. A vertex of the mesh draws one corner of whatever frame shows.

uint drop_0_word(Texture2D<float4> motion, int index)
{
    uint4 bytes = uint4(drop_0_texel(motion, index) * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

// The 32 bits that start `shift` bits into `low`.
uint drop_0_joined(uint low, uint high, uint shift)
{
    return (low >> shift) | ((high << 1u) << (31u - shift));
}

// Records follow each other bit by bit, from the texel `start` on.
uint4 drop_0_record_bits(Texture2D<float4> motion, int start, int number)
{
    int bit = number * drop_0_RECORD_BITS;
    int texel = start + (bit >> 5);
    uint shift = uint(bit & 31);
    uint second = drop_0_word(motion, texel + 1);
    uint third = drop_0_word(motion, texel + 2);
    uint fourth = drop_0_word(motion, texel + 3);
    return uint4(drop_0_joined(drop_0_word(motion, texel), second, shift), drop_0_joined(second, third, shift),
                 drop_0_joined(third, fourth, shift), drop_0_joined(fourth, drop_0_word(motion, texel + 4), shift));
}

float drop_0_number(uint4 bits, float start, float count)
{
    int word = int(start) >> 5;
    uint low = word == 0 ? bits.x : (word == 1 ? bits.y : (word == 2 ? bits.z : bits.w));
    uint high = word == 0 ? bits.y : (word == 1 ? bits.z : bits.w);
    return float(drop_0_joined(low, high, uint(int(start) & 31)) & ((1u << uint(count)) - 1u));
}

// `counts` holds the bits of each of the three numbers, and then the bit at which the first starts.
float3 drop_0_field(uint4 bits, float4 counts, float4 bias, float4 steps)
{
    return bias.xyz + steps.xyz * float3(drop_0_number(bits, counts.w, counts.x), drop_0_number(bits, counts.w + counts.x, counts.y),
                                       drop_0_number(bits, counts.w + counts.x + counts.y, counts.z));
}

float3 drop_0_place_of(uint4 bits)
{
    return drop_0_field(bits, drop_0_PLACE_BITS, drop_0_PLACE_BIAS, drop_0_PLACE_STEP);
}

float3 drop_0_change_of(uint4 bits)
{
    return drop_0_field(bits, drop_0_CHANGE_BITS, drop_0_CHANGE_BIAS, drop_0_CHANGE_STEP);
}

float3 drop_0_color_of(uint4 bits)
{
    float3 root = drop_0_field(bits, drop_0_COLOR_BITS, drop_0_COLOR_BIAS, drop_0_COLOR_STEP);
    return root * root;
}

// Frames cannot be mixed, so a fade cuts half-way.
drop_0_Frames drop_0_shown_frames(drop_0_Instance self, float time)
{
    if (drop_0_fade(self.play.w, self.previous.w, time) < 0.5) return drop_0_frames(self.previous.xyz, time);
    return drop_0_frames(self.play.xyz, time);
}

// Whether the frame has that triangle or particle.
bool drop_0_is_alive(Texture2D<float4> motion, int frame, int slot)
{
    return slot < int(drop_0_word(motion, 2 * frame + 1));
}

// A frame has a word for each 64 triangles, from which their corners count; a byte for each corner; and then its vertices.
uint4 drop_0_corner_bits(Texture2D<float4> motion, int frame, int corner)
{
    int start = int(drop_0_word(motion, 2 * frame));
    int triangles = int(drop_0_word(motion, 2 * frame + 1));
    int bytes = start + ((triangles + 63) >> 6);
    uint own = (drop_0_word(motion, bytes + (corner >> 2)) >> uint(8 * (corner & 3))) & 255u;
    return drop_0_record_bits(motion, bytes + ((3 * triangles + 3) >> 2), int(drop_0_word(motion, start + corner / 192) + own));
}

// The nearest frame shows, and its vertices move on along their velocities.
drop_0_Vertex drop_0_stream(Texture2D<float4> motion, drop_0_Vertex v, drop_0_Data data, drop_0_Instance self, float time)
{
    drop_0_Frames frames = drop_0_shown_frames(self, time);
    int frame = frames.amount < 0.5 ? frames.first : frames.second;
    int corner = drop_0_index(data.uv[0]);
    v.position = float3(0.0, 0.0, 0.0);
    if (!drop_0_is_alive(motion, frame, corner / 3)) return v;
    uint4 bits = drop_0_corner_bits(motion, frame, corner);
    v.position = drop_0_place_of(bits) + drop_0_change_of(bits) * (frames.amount < 0.5 ? frames.amount : frames.amount - 1.0);
    float3 stored = drop_0_field(bits, drop_0_NORMAL_BITS, drop_0_NORMAL_BIAS, drop_0_NORMAL_STEP);
    v.normal = drop_0_direction(stored.xy);
    if (stored.z > 0.5) {
        // At a hard corner, each triangle takes its own normal.
        int first = corner - corner % 3;
        uint4 next = drop_0_corner_bits(motion, frame, first + (corner + 1) % 3);
        uint4 last = drop_0_corner_bits(motion, frame, first + (corner + 2) % 3);
        float3 facing = cross(drop_0_place_of(next) - drop_0_place_of(bits), drop_0_place_of(last) - drop_0_place_of(bits));
        v.normal = drop_0_unit(facing, float3(0.0, 1.0, 0.0));
    }
    v.tangent = drop_0_unit(cross(float3(0.0, 1.0, 0.0), v.normal), float3(1.0, 0.0, 0.0));
    return v;
}

// The vertex's linear colour. Pass it on to the fragment shader.
float3 drop_0_tint(Texture2D<float4> motion, drop_0_Data data, drop_0_Instance self, float time)
{
    drop_0_Frames frames = drop_0_shown_frames(self, time);
    int frame = frames.amount < 0.5 ? frames.first : frames.second;
    int corner = drop_0_index(data.uv[0]);
    if (!drop_0_is_alive(motion, frame, corner / 3)) return float3(1.0, 1.0, 1.0);
    uint4 bits = drop_0_corner_bits(motion, frame, corner);
    return drop_0_color_of(bits);
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
drop_0_Vertex drop_0_animate_instance(Texture2D<float4> motion, drop_0_Vertex v, drop_0_Data data, drop_0_Instance self, float time)
{
    v = drop_0_stream(motion, v, data, self, time);
    return v;
}

// The same, for an instance that only plays clips.
drop_0_Vertex drop_0_animate(Texture2D<float4> motion, drop_0_Vertex rest, drop_0_Data data, float4 play, float4 previous, float time)
{
    drop_0_Instance self = drop_0_default_instance();
    self.play = play;
    self.previous = previous;
    return drop_0_animate_instance(motion, rest, data, self, time);
}


#endif
