// A liquid's surface or a cloud of sprites. Each texel is a word of 32 bits. The texture starts with two for each frame: where
// the frame starts, and its number of triangles or particles. A vertex of the mesh draws one corner of whatever frame shows.

uint bl_word(highp sampler2D motion, int index)
{
    uvec4 bytes = uvec4(bl_texel(motion, index) * 255.0 + 0.5);
    return bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u);
}

// The 32 bits that start `shift` bits into `low`.
uint bl_joined(uint low, uint high, uint shift)
{
    return (low >> shift) | ((high << 1u) << (31u - shift));
}

// Records follow each other bit by bit, from the texel `start` on.
uvec4 bl_record_bits(highp sampler2D motion, int start, int number)
{
    int bit = number * bl_RECORD_BITS;
    int texel = start + (bit >> 5);
    uint shift = uint(bit & 31);
    uint second = bl_word(motion, texel + 1);
    uint third = bl_word(motion, texel + 2);
    uint fourth = bl_word(motion, texel + 3);
    return uvec4(bl_joined(bl_word(motion, texel), second, shift), bl_joined(second, third, shift),
                 bl_joined(third, fourth, shift), bl_joined(fourth, bl_word(motion, texel + 4), shift));
}

float bl_number(uvec4 bits, float start, float count)
{
    int word = int(start) >> 5;
    uint low = word == 0 ? bits.x : (word == 1 ? bits.y : (word == 2 ? bits.z : bits.w));
    uint high = word == 0 ? bits.y : (word == 1 ? bits.z : bits.w);
    return float(bl_joined(low, high, uint(int(start) & 31)) & ((1u << uint(count)) - 1u));
}

// `counts` holds the bits of each of the three numbers, and then the bit at which the first starts.
vec3 bl_field(uvec4 bits, vec4 counts, vec4 bias, vec4 steps)
{
    return bias.xyz + steps.xyz * vec3(bl_number(bits, counts.w, counts.x), bl_number(bits, counts.w + counts.x, counts.y),
                                       bl_number(bits, counts.w + counts.x + counts.y, counts.z));
}

vec3 bl_place_of(uvec4 bits)
{
    return bl_field(bits, bl_PLACE_BITS, bl_PLACE_BIAS, bl_PLACE_STEP);
}

vec3 bl_change_of(uvec4 bits)
{
    return bl_field(bits, bl_CHANGE_BITS, bl_CHANGE_BIAS, bl_CHANGE_STEP);
}

vec3 bl_color_of(uvec4 bits)
{
    vec3 root = bl_field(bits, bl_COLOR_BITS, bl_COLOR_BIAS, bl_COLOR_STEP);
    return root * root;
}

// Frames cannot be mixed, so a fade cuts half-way.
bl_Frames bl_shown_frames(bl_Instance self, float time)
{
    if (bl_fade(self.play.w, self.previous.w, time) < 0.5) return bl_frames(self.previous.xyz, time);
    return bl_frames(self.play.xyz, time);
}

// Whether the frame has that triangle or particle.
bool bl_is_alive(highp sampler2D motion, int frame, int slot)
{
    return slot < int(bl_word(motion, 2 * frame + 1));
}

#if FLUID
// A frame has a word for each 64 triangles, from which their corners count; a byte for each corner; and then its vertices.
uvec4 bl_corner_bits(highp sampler2D motion, int frame, int corner)
{
    int start = int(bl_word(motion, 2 * frame));
    int triangles = int(bl_word(motion, 2 * frame + 1));
    int bytes = start + ((triangles + 63) >> 6);
    uint own = (bl_word(motion, bytes + (corner >> 2)) >> uint(8 * (corner & 3))) & 255u;
    return bl_record_bits(motion, bytes + ((3 * triangles + 3) >> 2), int(bl_word(motion, start + corner / 192) + own));
}

