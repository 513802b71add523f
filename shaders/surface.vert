// Places one vertex of one piece, and turns its lights into the frame of its normal map.

layout(location = 0) in vec4 position; // w: how far it rises with its door
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
layout(location = 3) in vec3 texture_place; // z: the Material
layout(location = 4) in vec3 vertex_tint;

layout(location = 5) in ivec3 cell; // z: the variant
layout(location = 6) in vec2 turn;
layout(location = 7) in vec4 shift; // w: the opening
layout(location = 8) in vec4 first_torch;
layout(location = 9) in vec4 first_corners;
layout(location = 10) in vec4 second_torch;
layout(location = 11) in vec4 second_corners;
layout(location = 12) in vec4 spill;
layout(location = 13) in vec4 undimmed;
layout(location = 14) in vec4 walls;

out vec2 uv;
flat out float layer;
out vec4 to_lamp; // w: the light that comes from no direction
out vec4 to_first; // w: the torch's strength
out vec4 to_second;
out vec3 tint;
out vec4 from_creases;
// Uniforms in all but name: llvmpipe checks a uniform's bounds each time a pixel reads it.
flat out vec3 flame_light;
flat out vec3 ambient_light;
flat out vec4 fog; // w: its density
#if defined(HIGH_QUALITY) || defined(WATER)
out vec3 to_eye;
#endif
#ifdef WATER
flat out float bed_layer;
#endif
#ifdef CUTAWAY
out vec3 world;
#endif

const float CREASE_WIDTH = 0.24;

vec3 torch_place(vec4 torch)
{
    return vec3(torch.x / TORCH_UNITS_PER_CELL, FLAME_HEIGHT, torch.y / TORCH_UNITS_PER_CELL);
}

// How far the vertex is from the four nearest creases that its face can have.
vec4 crease_distances(vec3 local, vec3 facing)
{
    vec4 sides = vec4(0.5 + local.z, 0.5 - local.x, 0.5 - local.z, 0.5 + local.x) + 1.0 - walls;
    vec2 heights = vec2(local.y, 1.0 - local.y);
    if (abs(facing.y) > 0.7) {
        return sides;
    }
    if (local.y < -0.07 || local.y > 1.01) {
        heights = vec2(1.0);
    }
    return vec4(abs(facing.x) > 0.9 ? sides.xz : abs(facing.z) > 0.9 ? sides.yw : vec2(1.0), heights);
}

void main()
{
    vec3 local = rotate_y(position.xyz, turn) + shift.xyz;
    uv = texture_place.xy;
    if (position.w > 0.0) {
        // A rising door is cut off where it enters the lintel, and its texture with it.
        float risen = local.y + position.w * shift.w;
        local.y = min(risen, DOOR_TOP);
        uv.y += (risen - local.y) * (1.0 - abs(normal.y));
    }
    vec3 place = local + vec3(cell.x - centre.x, 0.0, cell.y - centre.y);
    gl_Position = view_projection * vec4(place, 1.0);
    layer = layers[int(texture_place.z)][cell.z];

    vec3 facing = rotate_y(normal, turn);
    vec3 right = rotate_y(tangent, turn);
    mat3 surface = mat3(right, cross(facing, right), facing);
    vec2 across = clamp(local.xz + 0.5, 0.0, 1.0);
    vec4 corners = vec4(1.0 - across.x, across.x, across.x, 1.0 - across.x) *
                   vec4(1.0 - across.y, 1.0 - across.y, across.y, across.y);

    to_lamp = vec4((lamp - place) * surface, dot(spill, corners));
    to_first = vec4((torch_place(first_torch) - local) * surface,
                    dot(first_corners, corners) * flame_strength(first_torch.z));
    to_second = vec4((torch_place(second_torch) - local) * surface,
                     dot(second_corners, corners) * flame_strength(second_torch.z));
    tint = vertex_tint * dot(undimmed, corners) * brightness * exposure * exposure;
    from_creases = crease_distances(local, facing) / CREASE_WIDTH;
    flame_light = torch_colour;
    ambient_light = ambient_colour;
    fog = vec4(fog_colour, fog_density);
#if defined(HIGH_QUALITY) || defined(WATER)
    to_eye = (eye - place) * surface;
#endif
#ifdef WATER
    bed_layer = layers[MATERIAL_FLOOR].x;
#endif
#ifdef CUTAWAY
    world = place;
#endif
}
