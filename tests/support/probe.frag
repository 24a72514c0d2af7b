#version 440
layout(location = 0) in vec3 result;
layout(location = 0) out vec4 fragment;

void main()
{
    fragment = vec4(result, 1.0);
}
