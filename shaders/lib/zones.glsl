// `hidden` holds the bits of zones 0 to 15 and 16 to 31, since one float cannot hold 32.
bool bl_is_hidden(float zone, vec2 hidden)
{
    uint bits = uint(hidden.x + 0.5) | (uint(hidden.y + 0.5) << 16u);
    return ((bits >> uint(zone)) & 1u) != 0u;
}

// Passes `offset` on, unless the vertex's zone is hidden: then it takes the vertex to the origin, where its triangles
// have no area. Use it to stack the zones on an effect of your own.
vec3 bl_cull_offset(highp sampler2D motion, bl_Data data, vec2 hidden, vec3 position, vec3 offset)
{
    return bl_is_hidden(bl_paint(motion, data).digit[bl_ZONE_DIGIT], hidden) ? -position : offset;
}
