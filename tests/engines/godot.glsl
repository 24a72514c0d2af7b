#version 440
// Gives the lit shader Godot's built-in variables, and calls its vertex().
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Numbers
{
    vec4 numbers[];
};

vec3 VERTEX, NORMAL, TANGENT, BINORMAL, ALBEDO, EMISSION, NORMAL_MAP;
vec2 UV, UV2;
vec4 COLOR, CUSTOM0, CUSTOM1, CUSTOM2;
float METALLIC, ROUGHNESS, AO, ALPHA, ALPHA_SCISSOR_THRESHOLD, NORMAL_MAP_DEPTH;
mat4 MODEL_MATRIX;
int INSTANCE_ID;
float TIME;
const bool OUTPUT_IS_SRGB = false;

{{CODE}}

void main()
{
    uint at = 64 + gl_GlobalInvocationID.x * 11;
    VERTEX = numbers[at].xyz;
    NORMAL = numbers[at + 1].xyz;
    TANGENT = numbers[at + 2].xyz;
    BINORMAL = cross(NORMAL, TANGENT);
    UV = numbers[at + 3].xy;
    UV2 = numbers[at + 4].xy;
    CUSTOM0 = vec4(numbers[at + 5].xy, numbers[at + 6].xy);
    CUSTOM1 = vec4(numbers[at + 7].xy, numbers[at + 8].xy);
    CUSTOM2 = vec4(numbers[at + 9].xy, numbers[at + 10].xy);
    MODEL_MATRIX = mat4(1.0);
    MODEL_MATRIX[3].xyz = numbers[4].xyz;
    INSTANCE_ID = 1;
    TIME = 1234.5 + numbers[4].w; // Godot's own clock must not move anything.
    boneless_time = numbers[4].w;
    boneless_layer = int(numbers[3].z);
    vertex();
    numbers[at].xyz = VERTEX;
    numbers[at + 1].xyz = NORMAL;
    numbers[at + 2].xyz = TANGENT;
}
