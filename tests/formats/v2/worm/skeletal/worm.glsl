// Written by Boneless; exporting again replaces it. The call to make is worm_animate_instance.
#ifndef worm_INCLUDED
#define worm_INCLUDED

#define worm_FIRST_DATA_UV 1
#define worm_DATA_UVS 1
#define worm_PAINT_UV 0
#define worm_DIGITS 1
#define worm_ZONE_DIGIT 0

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

// What was painted on a vertex, as whole numbers from 0 to 2047.
struct worm_Paint
{
    float digit[worm_DIGITS];
};

worm_Paint worm_paint(highp sampler2D motion, worm_Data data)
{
    worm_Paint paint;
    for (int index = 0; index < worm_DIGITS; ++index) {
        vec2 pair = worm_digits(data.uv[worm_PAINT_UV + index / 2]);
        paint.digit[index] = (index & 1) == 0 ? pair.x : pair.y;
    }
    return paint;
}

// `hidden` holds the bits of zones 0 to 15 and 16 to 31, since one float cannot hold 32.
bool worm_is_hidden(float zone, vec2 hidden)
{
    uint bits = uint(hidden.x + 0.5) | (uint(hidden.y + 0.5) << 16u);
    return ((bits >> uint(zone)) & 1u) != 0u;
}

// Passes `offset` on, unless the vertex's zone is hidden: then it takes the vertex to the origin, where its triangles
// have no area. Use it to stack the zones on an effect of your own.
vec3 worm_cull_offset(highp sampler2D motion, worm_Data data, vec2 hidden, vec3 position, vec3 offset)
{
    return worm_is_hidden(worm_paint(motion, data).digit[worm_ZONE_DIGIT], hidden) ? -position : offset;
}

// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
worm_Vertex worm_animate_instance(highp sampler2D motion, worm_Vertex v, worm_Data data, worm_Instance self, float time)
{
    worm_Paint paint = worm_paint(motion, data);
    if (worm_is_hidden(paint.digit[worm_ZONE_DIGIT], self.hidden)) {
        v.position = vec3(0.0, 0.0, 0.0);
        return v;
    }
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
