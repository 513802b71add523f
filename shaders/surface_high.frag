// Normal and height maps, highlights, three lights for each pixel, and the shadows of the walker's lamp.

const vec3 RELIEF = vec3(2.6, 2.6, 2.0); // steeper than the maps say, for a light so near the eye

// Follows the line of sight down into the height map, so that stones stand out from their joints.
vec2 parallax_uv(vec3 view)
{
    const int STEPS = 10;
    const float DEPTH = 0.022;
    vec2 stride = vec2(-view.x, view.y) / max(view.z, 0.3) * DEPTH / STEPS;
    float detail = max(log2(512.0 * min(length(dFdx(uv)), length(dFdy(uv)))), 0.0);
    float above = 0.0;
    for (int i = 0; i <= STEPS; i++) {
        float height = textureLod(normal_maps, vec3(uv + stride * i, layer), detail).a;
        float clearance = 1.0 - float(i) / STEPS - height;
        if (clearance <= 0.0) {
            return uv + stride * (i + clearance / max(above - clearance, 1e-4));
        }
        above = clearance;
    }
    return uv + stride * STEPS;
}

// How much of the lamp gets past the cylinders between it and the pixel. Its flame sways.
float lamp_share()
{
    vec3 flame = lamp + 0.02 * flicker * vec3(sin(5.1 * seconds), 0.0, sin(3.7 * seconds));
    vec3 ray = world - flame;
    float length_squared = dot(ray.xz, ray.xz);
    float share = 1.0;
    for (int i = 0; i < caster_count; i++) {
        vec4 caster = casters[i];
        float along = dot(caster.xy - flame.xz, ray.xz) / length_squared;
        float miss = distance(caster.xy, flame.xz + ray.xz * clamp(along, 0.0, 1.0));
        float over = flame.y + ray.y * along - caster.w;
        float beyond = smoothstep(1.3, 1.9, distance(caster.xy, world.xz) / caster.z); // not on the thing itself
        float blur = 0.015 + 0.05 * (1.0 - along);
        if (along > 0.0 && along < 1.0) {
            share *= 1.0 - 0.9 * beyond * (1.0 - smoothstep(-blur, blur, max(miss - 0.85 * caster.z, over)));
        }
    }
    return share;
}

void main()
{
    vec3 place = vec3(parallax_uv(normalize(to_eye)), layer);
    vec3 albedo = texture(colour_maps, place).rgb;
    vec3 normal = texture(normal_maps, place).xyz * RELIEF - 0.5 * RELIEF;
#ifdef CUTAWAY
    cut_away(world);
#endif
    vec3 diffuse;
    vec3 specular;
    add_lights(normal, lamp_share(), 28.0, diffuse, specular);
    vec3 light = (diffuse + 0.16 * specular / max(albedo, 0.15)) * (fill.w * crease_shade(from_creases));
    pixel = vec4(add_fog(tone_map(albedo, light)) + (dither(gl_FragCoord.xy) - 0.5) * (1.0 / 280.0), 1.0);
#ifdef GHOST
    pixel *= 0.3;
#endif
}
