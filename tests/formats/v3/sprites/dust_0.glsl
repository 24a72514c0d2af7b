// Written by Boneless; exporting again replaces it. The call to make is dust_0_animate_instance.
#ifndef dust_0_INCLUDED
#define dust_0_INCLUDED

#define dust_0_WIDTH 4
#define dust_0_FIRST_DATA_UV 1
#define dust_0_DATA_UVS 1
#define dust_0_RECORD_BITS 32
#define dust_0_PLACE_BITS vec4(12.0, 9.0, 0.0, 0.0)
#define dust_0_PLACE_BIAS vec4(-1.4305115e-05, 0.00052440166, 0.0, 0.0)
#define dust_0_PLACE_STEP vec4(0.0012594578, 0.0012594578, 0.0012594578, 0.0)
#define dust_0_CHANGE_BITS vec4(0.0, 9.0, 2.0, 21.0)
#define dust_0_CHANGE_BIAS vec4(0.50000477, 0.0, 0.0, 0.0)
#define dust_0_CHANGE_STEP vec4(0.0012594578, 0.00024414062, 1.0, 0.0)
#define dust_0_NORMAL_BITS vec4(0.0, 0.0, 0.0, 32.0)
#define dust_0_NORMAL_BIAS vec4(0.0, 0.0, 0.0, 0.0)
#define dust_0_NORMAL_STEP vec4(1.0, 1.0, 1.0, 0.0)
#define dust_0_COLOR_BITS vec4(0.0, 0.0, 0.0, 32.0)
#define dust_0_COLOR_BIAS vec4(1.0, 1.0, 1.0, 0.0)
#define dust_0_COLOR_STEP vec4(0.003921569, 0.003921569, 0.003921569, 0.0)
#define dust_0_CLIP_COUNT 1
const vec4 dust_0_CLIP_TIMING[1] = vec4[1](
    vec4(0.0, 2.0, 0.06666667, 0.06666667)
);
const vec2 dust_0_CLIP_STYLE[1] = vec2[1](
    vec2(1.0, 0.0)
);

// Reads up to four stored numbers. Texels are counted row after row from the top left.

vec4 dust_0_texel(highp sampler2D motion, int index)
{
    int row = index / dust_0_WIDTH;
    return texelFetch(motion, ivec2(index - row * dust_0_WIDTH, row), 0);
}

// Two 16-bit numbers, low byte first.
vec2 dust_0_pair(highp sampler2D motion, int index)
{
    vec4 bytes = floor(dust_0_texel(motion, index) * 255.0 + 0.5);
    return bytes.xz + bytes.yw * 256.0;
}

