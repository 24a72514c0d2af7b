uniform highp sampler2D boneless_motion : filter_nearest, repeat_disable;
// A row of numbers for each instance, which the node writes: play, previous, trigger, seed, the parameters, then two for
// each layer's mask.
uniform highp sampler2D boneless_records : filter_nearest, repeat_disable;
uniform float boneless_time = 0.0;
uniform int boneless_layer = 0;

float {{PREFIX}}_record(int record, int offset)
{
    int index = record * {{RECORD_FLOATS}} + offset;
    int width = textureSize(boneless_records, 0).x;
    return texelFetch(boneless_records, ivec2(index % width, index / width), 0).x;
}

vec4 {{PREFIX}}_record4(int record, int offset)
{
    return vec4({{PREFIX}}_record(record, offset), {{PREFIX}}_record(record, offset + 1), {{PREFIX}}_record(record, offset + 2), {{PREFIX}}_record(record, offset + 3));
}

// `place` is the instance's position in the world, which stands in for a seed of 0.
{{PREFIX}}_Instance {{PREFIX}}_instance_of(int record, vec3 place)
{
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = {{PREFIX}}_record4(record, {{AT_CLIP}});
    self.previous = {{PREFIX}}_record4(record, {{AT_PREVIOUS_CLIP}});
#if TRIGGERS
    self.trigger = {{PREFIX}}_record4(record, {{AT_TRIGGER_CLIP}}).xyz;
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
