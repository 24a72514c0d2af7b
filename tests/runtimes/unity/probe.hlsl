// Calls the Shader Graph entry point as a Custom Function node would. See engine_runner.cpp for the buffer's layout.
struct UnityTexture2D
{
    Texture2D<float4> tex;
};

#define BONELESS_WIND_DECLARED
static const float4 _BonelessWind = float4(-1, 0, 0, 0.5);
#define UNITY_MATRIX_M float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
// Unity's view space is right-handed, so a camera that looks along our -Z mirrors X.
#define UNITY_MATRIX_V float4x4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)

{{CODE}}

[[vk::binding(0)]] RWStructuredBuffer<float4> numbers;
[[vk::binding(1)]] Texture2D<float4> motionTexture;

[numthreads(1, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID)
{
    uint at = 64 + thread.x * 11;
    UnityTexture2D motion;
    motion.tex = motionTexture;
    float3 position, normal, tangent, hue;
    {{PREFIX}}_Animate_float(motion, numbers[at].xyz, numbers[at + 1].xyz, numbers[at + 2].xyz,
#each DATA_UV
        numbers[at + 3 + {{SET}}].xy,
#end
        numbers[0], numbers[1], numbers[2], numbers[3].xy,
#each PARAMETER
        numbers[5 + {{INDEX}}].x,
#end
        numbers[4].xyz, numbers[4].w, position, normal, tangent, hue);
    numbers[at].xyz = position;
    numbers[at + 1].xyz = normal;
    numbers[at + 2].xyz = tangent;
}
