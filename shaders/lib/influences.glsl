// The moved vertex, with unit directions where the bake animates them.
bl_Vertex bl_settled(bl_Vertex rest, bl_Vertex moved)
{
    rest.position = moved.position;
#if NORMALS
    rest.normal = bl_unit(moved.normal, rest.normal);
#endif
#if TANGENTS
    rest.tangent = bl_unit(moved.tangent, rest.tangent);
#endif
    return rest;
}
#if BLENDED

// The first texel of the vertex's bones, heaviest first, and how many to use at most. A LOD that keeps only one to
// three adds that many table lengths to its rows' numbers.
ivec2 bl_influence_row(bl_Data data)
{
#if INFLUENCE_TABLE
    int index = bl_index(data.uv[0]);
    int kept = int((float(index) + 0.5) / float(bl_TABLE_ROWS));
    return ivec2(bl_TABLE_START + (index - kept * bl_TABLE_ROWS) * bl_TABLE_TEXELS, kept > 0 ? kept : bl_INFLUENCES);
#else
    return ivec2(0, bl_INFLUENCES);
#endif
}

// A bone and its weight. A row's weights add up to 2047.
vec2 bl_influence(highp sampler2D motion, bl_Data data, int row, int slot)
{
#if !INFLUENCE_TABLE
    return bl_digits(data.uv[slot]);
#elif PACKED
    return bl_pair(motion, row + slot);
#elif RGBA
    return bl_read(motion, row + 2 * slot, 2).xy;
#else
    vec4 pairs = bl_texel(motion, row + slot / 2);
    return (slot & 1) == 0 ? pairs.xy : pairs.zw;
#endif
}
#endif
