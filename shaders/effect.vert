// Places the quad of one Effect: facing the eye, lying on the floor, or covering a side of its cell.

out vec2 across;
out float visibility; // through the fog
flat out int pattern;
flat out vec4 colour; // alpha: how much it hides what is behind, rather than adding light to it
flat out float clock;

const int UPRIGHT = 0, LEVEL = 1, SIDE = 2;

struct Style {
    int orientation;
    int pattern;
    vec3 middle;
    vec2 half_size;
    vec4 colour;
};

const Style STYLES[EFFECT_COUNT] = Style[](
    Style(UPRIGHT, FLAME, vec3(0.0, FLAME_HEIGHT + 0.015, -TORCH_OFFSET - 0.015), vec2(0.085, 0.12), vec4(1.0, 1.0, 1.0, 0.0)),
    Style(UPRIGHT, MOTES, vec3(0.0, 0.5, 0.0), vec2(0.4, 0.48), vec4(0.25, 0.6, 1.0, 0.0)),
    Style(UPRIGHT, MOTES, vec3(0.0, 0.5, 0.0), vec2(0.4, 0.48), vec4(0.7, 0.58, 0.32, 0.0)),
    Style(LEVEL, RING, vec3(0.0, 0.024, 0.0), vec2(0.42), vec4(0.25, 0.6, 1.0, 0.0)),
    Style(LEVEL, RING, vec3(0.0, 0.024, 0.0), vec2(0.42), vec4(1.0, 0.8, 0.4, 0.0)),
    Style(LEVEL, RING, vec3(0.0, 0.026, 0.0), vec2(0.3), vec4(0.2, 0.85, 0.45, 0.3)),
    Style(LEVEL, RING, vec3(0.0, CRATE_HEIGHT + 0.005, 0.0), vec2(0.27), vec4(0.25, 1.0, 0.5, 0.5)),
    Style(LEVEL, SPIRAL, vec3(0.0, 0.024, 0.0), vec2(0.42), vec4(0.26, 0.15, 0.4, 0.55)),
    Style(LEVEL, BLOT, vec3(0.0, 0.028, 0.0), vec2(0.3), vec4(0.0, 0.0, 0.0, 0.8)),
    Style(SIDE, SHEET, vec3(0.0, 0.5, -0.4999), vec2(0.5), vec4(0.0, 0.0, 0.0, 0.93)),
    Style(LEVEL, BORDER, vec3(0.0, 0.012, 0.0), vec2(0.52), vec4(0.42, 0.48, 0.56, 0.6)),
    Style(SIDE, BORDER, vec3(0.0, 0.46, -0.49), vec2(0.36, 0.4), vec4(0.75, 0.3, 0.9, 0.2)),
    Style(SIDE, BORDER, vec3(0.0, 0.5, -0.497), vec2(0.5), vec4(0.12, 0.22, 0.28, 0.0)),
    Style(UPRIGHT, RAYS, vec3(0.0, 0.5, 0.0), vec2(0.7, 0.5), vec4(0.12, 0.17, 0.24, 0.0)),
    Style(UPRIGHT, FLAME, vec3(0.0, 0.075, 0.0), vec2(0.1, 0.12), vec4(1.0, 1.0, 1.0, 0.0)),
    Style(UPRIGHT, MOTES, vec3(0.0, 0.42, 0.0), vec2(0.2, 0.42), vec4(0.62, 0.62, 0.62, 0.0)),
    Style(UPRIGHT, HALO, vec3(0.0), vec2(0.5), vec4(0.0)));

void main()
{
    Style style = STYLES[cell.z];
    if (cell.z == EFFECT_FIRE) {
        style.middle *= 0.01 * float(nature.w);
        style.half_size *= 0.01 * float(nature.w);
    }
    vec2 reach = position.xy * style.half_size; // x and y run from -1 to 1
    vec3 model = style.middle;
    if (style.orientation != UPRIGHT) {
        model += style.orientation == LEVEL ? vec3(reach.x, 0.0, -reach.y) : vec3(reach, 0.0);
    }
    vec2 at = rotate_y(model, turn.xy).xz + shift.xy + 0.5;
    vec3 place = vec3(warp(at), turn.w + model.y).xzy + cell_origin();
    vec3 to_eye = eye - place;
    vec3 hue = cell.z == EFFECT_FIRE ? vec3(1.0) : dye();
    if (cell.z == EFFECT_KEY_GLOW) {
        hue /= max(hue.r, max(hue.g, hue.b)); // so that an iron key is as easy to spot as any
    }
    colour = style.colour * vec4(hue, 1.0) * (1.0 - turn.z);
    across = position.xy;
    if (style.orientation == UPRIGHT) {
        vec2 toward = normalize(to_eye.xz + vec2(0.0, 1e-5));
        place += vec3(toward.y * reach.x, reach.y, -toward.x * reach.x);
    }
    if (style.pattern == RAYS) {
        // It runs from the cage's first corner, at the top, to its third.
        vec2 end = position.y > 0.0 ? vec2(cage_x.x, cage_z.x) : vec2(cage_x.z, cage_z.z);
        vec3 along = vec3(cage_x.x - cage_x.z, cage_top.x - turn.w, cage_z.x - cage_z.z);
        place = vec3(end.x, position.y > 0.0 ? cage_top.x : turn.w, end.y) + cell_origin();
        vec3 to_axis = cross(along, eye - place);
        across.x *= position.y > 0.0 ? 0.52 : 0.92; // shaft.frag leaves the rest all but clear
        place += normalize(to_axis + 1e-5) * across.x * style.half_size.x;
        float strength = smoothstep(0.5, 1.8, length(to_axis) / length(along));
        colour *= strength;
        place = strength < 0.04 ? cell_origin() : place; // too faint to be worth its pixels
    } else if (style.pattern == SHEET) {
        place.y = position.y > 0.0 ? bilinear(cage_top, at) : turn.w;
    }
    if (style.pattern == HALO) {
        // It is drawn nearer than its light, so that the wall behind does not cut it.
        float range = length(to_eye);
        place = mix(place, eye, min(0.45 / range, 0.7));
        colour.rgb = 0.3 * sqrt(first_light().colour) * smoothstep(0.3, 1.0, range);
    } else if (style.pattern == MOTES) {
        colour *= smoothstep(0.3, 0.9, length(to_eye)); // or it would blind whoever stands in it
    } else if (style.pattern == BLOT) {
        place.xz += 0.1 * normalize(focus.xz - lamp.xz);
    }
    colour.rgb *= mix(0.25, 1.0, dot(unpack(ambience.x), vec4(0.25)));
    gl_Position = view_projection * vec4(place, 1.0);
    visibility = sqrt(fog_factor(dot(place - lamp, place - lamp), fog_density, haze) * exposure);
    pattern = style.pattern;
    clock = seconds + first_light().phase;
}
