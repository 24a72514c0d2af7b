// What both mesh vertex shaders take and give. Matches the layout in gpu_mesh.cpp.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec4 color;
layout(location = 4) in vec4 uvs;
layout(location = 5) in vec4 data0;
layout(location = 6) in vec4 data1;
layout(location = 7) in vec4 data2;
layout(location = 8) in vec4 data3;
layout(location = 9) in float error;

layout(location = 0) out vec4 placeAndError;
layout(location = 1) out vec3 surfaceNormal;
layout(location = 2) out vec4 surfaceTangent;
layout(location = 3) out vec4 surfaceColor;
layout(location = 4) out vec4 surfaceUvs;

void emit(vec3 movedPosition, vec3 movedNormal, vec3 movedTangent)
{
    placeAndError = vec4(movedPosition, error);
    surfaceNormal = movedNormal;
    surfaceTangent = vec4(movedTangent, tangent.w);
    surfaceColor = color;
    surfaceUvs = uvs;
    gl_Position = view.viewProjection * vec4(movedPosition + normalize(movedPosition - view.eye.xyz) * view.eye.w, 1.0);
}
