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

// With instancing, it also stands for single-pass stereo.
#ifdef INSTANCING_ON
#define UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SV_InstanceID;
#define UNITY_VERTEX_OUTPUT_STEREO uint eye : BLENDINDICES0;
#define UNITY_SETUP_INSTANCE_ID(input) unity_InstanceID = input.instanceID
#define UNITY_TRANSFER_INSTANCE_ID(input, output) output.instanceID = input.instanceID
#define UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output) output.eye = unity_StereoEyeIndex
#define UNITY_SETUP_STEREO_EYE_INDEX_POST_VERTEX(input) unity_StereoEyeIndex = input.eye
#define UNITY_INSTANCING_BUFFER_START(name) struct name##Properties {
#define UNITY_DEFINE_INSTANCED_PROP(type, property) type property;
#define UNITY_INSTANCING_BUFFER_END(name) }; name##Properties name##Array[2];
#define UNITY_ACCESS_INSTANCED_PROP(name, property) name##Array[unity_InstanceID].property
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
#define UNITY_INSTANCING_BUFFER_START(name) cbuffer name {
#define UNITY_DEFINE_INSTANCED_PROP(type, property) type property;
#define UNITY_INSTANCING_BUFFER_END(name) };
#define UNITY_ACCESS_INSTANCED_PROP(name, property) property
// As on GLES 3.
#define FRONT_FACE_TYPE float
#define FRONT_FACE_SEMANTIC VFACE
#define IS_FRONT_VFACE(face, front, back) ((face) > 0.0 ? (front) : (back))
#endif
#define UNITY_NEAR_CLIP_VALUE 1.0

// glslang has no samplers of the old kind.
#define sampler2D Texture2D
#define tex2D(map, uv) map.Sample(anySampler, uv)
SamplerState anySampler;

float4 unity_MotionVectorsParams;
float4x4 UNITY_PREV_MATRIX_M, _NonJitteredViewProjMatrix, _PrevViewProjMatrix;

struct VertexPositionInputs { float3 positionWS; float4 positionCS; };
struct SurfaceData { half3 albedo, emission; half metallic, smoothness, occlusion, alpha; };
struct InputData { float3 positionWS, normalWS; half3 viewDirectionWS, vertexLighting, bakedGI; float4 shadowCoord; float2 normalizedScreenSpaceUV; half4 shadowMask; };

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
half3 SampleSH(half3 normalWS) { return normalWS; }
float3 UnpackNormalScale(float4 packedNormal, float bumpScale) { return packedNormal.xyz; }
float2 PackNormalOctQuadEncode(float3 n) { return n.xy; }
float3 PackFloat2To888(float2 f) { return f.xyy; }
half4 UniversalFragmentPBR(InputData inputData, SurfaceData surfaceData) { return surfaceData.alpha; }
float2 CalcNdcMotionVectorFromCsPositions(float4 posCS, float4 prevPosCS) { return posCS.xy; }

// What the built-in pipeline's surface shader uses besides.
#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0
float4x4 unity_ObjectToWorld;
struct SurfaceOutputStandard { half3 Albedo, Emission; float3 Normal; half Metallic, Smoothness, Occlusion, Alpha; };
half3 UnpackScaleNormal(half4 packedNormal, half bumpScale) { return packedNormal.xyz; }
