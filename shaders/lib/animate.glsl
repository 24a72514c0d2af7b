// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
//   play      (clip, start time, speed, start time of the fade)
//   previous  (clip, start time, speed, length of the fade), for the clip that is fading out
// With a speed of 0, the start time is the time in the clip itself. With a length of 0, play.w is the current clip's
// weight itself, so play = (clip, start, speed, 1) and previous = 0 play one clip.
bl_Vertex bl_animate(highp sampler2D motion, bl_Vertex rest, bl_Data data, vec4 play, vec4 previous, float time)
{
    return bl_move(motion, rest, data, bl_frames(play.xyz, time), bl_frames(previous.xyz, time),
                   bl_fade(play.w, previous.w, time));
}
