#version 440
{{VIEW}}
{{VERTEX}}
{{INSTANCES}}
// Skinning as a game does it. data0 to data3 hold (bone, weight) pairs, heaviest first.
// Three rows of a matrix for each bone of each instance, 4096 to a line.
layout(binding = 2) uniform highp sampler2D palettes;

vec4 rows[3];

vec4 rowAt(int index)
{
    return texelFetch(palettes, ivec2(index & 4095, index >> 12), 0);
}

bool add(vec2 influence)
{
    if (influence.y == 0.0) return false;
    int first = 3 * ((int(view.crowd.x) + gl_InstanceIndex) * int(view.fieldSpacing.w) + int(influence.x));
    rows[0] += rowAt(first) * influence.y;
    rows[1] += rowAt(first + 1) * influence.y;
    rows[2] += rowAt(first + 2) * influence.y;
    return true;
}

void main()
{
    rows = vec4[3](vec4(0.0), vec4(0.0), vec4(0.0));
    bool hasMore = add(data0.xy) && add(data0.zw) && add(data1.xy) && add(data1.zw);
#if EIGHT_WEIGHTS
    if (hasMore && add(data2.xy) && add(data2.zw) && add(data3.xy)) add(data3.zw);
#endif
    mat3x4 bone = mat3x4(rows[0], rows[1], rows[2]);
    emit(instanceAt(int(view.crowd.x) + gl_InstanceIndex), vec4(position, 1.0) * bone, vec4(normal, 0.0) * bone, vec4(tangent.xyz, 0.0) * bone);
}
