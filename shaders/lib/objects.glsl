// For a host that cannot leave hidden objects out of the mesh. `hidden` holds a bit for each, 16 in a component.
bool bl_is_object_hidden(vec2 uv, vec4 hidden)
{
    uint number = uint(uv.x + 0.5);
    vec2 pair = number < 32u ? hidden.xy : hidden.zw;
    return ((uint(((number & 16u) == 0u ? pair.x : pair.y) + 0.5) >> (number & 15u)) & 1u) != 0u;
}
