// The instances in view, the nearest LODs first, four to a texel.
layout(binding = 9) uniform highp sampler2D instanceList;

int instanceAt(int slot)
{
    return int(texelFetch(instanceList, ivec2((slot >> 2) & 255, slot >> 10), 0)[slot & 3]);
}
