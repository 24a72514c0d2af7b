// The algebra of a joint's pose, whether in the model's space or in its parent's.

#if TYPES
struct bl_Joint
{
    vec4 rotation;
    vec3 place;
#if SCALE3
    // What it makes of each axis, the rotation included.
    vec3 x;
    vec3 y;
    vec3 z;
#else
    float scale;
#endif
};

#endif
vec4 bl_product(vec4 outer, vec4 inner)
{
    return vec4(inner.xyz * outer.w + outer.xyz * inner.w + cross(outer.xyz, inner.xyz), outer.w * inner.w - dot(outer.xyz, inner.xyz));
}

vec4 bl_reversed(vec4 rotation)
{
    return vec4(-rotation.xyz, rotation.w);
}

vec4 bl_slerp(vec4 a, vec4 b, float amount)
{
    float cosine = dot(a, b);
    float angle = max(acos(min(abs(cosine), 1.0)), 0.1);
    return normalize(a * sin((1.0 - amount) * angle) + b * (cosine < 0.0 ? -sin(amount * angle) : sin(amount * angle)));
}

vec3 bl_along(bl_Joint joint, vec3 v)
{
#if SCALE3
    return joint.x * v.x + joint.y * v.y + joint.z * v.z;
#else
    return bl_rotate(joint.rotation, v) * joint.scale;
#endif
}

bl_Joint bl_composed(bl_Joint outer, bl_Joint inner)
{
    inner.place = outer.place + bl_along(outer, inner.place);
    inner.rotation = bl_product(outer.rotation, inner.rotation);
#if SCALE3
    inner.x = bl_along(outer, inner.x);
    inner.y = bl_along(outer, inner.y);
    inner.z = bl_along(outer, inner.z);
#else
    inner.scale *= outer.scale;
#endif
    return inner;
}

// `inner` as `outer` sees it. Where that has shrunk to nothing, so has the result.
bl_Joint bl_relative(bl_Joint outer, bl_Joint inner)
{
    bl_Joint back;
    back.rotation = bl_reversed(outer.rotation);
    back.place = vec3(0.0, 0.0, 0.0);
    inner.place -= outer.place;
#if SCALE3
    vec3 yz = cross(outer.y, outer.z);
    vec3 zx = cross(outer.z, outer.x);
    vec3 xy = cross(outer.x, outer.y);
    float volume = dot(outer.x, yz);
    float share = abs(volume) > 1e-12 ? 1.0 / volume : 0.0;
    back.x = vec3(yz.x, zx.x, xy.x) * share;
    back.y = vec3(yz.y, zx.y, xy.y) * share;
    back.z = vec3(yz.z, zx.z, xy.z) * share;
    inner = bl_composed(back, inner);
    // A stretched parent skews its child, so the rotation is steered to the nearest true one.
    for (int attempt = 0; attempt < 6 && dot(inner.x, cross(inner.y, inner.z)) > 1e-12; ++attempt) {
        vec3 x = bl_rotate(inner.rotation, vec3(1.0, 0.0, 0.0));
        vec3 y = bl_rotate(inner.rotation, vec3(0.0, 1.0, 0.0));
        vec3 z = cross(x, y);
        vec3 torque = cross(x, inner.x) + cross(y, inner.y) + cross(z, inner.z);
        float hold = abs(dot(x, inner.x) + dot(y, inner.y) + dot(z, inner.z));
        inner.rotation = normalize(bl_product(vec4(torque * 0.7, hold + 1e-9), inner.rotation));
    }
    return inner;
#else
    back.scale = abs(outer.scale) > 1e-4 ? 1.0 / outer.scale : 0.0;
    return bl_composed(back, inner);
#endif
}

bl_Joint bl_blended(bl_Joint a, bl_Joint b, float amount)
{
    vec4 rotation = bl_slerp(a.rotation, b.rotation, amount);
#if SCALE3
    vec4 turn_a = bl_product(rotation, bl_reversed(a.rotation));
    vec4 turn_b = bl_product(rotation, bl_reversed(b.rotation));
    a.x = mix(bl_rotate(turn_a, a.x), bl_rotate(turn_b, b.x), amount);
    a.y = mix(bl_rotate(turn_a, a.y), bl_rotate(turn_b, b.y), amount);
    a.z = mix(bl_rotate(turn_a, a.z), bl_rotate(turn_b, b.z), amount);
#else
    a.scale = mix(a.scale, b.scale, amount);
#endif
    a.rotation = rotation;
    a.place = mix(a.place, b.place, amount);
    return a;
}

// Adds a share of the way from `start` to `now`.
bl_Joint bl_added(bl_Joint joint, bl_Joint start, bl_Joint now, float amount)
{
    bl_Joint sum = bl_blended(joint, bl_composed(joint, bl_relative(start, now)), amount);
    sum.place = joint.place + (now.place - start.place) * amount;
    return sum;
}
