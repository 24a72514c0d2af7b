// Wraps the Custom node's code in a function, as the material compiler would. Its structs are hoisted, since glslang 12
// rejects the methods of a local one.
{{STRUCTS}}

float3 node(Texture2D<float4> Motion, float3 Position, float3 Normal, float3 Tangent, float3 Place, float Time,
#each DATA_UV
    float2 UV{{SET}},
#end
    float Clip, float Start, float Speed, float FadeStart,
    float PreviousClip, float PreviousStart, float PreviousSpeed, float FadeSeconds,
    float TriggerClip, float TriggerStart, float TriggerSpeed, float Seed, float HiddenLow, float HiddenHigh,
#each PARAMETER
    float {{PIN}},
#end
    inout float3 OutNormal, inout float3 OutTangent, inout float3 OutHue, inout float OutVisible)
{
    const float4 Wind = float4(1, 0, 0, 0.5);
    const float3 AxisX = float3(1, 0, 0), AxisY = float3(0, 1, 0), AxisZ = float3(0, 0, 1);
    const float3 CameraRight = AxisX, CameraUp = AxisZ;
{{CODE}}
}

[[vk::binding(0)]] RWStructuredBuffer<float4> numbers;
[[vk::binding(1)]] Texture2D<float4> motionTexture;

[numthreads(1, 1, 1)]
void main(uint3 thread : SV_DispatchThreadID)
{
    uint at = 64 + thread.x * 11;
    float3 normal = 0, tangent = 0, hue = 0;
    float visible = 0;
    float3 offset = node(motionTexture, numbers[at].xyz, numbers[at + 1].xyz, numbers[at + 2].xyz, numbers[4].xyz, numbers[4].w,
#each DATA_UV
        numbers[at + 3 + {{SET}}].xy,
#end
        numbers[0].x, numbers[0].y, numbers[0].z, numbers[0].w, numbers[1].x, numbers[1].y, numbers[1].z, numbers[1].w,
        numbers[2].x, numbers[2].y, numbers[2].z, numbers[2].w, numbers[3].x, numbers[3].y,
#each PARAMETER
        numbers[5 + {{INDEX}}].x,
#end
        normal, tangent, hue, visible);
    numbers[at].xyz += offset;
    numbers[at + 1].xyz = normal;
    numbers[at + 2].xyz = tangent;
}
