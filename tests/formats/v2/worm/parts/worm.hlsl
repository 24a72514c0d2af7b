// Written by Boneless; exporting again replaces it. The call to make is worm_animate_instance.
#ifndef worm_INCLUDED
#define worm_INCLUDED

#define worm_WIDTH 11
#define worm_FIRST_DATA_UV 1
#define worm_DATA_UVS 1
#define worm_PAINT_UV 0
#define worm_DIGITS 15
#define worm_ROW_START 0
#define worm_ROW_TEXELS 8
#define worm_ROW_GROUP_TEXELS 2
#define worm_CURVE_START 56
#define worm_CURVE_TEXELS 1
#define worm_CURVE_COUNT_0 1
#define worm_CURVE_BIAS_0 float4(-1.0, 0.0, 0.0, 0.0)
#define worm_CURVE_SCALE_0 float4(3.051851e-05, 1.0, 1.0, 1.0)
#define worm_PART_b0 1
#define worm_PART_b1 2
#define worm_PART_b2 3
#define worm_PART_b3 4
#define worm_PART_b4 5
#define worm_PART_b5 6
#define worm_PART_b6 7
#define worm_PART_b7 8
#define worm_TRIGGER_bow 0
#define worm_TRIGGER_crawl 1
#define worm_TRIGGER_rest 2

// Reads up to four stored numbers. Texels are counted row after row from the top left.

float4 worm_texel(Texture2D<float4> motion, int index)
{
    int row = index / worm_WIDTH;
    return motion.Load(int3(index - row * worm_WIDTH, row, 0));
}

// Two 16-bit numbers, low byte first.
float2 worm_pair(Texture2D<float4> motion, int index)
{
    float4 bytes = floor(worm_texel(motion, index) * 255.0 + 0.5);
    return bytes.xz + bytes.yw * 256.0;
}

