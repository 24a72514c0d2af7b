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
layout(location = 10) in vec4 mark; // See Mark.

layout(location = 0) out vec4 placeAndError;
layout(location = 1) out vec3 surfaceNormal;
layout(location = 2) out vec4 surfaceTangent;
layout(location = 3) out vec4 surfaceColor;
layout(location = 4) out vec4 surfaceUvs;
layout(location = 5) out vec4 markColor;
layout(location = 6) out vec3 markState;
layout(location = 7) out vec3 hue;

vec2 hiddenZones()
{
    return view.hidden[int(mark.w)].xy;
}

// The middle instance stands at the origin.
vec3 instancePlace()
{
    int side = int(view.fieldSide);
    return vec3(gl_InstanceIndex % side - side / 2, 0, gl_InstanceIndex / side - side / 2) * view.fieldSpacing.xyz;
}

void emit(vec3 movedPosition, vec3 movedNormal, vec3 movedTangent)
{
    vec3 place = movedPosition + instancePlace();
    placeAndError = vec4(place, error);
    surfaceNormal = movedNormal;
    surfaceTangent = vec4(movedTangent, tangent.w);
    surfaceColor = mix(vec4(1.0), color, view.ownColors);
    surfaceUvs = uvs;
    ivec3 bytes = (ivec3(mark.x) >> ivec3(16, 8, 0)) & 255;
    markColor = mark.x < 0.0 ? vec4(0.0) : vec4(vec3(bytes) / 255.0, 1.0);
    markState = mark.xyz;
    hue = vec3(1.0, 0.0, 0.0);
    gl_Position = view.viewProjection * vec4(place + normalize(place - view.eye.xyz) * view.eye.w, 1.0);
}