vec4 dust_0_read(highp sampler2D motion, int index, int count)
{
    vec4 values = vec4(dust_0_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = dust_0_pair(motion, index + 1);
    return values;
}

// Metres, right-handed, Y up.
struct dust_0_Vertex
{
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The mesh's data UV sets: uv[0] is set number dust_0_FIRST_DATA_UV, and dust_0_DATA_UVS of them are read.
struct dust_0_Data
{
    vec2 uv[8];
};

// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
vec2 dust_0_digits(vec2 uv)
{
    return floor(vec2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int dust_0_index(vec2 uv)
{
    vec2 digits = dust_0_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

vec3 dust_0_unit(vec3 direction, vec3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : fallback;
}

vec3 dust_0_rotate(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// All that differs from one instance to the next.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
//   trigger   (clip, start time, speed), for a clip of the parts that plays over a baked one
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
struct dust_0_Instance
{
    vec4 play;
    vec4 previous;
    vec3 trigger;
    float seed; // A whole number below 16777216. With 0, nothing varies.
    vec2 hidden; // A bit for each hidden zone: zones 0 to 15, and 16 to 31.
    vec3 right; // The camera's axes in the instance's own space, as the function in_instance gives them.
    vec3 up;
};

dust_0_Instance dust_0_default_instance()
{
    dust_0_Instance self;
    self.play = vec4(0.0, 0.0, 1.0, 1.0);
    self.previous = vec4(0.0, 0.0, 0.0, 0.0);
    self.trigger = vec3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = vec2(0.0, 0.0);
    self.right = vec3(1.0, 0.0, 0.0);
    self.up = vec3(0.0, 1.0, 0.0);
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float dust_0_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}

// Two frames, and how far between them.
struct dust_0_Frames
{
    int first;
    int second;
    float amount;
};

// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
dust_0_Frames dust_0_frames(vec3 play, float time)
{
    int number = clamp(int(play.x + 0.5), 0, dust_0_CLIP_COUNT - 1);
    vec4 timing = dust_0_CLIP_TIMING[number];
    vec2 style = dust_0_CLIP_STYLE[number];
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

    dust_0_Frames frames;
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

// A liquid's surface or a cloud of sprites. Each texel is a word of 32 bits. The texture starts with two for each frame: where
// the frame starts, and its number of triangles or particles. A vertex of the mesh draws one corner of whatever frame shows.

uint dust_0_word(highp sampler2D motion, int index)
{
    uvec4 bytes = uvec4(dust_0_texel(motion, index) * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

// The 32 bits that start `shift` bits into `low`.
uint dust_0_joined(uint low, uint high, uint shift)
{
    return (low >> shift) | ((high << 1u) << (31u - shift));
}

// Records follow each other bit by bit, from the texel `start` on.
uvec4 dust_0_record_bits(highp sampler2D motion, int start, int number)
{
    int bit = number * dust_0_RECORD_BITS;
    int texel = start + (bit >> 5);
    uint shift = uint(bit & 31);
    uint second = dust_0_word(motion, texel + 1);
    uint third = dust_0_word(motion, texel + 2);
    uint fourth = dust_0_word(motion, texel + 3);
    return uvec4(dust_0_joined(dust_0_word(motion, texel), second, shift), dust_0_joined(second, third, shift),
                 dust_0_joined(third, fourth, shift), dust_0_joined(fourth, dust_0_word(motion, texel + 4), shift));
}

float dust_0_number(uvec4 bits, float start, float count)
{
    int word = int(start) >> 5;
    uint low = word == 0 ? bits.x : (word == 1 ? bits.y : (word == 2 ? bits.z : bits.w));
    uint high = word == 0 ? bits.y : (word == 1 ? bits.z : bits.w);
    return float(dust_0_joined(low, high, uint(int(start) & 31)) & ((1u << uint(count)) - 1u));
}

// `counts` holds the bits of each of the three numbers, and then the bit at which the first starts.
vec3 dust_0_field(uvec4 bits, vec4 counts, vec4 bias, vec4 steps)
{
    return bias.xyz + steps.xyz * vec3(dust_0_number(bits, counts.w, counts.x), dust_0_number(bits, counts.w + counts.x, counts.y),
                                       dust_0_number(bits, counts.w + counts.x + counts.y, counts.z));
}

vec3 dust_0_place_of(uvec4 bits)
{
    return dust_0_field(bits, dust_0_PLACE_BITS, dust_0_PLACE_BIAS, dust_0_PLACE_STEP);
}

vec3 dust_0_change_of(uvec4 bits)
{
    return dust_0_field(bits, dust_0_CHANGE_BITS, dust_0_CHANGE_BIAS, dust_0_CHANGE_STEP);
}

vec3 dust_0_color_of(uvec4 bits)
{
    vec3 root = dust_0_field(bits, dust_0_COLOR_BITS, dust_0_COLOR_BIAS, dust_0_COLOR_STEP);
    return root * root;
}

// Frames cannot be mixed, so a fade cuts half-way.
dust_0_Frames dust_0_shown_frames(dust_0_Instance self, float time)
{
    if (dust_0_fade(self.play.w, self.previous.w, time) < 0.5) return dust_0_frames(self.previous.xyz, time);
    return dust_0_frames(self.play.xyz, time);
}

// Whether the frame has that triangle or particle.
bool dust_0_is_alive(highp sampler2D motion, int frame, int slot)
{
    return slot < int(dust_0_word(motion, 2 * frame + 1));
}

// What to put in an instance's `right` and `up`: one of the camera's axes. It and the instance's `x`, `y` and `z` are in the world.
vec3 dust_0_in_instance(vec3 axis, vec3 x, vec3 y, vec3 z)
{
    return vec3(dot(axis, x), dot(axis, y), dot(axis, z)) / max(vec3(length(x), length(y), length(z)), vec3(1e-9, 1e-9, 1e-9));
}

// A frame lists only the living. A particle's link is odd if it lives on, and then tells how far it moves down the list.
uvec4 dust_0_successor_bits(highp sampler2D motion, uvec4 bits, dust_0_Frames frames, int slot)
{
    int link = int(floor(dust_0_change_of(bits).z + 0.5));
    if ((link & 1) == 0 || frames.amount <= 0.0) return bits;
    return dust_0_record_bits(motion, int(dust_0_word(motion, 2 * frames.second)), slot - (link >> 1));
}

dust_0_Vertex dust_0_stream(highp sampler2D motion, dust_0_Vertex v, dust_0_Data data, dust_0_Instance self, float time)
{
    dust_0_Frames frames = dust_0_shown_frames(self, time);
    int corner = dust_0_index(data.uv[0]);
    v.position = vec3(0.0, 0.0, 0.0);
    if (!dust_0_is_alive(motion, frames.first, corner >> 2)) return v;
    uvec4 now = dust_0_record_bits(motion, int(dust_0_word(motion, 2 * frames.first)), corner >> 2);
    uvec4 later = dust_0_successor_bits(motion, now, frames, corner >> 2);
    vec2 look = dust_0_change_of(now).xy;
    vec2 change = dust_0_change_of(later).xy - look;
    look += vec2(change.x, change.y - floor(change.y + 0.5)) * frames.amount;
    // The corners lie a quarter turn apart, from the bottom left on.
    float angle = 6.2831853 * (look.y + 0.25 * float(corner & 3) + 0.625);
    v.position = mix(dust_0_place_of(now), dust_0_place_of(later), frames.amount) +
                 (self.right * cos(angle) + self.up * sin(angle)) * (0.70710678 * look.x);
    v.normal = cross(self.right, self.up);
    v.tangent = self.right * cos(6.2831853 * look.y) + self.up * sin(6.2831853 * look.y);
    return v;
}

// The sprite's linear colour. Pass it on to the fragment shader.
vec3 dust_0_tint(highp sampler2D motion, dust_0_Data data, dust_0_Instance self, float time)
{
    dust_0_Frames frames = dust_0_shown_frames(self, time);
    int slot = dust_0_index(data.uv[0]) >> 2;
    if (!dust_0_is_alive(motion, frames.first, slot)) return vec3(1.0, 1.0, 1.0);
    uvec4 now = dust_0_record_bits(motion, int(dust_0_word(motion, 2 * frames.first)), slot);
    uvec4 later = dust_0_successor_bits(motion, now, frames, slot);
    return mix(dust_0_color_of(now), dust_0_color_of(later), frames.amount);
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
dust_0_Vertex dust_0_animate_instance(highp sampler2D motion, dust_0_Vertex v, dust_0_Data data, dust_0_Instance self, float time)
{
    v = dust_0_stream(motion, v, data, self, time);
    return v;
}

// The same, for an instance that only plays clips.
dust_0_Vertex dust_0_animate(highp sampler2D motion, dust_0_Vertex rest, dust_0_Data data, vec4 play, vec4 previous, float time)
{
    dust_0_Instance self = dust_0_default_instance();
    self.play = play;
    self.previous = previous;
    return dust_0_animate_instance(motion, rest, data, self, time);
}


#endif
