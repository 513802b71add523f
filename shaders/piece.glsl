// Comes before every vertex shader: a Vertex, an Instance, and the warp from one to the world.

uniform vec4 layers[MATERIAL_COUNT]; // the texture layer of each variant

layout(location = 0) in vec4 position;      // w: its travel
layout(location = 1) in vec4 normal;        // w: its lift
layout(location = 2) in vec4 tangent;       // w: its Mapping
layout(location = 3) in vec4 texture_place; // z: its Material; w: its Motion
layout(location = 4) in vec4 vertex_tint;   // w: its bulge

layout(location = 5) in ivec4 cell; // z: the variant
layout(location = 6) in vec4 turn;  // z: the opening; w: the cage's base
layout(location = 7) in vec4 cage_x;
layout(location = 8) in vec4 cage_z;
layout(location = 9) in vec4 cage_top;
layout(location = 10) in vec4 shift;    // z, w: the heights of the floor and the ceiling
layout(location = 11) in ivec4 lights;   // three for the first PointLight, and one of the second
layout(location = 12) in ivec4 spill;    // two more of the second; the spill, and its colour
layout(location = 13) in ivec4 ambience; // undimmed, walls, openness, daylight
layout(location = 14) in ivec4 nature;   // the rock's outward x and z, and its roughness; a size or a dye

// Four bytes, each from 0 to 1.
vec4 unpack(int bytes)
{
    return vec4((ivec4(bytes) >> ivec4(0, 8, 16, 24)) & 255) * (1.0 / 255.0);
}

// Four bytes, each from -128 to 127.
vec4 unpack_signed(int bytes)
{
    return vec4((ivec4(bytes) << ivec4(24, 16, 8, 0)) >> 24);
}

// In sRGB, and white for most pieces.
vec3 dye()
{
    return 1.0 - unpack(nature.w).rgb;
}

// Between the values at a cell's corners, at a point from 0,0 in the north-west to 1,1.
float bilinear(vec4 corners, vec2 at)
{
    vec2 rows = corners.xw + (corners.yz - corners.xw) * at.x;
    return rows.x + (rows.y - rows.x) * at.y;
}

// From the middle of the cell.
vec2 warp(vec2 at)
{
    return vec2(bilinear(cage_x, at), bilinear(cage_z, at));
}

vec3 cell_origin()
{
    return vec3(cell.x - centre.x, 0.0, cell.y - centre.y);
}

struct Light {
    vec3 place;  // from the middle of the cell
    vec3 colour; // linear, with its flicker
    vec4 corners;
    float inverse_reach; // 1 over its square
    float phase;
};

Light unpack_light(ivec3 words)
{
    Light light;
    vec4 place = unpack_signed(words.x);
    vec3 colour = unpack(words.y).rgb;
    int reach = (words.y >> 24) & 255;
    // Whole numbers, so that every cell finds the same phase for one light.
    ivec2 whole = (cell.xy * int(LIGHT_UNITS) + ivec2(place.xy)) & 1023;
    light.place = vec3(place.x, words.x >> 16, place.y) / LIGHT_UNITS;
    light.phase = float((whole.x * 37 + whole.y * 101) & 127);
    light.colour = colour == vec3(0.0) ? torch_colour * EMBER : 1.25 * colour * colour;
    light.colour *= reach >= LIGHT_FLICKERS ? flame_strength(light.phase) : 1.0;
    light.corners = unpack(words.z);
    light.inverse_reach = LIGHT_UNITS / max(float(reach % LIGHT_FLICKERS), 1.0);
    light.inverse_reach *= light.inverse_reach;
    // What reaches far is brighter too, by a power of about 1.3. Roots cost far less than pow().
    float nearness = 9.6 * light.inverse_reach;
    float root = sqrt(sqrt(nearness));
    light.colour /= nearness * root * sqrt(sqrt(root));
    return light;
}

Light first_light()
{
    return unpack_light(lights.xyz);
}

Light second_light()
{
    return unpack_light(ivec3(lights.w, spill.xy));
}

// What a light gives to a point and a normal, where `across` is the point's place in the cell.
vec3 light_at(Light light, vec3 local, vec3 facing, vec2 across)
{
    vec3 to_light = light.place - local;
    float distance_squared = dot(to_light, to_light);
    return light.colour * (LIGHT_POWER * bilinear(light.corners, across) * lambert(dot(facing, to_light), distance_squared) *
                           reach_factor(distance_squared, light.inverse_reach) / light_divisor(distance_squared));
}

vec3 spill_at(vec2 across)
{
    vec4 colour = unpack(spill.w);
    return 0.75 * bilinear(unpack(spill.z), across) * (1.25 * colour.rgb + colour.a * torch_colour * EMBER);
}

// The square root of a theme's texels that a pixel covers, along its longer side. That footprint
// grows with about the square of the depth, so the root interpolates well. Set gl_Position first.
float footprint_at(vec3 place, vec3 plane, float least_slope)
{
    float depth = abs(gl_Position.w);
    float off_plane = max(abs(dot(place - eye, plane)), least_slope * depth);
    float off_axis = min(distance(place, eye) / (depth + 1e-5), 1.5);
    return gl_Position.w * sqrt(1.6 * off_axis / (magnification * off_plane + 1e-5));
}

float fog_margin_at(vec3 place)
{
    return fog_margin(dot(lamp - place, lamp - place), fog_density, shift.w >= CEILING_OPEN ? 1.0 : haze);
}

// A cell has its own kind of fog, but must end in what is behind it: the background, or under a roof
// perhaps a curtain; see scene/fog_curtain.h.
vec3 fog_of_cell()
{
#ifdef CUTAWAY
    return fog_colour;
#else
    vec2 away = cell_origin().xz - lamp.xz;
    bool is_open = shift.w >= CEILING_OPEN;
    return mix(is_open ? fog_colour : roofed_fog, is_open ? outdoor_fog : indoor_fog,
               1.0 - smoothstep(0.25, 0.65, dot(away, away) * fog_density));
#endif
}

// Below 0 for what the mirror must leave out.
float mirror_clip(vec3 place)
{
    return eye.y < mirror_height ? place.y - mirror_height : 1.0;
}
