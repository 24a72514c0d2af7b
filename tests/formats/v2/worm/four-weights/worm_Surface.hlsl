// What every pass of worm.shader shares, in both pipelines. Written by Boneless; exporting again replaces it.

struct BonelessAttributes
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float4 color : COLOR;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    float4 texcoord4 : TEXCOORD4;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

sampler2D _BaseMap;
sampler2D _BumpMap;
sampler2D _MetallicRoughnessMap;
sampler2D _OcclusionMap;
sampler2D _EmissionMap;
float4 _BaseMap_ST;
float4 _BaseColor;
float4 _EmissionColor;
float _Metallic;
float _Roughness;
float _BumpScale;
float _OcclusionStrength;
float _Cutoff;
float _DstBlend;

// This frame's time, the last one's, and this frame's number.
float4 _BonelessTime;

#ifdef SHADER_TARGET_SURFACE_ANALYSIS

// Unity reads a surface shader once with a compiler that knows no texture objects.
float3 BonelessMove(inout BonelessAttributes v, float3 place, float time)
{
    return v.normal;
}

#else

// Direct3D's compiler warns of every division of signed integers.
#pragma warning (disable : 3556)
#define worm_WITHOUT_SHADER_GRAPH
#include "worm.hlsl"

Texture2D<float4> _BonelessMotion;

// Every pass declares them all: a property block that sets anything else ends instancing.
UNITY_INSTANCING_BUFFER_START(Boneless)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessPlay)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessPrevious)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessTrigger)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessHidden)
UNITY_INSTANCING_BUFFER_END(Boneless)

// For the last frame, it takes back the steps that the parameters made in this one.
float3 BonelessMoveInFrame(inout BonelessAttributes v, float3 place, float time, bool isLastFrame)
{
    worm_Data data = worm_blank_data();
    data.uv[0] = v.texcoord1.xy;
    data.uv[1] = v.texcoord2.xy;
    data.uv[2] = v.texcoord3.xy;
    data.uv[3] = v.texcoord4.xy;
    worm_Instance self = worm_default_instance();
    self.play = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessPlay);
    self.previous = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessPrevious);
    self.trigger = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessTrigger).xyz;
    self.seed = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessTrigger).w;
    self.hidden = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessHidden).xy;
    float3 hue;
    worm_Vertex moved = worm_animate_in_unity(_BonelessMotion, v.vertex.xyz, v.normal, v.tangent.xyz, data, self, place, time, hue);
    v.vertex.xyz = moved.position;
    v.normal = moved.normal;
    v.tangent.xyz = moved.tangent;
    return hue;
}

// Moves the vertex in place, and returns the instance's hue.
float3 BonelessMove(inout BonelessAttributes v, float3 place, float time)
{
    return BonelessMoveInFrame(v, place, time, false);
}

#endif

float2 BonelessUv(BonelessAttributes v)
{
    return v.texcoord.xy * _BaseMap_ST.xy + _BaseMap_ST.zw;
}

// Drops the fragment where the material is cut out.
float4 BonelessBaseColor(float2 uv, float3 vertexColor, float3 hue)
{
    float4 color = tex2D(_BaseMap, uv) * _BaseColor;
    color.rgb *= vertexColor;
#ifdef _ALPHATEST_ON
    clip(color.a - _Cutoff);
#endif
    // An opaque surface must not let passthrough video or a render texture's background show.
    if (_DstBlend == 0.0) color.a = 1.0;
    return float4(max(hue * color.r + hue.zxy * color.g + hue.yzx * color.b, 0.0), color.a);
}

// Metallic, smoothness and occlusion, from glTF's channels.
float3 BonelessFinish(float2 uv)
{
    float4 texel = tex2D(_MetallicRoughnessMap, uv);
    return float3(_Metallic * texel.b, 1.0 - _Roughness * texel.g, lerp(1.0, tex2D(_OcclusionMap, uv).r, _OcclusionStrength));
}
