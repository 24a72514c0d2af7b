// The lit shader's passes in URP. {{NOTICE}}

    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
    #include "{{STEM}}_Surface.hlsl"

struct Varyings
{
    float4 positionCS : SV_POSITION;
    float3 uvAndFog : TEXCOORD0;
    float3 positionWS : TEXCOORD1;
    float3 normalWS : TEXCOORD2;
    float4 tangentWS : TEXCOORD3;
    float4 color : TEXCOORD4;
    float3 hue : TEXCOORD5;
    #ifdef BONELESS_MOTION_PASS
    float4 nowCS : TEXCOORD6;
    float4 beforeCS : TEXCOORD7;
    #endif
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    float3 vertexLight : TEXCOORD6;
    #endif
    DECLARE_LIGHTMAP_OR_SH(lightmapUv, vertexSH, 8);
    #ifdef USE_APV_PROBE_OCCLUSION
    float4 probeOcclusion : TEXCOORD9;
    #endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings Vertex(BonelessAttributes v)
{
    Varyings result = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, result);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(result);
    result.hue = BonelessMove(v, TransformObjectToWorld(float3(0.0, 0.0, 0.0)), _BonelessTime.x);
    result.positionWS = TransformObjectToWorld(v.vertex.xyz);
    result.positionCS = TransformWorldToHClip(result.positionWS);
    result.normalWS = TransformObjectToWorldNormal(v.normal);
    result.tangentWS = float4(TransformObjectToWorldDir(v.tangent.xyz), v.tangent.w * GetOddNegativeScale());
    result.uvAndFog = float3(BonelessUv(v), ComputeFogFactor(result.positionCS.z));
    result.color = v.color;
    OUTPUT_LIGHTMAP_UV(v.texcoord1, unity_LightmapST, result.lightmapUv);
    OUTPUT_SH4(result.positionWS, result.normalWS, GetWorldSpaceNormalizeViewDir(result.positionWS), result.vertexSH, result.probeOcclusion);
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    result.vertexLight = VertexLighting(result.positionWS, result.normalWS);
    #endif
    return result;
}

float4 BaseColorOf(Varyings fragment)
{
    return BonelessBaseColor(fragment.uvAndFog.xy, fragment.color, fragment.hue);
}

float3 NormalOf(Varyings fragment, bool isFront)
{
    float3 bump = UnpackNormalScale(tex2D(_BumpMap, fragment.uvAndFog.xy), _BumpScale);
    float3 bitangent = fragment.tangentWS.w * cross(fragment.normalWS, fragment.tangentWS.xyz);
    return normalize(fragment.tangentWS.xyz * bump.x + bitangent * bump.y + fragment.normalWS * bump.z) * (isFront ? 1.0 : -1.0);
}

SurfaceData SurfaceOf(Varyings fragment)
{
    float4 base = BaseColorOf(fragment);
    float3 finish = BonelessFinish(fragment.uvAndFog.xy);
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = base.rgb;
    surface.alpha = base.a;
    surface.metallic = finish.x;
    surface.smoothness = finish.y;
    surface.occlusion = finish.z;
    surface.emission = tex2D(_EmissionMap, fragment.uvAndFog.xy).rgb * _EmissionColor.rgb;
    // Black metal, wholly occluded, reflects nothing, which leaves the emission alone.
    if (_Unlit > 0.0)
    {
        surface.emission = base.rgb;
        surface.albedo = half3(0.0, 0.0, 0.0);
        surface.metallic = 1.0;
        surface.occlusion = 0.0;
    }
    return surface;
}

InputData LightingOf(Varyings fragment, bool isFront)
{
    InputData lighting = (InputData)0;
    lighting.positionWS = fragment.positionWS;
    lighting.positionCS = fragment.positionCS;
    lighting.normalWS = NormalOf(fragment, isFront);
    lighting.viewDirectionWS = GetWorldSpaceNormalizeViewDir(fragment.positionWS);
    VertexPositionInputs place = (VertexPositionInputs)0;
    place.positionWS = fragment.positionWS;
    place.positionCS = TransformWorldToHClip(fragment.positionWS);
    lighting.shadowCoord = GetShadowCoord(place);
    lighting.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(fragment.positionCS);
    #if !defined(LIGHTMAP_ON) && (defined(PROBE_VOLUMES_L1) || defined(PROBE_VOLUMES_L2))
    lighting.bakedGI = SAMPLE_GI(fragment.vertexSH, GetAbsolutePositionWS(fragment.positionWS), lighting.normalWS, lighting.viewDirectionWS,
        fragment.positionCS.xy, fragment.probeOcclusion, lighting.shadowMask);
    #else
    lighting.bakedGI = SAMPLE_GI(fragment.lightmapUv, fragment.vertexSH, lighting.normalWS);
    lighting.shadowMask = SAMPLE_SHADOWMASK(fragment.lightmapUv);
    #endif
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    lighting.vertexLighting = fragment.vertexLight;
    #endif
    return lighting;
}

