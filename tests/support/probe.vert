#version 440
layout(std140, binding = 0) uniform Probe { vec4 play; vec4 previous; vec4 scalars; vec4 triggerAndSeed; vec4 parameters; } probe;
layout(binding = 1) uniform highp sampler2D motionTexture;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 5) in vec4 data0;
layout(location = 6) in vec4 data1;
layout(location = 7) in vec4 data2;
layout(location = 8) in vec4 data3;
layout(location = 0) out vec3 result;
{{LIBRARY}}

void main()
{
    asset_Data data = asset_Data(vec2[8](data0.xy, data0.zw, data1.xy, data1.zw, data2.xy, data2.zw, data3.xy, data3.zw));
    asset_Vertex rest = asset_Vertex(position, normal, tangent.xyz);
    asset_Vertex moved = asset_animate(motionTexture, rest, data, probe.play, probe.previous, probe.scalars.x);
    if (probe.triggerAndSeed != vec4(0.0) || probe.scalars.zw != vec2(0.0) || probe.parameters.x > 0.0) {
        asset_Instance self = asset_default_instance();
        self.play = probe.play;
        self.previous = probe.previous;
        self.trigger = probe.triggerAndSeed.xyz;
        self.seed = probe.triggerAndSeed.w;
        self.hidden = probe.scalars.zw;
#ifdef asset_PARAMETERS
        for (int index = 0; index < int(probe.parameters.x); ++index) self.parameters[index] = probe.parameters[index + 1];
#endif
        {{WIND}}
        moved = asset_animate_instance(motionTexture, rest, data, self, probe.scalars.x);
    }
    result = vec3[3](moved.position, moved.normal, moved.tangent)[gl_InstanceIndex];
    int count = int(probe.scalars.y);
    int pixel = gl_InstanceIndex * count + gl_VertexIndex;
    gl_Position = vec4((vec2(pixel % 256, pixel / 256) + 0.5) / vec2(128.0, float(3 * count / 256 + 1) / 2.0) - 1.0, 0.5, 1.0);
    gl_PointSize = 1.0;
}
