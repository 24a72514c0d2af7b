// A lit shader for URP and the built-in pipeline. {{NOTICE}}
Shader "Boneless/{{SHADER_NAME}}"
{
    Properties
    {
        [MainTexture] _BaseMap ("Base Map", 2D) = "white" {}
        [MainColor] _BaseColor ("Base Colour", Color) = (1, 1, 1, 1)
        [NoScaleOffset] [Normal] _BumpMap ("Normal Map", 2D) = "bump" {}
        _BumpScale ("Normal Scale", Float) = 1
        [NoScaleOffset] _MetallicRoughnessMap ("Roughness (G) and Metallic (B)", 2D) = "white" {}
        _Metallic ("Metallic", Range(0, 1)) = 0
        _Roughness ("Roughness", Range(0, 1)) = 0.7
        [NoScaleOffset] _OcclusionMap ("Occlusion (R)", 2D) = "white" {}
        _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
        [NoScaleOffset] _EmissionMap ("Emission Map", 2D) = "white" {}
        [HDR] _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        [ToggleUI] _Unlit ("Unlit", Float) = 0
        [Toggle(_ALPHATEST_ON)] _AlphaClip ("Cut Out", Float) = 0
        _Cutoff ("Cut-off", Range(0, 1)) = 0.5
        [Toggle(_SURFACE_TYPE_TRANSPARENT)] _Transparent ("Lit as Transparent", Float) = 0
        [Enum(UnityEngine.Rendering.CullMode)] _Cull ("Cull", Float) = 2
        [Enum(UnityEngine.Rendering.BlendMode)] _SrcBlend ("Source Blend", Float) = 1
        [Enum(UnityEngine.Rendering.BlendMode)] _DstBlend ("Destination Blend", Float) = 0
        [ToggleUI] _ZWrite ("Write Depth", Float) = 1
        [NoScaleOffset] _BonelessMotion ("Motion", 2D) = "black" {}
#if SHARED
        [NoScaleOffset] _BonelessTable ("Table", 2D) = "black" {}
#endif
#if READS_POSES
        [HideInInspector] [NoScaleOffset] _BonelessPoses ("Poses", 2D) = "black" {}
#endif
        _BonelessPlay ("Clip, Start, Speed, Fade Start", Vector) = (0, 0, 1, 1)
        _BonelessPrevious ("Previous Clip, Start, Speed, Fade Length", Vector) = (0, 0, 0, 0)
        _BonelessTrigger ("Trigger Clip, Start, Speed, Seed", Vector) = (0, 0, 0, 0)
        _BonelessHidden ("Hidden Zones 0 to 15, 16 to 31", Vector) = (0, 0, 0, 0)
#each PARAMETER
        _BonelessParameter{{INDEX}} ("{{ID}}", Float) = {{PLAIN_DEFAULT}}
        [HideInInspector] _BonelessStep{{INDEX}} ("Step of {{ID}}", Float) = 0
#end
#if PARAMETERS
        [HideInInspector] _BonelessStepFrame ("Frame of the Steps", Float) = 0
#endif
    }

    // Batching would merge meshes in world space, where the motion means nothing.
    SubShader
    {
        PackageRequirements { "com.unity.render-pipelines.universal": "17.0" }
        Tags { "RenderPipeline" = "UniversalPipeline" "UniversalMaterialType" = "Lit" "RenderType" = "Opaque" "DisableBatching" = "True" }
        Cull [_Cull]

        Pass
        {
            Tags { "LightMode" = "UniversalForward" }
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment LitFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma shader_feature_local_fragment _SURFACE_TYPE_TRANSPARENT
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #pragma instancing_options renderinglayer
            #pragma multi_compile_fog
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
            #pragma multi_compile _ _LIGHT_LAYERS
            // Unity 6.1 renamed the keyword, and warns of a shader that declares the old one.
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_ATLAS
            #else
            #pragma multi_compile _ _FORWARD_PLUS
            #endif
            #pragma multi_compile_fragment _ _LIGHT_COOKIES
            #pragma multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BLENDING
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BOX_PROJECTION
            #pragma multi_compile_fragment _ _SCREEN_SPACE_OCCLUSION
            #pragma multi_compile _ LIGHTMAP_ON
            #pragma multi_compile _ DIRLIGHTMAP_COMBINED
            #pragma multi_compile _ USE_LEGACY_LIGHTMAPS
            #pragma multi_compile _ LIGHTMAP_SHADOW_MIXING
            #pragma multi_compile _ SHADOWS_SHADOWMASK
            #pragma multi_compile _ EVALUATE_SH_MIXED EVALUATE_SH_VERTEX
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/ProbeVolumeVariants.hlsl"
            #include_with_pragmas "Packages/com.unity.render-pipelines.core/ShaderLibrary/FoveatedRenderingKeywords.hlsl"
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "UniversalGBuffer" }
            ZWrite [_ZWrite]
            HLSLPROGRAM
            #pragma target 4.5
            #pragma exclude_renderers gles3 glcore
            #pragma vertex Vertex
            #pragma fragment GBufferFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #pragma instancing_options renderinglayer
            #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN
            #if UNITY_VERSION >= 60010000
            #pragma multi_compile _ _CLUSTER_LIGHT_LOOP
            #endif
            #pragma multi_compile_fragment _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW _SHADOWS_SOFT_MEDIUM _SHADOWS_SOFT_HIGH
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BLENDING
            #pragma multi_compile_fragment _ _REFLECTION_PROBE_BOX_PROJECTION
            #pragma multi_compile_fragment _ _RENDER_PASS_ENABLED
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #pragma multi_compile _ LIGHTMAP_ON
            #pragma multi_compile _ DIRLIGHTMAP_COMBINED
            #pragma multi_compile _ USE_LEGACY_LIGHTMAPS
            #pragma multi_compile _ LIGHTMAP_SHADOW_MIXING
            #pragma multi_compile _ SHADOWS_SHADOWMASK
            #pragma multi_compile _ EVALUATE_SH_MIXED EVALUATE_SH_VERTEX
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/ProbeVolumeVariants.hlsl"
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/RenderingLayers.hlsl"
            #define BONELESS_GBUFFER_PASS
            #include "{{STEM}}_Urp.hlsl"
            #if (UNITY_VERSION >= 60030016 && UNITY_VERSION < 60040000) || UNITY_VERSION >= 60040010
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/GBufferOutputFormat.hlsl"
            #endif
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "Meta" }
            Cull Off
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex MetaVertex
            #pragma fragment MetaFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #define BONELESS_META_PASS
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "ShadowCaster" }
            ColorMask 0
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex ShadowVertex
            #pragma fragment DepthFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #pragma multi_compile_vertex _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "DepthOnly" }
            ColorMask R
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment DepthFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }

        Pass
        {
            Tags { "LightMode" = "DepthNormals" }
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment DepthNormalsFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #pragma multi_compile_fragment _ _GBUFFER_NORMALS_OCT
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }

        Pass
        {
            Name "MotionVectors"
            Tags { "LightMode" = "MotionVectors" }
            ColorMask RG
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex MotionVertex
            #pragma fragment MotionFragment
            #pragma shader_feature_local _ALPHATEST_ON
            #pragma multi_compile_instancing
            #include_with_pragmas "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DOTS.hlsl"
            #include_with_pragmas "Packages/com.unity.render-pipelines.core/ShaderLibrary/FoveatedRenderingKeywords.hlsl"
            #define BONELESS_MOTION_PASS
            #include "{{STEM}}_Urp.hlsl"
            ENDHLSL
        }
    }

    // The built-in pipeline draws depth with the shadow pass, which addshadow derives from the same vertex function.
    SubShader
    {
        Tags { "RenderType" = "Opaque" "DisableBatching" = "True" }
        Cull [_Cull]
        Blend [_SrcBlend] [_DstBlend]
        ZWrite [_ZWrite]
        CGPROGRAM
        #pragma surface Surface Standard vertex:Vertex addshadow fullforwardshadows keepalpha nolightmap nodynlightmap nometa
        #pragma target 3.5
        #pragma shader_feature_local _ALPHATEST_ON
        #pragma multi_compile_instancing
        #include "{{STEM}}_Surface.hlsl"

        struct Input
        {
            float2 mapUv;
            float4 tint;
            float3 hue;
            float facing : VFACE;
        };

        void Vertex(inout BonelessAttributes v, out Input result)
        {
            UNITY_INITIALIZE_OUTPUT(Input, result);
            result.hue = BonelessMove(v, unity_ObjectToWorld._m03_m13_m23, _BonelessTime.x);
#if ZONES
            #ifdef UNITY_PASS_SHADOWCASTER
            // The bias follows the normal, which would open up a triangle that has collapsed to the origin.
            if (dot(v.vertex.xyz, v.vertex.xyz) == 0.0) v.normal = float3(0.0, 1.0, 0.0);
            #endif
#endif
            result.mapUv = BonelessUv(v);
            result.tint = v.color;
        }

        void Surface(Input fragment, inout SurfaceOutputStandard result)
        {
            float4 base = BonelessBaseColor(fragment.mapUv, fragment.tint, fragment.hue);
            float3 finish = BonelessFinish(fragment.mapUv);
            result.Albedo = base.rgb;
            result.Alpha = base.a;
            result.Metallic = finish.x;
            result.Smoothness = finish.y;
            result.Occlusion = finish.z;
            result.Emission = tex2D(_EmissionMap, fragment.mapUv).rgb * _EmissionColor.rgb;
            result.Normal = UnpackScaleNormal(tex2D(_BumpMap, fragment.mapUv), _BumpScale) * (fragment.facing < 0.0 ? -1.0 : 1.0);
            // Black metal, wholly occluded, reflects nothing, which leaves the emission alone.
            if (_Unlit > 0.0)
            {
                result.Emission = base.rgb;
                result.Albedo = float3(0.0, 0.0, 0.0);
                result.Metallic = 1.0;
                result.Occlusion = 0.0;
            }
        }
        ENDCG
    }
}
