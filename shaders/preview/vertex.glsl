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
layout(location = 11) in vec2 glow;

layout(location = 0) out vec4 placeAndError;
layout(location = 1) out vec3 surfaceNormal;
layout(location = 2) out vec4 surfaceTangent;
layout(location = 3) out vec4 surfaceColor;
layout(location = 4) out vec4 surfaceUvs;
layout(location = 5) out vec4 markColor;
layout(location = 6) out vec3 markState;
layout(location = 7) out vec3 hue;
layout(location = 8) out vec2 markGlow;

vec2 hiddenZones()
{
    return view.hidden[int(mark.w)].xy;
}

// The square grows outward from the origin, by two sides at a time, so any number of instances makes a whole field.
// CrowdSorter has the same places.
vec3 instancePlace(int instance)
{
    int shell = int(sqrt(float(instance) + 0.5));
    int along = instance - shell * shell;
    int least = -((shell + 1) / 2);
    int edge = (shell & 1) == 1 ? least : least + shell;
    ivec2 cell = along <= shell ? ivec2(edge, least + along) : ivec2(least + (shell & 1) + along - shell - 1, edge);
    return vec3(cell.x, 0, cell.y) * view.fieldSpacing.xyz;
}

void emit(int instance, vec3 movedPosition, vec3 movedNormal, vec3 movedTangent)
{
    vec3 place = movedPosition + instancePlace(instance);
    placeAndError = vec4(place, error);
    surfaceNormal = movedNormal;
    surfaceTangent = vec4(movedTangent, tangent.w);
    surfaceColor = mix(vec4(1.0), color, view.ownColors);
    surfaceUvs = uvs;
    ivec3 bytes = (ivec3(mark.x) >> ivec3(16, 8, 0)) & 255;
    markColor = mark.x < 0.0 ? vec4(0.0) : vec4(vec3(bytes) / 255.0, 1.0);
    markState = mark.xyz;
    markGlow = glow;
    hue = vec3(1.0, 0.0, 0.0);
    gl_Position = view.viewProjection * vec4(place + normalize(place - view.eye.xyz) * view.eye.w, 1.0);
}
