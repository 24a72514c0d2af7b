#version 440
{{VIEW}}
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 color;
layout(location = 0) out vec4 lineColor;

void main()
{
    lineColor = color;
    gl_Position = view.viewProjection * vec4(position, 1.0);
}
