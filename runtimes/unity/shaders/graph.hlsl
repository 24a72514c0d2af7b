// What the Sub Graph calls, for every asset of the kind {{KIND}}. {{NOTICE}}
    #ifndef BONELESS_GRAPH_INCLUDED
    #define BONELESS_GRAPH_INCLUDED
    #pragma warning (disable : 3556)

// A graph hands its textures over as arguments, so here every function takes the table first.
{{TABLE_PASSING_LIBRARY}}
// Trigger.w is the seed.
void BonelessAnimate_float(float3 Position, float3 Normal, float3 Tangent, float3 ObjectPosition, float Time,
#each DATA_UV
    float2 UV{{SET}},
#end
    UnityTexture2D Motion, UnityTexture2D Table, float4 Play, float4 Previous, float4 Trigger, float4 Hidden,
#each PARAMETER
    float Parameter{{INDEX}},
#end
    out float3 OutPosition, out float3 OutNormal, out float3 OutTangent, out float3 OutHue)
{
    bl_Data data = bl_blank_data(Table.tex);
#each DATA_UV
    data.uv[{{INDEX}}] = UV{{SET}};
#end
    bl_Instance self = bl_default_instance(Table.tex);
    self.play = Play;
    self.previous = Previous;
    self.trigger = Trigger.xyz;
    self.seed = Trigger.w;
    self.hidden = Hidden.xy;
#each PARAMETER
    self.parameters[{{INDEX}}] = Parameter{{INDEX}};
#end
    bl_Vertex v = bl_animate_in_unity(Table.tex, Motion.tex, Position, Normal, Tangent, data, self, ObjectPosition, Time, OutHue);
    OutPosition = v.position;
    OutNormal = v.normal;
    OutTangent = v.tangent;
}

    #endif
