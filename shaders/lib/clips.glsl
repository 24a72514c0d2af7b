#if TYPES
// Two frames, and how far between them.
struct bl_Frames
{
    int first;
    int second;
    float amount;
};

#endif
// `play` is (clip, start time, speed). With a speed of 0, the second value is the time in the clip itself.
bl_Frames bl_frames(vec3 play, float time)
{
#if LOCAL_TABLES
{{TABLES}}
#endif
    int number = clamp(int(play.x + 0.5), 0, bl_CLIP_COUNT - 1);
#if SHARED
    vec4 timing = bl_row(bl_CLIP_ROW + 2 * number);
    vec4 style = bl_row(bl_CLIP_ROW + 2 * number + 1);
#else
    vec4 timing = bl_CLIP_TIMING[number];
    vec2 style = bl_CLIP_STYLE[number];
#endif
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

    bl_Frames frames;
    if (seconds >= duration) {
        // A loop whose last frame does not repeat its first spends one more step getting there.
        frames.first = firstFrame + int(intervals);
        frames.second = firstFrame;
        frames.amount = (seconds - duration) / max(period - duration, 1e-9);
    } else {
#if KNOTS
        // Frames lie evenly from each knot to the next. Two knots at one time are a jump.
#if SHARED
        int low = int(style.z);
        int high = int(style.w);
#else
        int low = int(bl_CLIP_KNOTS[number].x);
        int high = int(bl_CLIP_KNOTS[number].y);
#endif
        vec2 earlier = vec2(0.0, 0.0);
        vec2 later = vec2(duration, intervals);
        while (high - low > 1) {
            int middle = (low + high) / 2;
#if SHARED
            vec2 knot = bl_row(middle).xy;
#else
            vec2 knot = bl_KNOTS[middle];
#endif
            if (seconds < knot.x) {
                high = middle;
                later = knot;
            } else {
                low = middle;
                earlier = knot;
            }
        }
        vec2 reach = later - earlier;
        float frame = earlier.y + reach.y * clamp((seconds - earlier.x) / max(reach.x, 1e-9), 0.0, 1.0);
#else
        float frame = seconds / duration * intervals;
#endif
        float whole = min(floor(frame + 0.001), intervals);
        frames.first = firstFrame + int(whole);
        frames.second = firstFrame + int(min(whole + 1.0, intervals));
        frames.amount = max(frame - whole, 0.0);
    }
    frames.amount *= 1.0 - style.y;
    return frames;
}
