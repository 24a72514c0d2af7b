// Signals that drive the parts. A wave runs from -1 to 1 and back in each cycle.
#if SINE

float bl_sine(float cycles)
{
    return sin(6.2831853 * fract(cycles));
}
#endif
#if TRIANGLE

float bl_triangle(float cycles)
{
    return 1.0 - 4.0 * abs(fract(cycles + 0.25) - 0.5);
}
#endif
#if SQUARE

float bl_square(float cycles)
{
    return fract(cycles) < 0.5 ? 1.0 : -1.0;
}
#endif
#if SAW

float bl_saw(float cycles)
{
    return 2.0 * fract(cycles + 0.5) - 1.0;
}
#endif
#if NOISE

float bl_noise(float cycles)
{
    uint cell = uint(int(floor(2.0 * cycles)));
    return mix(bl_signed_share(cell + 1u), bl_signed_share(cell + 2u), smoothstep(0.0, 1.0, fract(2.0 * cycles)));
}
#endif
#if PARAMETERS

// A parameter within its range. Vertices with a later phase follow it later, but all arrive at its ends together.
float bl_parameter(float value, float least, float most, float delay, float phase)
{
    return clamp(value + delay * (value - least - phase * (most - least)), least, most);
}
#endif
#if CURVE

// `span` is the curve's first sample and its number of intervals.
float bl_curve(highp sampler2D motion, vec2 span, float share)
{
    float place = clamp(share, 0.0, 1.0) * span.y;
    float whole = min(floor(place), span.y - 1.0);
    int texel = bl_CURVE_START + int(span.x + whole) * bl_CURVE_TEXELS;
    float stored = mix(bl_read(motion, texel, 1).x, bl_read(motion, texel + bl_CURVE_TEXELS, 1).x, place - whole);
    return bl_CURVE_BIAS_0.x + bl_CURVE_SCALE_0.x * stored;
}
#endif
#if CLIP_CURVES

// A curve that plays while `play` holds its clip. `period` is 0 to play once, a loop's length, or minus that of a ping-pong.
float bl_cued_curve(highp sampler2D motion, vec2 span, int clip_number, float period, float rate, float shift, vec3 play, float time)
{
    if (int(play.x + 0.5) != clip_number) return 0.0;
    float seconds = play.z == 0.0 ? play.y : (time - play.y) * play.z;
    if (play.z != 0.0 && period > 0.0) seconds = fract(seconds / period) * period;
    if (play.z != 0.0 && period < 0.0) seconds = period * (abs(fract(seconds / (-2.0 * period)) * 2.0 - 1.0) - 1.0);
    return bl_curve(motion, span, rate * seconds + shift);
}

float bl_clip_curve(highp sampler2D motion, vec2 span, int clip_number, float period, float rate, float shift, bl_Instance self, float time)
{
#if FRAMES
    return bl_cued_curve(motion, span, clip_number, period, rate, shift, self.trigger, time);
#else
    float weight = bl_fade(self.play.w, self.previous.w, time);
    float now = bl_cued_curve(motion, span, clip_number, period, rate, shift, self.play.xyz, time);
    if (weight >= 1.0) return now;
    return mix(bl_cued_curve(motion, span, clip_number, period, rate, shift, self.previous.xyz, time), now, weight);
#endif
}
#endif
