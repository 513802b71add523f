// A cylinder's shadow on one cell's floor: cast by the first light, or with none, around its foot.
// `shift` holds the cylinder: x, z, radius and height.

out vec3 offset;     // from its foot: along the shadow, and across; z: how dark it is at most
flat out vec4 shape; // the radius; its growth along the shadow; the shadow's length; 1 if it is cast

void main()
{
    vec2 local = warp(position.xz + 0.5);
    vec2 across = clamp(local + 0.5, 0.0, 1.0);
    vec3 place = vec3(local.x, turn.w + 0.01, local.y) + cell_origin();
    gl_Position = view_projection * vec4(place, 1.0);
    offset = vec3(local - shift.xy, 0.62);
    shape = vec4(shift.z, 0.0, 0.0, 0.0);
    if (lights.y != 0) {
        Light light = first_light();
#ifdef HIGH_QUALITY
        float sway = (lights.y >> 24 & 255) >= LIGHT_FLICKERS ? 0.03 * flicker : 0.0;
        light.place.xz += sway * sin(seconds * vec2(6.1, 4.3) + light.phase);
#endif
        vec2 away = shift.xy - light.place.xz;
        float range = length(away);
        away /= range;
        float above = light.place.y - turn.w - shift.w;
        float lit = dot(light_at(light, vec3(local.x, turn.w, local.y), normalize(light.place - vec3(local.x, turn.w, local.y)), across), vec3(0.33));
        offset = vec3(dot(offset.xy, away), offset.x * away.y - offset.y * away.x, 0.68 * lit / (lit + 0.03));
        shape = vec4(shift.z, shift.z / range, min(shift.z + range * shift.w / max(above, 0.01), SHADOW_MAX_LENGTH), 1.0);
    }
    offset.z *= fog_factor(dot(place - lamp, place - lamp), fog_density, outdoors);
}
