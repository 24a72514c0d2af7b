// The shader that the bake's kind shares, and what each instance plays in it.
layout(binding = 2) uniform highp sampler2D motionTexture;
layout(binding = 3) uniform highp sampler2D assetTable;

vec4 bl_row(int index)
{
    return texelFetch(assetTable, ivec2(index & 255, index >> 8), 0);
}

vec4 bl_layout(int index)
{
    return view.layoutRows[index];
}

{{LIBRARY}}

// In a crowd, each has a clip of its own and runs ahead of the clock. SkeletalCrowd does the same.
void findClips(int instance, out vec4 play, out vec4 previous)
{
    play = view.play;
    previous = view.previous;
    if (view.crowdClips > 0.0) {
        float lead = float((uint(instance) * 40503u) & 65535u) / 4096.0;
        play = vec4(instance % int(view.crowdClips), -lead, 1.0, view.crowd.z > 0.0 ? 0.5 + 0.45 * sin(view.time + lead) : 1.0);
        previous = vec4((instance + 1) % int(view.crowdClips), -lead, 1.0, 0.0);
    }
}
