// The part of URP's shader library that the passes use. The bodies only need to compile.
#if UNITY_VERSION >= 60010000 && defined(_FORWARD_PLUS_KEYWORD_DECLARED)
#error Unity 6.1 warns of _FORWARD_PLUS.
#endif
#if defined(_ADDITIONAL_LIGHTS_KEYWORD_DECLARED) && !defined(_CLUSTER_LIGHT_LOOP_KEYWORD_DECLARED) && UNITY_VERSION >= 60010000
#error Forward+ in Unity 6.1 needs _CLUSTER_LIGHT_LOOP.
#endif
#if defined(_ADDITIONAL_LIGHTS_KEYWORD_DECLARED) && !defined(_FORWARD_PLUS_KEYWORD_DECLARED) && UNITY_VERSION < 60010000
#error Forward+ in Unity 6.0 needs _FORWARD_PLUS.
#endif
#if defined(_ADDITIONAL_LIGHTS_KEYWORD_DECLARED) && !defined(_ADDITIONAL_LIGHTS_VERTEX_KEYWORD_DECLARED)
#error A pipeline with per-vertex lights needs _ADDITIONAL_LIGHTS_VERTEX.
#endif

#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };

// With instancing, it also stands for single-pass stereo.
#if defined(INSTANCING_ON) || defined(DOTS_INSTANCING_ON)
#define UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define UNITY_VERTEX_OUTPUT_STEREO uint eye : BLENDINDICES0;
#define UNITY_SETUP_INSTANCE_ID(input) unity_InstanceID = input.instanceID
#define UNITY_TRANSFER_INSTANCE_ID(input, output) output.instanceID = input.instanceID
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output) output.eye = unity_StereoEyeIndex
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input) unity_StereoEyeIndex = input.eye
#define FRONT_FACE_TYPE bool
#define FRONT_FACE_SEMANTIC SV_IsFrontFace
#define IS_FRONT_VFACE(face, front, back) ((face) ? (front) : (back))
static uint unity_InstanceID, unity_StereoEyeIndex;
#else
#define UNITY_VERTEX_INPUT_INSTANCE_ID
#define UNITY_VERTEX_OUTPUT_STEREO
#define UNITY_SETUP_INSTANCE_ID(input)
#define UNITY_TRANSFER_INSTANCE_ID(input, output)
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output)
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input)
// As on GLES 3.
#define FRONT_FACE_TYPE float
#define FRONT_FACE_SEMANTIC VFACE
#define IS_FRONT_VFACE(face, front, back) ((face) > 0.0 ? (front) : (back))
#endif
#define UNITY_NEAR_CLIP_VALUE 1.0

#if defined(DOTS_INSTANCING_ON)
#define UNITY_DOTS_INSTANCING_ENABLED
#define UNITY_DOTS_INSTANCING_START(name) cbuffer name {
#define UNITY_DOTS_INSTANCED_PROP(type, property) uint Metadata_##type##property;
#define UNITY_DOTS_INSTANCING_END(name) };
#define UNITY_ACCESS_DOTS_INSTANCED_PROP_WITH_DEFAULT(type, property) (property + Metadata_##type##property)
#elif defined(INSTANCING_ON)
#define UNITY_INSTANCING_ENABLED
#define UNITY_INSTANCING_BUFFER_START(name) struct name##Properties {
#define UNITY_DEFINE_INSTANCED_PROP(type, property) type property;
#define UNITY_INSTANCING_BUFFER_END(name) }; name##Properties name##Array[2];
#define UNITY_ACCESS_INSTANCED_PROP(name, property) name##Array[unity_InstanceID].property
#endif

// As in URP, each kind of baked light reads only the arguments that exist for it.
#if defined(LIGHTMAP_ON)
#define DECLARE_LIGHTMAP_OR_SH(uv, sh, index) float2 uv : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(uv, transform, result) result = uv.xy * transform.xy;
#define OUTPUT_SH4(position, normal, view, result, occlusion)
#define SAMPLE_GI(uv, sh, normal) (uv.xyy * normal)
#define SAMPLE_SHADOWMASK(uv) uv.xyxy
#else
#define DECLARE_LIGHTMAP_OR_SH(uv, sh, index) half3 sh : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(uv, transform, result)
#define SAMPLE_SHADOWMASK(uv) half4(1, 1, 1, 1)
#if defined(PROBE_VOLUMES_L1) || defined(PROBE_VOLUMES_L2)
#define USE_APV_PROBE_OCCLUSION
#define OUTPUT_SH4(position, normal, view, result, occlusion) result = occlusion.xyz + position + normal + view
#define SAMPLE_GI(sh, position, normal, view, pixel, occlusion, mask) (sh + position + normal + view + pixel.xyy + occlusion.xyz + mask.xyz)
#else
#define OUTPUT_SH4(position, normal, view, result, occlusion) result = position + normal + view
#define SAMPLE_GI(uv, sh, normal) (sh * normal)
#endif
#endif

