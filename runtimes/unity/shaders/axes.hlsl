#if WIND
    #ifndef BONELESS_WIND_DECLARED
    #define BONELESS_WIND_DECLARED
// BonelessWind sets it for all shaders.
float4 _BonelessWind;
    #endif

#endif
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
#if READS_POSES
// With a pose of 0 or more, the bones come from the posing pass.
#endif
{{PREFIX}}_Vertex {{PREFIX}}_animate_in_unity(Texture2D<float4> motion, float3 position, float3 normal, float3 tangent,
#if READS_POSES
    int pose,
#endif
    {{PREFIX}}_Data data, {{PREFIX}}_Instance self, float3 place, float time, out float3 hue)
{
    hue = float3(1.0, 0.0, 0.0);
#if RANDOM
    self.seed = {{PREFIX}}_seed(self.seed, {{PREFIX}}_flip(place));
#endif
#if WIND
    float3x3 axes = transpose((float3x3)UNITY_MATRIX_M);
    self.wind = {{PREFIX}}_wind_at(float4({{PREFIX}}_flip(_BonelessWind.xyz), _BonelessWind.w), {{PREFIX}}_flip(place),
        {{PREFIX}}_flip(-axes[0]), {{PREFIX}}_flip(axes[1]), {{PREFIX}}_flip(axes[2]), time);
#endif
#if SPRITES
    float3x3 inView = transpose(mul((float3x3)UNITY_MATRIX_V, (float3x3)UNITY_MATRIX_M));
    self.right = {{PREFIX}}_flip({{PREFIX}}_in_instance(float3(1.0, 0.0, 0.0), inView[0], inView[1], inView[2]));
    self.up = {{PREFIX}}_flip({{PREFIX}}_in_instance(float3(0.0, 1.0, 0.0), inView[0], inView[1], inView[2]));
#endif
#if STREAM
    // Here `hue` is the vertex's colour, by which to multiply the material's.
    hue = {{PREFIX}}_tint(motion, data, self, time);
#elif HUE
    hue = {{PREFIX}}_hue(self.seed);
#endif
    {{PREFIX}}_Vertex v;
    v.position = {{PREFIX}}_flip(position);
    v.normal = {{PREFIX}}_flip(normal);
    v.tangent = {{PREFIX}}_flip(tangent);
#if READS_POSES
    [branch] if (pose >= 0) v = {{PREFIX}}_animate_posed(motion, v, data, self, pose, time);
    else v = {{PREFIX}}_animate_instance(motion, v, data, self, time);
#else
    v = {{PREFIX}}_animate_instance(motion, v, data, self, time);
#endif
    v.position = {{PREFIX}}_flip(v.position);
    v.normal = {{PREFIX}}_flip(v.normal);
    v.tangent = {{PREFIX}}_flip(v.tangent);
    return v;
}
