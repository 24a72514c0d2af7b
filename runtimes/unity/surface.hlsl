// What every pass of {{PREFIX}}.shader shares, in both pipelines. Written by Boneless; exporting again replaces it.

struct BonelessAttributes
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 tangent : TANGENT;
    float4 color : COLOR;
#each UV
    float4 texcoord{{SUFFIX}} : TEXCOORD{{SET}};
#end
#if OLD_POSITION
    float3 oldPosition : TEXCOORD4;
#endif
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
float _Unlit;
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
    #define {{PREFIX}}_WITHOUT_SHADER_GRAPH
    #include "{{PREFIX}}.hlsl"

Texture2D<float4> _BonelessMotion;

// Every pass declares them all: a property block that sets anything else ends instancing.
UNITY_INSTANCING_BUFFER_START(Boneless)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessPlay)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessPrevious)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessTrigger)
    UNITY_DEFINE_INSTANCED_PROP(float4, _BonelessHidden)
#each PARAMETER
    UNITY_DEFINE_INSTANCED_PROP(float, _BonelessParameter{{INDEX}})
    UNITY_DEFINE_INSTANCED_PROP(float, _BonelessStep{{INDEX}})
#end
#if PARAMETERS
    UNITY_DEFINE_INSTANCED_PROP(float, _BonelessStepFrame)
#endif
UNITY_INSTANCING_BUFFER_END(Boneless)

// For the last frame, it takes back the steps that the parameters made in this one.
float3 BonelessMoveInFrame(inout BonelessAttributes v, float3 place, float time, bool isLastFrame)
{
    {{PREFIX}}_Data data = {{PREFIX}}_blank_data();
#each DATA_UV
    data.uv[{{INDEX}}] = v.texcoord{{SUFFIX}}.xy;
#end
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessPlay);
    self.previous = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessPrevious);
    self.trigger = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessTrigger).xyz;
    self.seed = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessTrigger).w;
    self.hidden = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessHidden).xy;
#if PARAMETERS
    bool stepsBack = isLastFrame && UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessStepFrame) == _BonelessTime.z;
#endif
#each PARAMETER
    self.parameters[{{INDEX}}] = UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessParameter{{INDEX}});
    if (stepsBack) self.parameters[{{INDEX}}] -= UNITY_ACCESS_INSTANCED_PROP(Boneless, _BonelessStep{{INDEX}});
#end
    float3 hue;
    {{PREFIX}}_Vertex moved = {{PREFIX}}_animate_in_unity(_BonelessMotion, v.vertex.xyz, v.normal, v.tangent.xyz, data, self, place, time, hue);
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
float4 BonelessBaseColor(float2 uv, float4 vertexColor, float3 hue)
{
    float4 color = tex2D(_BaseMap, uv) * _BaseColor;
#if TINT
    color.rgb *= vertexColor.rgb;
#endif
#if VERTEX_ALPHA
    color.a *= vertexColor.a;
#endif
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