float4 worm_read(Texture2D<float4> motion, int index, int count)
{
    float4 values = float4(worm_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = worm_pair(motion, index + 1);
    return values;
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

// What was painted on a vertex, as whole numbers from 0 to 2047.
struct worm_Paint
{
    float digit[worm_DIGITS];
};

worm_Paint worm_paint(Texture2D<float4> motion, worm_Data data)
{
    worm_Paint paint;
    int row = worm_ROW_START + worm_index(data.uv[worm_PAINT_UV]) * worm_ROW_TEXELS;
    float4 four = float4(0.0, 0.0, 0.0, 0.0);
    for (int index = 0; index < worm_DIGITS; ++index) {
        if ((index & 3) == 0) four = worm_read(motion, row + (index / 4) * worm_ROW_GROUP_TEXELS, 4);
        paint.digit[index] = four.x;
        four = four.yzwx;
    }
    return paint;
}

// Signals that drive the parts. A wave runs from -1 to 1 and back in each cycle.

// `span` is the curve's first sample and its number of intervals.
float worm_curve(Texture2D<float4> motion, float2 span, float share)
{
    float place = clamp(share, 0.0, 1.0) * span.y;
    float whole = min(floor(place), span.y - 1.0);
    int texel = worm_CURVE_START + int(span.x + whole) * worm_CURVE_TEXELS;
    float stored = lerp(worm_read(motion, texel, 1).x, worm_read(motion, texel + worm_CURVE_TEXELS, 1).x, place - whole);
    return worm_CURVE_BIAS_0.x + worm_CURVE_SCALE_0.x * stored;
}

// A curve that plays while `play` holds its clip. `period` is 0 to play once, a loop's length, or minus that of a ping-pong.
float worm_cued_curve(Texture2D<float4> motion, float2 span, int clip_number, float period, float rate, float shift, float3 play, float time)
{
    if (int(play.x + 0.5) != clip_number) return 0.0;
    float seconds = play.z == 0.0 ? play.y : (time - play.y) * play.z;
    if (play.z != 0.0 && period > 0.0) seconds = frac(seconds / period) * period;
    if (play.z != 0.0 && period < 0.0) seconds = period * (abs(frac(seconds / (-2.0 * period)) * 2.0 - 1.0) - 1.0);
    return worm_curve(motion, span, rate * seconds + shift);
}

float worm_clip_curve(Texture2D<float4> motion, float2 span, int clip_number, float period, float rate, float shift, worm_Instance self, float time)
{
    float weight = worm_fade(self.play.w, self.previous.w, time);
    float now = worm_cued_curve(motion, span, clip_number, period, rate, shift, self.play.xyz, time);
    if (weight >= 1.0) return now;
    return lerp(worm_cued_curve(motion, span, clip_number, period, rate, shift, self.previous.xyz, time), now, weight);
}

// How a vertex is held by one part.
struct worm_Grip
{
    float3 pivot;
    float weight;
    float phase;
};

// `weight` is a digit: 2047 is full.
worm_Grip worm_grip(float3 pivot, float weight)
{
    worm_Grip grip;
    grip.pivot = pivot;
    grip.weight = weight / 2047.0;
    grip.phase = 0.0;
    return grip;
}

// The weight scales the angle, so a bend keeps its volume.
worm_Vertex worm_turn(worm_Vertex v, worm_Grip grip, float3 axis, float angle_degrees)
{
    float half_angle = 6.2831853 * (frac(angle_degrees * grip.weight / 720.0 + 0.5) - 0.5);
    float4 rotation = normalize(float4(axis * sin(half_angle), cos(half_angle)));
    v.position = grip.pivot + worm_rotate(rotation, v.position - grip.pivot);
    v.normal = worm_rotate(rotation, v.normal);
    v.tangent = worm_rotate(rotation, v.tangent);
    return v;
}

worm_Vertex worm_slide(worm_Vertex v, worm_Grip grip, float3 axis, float metres)
{
    v.position += axis * (metres * grip.weight);
    return v;
}

// Children come before their parents, and every pivot and axis is in the rest pose.
worm_Vertex worm_move_parts(Texture2D<float4> motion, worm_Vertex v, worm_Paint paint, worm_Instance self, float time)
{
    if (int(paint.digit[0]) == worm_PART_b7) {
        worm_Grip grip = worm_grip(float3(-0.0, 1.75, -0.0), paint.digit[1]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594367 * worm_clip_curve(motion, float2(26.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594368 * worm_clip_curve(motion, float2(28.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[2]) == worm_PART_b6) {
        worm_Grip grip = worm_grip(float3(-0.0, 1.5, -0.0), paint.digit[3]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594366 * worm_clip_curve(motion, float2(22.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594366 * worm_clip_curve(motion, float2(24.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[4]) == worm_PART_b5) {
        worm_Grip grip = worm_grip(float3(-0.0, 1.25, -0.0), paint.digit[5]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594367 * worm_clip_curve(motion, float2(18.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594368 * worm_clip_curve(motion, float2(20.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[6]) == worm_PART_b4) {
        worm_Grip grip = worm_grip(float3(-0.0, 1.0, -0.0), paint.digit[7]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594368 * worm_clip_curve(motion, float2(14.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594368 * worm_clip_curve(motion, float2(16.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[8]) == worm_PART_b3) {
        worm_Grip grip = worm_grip(float3(-0.0, 0.75, -0.0), paint.digit[9]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594366 * worm_clip_curve(motion, float2(10.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594366 * worm_clip_curve(motion, float2(12.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[10]) == worm_PART_b2) {
        worm_Grip grip = worm_grip(float3(-0.0, 0.5, -0.0), paint.digit[11]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594367 * worm_clip_curve(motion, float2(6.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594368 * worm_clip_curve(motion, float2(8.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[12]) == worm_PART_b1) {
        worm_Grip grip = worm_grip(float3(-0.0, 0.25, -0.0), paint.digit[13]);
        v = worm_turn(v, grip, float3(0.0, 0.0, 1.0), 8.594367 * worm_clip_curve(motion, float2(2.0, 1.0), worm_TRIGGER_bow, 0.3, 3.3333333, 0.0, self, time));
        v = worm_turn(v, grip, float3(1.0, 0.0, 0.0), 8.594367 * worm_clip_curve(motion, float2(4.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    if (int(paint.digit[14]) == worm_PART_b0) {
        worm_Grip grip = worm_grip(float3(-0.0, 0.0, -0.0), 2047.0);
        v = worm_slide(v, grip, float3(0.0, 0.0, 1.0), 0.3 * worm_clip_curve(motion, float2(0.0, 1.0), worm_TRIGGER_crawl, 0.3, 3.3333333, 0.0, self, time));
    }
    return v;
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
worm_Vertex worm_animate_instance(Texture2D<float4> motion, worm_Vertex v, worm_Data data, worm_Instance self, float time)
{
    worm_Paint paint = worm_paint(motion, data);
    v = worm_move_parts(motion, v, paint, self, time);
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