half4 LitFragment(Varyings fragment, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target
{
    UNITY_SETUP_INSTANCE_ID(fragment);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(fragment);
    SurfaceData surface = SurfaceOf(fragment);
    // MixFog has a half and a float overload, so both arguments take one precision.
    float3 color = _Unlit > 0.0 ? surface.emission : UniversalFragmentPBR(LightingOf(fragment, IS_FRONT_VFACE(face, true, false)), surface).rgb;
    return half4(MixFog(color, fragment.uvAndFog.z), surface.alpha);
}

    #ifdef BONELESS_GBUFFER_PASS
// Unity 6.1 renamed these.
    #if UNITY_VERSION >= 60010000
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/GBufferOutput.hlsl"
    #define BONELESS_GBUFFERS GBufferFragOutput
    #define BONELESS_PACK_GBUFFERS PackGBuffersBRDFData
    #else
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/UnityGBuffer.hlsl"
    #define BONELESS_GBUFFERS FragmentOutput
    #define BONELESS_PACK_GBUFFERS BRDFDataToGbuffer
    #endif

BONELESS_GBUFFERS GBufferFragment(Varyings fragment, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC)
{
    UNITY_SETUP_INSTANCE_ID(fragment);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(fragment);
    SurfaceData surface = SurfaceOf(fragment);
    InputData lighting = LightingOf(fragment, IS_FRONT_VFACE(face, true, false));
    BRDFData brdf;
    InitializeBRDFData(surface.albedo, surface.metallic, surface.specular, surface.smoothness, surface.alpha, brdf);
    Light sun = GetMainLight(lighting.shadowCoord, lighting.positionWS, lighting.shadowMask);
    MixRealtimeAndBakedGI(sun, lighting.normalWS, lighting.bakedGI, lighting.shadowMask);
    half3 indirect = GlobalIllumination(brdf, (BRDFData)0, 0.0, lighting.bakedGI, surface.occlusion, lighting.positionWS, lighting.normalWS,
        lighting.viewDirectionWS, lighting.normalizedScreenSpaceUV);
    return BONELESS_PACK_GBUFFERS(brdf, lighting, surface.smoothness, surface.emission + indirect, surface.occlusion);
}
    #endif

    #ifdef BONELESS_META_PASS
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MetaInput.hlsl"

// The lightmapper reads the surface's colours here, laid out by the lightmap's UVs.
Varyings MetaVertex(BonelessAttributes v)
{
    Varyings result = (Varyings)0;
    result.positionCS = UnityMetaVertexPosition(v.vertex.xyz, v.texcoord1.xy, v.texcoord1.xy);
    result.uvAndFog.xy = BonelessUv(v);
    result.color = v.color;
    result.hue = float3(1.0, 0.0, 0.0);
    return result;
}

half4 MetaFragment(Varyings fragment) : SV_Target
{
    SurfaceData surface = SurfaceOf(fragment);
    UnityMetaInput meta = (UnityMetaInput)0;
    meta.Albedo = surface.albedo;
    meta.Emission = surface.emission;
    return UnityMetaFragment(meta);
}
    #endif

half4 DepthFragment(Varyings fragment) : SV_Target
{
    BaseColorOf(fragment);
    return fragment.positionCS.z;
}

half4 DepthNormalsFragment(Varyings fragment, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target
{
    BaseColorOf(fragment);
    float3 normal = NormalOf(fragment, IS_FRONT_VFACE(face, true, false));
    #ifdef _GBUFFER_NORMALS_OCT
    normal = PackFloat2To888(saturate(PackNormalOctQuadEncode(normal) * 0.5 + 0.5));
    #endif
    return half4(normal, 0.0);
}

float3 _LightDirection;
float3 _LightPosition;

Varyings ShadowVertex(BonelessAttributes v)
{
    Varyings result = Vertex(v);
    #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = normalize(_LightPosition - result.positionWS);
    #else
    float3 toLight = _LightDirection;
    #endif
    // The bias follows the normal, which would open up a triangle that has collapsed to the origin.
    bool isCollapsed = all(result.positionWS == TransformObjectToWorld(float3(0.0, 0.0, 0.0)));
    result.positionCS = TransformWorldToHClip(isCollapsed ? result.positionWS : ApplyShadowBias(result.positionWS, result.normalWS, toLight));
    // Only a directional light, whose w is 1, flattens casters onto its near plane.
    #ifndef _CASTING_PUNCTUAL_LIGHT_SHADOW
    #if UNITY_REVERSED_Z
    result.positionCS.z = min(result.positionCS.z, UNITY_NEAR_CLIP_VALUE);
    #else
    result.positionCS.z = max(result.positionCS.z, UNITY_NEAR_CLIP_VALUE);
    #endif
    #endif
    return result;
}

    #ifdef BONELESS_MOTION_PASS
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/MotionVectorsCommon.hlsl"

Varyings MotionVertex(BonelessAttributes v)
{
    Varyings result = Vertex(v);
#if OLD_POSITION
    if (unity_MotionVectorsParams.x == 1.0) v.vertex.xyz = v.oldPosition;
#endif
#if STREAM
    // In the last frame this vertex drew another corner, so only the object's own motion counts.
    BonelessMove(v, TransformObjectToWorld(float3(0.0, 0.0, 0.0)), _BonelessTime.x);
#else
    BonelessMoveInFrame(v, TransformObjectToWorld(float3(0.0, 0.0, 0.0)), _BonelessTime.y, true);
#endif
    result.nowCS = mul(_NonJitteredViewProjMatrix, float4(result.positionWS, 1.0));
    result.beforeCS = mul(_PrevViewProjMatrix, mul(UNITY_PREV_MATRIX_M, float4(v.vertex.xyz, 1.0)));
    return result;
}

float4 MotionFragment(Varyings fragment) : SV_Target
{
    UNITY_SETUP_INSTANCE_ID(fragment);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(fragment);
    BaseColorOf(fragment);
    return float4(CalcNdcMotionVectorFromCsPositions(fragment.nowCS, fragment.beforeCS), 0.0, 0.0);
}
    #endif
