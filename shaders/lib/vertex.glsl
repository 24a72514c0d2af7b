#if TYPES
// Metres, right-handed, Y up.
struct bl_Vertex
{
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// The mesh's data UV sets: uv[0] is set number bl_FIRST_DATA_UV, and bl_DATA_UVS of them are read.
struct bl_Data
{
    vec2 uv[8];
};

#endif
// Two digits from 0 to 2047. V holds digit + 1, which reads the same whether or not an importer flipped it.
vec2 bl_digits(vec2 uv)
{
    return floor(vec2(uv.x, uv.y > 0.5 ? uv.y - 1.0 : -uv.y) + 0.5);
}

int bl_index(vec2 uv)
{
    vec2 digits = bl_digits(uv);
    return int(digits.x) + int(digits.y) * 2048;
}

vec3 bl_unit(vec3 direction, vec3 fallback)
{
    float squared = dot(direction, direction);
    return squared > 1e-30 ? direction * inversesqrt(squared) : fallback;
}

vec3 bl_rotate(vec4 rotation, vec3 v)
{
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}
