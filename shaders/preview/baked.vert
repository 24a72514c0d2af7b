#version 440
{{VIEW}}
{{VERTEX}}
{{LIBRARY}}
layout(binding = 2) uniform highp sampler2D motionTexture;

void main()
{
    bl_Data data = bl_Data(vec2[8](data0.xy, data0.zw, data1.xy, data1.zw, data2.xy, data2.zw, data3.xy, data3.zw));
    bl_Vertex rest = bl_Vertex(position, normal, tangent.xyz);
    bl_Vertex moved = bl_animate(motionTexture, rest, data, view.play, view.previous, view.time);
    emit(moved.position, moved.normal, moved.tangent);
}
