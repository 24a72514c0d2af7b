// What every pass of the lit shader shares, in both pipelines. {{NOTICE}}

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

// The SRP Batcher needs every number of the material in here, alike in all passes and variants.
CBUFFER_START(UnityPerMaterial)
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
#each PER_INSTANCE
    {{TYPE}} {{ID}};
#end
CBUFFER_END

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
    #include "{{STEM}}.hlsl"

Texture2D<float4> _BonelessMotion;

// Entities and instanced draws each have their own copy of these. Every pass declares them all: a property block that
// sets anything else ends instancing.
    #if defined(UNITY_DOTS_INSTANCING_ENABLED)
UNITY_DOTS_INSTANCING_START(MaterialPropertyMetadata)
#each PER_INSTANCE
    UNITY_DOTS_INSTANCED_PROP({{TYPE}}, {{ID}})
#end
UNITY_DOTS_INSTANCING_END(MaterialPropertyMetadata)
    #define BONELESS_OWN(type, name) UNITY_ACCESS_DOTS_INSTANCED_PROP_WITH_DEFAULT(type, name)
    #elif defined(UNITY_INSTANCING_ENABLED)
UNITY_INSTANCING_BUFFER_START(Boneless)
#each PER_INSTANCE
    UNITY_DEFINE_INSTANCED_PROP({{TYPE}}, {{ID}})
#end
UNITY_INSTANCING_BUFFER_END(Boneless)
    #define BONELESS_OWN(type, name) UNITY_ACCESS_INSTANCED_PROP(Boneless, name)
    #else
    #define BONELESS_OWN(type, name) name
    #endif

// For the last frame, it takes back the steps that the parameters made in this one.
float3 BonelessMoveInFrame(inout BonelessAttributes v, float3 place, float time, bool isLastFrame)
{
    {{PREFIX}}_Data data = {{PREFIX}}_blank_data();
#each DATA_UV
    data.uv[{{INDEX}}] = v.texcoord{{SUFFIX}}.xy;
#end
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = BONELESS_OWN(float4, _BonelessPlay);
    self.previous = BONELESS_OWN(float4, _BonelessPrevious);
    self.trigger = BONELESS_OWN(float4, _BonelessTrigger).xyz;
    self.seed = BONELESS_OWN(float4, _BonelessTrigger).w;
    self.hidden = BONELESS_OWN(float4, _BonelessHidden).xy;
#if PARAMETERS
    bool stepsBack = isLastFrame && BONELESS_OWN(float, _BonelessStepFrame) == _BonelessTime.z;
#endif
#each PARAMETER
    self.parameters[{{INDEX}}] = BONELESS_OWN(float, _BonelessParameter{{INDEX}});
    if (stepsBack) self.parameters[{{INDEX}}] -= BONELESS_OWN(float, _BonelessStep{{INDEX}});
#end
    float3 hue;
    {{PREFIX}}_Vertex moved = {{PREFIX}}_animate_in_unity(_BonelessMotion, v.vertex.xyz, v.normal, v.tangent.xyz,
#if READS_POSES
        bl_pose_of(BONELESS_OWN(float4, _BonelessHidden).z, isLastFrame),
#endif
        data, self, place, time, hue);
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
#if STREAM
    return float4(hue * color.rgb, color.a);
#else
    return float4(max(hue * color.r + hue.zxy * color.g + hue.yzx * color.b, 0.0), color.a);
#endif
}

// Metallic, smoothness and occlusion, from glTF's channels.
float3 BonelessFinish(float2 uv)
{
    float4 texel = tex2D(_MetallicRoughnessMap, uv);
    return float3(_Metallic * texel.b, 1.0 - _Roughness * texel.g, lerp(1.0, tex2D(_OcclusionMap, uv).r, _OcclusionStrength));
}
