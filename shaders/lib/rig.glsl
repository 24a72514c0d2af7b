// Children come before their parents, and every pivot and axis is in the rest pose.
bl_Vertex bl_move_parts(highp sampler2D motion, bl_Vertex v, bl_Paint paint, bl_Instance self, float time)
{
{{PARTS}}
    return v;
}
