#if TYPES
// How a vertex is held by one part.
struct bl_Grip
{
    vec3 pivot;
    float weight;
    float phase;
#if PIECES
    vec4 turn; // From the part's axes to its piece's.
#endif
};

#endif
// `weight` is a digit: 2047 is full.
bl_Grip bl_grip(vec3 pivot, float weight)
{
    bl_Grip grip;
    grip.pivot = pivot;
    grip.weight = weight / 2047.0;
    grip.phase = 0.0;
#if PIECES
    grip.turn = vec4(0.0, 0.0, 0.0, 1.0);
#endif
    return grip;
}
#if PIECES

// For a part whose pieces each have their own pivot, axes and phase.
bl_Grip bl_piece_grip(highp sampler2D motion, float piece, float weight)
{
    int texel = bl_PIECE_START + int(piece) * bl_PIECE_TEXELS;
    vec4 place = bl_PIECE_BIAS_0 + bl_PIECE_SCALE_0 * bl_read(motion, texel, 4);
    bl_Grip grip = bl_grip(place.xyz, weight);
    grip.phase = place.w;
    grip.turn = normalize(bl_PIECE_BIAS_1 + bl_PIECE_SCALE_1 * bl_read(motion, texel + bl_PIECE_OFFSET_1, 4));
    return grip;
}
#endif
#if TURN

// The weight scales the angle, so a bend keeps its volume.
bl_Vertex bl_turn(bl_Vertex v, bl_Grip grip, vec3 axis, float angle_degrees)
{
    float half_angle = 6.2831853 * (fract(angle_degrees * grip.weight / 720.0 + 0.5) - 0.5);
    vec4 rotation = normalize(vec4(axis * sin(half_angle), cos(half_angle)));
    v.position = grip.pivot + bl_rotate(rotation, v.position - grip.pivot);
#if NORMALS
    v.normal = bl_rotate(rotation, v.normal);
    v.tangent = bl_rotate(rotation, v.tangent);
#endif
    return v;
}
#endif
#if SLIDE

bl_Vertex bl_slide(bl_Vertex v, bl_Grip grip, vec3 axis, float metres)
{
    v.position += axis * (metres * grip.weight);
    return v;
}
#endif
#if GROW

bl_Vertex bl_scale(bl_Vertex v, bl_Grip grip, float growth)
{
    v.position += (v.position - grip.pivot) * max(growth * grip.weight, -1.0);
    return v;
}
#endif
#if STRETCH

bl_Vertex bl_stretch(bl_Vertex v, bl_Grip grip, vec3 axis, float growth)
{
    float amount = max(growth * grip.weight, -1.0);
    v.position += axis * (dot(v.position - grip.pivot, axis) * amount);
#if NORMALS
    v.normal = bl_unit(v.normal + (v.normal - axis * dot(v.normal, axis)) * amount, v.normal);
    v.tangent = bl_unit(v.tangent + axis * (dot(v.tangent, axis) * amount), v.tangent);
#endif
    return v;
}
#endif
