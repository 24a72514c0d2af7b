// The passes of {{PREFIX}}.shader in URP. Written by Boneless; exporting again replaces it.

    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
    #include "{{PREFIX}}_Surface.hlsl"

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

half4 LitFragment(Varyings fragment, FRONT_FACE_TYPE face : FRONT_FACE_SEMANTIC) : SV_Target
{
    UNITY_SETUP_INSTANCE_ID(fragment);
    UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(fragment);
    float4 base = BaseColorOf(fragment);
    float3 finish = BonelessFinish(fragment.uvAndFog.xy);
    SurfaceData surface = (SurfaceData)0;
    surface.albedo = base.rgb;
    surface.alpha = base.a;
    surface.metallic = finish.x;
    surface.smoothness = finish.y;
    surface.occlusion = finish.z;
    surface.emission = tex2D(_EmissionMap, fragment.uvAndFog.xy).rgb * _EmissionColor.rgb;

    InputData lighting = (InputData)0;
    lighting.positionWS = fragment.positionWS;
    lighting.normalWS = NormalOf(fragment, IS_FRONT_VFACE(face, true, false));
    lighting.viewDirectionWS = GetWorldSpaceNormalizeViewDir(fragment.positionWS);
    VertexPositionInputs place = (VertexPositionInputs)0;
    place.positionWS = fragment.positionWS;
    place.positionCS = TransformWorldToHClip(fragment.positionWS);
    lighting.shadowCoord = GetShadowCoord(place);
    lighting.bakedGI = SampleSH(lighting.normalWS);
    lighting.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(fragment.positionCS);
    lighting.shadowMask = half4(1.0, 1.0, 1.0, 1.0);
    #ifdef _ADDITIONAL_LIGHTS_VERTEX
    lighting.vertexLighting = fragment.vertexLight;
    #endif
    // MixFog has a half and a float overload, so both arguments take one precision.
    float3 color = _Unlit > 0.0 ? base.rgb : UniversalFragmentPBR(lighting, surface).rgb;
    return half4(MixFog(color, fragment.uvAndFog.z), base.a);
}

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
    BonelessMoveInFrame(v, TransformObjectToWorld(float3(0.0, 0.0, 0.0)), _BonelessTime.y, true);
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
