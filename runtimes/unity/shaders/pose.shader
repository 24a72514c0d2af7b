// The posing pass, which PosePass.cs draws once a frame. {{NOTICE}}
Shader "Hidden/Boneless/{{SHADER_NAME}}"
{
    Properties
    {
        _BonelessMotion ("Motion", 2D) = "black" {}
        _BonelessTable ("Table", 2D) = "black" {}
        _BonelessRecords ("Records", 2D) = "black" {}
        _BonelessRowCount ("Rows in Use", Float) = 0
    }

    SubShader
    {
        Pass
        {
            Cull Off
            ZTest Always
            ZWrite Off
            HLSLPROGRAM
            #pragma target 3.5
            #pragma vertex Vertex
            #pragma fragment Fragment
            // Direct3D's compiler warns of every division of signed integers.
            #pragma warning (disable : 3556)
            #include "{{STEM}}.hlsl"

            Texture2D<float4> _BonelessMotion;
            Texture2D<float4> _BonelessRecords;
            float4 _BonelessTime;
            float _BonelessRowCount;

            float4 Vertex(float2 uv : TEXCOORD0) : SV_POSITION
            {
                return float4(2.0 * uv - 1.0, 0.5, 1.0);
            }

            // A pixel's position and a texel's address count rows the same way, on every graphics API.
            float4 Fragment(float4 pixel : SV_POSITION) : SV_Target
            {
                int column = int(pixel.x);
                int row = int(pixel.y);
                if (pixel.y > _BonelessRowCount) discard;
                bl_Mix blend;
                blend.play = _BonelessRecords.Load(int3(0, row, 0));
                blend.previous = _BonelessRecords.Load(int3(1, row, 0));
                blend.lower.play = _BonelessRecords.Load(int3(2, row, 0));
                blend.lower.weight = _BonelessRecords.Load(int3(3, row, 0));
                blend.upper.play = _BonelessRecords.Load(int3(4, row, 0));
                blend.upper.weight = _BonelessRecords.Load(int3(5, row, 0));
                blend.lower.joints = _BonelessRecords.Load(int3(6, row, 0)).xy;
                blend.upper.joints = _BonelessRecords.Load(int3(6, row, 0)).zw;
                bl_Matrix bone = bl_pose_bone(_BonelessMotion, column / 6, blend, column % 6 < 3 ? _BonelessTime.x : _BonelessTime.y);
                return column % 3 == 0 ? bone.x : column % 3 == 1 ? bone.y : bone.z;
            }
            ENDHLSL
        }
    }
}
