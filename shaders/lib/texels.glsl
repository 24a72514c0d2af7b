// Reads up to four stored numbers. Texels are counted row after row from the top left.

vec4 bl_texel(highp sampler2D motion, int index)
{
#if ROW_SHIFT
    int row = index >> bl_ROW_SHIFT;
#else
    int row = index / bl_WIDTH;
#endif
#if BOTTOM_UP
    return texelFetch(motion, ivec2(index - row * bl_WIDTH, bl_LAST_ROW - row), 0);
#else
    return texelFetch(motion, ivec2(index - row * bl_WIDTH, row), 0);
#endif
}

#if BYTES
// Each byte in the lowest bits of the float 2^23, which takes a fraction of the time of converting it to an integer.
// The 0.3 keeps that right on a card that rounds toward zero.
uvec4 bl_bytes_in_floats(highp sampler2D motion, int index)
{
    return floatBitsToUint(bl_texel(motion, index) * 255.3 + 8388608.0);
}

#endif
#if RGBA
// A float's four bytes, lowest first. The last term is the bits of 2^23, which the shifts clear from the others.
float bl_float(highp sampler2D motion, int index)
{
    uvec4 bytes = bl_bytes_in_floats(motion, index);
    return uintBitsToFloat(bytes.x + (bytes.y << 8u) + (bytes.z << 16u) + (bytes.w << 24u) - 1258291200u);
}

#elif PACKED
// Two 16-bit numbers, low byte first.
vec2 bl_pair(highp sampler2D motion, int index)
{
    uvec4 bytes = bl_bytes_in_floats(motion, index);
    return vec2((bytes.xz + (bytes.yw << 8u)) & uvec2(65535u, 65535u));
}

#endif
vec4 bl_read(highp sampler2D motion, int index, int count)
{
#if RGBA
    vec4 values = vec4(bl_float(motion, index), 0.0, 0.0, 0.0);
    if (count > 1) values.y = bl_float(motion, index + 1);
    if (count > 2) values.z = bl_float(motion, index + 2);
    if (count > 3) values.w = bl_float(motion, index + 3);
    return values;
#elif PACKED
    vec4 values = vec4(bl_pair(motion, index), 0.0, 0.0);
    if (count > 2) values.zw = bl_pair(motion, index + 1);
    return values;
#else
    return bl_texel(motion, index);
#endif
}
