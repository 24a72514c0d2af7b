#version 440
{{VIEW}}
{{VERTEX}}

layout(binding = 2) uniform highp sampler2D motionTexture;
layout(binding = 3) uniform highp sampler2D partValues;

// Stands where an export has a pivot's, an axis's or a driver's number.
float bl_value(int index)
{
    int width = textureSize(partValues, 0).x;
    return texelFetch(partValues, ivec2(index / 4 % width, index / 4 / width), 0)[index % 4];
}

{{LIBRARY}}

void main()
{
    bl_Data data = bl_Data(vec2[8](data0.xy, data0.zw, data1.xy, data1.zw, data2.xy, data2.zw, data3.xy, data3.zw));
    bl_Instance self = bl_default_instance();
    self.play = view.play;
    self.previous = view.previous;
    if (view.crowdClips > 0.0) self.play = vec4(gl_InstanceIndex % int(view.crowdClips), -crowdLead(), 1.0, 1.0);
    self.trigger = view.trigger.xyz;
    self.hidden = hiddenZones();
#if RANDOM
    self.seed = bl_seed(0.0, instancePlace());
#endif
#if PARAMETERS
    for (int index = 0; index < bl_PARAMETERS; ++index)
        self.parameters[index] = view.parameters[index / 4][index % 4];
#endif
    bl_Vertex moved = bl_animate_instance(motionTexture, bl_Vertex(position, normal, tangent.xyz), data, self, view.time);
    emit(moved.position, moved.normal, moved.tangent);
#if HUE
    hue = bl_hue(self.seed);
#endif
}