// glslang has no samplers of the old kind.
#define sampler2D Texture2D
#define tex2D(map, uv) map.Sample(anySampler, uv)
SamplerState anySampler;

float4 unity_MotionVectorsParams, unity_LightmapST;
float4x4 UNITY_PREV_MATRIX_M, _NonJitteredViewProjMatrix, _PrevViewProjMatrix;

struct VertexPositionInputs { float3 positionWS; float4 positionCS; };
struct SurfaceData { half3 albedo, specular, emission; half metallic, smoothness, occlusion, alpha; };
struct InputData { float3 positionWS, normalWS; half3 viewDirectionWS, vertexLighting, bakedGI; float4 positionCS, shadowCoord; float2 normalizedScreenSpaceUV; half4 shadowMask; };
struct BRDFData { half3 albedo; };
struct Light { half3 color; };
struct UnityMetaInput { half3 Albedo, Emission; };

float3 GetAbsolutePositionWS(float3 positionRWS) { return positionRWS; }
float3 TransformObjectToWorld(float3 positionOS) { return positionOS; }
float3 TransformObjectToWorldDir(float3 dirOS, bool doNormalize = true) { return dirOS; }
float3 TransformObjectToWorldNormal(float3 normalOS, bool doNormalize = true) { return normalOS; }
float4 TransformWorldToHClip(float3 positionWS) { return positionWS.xyzz; }
float GetOddNegativeScale() { return 1; }
half3 GetWorldSpaceNormalizeViewDir(float3 positionWS) { return positionWS; }
float2 GetNormalizedScreenSpaceUV(float4 positionCS) { return positionCS.xy; }
float4 GetShadowCoord(VertexPositionInputs vertexInput) { return vertexInput.positionCS; }
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) { return positionWS; }
float ComputeFogFactor(float zPositionCS) { return zPositionCS; }
half3 MixFog(half3 fragColor, half fogFactor) { return fragColor; }
half3 VertexLighting(float3 positionWS, half3 normalWS) { return normalWS; }
float3 UnpackNormalScale(float4 packedNormal, float bumpScale) { return packedNormal.xyz; }
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
float3 PackFloat2To888(float2 f) { return f.xyy; }
half4 UniversalFragmentPBR(InputData inputData, SurfaceData surfaceData) { return surfaceData.alpha; }
float2 CalcNdcMotionVectorFromCsPositions(float4 posCS, float4 prevPosCS) { return posCS.xy; }
void InitializeBRDFData(half3 albedo, half metallic, half3 specular, half smoothness, inout half alpha, out BRDFData brdfData) { brdfData.albedo = albedo; }
Light GetMainLight(float4 shadowCoord, float3 positionWS, half4 shadowMask) { return (Light)0; }
void MixRealtimeAndBakedGI(inout Light light, half3 normalWS, inout half3 bakedGI, half4 shadowMask) { }
half3 GlobalIllumination(BRDFData brdfData, BRDFData brdfDataClearCoat, float clearCoatMask, half3 bakedGI, half occlusion, float3 positionWS,
    half3 normalWS, half3 viewDirectionWS, float2 normalizedScreenSpaceUV) { return bakedGI; }
float4 UnityMetaVertexPosition(float3 vertex, float2 uv1, float2 uv2) { return vertex.xyzz; }
half4 UnityMetaFragment(UnityMetaInput input) { return input.Albedo.xyzz; }

#if UNITY_VERSION >= 60010000
struct GBufferFragOutput { half4 color : SV_Target0; };
GBufferFragOutput PackGBuffersBRDFData(BRDFData brdfData, InputData inputData, half smoothness, half3 globalIllumination, half occlusion) { return (GBufferFragOutput)0; }
#else
struct FragmentOutput { half4 color : SV_Target0; };
FragmentOutput BRDFDataToGbuffer(BRDFData brdfData, InputData inputData, half smoothness, half3 globalIllumination, half occlusion) { return (FragmentOutput)0; }
#endif

// What the built-in pipeline's surface shader uses besides.
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0
float4x4 unity_ObjectToWorld;
#define UNITY_MATRIX_M unity_ObjectToWorld
float4x4 unity_MatrixV;
#define UNITY_MATRIX_V unity_MatrixV
struct SurfaceOutputStandard { half3 Albedo, Emission; float3 Normal; half Metallic, Smoothness, Occlusion, Alpha; };
half3 UnpackScaleNormal(half4 packedNormal, half bumpScale) { return packedNormal.xyz; }
