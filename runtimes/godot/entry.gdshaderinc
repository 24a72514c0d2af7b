uniform highp sampler2D boneless_motion : filter_nearest, repeat_disable;
uniform float boneless_time = 0.0;
// Each instance has a record of boneless_stride numbers, which the node writes: play, previous, trigger, seed, the
// parameters, then two for each layer's mask.
uniform highp sampler2D boneless_records : filter_nearest, repeat_disable;
uniform int boneless_stride = 0;
uniform int boneless_layer = 0;
#if WIND
uniform vec4 boneless_wind = vec4(1.0, 0.0, 0.0, 0.5);
#endif

vec4 {{PREFIX}}_record_texel(int record, int offset)
{
    int texel = (record * boneless_stride + offset) >> 2;
    return texelFetch(boneless_records, ivec2(texel & 2047, texel >> 11), 0);
}

float {{PREFIX}}_record(int record, int offset)
{
    return dot({{PREFIX}}_record_texel(record, offset), vec4(equal(ivec4(offset & 3), ivec4(0, 1, 2, 3))));
}

vec4 {{PREFIX}}_record4(int record, int offset)
{
    return vec4({{PREFIX}}_record(record, offset), {{PREFIX}}_record(record, offset + 1), {{PREFIX}}_record(record, offset + 2), {{PREFIX}}_record(record, offset + 3));
}

// `place` is the instance's position in the world, which stands in for a seed of 0.
{{PREFIX}}_Instance {{PREFIX}}_instance_of(int record, vec3 place)
{
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = {{PREFIX}}_record_texel(record, {{AT_CLIP}});
    self.previous = {{PREFIX}}_record_texel(record, {{AT_PREVIOUS_CLIP}});
#if TRIGGERS
    self.trigger = {{PREFIX}}_record_texel(record, {{AT_TRIGGER_CLIP}}).xyz;
#endif
#if RANDOM
    self.seed = {{PREFIX}}_seed({{PREFIX}}_record(record, {{AT_SEED}}), place);
#endif
#each PARAMETER
    self.parameters[{{INDEX}}] = {{PREFIX}}_record(record, {{AT_PARAMETERS}} + {{INDEX}});
#end
#if ZONES
    int mask = {{AT_PARAMETERS}} + {{PARAMETER_COUNT}} + 2 * boneless_layer;
    self.hidden = vec2({{PREFIX}}_record(record, mask), {{PREFIX}}_record(record, mask + 1));
#endif
    return self;
}
