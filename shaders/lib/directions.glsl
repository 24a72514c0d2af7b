// From the octahedral mapping.
vec3 bl_direction(vec2 square)
{
    float z = 1.0 - abs(square.x) - abs(square.y);
    float fold = max(-z, 0.0);
    return normalize(vec3(square.x + (square.x >= 0.0 ? -fold : fold), square.y + (square.y >= 0.0 ? -fold : fold), z));
}
