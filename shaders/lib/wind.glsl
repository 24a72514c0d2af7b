// Wind that blows through the whole world.

float bl_wind_wave(float cycles)
{
    return sin(6.2831853 * fract(cycles));
}

// What to put in an instance's `wind`. `wind.xyz` is where it blows to, as long as it is strong, and `wind.w` from 0 to 1 is
// its gusts. They travel downwind at 6 m/s. `place`, `x`, `y` and `z` are the instance's origin and axes in the world.
vec3 bl_wind_at(vec4 wind, vec3 place, vec3 x, vec3 y, vec3 z, float time)
{
    float strength = length(wind.xyz);
    vec3 heading = wind.xyz / max(strength, 1e-9);
    float along = (dot(place, heading) - 6.0 * time) / 24.0;
    float across = (place.x * heading.z - place.z * heading.x) / 40.0;
    float gust = 0.6 * bl_wind_wave(along + 0.15 * bl_wind_wave(across)) + 0.4 * bl_wind_wave(0.37 * along + 0.5 * across);
    vec3 sizes = max(vec3(length(x), length(y), length(z)), vec3(1e-9, 1e-9, 1e-9));
    return vec3(dot(heading, x), dot(heading, y), dot(heading, z)) / sizes * min(strength * (1.0 + wind.w * gust), 3.0);
}

// Bends a limb away from the wind. It also swings sideways, so that one that points downwind is not dead still.
bl_Vertex bl_bend(bl_Vertex v, bl_Grip grip, vec3 pointing, vec3 flow, float lean, float sway, float wave)
{
    vec3 sideways = vec3(-flow.z, 0.0, flow.x);
    vec3 turn = cross(pointing, flow * (lean + sway * wave) + sideways * (0.3 * sway * wave * (4.0 * wave * wave - 3.0)));
    float angle_degrees = length(turn);
    return bl_turn(v, grip, turn / max(angle_degrees, 1e-9), min(angle_degrees, 80.0));
}
