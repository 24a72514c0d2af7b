#version 440
{{VIEW}}
{{VERTEX}}
{{LIBRARY}}
// Three rows of a matrix for each bone; and (bone, weight) pairs, of which data0 gives this vertex's first and count.
layout(binding = 2) uniform highp sampler2D palette;
layout(binding = 3) uniform highp sampler2D influences;

vec4 fetch(highp sampler2D table, int index)
{
    int width = textureSize(table, 0).x;
    return texelFetch(table, ivec2(index % width, index / width), 0);
}

void main()
{
    vec3 movedPosition = vec3(0.0);
    vec3 movedNormal = vec3(0.0);
    vec3 movedTangent = vec3(0.0);
    int first = int(data0.x) + 4096 * int(data0.y);
    for (int slot = 0; slot < int(data0.z); ++slot) {
        vec2 influence = fetch(influences, first + slot).xy;
        int row = 3 * int(influence.x);
        mat4x3 bone = transpose(mat3x4(fetch(palette, row), fetch(palette, row + 1), fetch(palette, row + 2)));
        mat3 cofactors = mat3(cross(bone[1], bone[2]), cross(bone[2], bone[0]), cross(bone[0], bone[1]));
        vec3 turned = cofactors * normal * sign(dot(bone[0], cofactors[0]));
        movedPosition += bone * vec4(position, 1.0) * influence.y;
        movedNormal += turned * inversesqrt(max(dot(turned, turned), 1e-30)) * influence.y;
        movedTangent += mat3(bone) * tangent.xyz * influence.y;
    }
    if (data0.z == 0.0) {
        movedPosition = position;
        movedNormal = normal;
        movedTangent = tangent.xyz;
    }
#if ZONES
    bl_Data data;
    data.uv[0] = data1.xy;
    movedPosition += bl_cull_offset(palette, data, hiddenZones(), movedPosition, vec3(0.0));
#endif
    emit(gl_InstanceIndex, movedPosition, movedNormal, movedTangent);
}
