#if CORRECTIONS
// What morphs do to some vertices, before the bones move them.
#else
// Motion stored for each vertex.
#endif

#if NORMALS
#if !HALF
vec3 bl_coded_direction(float code)
{
    int high = int(code) / bl_DIRECTION_BASE;
    vec2 digits = vec2(float(int(code) - high * bl_DIRECTION_BASE), float(high));
    return bl_direction(digits * (2.0 / float(bl_DIRECTION_BASE - 2)) - 1.0);
}

#endif
#endif
bl_Vertex bl_vertex_frame(highp sampler2D motion, bl_Vertex rest, int element, int frame)
{
#if CORRECTIONS
    vec4 digits = bl_read(motion, bl_SET_START + frame * bl_SET_TEXELS, 2);
    int texel = bl_CORRECTION_START + ((int(digits.x) + int(digits.y) * 2048) * bl_CORRECTED + element) * bl_CORRECTION_TEXELS;
#else
    int texel = bl_FRAME_START + (frame * bl_ELEMENTS + element) * bl_FRAME_TEXELS;
#endif
    vec4 first = bl_{{RECORD}}_BIAS_0 + bl_{{RECORD}}_SCALE_0 * bl_read(motion, texel, bl_{{RECORD}}_COUNT_0);
    bl_Vertex result = rest;
#if !ABSOLUTE
    result.position += first.xyz;
#else
    result.position = first.xyz;
#endif
#if NORMALS
#if HALF
    vec4 directions = bl_read(motion, texel + bl_{{RECORD}}_OFFSET_1, bl_{{RECORD}}_COUNT_1);
    result.normal = bl_direction(directions.xy);
#if STORED_TANGENTS
    result.tangent = bl_direction(directions.zw);
#endif
#else
    result.normal = bl_coded_direction(first.w);
#if STORED_TANGENTS
    result.tangent = bl_coded_direction(bl_read(motion, texel + bl_{{RECORD}}_OFFSET_1, 1).x);
#endif
#endif
#endif
    return result;
}

bl_Vertex bl_mix_vertices(bl_Vertex a, bl_Vertex b, float amount)
{
    a.position = mix(a.position, b.position, amount);
#if NORMALS
    a.normal = bl_unit(mix(a.normal, b.normal, amount), a.normal);
#endif
#if STORED_TANGENTS
    a.tangent = bl_unit(mix(a.tangent, b.tangent, amount), a.tangent);
#endif
    return a;
}

bl_Vertex bl_vertex_at(highp sampler2D motion, bl_Vertex rest, int element, bl_Frames frames)
{
    return bl_mix_vertices(bl_vertex_frame(motion, rest, element, frames.first),
                           bl_vertex_frame(motion, rest, element, frames.second), frames.amount);
}

#if CORRECTIONS
bl_Vertex bl_correct(highp sampler2D motion, bl_Vertex rest, bl_Data data, bl_Frames now, bl_Frames before, float weight)
{
    int element = bl_index(data.uv[bl_CORRECTION_UV]) - 1;
    if (element < 0) return rest;
#else
bl_Vertex bl_move(highp sampler2D motion, bl_Vertex rest, bl_Data data, bl_Frames now, bl_Frames before, float weight)
{
    int element = bl_index(data.uv[0]);
#endif
    bl_Vertex result = bl_vertex_at(motion, rest, element, now);
    if (weight < 1.0) result = bl_mix_vertices(bl_vertex_at(motion, rest, element, before), result, weight);
    return result;
}