// The nearest frame shows, and its vertices move on along their velocities.
bl_Vertex bl_stream(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, float time)
{
    bl_Frames frames = bl_shown_frames(self, time);
    int frame = frames.amount < 0.5 ? frames.first : frames.second;
    int corner = bl_index(data.uv[0]);
    v.position = vec3(0.0, 0.0, 0.0);
    if (!bl_is_alive(motion, frame, corner / 3)) return v;
    uvec4 bits = bl_corner_bits(motion, frame, corner);
    v.position = bl_place_of(bits) + bl_change_of(bits) * (frames.amount < 0.5 ? frames.amount : frames.amount - 1.0);
    vec3 stored = bl_field(bits, bl_NORMAL_BITS, bl_NORMAL_BIAS, bl_NORMAL_STEP);
    v.normal = bl_direction(stored.xy);
    if (stored.z > 0.5) {
        // At a hard corner, each triangle takes its own normal.
        int first = corner - corner % 3;
        uvec4 next = bl_corner_bits(motion, frame, first + (corner + 1) % 3);
        uvec4 last = bl_corner_bits(motion, frame, first + (corner + 2) % 3);
        vec3 facing = cross(bl_place_of(next) - bl_place_of(bits), bl_place_of(last) - bl_place_of(bits));
        v.normal = bl_unit(facing, vec3(0.0, 1.0, 0.0));
    }
    v.tangent = bl_unit(cross(vec3(0.0, 1.0, 0.0), v.normal), vec3(1.0, 0.0, 0.0));
    return v;
}

// The vertex's linear colour. Pass it on to the fragment shader.
vec3 bl_tint(highp sampler2D motion, bl_Data data, bl_Instance self, float time)
{
    bl_Frames frames = bl_shown_frames(self, time);
    int frame = frames.amount < 0.5 ? frames.first : frames.second;
    int corner = bl_index(data.uv[0]);
    if (!bl_is_alive(motion, frame, corner / 3)) return vec3(1.0, 1.0, 1.0);
    uvec4 bits = bl_corner_bits(motion, frame, corner);
    return bl_color_of(bits);
}
#else
// What to put in an instance's `right` and `up`: one of the camera's axes. It and the instance's `x`, `y` and `z` are in the world.
vec3 bl_in_instance(vec3 axis, vec3 x, vec3 y, vec3 z)
{
    return vec3(dot(axis, x), dot(axis, y), dot(axis, z)) / max(vec3(length(x), length(y), length(z)), vec3(1e-9, 1e-9, 1e-9));
}

// A frame lists only the living. A particle's link is odd if it lives on, and then tells how far it moves down the list.
uvec4 bl_successor_bits(highp sampler2D motion, uvec4 bits, bl_Frames frames, int slot)
{
    int link = int(floor(bl_change_of(bits).z + 0.5));
    if ((link & 1) == 0 || frames.amount <= 0.0) return bits;
    return bl_record_bits(motion, int(bl_word(motion, 2 * frames.second)), slot - (link >> 1));
}

bl_Vertex bl_stream(highp sampler2D motion, bl_Vertex v, bl_Data data, bl_Instance self, float time)
{
    bl_Frames frames = bl_shown_frames(self, time);
    int corner = bl_index(data.uv[0]);
    v.position = vec3(0.0, 0.0, 0.0);
    if (!bl_is_alive(motion, frames.first, corner >> 2)) return v;
    uvec4 now = bl_record_bits(motion, int(bl_word(motion, 2 * frames.first)), corner >> 2);
    uvec4 later = bl_successor_bits(motion, now, frames, corner >> 2);
    vec2 look = bl_change_of(now).xy;
    vec2 change = bl_change_of(later).xy - look;
    look += vec2(change.x, change.y - floor(change.y + 0.5)) * frames.amount;
    // The corners lie a quarter turn apart, from the bottom left on.
    float angle = 6.2831853 * (look.y + 0.25 * float(corner & 3) + 0.625);
    v.position = mix(bl_place_of(now), bl_place_of(later), frames.amount) +
                 (self.right * cos(angle) + self.up * sin(angle)) * (0.70710678 * look.x);
    v.normal = cross(self.right, self.up);
    v.tangent = self.right * cos(6.2831853 * look.y) + self.up * sin(6.2831853 * look.y);
    return v;
}

// The sprite's linear colour. Pass it on to the fragment shader.
vec3 bl_tint(highp sampler2D motion, bl_Data data, bl_Instance self, float time)
{
    bl_Frames frames = bl_shown_frames(self, time);
    int slot = bl_index(data.uv[0]) >> 2;
    if (!bl_is_alive(motion, frames.first, slot)) return vec3(1.0, 1.0, 1.0);
    uvec4 now = bl_record_bits(motion, int(bl_word(motion, 2 * frames.first)), slot);
    uvec4 later = bl_successor_bits(motion, now, frames, slot);
    return mix(bl_color_of(now), bl_color_of(later), frames.amount);
}
#endif
