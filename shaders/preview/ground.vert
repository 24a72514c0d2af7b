#version 440
{{VIEW}}
layout(location = 0) out vec3 place;

// A strip of two triangles round the ground's disc.
void main()
{
    place = view.ground.xyz + (vec3(gl_VertexIndex & 1, 0.5, gl_VertexIndex >> 1) * 2.0 - 1.0) * view.ground.w;
    gl_Position = view.viewProjection * vec4(place, 1.0);
}
