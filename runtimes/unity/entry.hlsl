// Unity's X runs the other way. The same flip takes a vector in and out.
float3 {{PREFIX}}_flip(float3 v)
{
    return float3(-v.x, v.y, v.z);
}

{{PREFIX}}_Data {{PREFIX}}_blank_data()
{
    {{PREFIX}}_Data data;
    for (int index = 0; index < 8; ++index) data.uv[index] = float2(0.0, 0.0);
    return data;
}

// In Unity's object space. `place` is the object's position in the world, which stands in for a seed of 0.
{{PREFIX}}_Vertex {{PREFIX}}_animate_in_unity(Texture2D<float4> motion, float3 position, float3 normal, float3 tangent,
    {{PREFIX}}_Data data, {{PREFIX}}_Instance self, float3 place, float time, out float3 hue)
{
    hue = float3(1.0, 0.0, 0.0);
#if RANDOM
    self.seed = {{PREFIX}}_seed(self.seed, {{PREFIX}}_flip(place));
#endif
#if HUE
    hue = {{PREFIX}}_hue(self.seed);
#endif
    {{PREFIX}}_Vertex v;
    v.position = {{PREFIX}}_flip(position);
    v.normal = {{PREFIX}}_flip(normal);
    v.tangent = {{PREFIX}}_flip(tangent);
    v = {{PREFIX}}_animate_instance(motion, v, data, self, time);
    v.position = {{PREFIX}}_flip(v.position);
    v.normal = {{PREFIX}}_flip(v.normal);
    v.tangent = {{PREFIX}}_flip(v.tangent);
    return v;
}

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
#endif
#if HUE

// For a node named {{PREFIX}}_ShiftHue in the fragment stage. Pass Hue through a custom interpolator.
void {{PREFIX}}_ShiftHue_float(float3 Color, float3 Hue, out float3 OutColor)
{
    OutColor = {{PREFIX}}_shift_hue(Color, Hue);
}
#endif

    #endif
