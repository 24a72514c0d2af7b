#version 440
layout(std140, binding = 0) uniform Probe { vec4 play; vec4 previous; vec4 scalars; } probe;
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
    result = vec3[3](moved.position, moved.normal, moved.tangent)[gl_InstanceIndex];
    float pixel = float(gl_InstanceIndex) * probe.scalars.y + float(gl_VertexIndex) + 0.5;
    gl_Position = vec4(pixel / (1.5 * probe.scalars.y) - 1.0, 0.0, 0.5, 1.0);
    gl_PointSize = 1.0;
}
