#if POSES
bl_Vertex bl_animate_either(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, bool isPosed, int pose, float time)
#else
// The one function to call. It depends on its arguments alone, so call it again for shadows and motion vectors.
bl_Vertex bl_animate_instance(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, float time)
#endif
{
#if PAINT
    bl_Paint paint = bl_paint(motion, data);
#endif
#if ZONES
    if (bl_is_hidden(paint.digit[bl_ZONE_DIGIT], self.hidden)) {
        v.position = vec3(0.0, 0.0, 0.0);
        return v;
    }
#endif
#if STREAM
    v = bl_stream(motion, v, data, self, time);
#elif FRAMES
    bl_Frames now = bl_frames(self.play.xyz, time);
    bl_Frames before = now;
    float weight = bl_fade(self.play.w, self.previous.w, time);
    if (weight < 1.0) before = bl_frames(self.previous.xyz, time);
#endif
#if CORRECTIONS
    v = bl_correct(motion, v, data, now, before, weight);
#endif
#if RIG
    v = bl_move_parts(motion, v, paint, self, time);
#endif
#if POSES
    if (isPosed) v = bl_move_posed(motion, v, data, pose);
    else v = bl_move(motion, v, data, now, before, weight);
#elif STREAM
#elif FRAMES
    v = bl_move(motion, v, data, now, before, weight);
#endif
#if SIZE_VARIES
    v.position *= 1.0 + {{SIZE_VARIATION}} * bl_random(self.seed, 0u);
#endif
    return v;
}

#if POSES
// For bones that bl_pose_bone() has posed already, and that bl_posed_row() finds by `pose`.
bl_Vertex bl_animate_posed(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, int pose, float time)
{
    return bl_animate_either(motion, v, data, self, true, pose, time);
}

// Needs no other pass. It depends on its arguments alone, so call it again for shadows and motion vectors.
bl_Vertex bl_animate_instance(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, float time)
{
    return bl_animate_either(motion, v, data, self, false, 0, time);
}

#endif
// The same, for an instance that only plays clips.
bl_Vertex bl_animate(highp sampler2D motion, bl_Vertex rest, bl_Data data, vec4 play, vec4 previous, float time)
{
    bl_Instance self = bl_default_instance();
    self.play = play;
    self.previous = previous;
    return bl_animate_instance(motion, rest, data, self, time);
}
