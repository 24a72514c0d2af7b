// Written by Boneless; exporting again replaces it. Stores the bits of this frame's TIME, for motion vectors.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

void fragment()
{
    COLOR = vec4((uvec4(floatBitsToUint(TIME)) >> uvec4(0u, 8u, 16u, 24u)) & uvec4(255u)) / 255.0;
}
