#if TYPES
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
#if PARAMETERS
    float parameters[bl_PARAMETERS];
#endif
#if WIND
    vec3 wind; // In the instance's own space, as the function wind_at gives it.
#endif
#if SPRITES
    vec3 right; // The camera's axes in the instance's own space, as the function in_instance gives them.
    vec3 up;
#endif
};

#endif
bl_Instance bl_default_instance()
{
    bl_Instance self;
    self.play = vec4(0.0, 0.0, 1.0, 1.0);
    self.previous = vec4(0.0, 0.0, 0.0, 0.0);
    self.trigger = vec3(0.0, 0.0, 0.0);
    self.seed = 0.0;
    self.hidden = vec2(0.0, 0.0);
#if PARAMETERS
{{INITIAL_PARAMETERS}}
#endif
#if WIND
    self.wind = vec3(1.0, 0.0, 0.0);
#endif
#if SPRITES
    self.right = vec3(1.0, 0.0, 0.0);
    self.up = vec3(0.0, 1.0, 0.0);
#endif
    return self;
}

// How much of the current clip shows. With a length of 0, `start` is that weight itself.
float bl_fade(float start, float seconds, float time)
{
    return clamp(seconds > 0.0 ? (time - start) / seconds : start, 0.0, 1.0);
}
#if RANDOM

uint bl_scramble(uint bits)
{
    bits = (bits ^ (bits >> 16u)) * 2146121005u;
    bits = (bits ^ (bits >> 15u)) * 1935289751u;
    return bits ^ (bits >> 16u);
}

float bl_signed_share(uint bits)
{
    return float(bl_scramble(bits) >> 8u) / 8388608.0 - 1.0;
}

// From -1 to 1.
float bl_random(float seed, uint salt)
{
    return seed == 0.0 ? 0.0 : bl_signed_share(bl_scramble(uint(seed)) + salt);
}

// The given seed, or without one a hash of the instance's place. Give one to whatever moves, or it jitters.
float bl_seed(float given, vec3 place)
{
    vec3 cell = floor(place * 64.0 + 0.37);
    uint bits = bl_scramble(bl_scramble(bl_scramble(uint(int(cell.x))) + uint(int(cell.y))) + uint(int(cell.z)));
    return given > 0.0 ? given : float(bits >> 8u);
}
#endif
#if HUE

// What red becomes for this instance, as colours turn about the axis of greys. Pass it on to the fragment shader.
vec3 bl_hue(float seed)
{
    float half_angle = 0.5 * radians({{HUE_VARIATION}}) * bl_random(seed, 1u);
    return bl_rotate(vec4(vec3(0.57735, 0.57735, 0.57735) * sin(half_angle), cos(half_angle)), vec3(1.0, 0.0, 0.0));
}

vec3 bl_shift_hue(vec3 color, vec3 hue)
{
    return max(hue * color.r + hue.zxy * color.g + hue.yzx * color.b, 0.0);
}
#endif
