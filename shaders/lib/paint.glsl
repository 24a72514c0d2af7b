#if TYPES
// What was painted on a vertex, as whole numbers from 0 to 2047.
struct bl_Paint
{
    float digit[bl_DIGITS];
};

#endif
bl_Paint bl_paint(highp sampler2D motion, bl_Data data)
{
    bl_Paint paint;
#if DIGIT_ROWS
    int row = bl_ROW_START + bl_index(data.uv[bl_PAINT_UV]) * bl_ROW_TEXELS;
    vec4 four = vec4(0.0, 0.0, 0.0, 0.0);
    for (int index = 0; index < bl_DIGITS; ++index) {
        if ((index & 3) == 0) four = bl_read(motion, row + (index / 4) * bl_ROW_GROUP_TEXELS, 4);
        paint.digit[index] = four.x;
        four = four.yzwx;
    }
#else
    for (int index = 0; index < bl_DIGITS; ++index) {
        vec2 pair = bl_digits(data.uv[bl_PAINT_UV + index / 2]);
        paint.digit[index] = (index & 1) == 0 ? pair.x : pair.y;
    }
#endif
    return paint;
}
