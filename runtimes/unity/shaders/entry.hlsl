{{IN_UNITY}}
    #ifndef {{PREFIX}}_WITHOUT_SHADER_GRAPH

// For a Custom Function node named {{PREFIX}}_Animate, at single precision. Trigger.w is the seed.
void {{PREFIX}}_Animate_float(UnityTexture2D Motion, float3 Position, float3 Normal, float3 Tangent,
#each DATA_UV
    float2 UV{{SET}},
#end
    float4 Play, float4 Previous, float4 Trigger, float2 Hidden,
#each PARAMETER
    float Parameter_{{ID}},
#end
    float3 ObjectPosition, float Time, out float3 OutPosition, out float3 OutNormal, out float3 OutTangent, out float3 Hue)
{
    {{PREFIX}}_Data data = {{PREFIX}}_blank_data();
#each DATA_UV
    data.uv[{{INDEX}}] = UV{{SET}};
#end
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = Play;
    self.previous = Previous;
    self.trigger = Trigger.xyz;
    self.seed = Trigger.w;
    self.hidden = Hidden;
#each PARAMETER
    self.parameters[{{INDEX}}] = Parameter_{{ID}};
#end
    {{PREFIX}}_Vertex v = {{PREFIX}}_animate_in_unity(Motion.tex, Position, Normal, Tangent, data, self, ObjectPosition, Time, Hue);
    OutPosition = v.position;
    OutNormal = v.normal;
    OutTangent = v.tangent;
}
#if FORMER_UVS

// For a node that was made when this mesh had more data UV sets. The later ones are not read.
void {{PREFIX}}_Animate_float(UnityTexture2D Motion, float3 Position, float3 Normal, float3 Tangent,
#each FORMER_DATA_UV
    float2 UV{{SET}},
#end
    float4 Play, float4 Previous, float4 Trigger, float2 Hidden,
#each PARAMETER
    float Parameter_{{ID}},
#end
    float3 ObjectPosition, float Time, out float3 OutPosition, out float3 OutNormal, out float3 OutTangent, out float3 Hue)
{
    {{PREFIX}}_Animate_float(Motion, Position, Normal, Tangent,
#each DATA_UV
        UV{{SET}},
#end
        Play, Previous, Trigger, Hidden,
#each PARAMETER
        Parameter_{{ID}},
#end
        ObjectPosition, Time, OutPosition, OutNormal, OutTangent, Hue);
}
#endif
#if ZONES

// For a node named {{PREFIX}}_Cull, which stacks the zones alone on an offset of your own.
void {{PREFIX}}_Cull_float(UnityTexture2D Motion, float3 Position, float3 Offset,
#each DATA_UV
    float2 UV{{SET}},
#end
    float2 Hidden, out float3 OutOffset)
{
    {{PREFIX}}_Data data = {{PREFIX}}_blank_data();
#each DATA_UV
    data.uv[{{INDEX}}] = UV{{SET}};
#end
    OutOffset = {{PREFIX}}_cull_offset(Motion.tex, data, Hidden, Position, Offset);
}
#if FORMER_UVS

void {{PREFIX}}_Cull_float(UnityTexture2D Motion, float3 Position, float3 Offset,
#each FORMER_DATA_UV
    float2 UV{{SET}},
#end
    float2 Hidden, out float3 OutOffset)
{
    {{PREFIX}}_Cull_float(Motion, Position, Offset,
#each DATA_UV
        UV{{SET}},
#end
        Hidden, OutOffset);
}
#endif
#endif
#if HUE

// For a node named {{PREFIX}}_ShiftHue in the fragment stage. Pass Hue through a custom interpolator.
void {{PREFIX}}_ShiftHue_float(float3 Color, float3 Hue, out float3 OutColor)
{
    OutColor = {{PREFIX}}_shift_hue(Color, Hue);
}
#endif

    #endif
