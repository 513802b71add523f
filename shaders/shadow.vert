// A cylinder's shadow on one cell's floor: cast by the first light, or with none, around its foot.
// `shift` holds the cylinder: x, z, radius and height.

out vec3 offset;     // from its foot: along the shadow, and across; z: how dark it is at most
flat out vec4 shape; // the radius; its growth along the shadow; the shadow's length; 1 if it is cast
flat out vec2 fading; // how fast it fades: away from the foot, and toward its far end

void main()
{
    Light light = first_light();
    vec2 away = vec2(1.0, 0.0);
    vec2 low = vec2(-shift.z - SHADOW_SKIRT); // the shadow's bounds, from the foot
    vec2 high = -low;
    shape = vec4(shift.z, 0.0, 0.0, 0.0);
    if (lights.y != 0) {
#ifdef HIGH_QUALITY
        float sway = (lights.y >> 24 & 255) >= LIGHT_FLICKERS ? 0.03 * flicker : 0.0;
        light.place.xz += sway * sin(seconds * vec2(6.1, 4.3) + light.phase);
#endif
        away = shift.xy - light.place.xz;
        float range = length(away);
        away /= range;
        float above = light.place.y - turn.w - shift.w;
        shape = vec4(shift.z, shift.z / range, min(shift.z + range * shift.w / max(above, 0.01), SHADOW_MAX_LENGTH), 1.0);
        vec2 near_end = abs(away.yx) * (shape.x + shadow_blur(0.0));
        vec2 far_end = abs(away.yx) * (shape.x + shape.y * shape.z + shadow_blur(shape.z));
        low = min(-near_end, away * shape.z - far_end);
        high = max(near_end, away * shape.z + far_end);
    }

    fading = vec2(1.0 / (SHADOW_SKIRT + 0.25 * shape.x), 2.0 / max(shape.z, 0.1));

    // The quad shrinks to those bounds, widened by as much as the cage moves a corner.
    vec4 moved = max(abs(cage_x - vec4(-0.5, 0.5, 0.5, -0.5)), abs(cage_z - vec4(-0.5, -0.5, 0.5, 0.5)));
    float slack = max(max(moved.x, moved.y), max(moved.z, moved.w));
    vec2 at = position.xz + 0.5;
    vec2 local = warp(clamp(shift.xy + 0.5 + mix(low - slack, high + slack, at), 0.0, 1.0));
    vec3 place = vec3(local.x, turn.w + 0.01, local.y) + cell_origin();
    gl_Position = view_projection * vec4(place, 1.0);

    vec3 ground = vec3(local.x, turn.w, local.y);
    float lit = dot(light_at(light, ground, normalize(light.place - ground + 1e-6), clamp(local + 0.5, 0.0, 1.0)), vec3(0.33));
    vec2 from_foot = local - shift.xy;
    offset = vec3(dot(from_foot, away), from_foot.x * away.y - from_foot.y * away.x, lights.y != 0 ? 0.58 * lit / (lit + 0.018) : 0.5);
    offset.z *= fog_factor(dot(place - lamp, place - lamp), fog_density, haze);
}
