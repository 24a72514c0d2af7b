#version 440
{{VIEW}}
{{VERTEX}}
{{INSTANCES}}
#if POSED
layout(binding = 10) uniform highp sampler2D posedX;
layout(binding = 11) uniform highp sampler2D posedY;
layout(binding = 12) uniform highp sampler2D posedZ;

vec4 bl_posed_row(int pose, int element, int row)
{
    int index = pose * int(view.fieldSpacing.w) + element;
    ivec2 texel = ivec2(index & 4095, index >> 12);
    return row == 0 ? texelFetch(posedX, texel, 0) : row == 1 ? texelFetch(posedY, texel, 0) : texelFetch(posedZ, texel, 0);
}
#else
vec4 bl_posed_row(int pose, int element, int row)
{
    return vec4(0.0);
}
#endif
{{PLAYING}}

void main()
{
    int slot = int(view.crowd.x) + gl_InstanceIndex;
    int instance = instanceAt(slot);
    bl_Data data = bl_Data(vec2[8](data0.xy, data0.zw, data1.xy, data1.zw, data2.xy, data2.zw, data3.xy, data3.zw));
    bl_Instance self = bl_default_instance();
    findClips(instance, self.play, self.previous);
    self.trigger = view.trigger.xyz;
#if ZONES
    self.hidden = hiddenZones();
#endif
#if RANDOM
    self.seed = bl_seed(0.0, instancePlace(instance));
#endif
#if WIND
    self.wind = bl_wind_at(view.wind, instancePlace(instance), vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1), view.time);
#endif
#if SPRITES
    self.right = view.axes[0].xyz;
    self.up = view.axes[1].xyz;
#endif
#if PARAMETERS
    for (int index = 0; index < bl_PARAMETERS; ++index)
        self.parameters[index] = view.parameters[index / 4][index % 4];
#endif
#if POSED
    bl_Vertex moved = bl_animate_posed(motionTexture, bl_Vertex(position, normal, tangent.xyz), data, self, slot, view.time);
#else
    bl_Vertex moved = bl_animate_instance(motionTexture, bl_Vertex(position, normal, tangent.xyz), data, self, view.time);
#endif
    emit(instance, moved.position, moved.normal, moved.tangent);
#if STREAM
    surfaceColor.rgb = bl_tint(motionTexture, data, self, view.time);
#endif
#if HUE
    hue = bl_hue(self.seed);
#endif
}
