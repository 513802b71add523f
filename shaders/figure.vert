// Stands a picture up, facing the eye, and lights it at its corners.

out vec3 uv; // z: which picture
out vec3 light;
out vec2 visibility; // through the fog; and as the figure fades when the eye comes into it
flat out vec3 fog;

void main()
{
    vec3 local = vec3(shift.x, turn.w, shift.y);
    vec3 to_eye = eye - local - cell_origin();
    vec3 facing = normalize(vec3(to_eye.x, 0.0, to_eye.z + 1e-5));
    vec3 up = vec3(0.0, 1.0, 0.0);
#ifdef CUTAWAY
    up = normalize(up - 0.7 * facing * normalize(to_eye).y); // leans back, to be seen from above
#endif
    local += 0.5 * FIGURE_HEIGHT * (position.x * vec3(facing.z, 0.0, -facing.x) + (position.y + 1.0) * up);
    vec3 place = local + cell_origin();
    gl_Position = view_projection * vec4(place, 1.0);
    uv = vec3(0.5 + 0.5 * position.x, 0.5 - 0.5 * position.y, cell.z);

    // A figure is rounded, so it takes some light from any side.
    vec2 middle = vec2(0.5);
    Light first = first_light();
    Light second = second_light();
    float lamp_squared = dot(lamp - place, lamp - place);
    light = ambient_colour * (0.7 + 0.8 * bilinear(unpack(ambience.z), middle)) + 0.35 * bilinear(unpack(ambience.w), middle) +
            spill_at(middle) + torch_colour * min(LAMP_POWER * sqrt(lamp_squared) / lamp_divisor(lamp_squared), 0.9) +
            light_at(first, local, 0.4 * (facing + normalize(first.place - local)), middle) +
            light_at(second, local, 0.4 * (facing + normalize(second.place - local)), middle);
    light = min(light, 1.1) * bilinear(unpack(ambience.x), middle) * brightness * exposure * exposure;
    fog = shift.w >= CEILING_OPEN ? fog_colour : roofed_fog;
    visibility = vec2(fog_factor(lamp_squared, fog_density, haze), smoothstep(0.35, 0.6, length(to_eye)));
}
