// Comes before every shader. Light is added up in linear colour, taking the screen's gamma as 2:
// a square on the way in and a square root on the way out.

layout(std140) uniform Frame {
    mat4 view_projection;
    ivec2 centre; // the cell that positions count from
    float magnification;
    bool picture_is_lit;
    vec3 eye;
    float seconds;
    vec3 lamp;
    float flicker;
    vec3 focus;
    float fog_density; // 1 over the square of the distance where it hides all
    vec3 fog_colour;
    float exposure; // falls to 0 in a fade
    vec3 ambient_colour;
    float brightness;
    vec3 torch_colour;
    float haze;
    vec3 indoor_fog;
    float mirror_height;
    vec3 outdoor_fog;
    int caster_count;
    vec3 roofed_fog; // what cells under a roof end in
    vec4 casters[MAX_CASTERS]; // x, z, radius, top
    vec2 picture_centre; // see ClipmapUniforms
    vec2 picture_level_size;
    vec2 picture_scale;
    float picture_side;
    float picture_last_layer;
};

#if defined(HIGH_QUALITY) || defined(WATER)
#define FULL_NORMALS
#endif

#if !defined(PIXEL_LAMP) && !defined(PIXEL_LIGHT)
#define VERTEX_LIGHT
#endif

const vec3 EMBER = vec3(1.25, 0.88, 0.5); // wall torches burn redder than the lamp

// The patterns that an effect can be painted with.
const int FLAME = 0, MOTES = 1, RING = 2, SPIRAL = 3, BLOT = 4, SHEET = 5, BORDER = 6, RAYS = 7, HALO = 8;

// Clockwise seen from above, by a cosine and a sine.
vec3 rotate_y(vec3 v, vec2 turn)
{
    return vec3(v.x * turn.x - v.z * turn.y, v.y, v.x * turn.y + v.z * turn.x);
}

float luminance(vec3 colour)
{
    return dot(colour, vec3(0.35, 0.45, 0.2));
}

// From 1 at the lamp to 0 at the fog's end, and below 0 past it. Haze, in the open air, stays thin
// until nearer that end.
float fog_margin(float distance_squared, float density, float thinness)
{
    float far = distance_squared * density;
    return 1.0 - far * mix(1.0, far, thinness);
}

// How much shows through the fog: exactly nothing from its end on.
float fog_factor(float margin)
{
    margin = max(margin, 0.0);
    return margin * margin;
}

float fog_factor(float distance_squared, float density, float thinness)
{
    return fog_factor(fog_margin(distance_squared, density, thinness));
}

// From 0 to 1, with little pattern between neighbouring pixels.
float dither(vec2 pixel_place)
{
    return fract(dot(pixel_place, vec2(0.7548777, 0.5698403)));
}

// A wave from -1 to 1 with a period of 1; far cheaper than a sine on a processor.
float wave(float x)
{
    float t = abs(fract(x) * 2.0 - 1.0);
    return t * t * (6.0 - 4.0 * t) - 1.0;
}

float rough_sin(float radians)
{
    return wave(radians * (1.0 / 6.2831853) - 0.25);
}

vec3 rough_sin(vec3 radians)
{
    return vec3(rough_sin(radians.x), rough_sin(radians.y), rough_sin(radians.z));
}

float flame_strength(float phase)
{
    return 1.0 + flicker * (0.05 * rough_sin(7.3 * seconds + phase) + 0.035 * rough_sin(17.1 * seconds + 2.3 * phase));
}

const float LIGHT_POWER = 1.5;
#ifdef CUTAWAY
const float LAMP_POWER = 0.85;
#else
const float LAMP_POWER = 1.6;
#endif

// A light falls off with the cube of its distance, counting the vector to it that is not normalised.
// These polynomials in the squared distance follow that closely, and need no square root.
float light_divisor(float distance_squared)
{
    return 0.2 + distance_squared * (1.05 + 0.2 * distance_squared);
}

float lamp_divisor(float distance_squared)
{
#ifdef CUTAWAY
    return 2.2 + 0.16 * distance_squared;
#else
    return 0.16 + distance_squared * (2.0 + 0.17 * distance_squared);
#endif
}

// Brings a light to nothing at its reach, given as 1 over its square.
float reach_factor(float distance_squared, float inverse_reach)
{
    float edge = max(1.0 - distance_squared * inverse_reach, 0.0);
    return edge * edge;
}

// `facing` is the normal's dot product with the vector to the light. A little light bounces onto
// faces that are turned away.
float lambert(float facing, float distance_squared)
{
#ifdef CUTAWAY
    return max(facing, 0.0) + 0.08 + 0.004 * distance_squared;
#else
    return max(facing, 0.0) + 0.05 + 0.03 * distance_squared;
#endif
}

// Half the width of a cast shadow's soft edge, this far from what casts it.
float shadow_blur(float along)
{
    return 0.04 + 0.1 * max(along, 0.0);
}

// The next two take vectors in the frame of a surface that has one slope, along x. They return the
// light on the level surface, and how much each unit of slope adds.
vec2 lamp_strength(vec3 to_lamp)
{
    float distance_squared = dot(to_lamp, to_lamp);
    return vec2(lambert(to_lamp.z, distance_squared), to_lamp.x) / lamp_divisor(distance_squared);
}

// w scales the light.
vec2 light_strength(vec4 to_light, float inverse_reach)
{
    float distance_squared = dot(to_light.xyz, to_light.xyz);
    return vec2(lambert(to_light.z, distance_squared), to_light.x) *
           (to_light.w * reach_factor(distance_squared, inverse_reach) / light_divisor(distance_squared));
}

// From such a pair to brightness on the screen: x + y times the texture's alpha. It is the tangent
// to the square root, so that the root need not wait for the sample.
vec2 relief_line(vec2 light, float shade)
{
    const float RELIEF = 1.1; // half the steepest slope: steeper than the maps say, for a light so near
    light.y = clamp(light.y, -1.6 * light.x, 1.6 * light.x);
    return vec2(light.x - RELIEF * light.y, 2.0 * RELIEF * light.y) * sqrt(shade / light.x);
}

// From the distances to four creases, in their widths.
float crease_shade(vec4 from_creases)
{
    vec2 open = clamp(min(from_creases.xz, from_creases.yw), 0.0, 1.0);
    open *= 2.0 - open;
    return 0.32 + 0.68 * open.x * open.y;
}

// The tone curve over its argument. It deepens shadows and rolls highlights off.
vec3 tone_gain(vec3 even)
{
    return 0.88 + even * (0.47 - 0.37 * even);
}

// From linear light to the screen.
vec3 tone_map(vec3 albedo, vec3 light)
{
    vec3 even = min(albedo * sqrt(max(light, 0.0)), 1.14);
    return even * tone_gain(even);
}

// What a painted floor is multiplied by, on the screen. No light makes it much brighter than it
// was painted, so nothing washes out.
vec3 paint_gain(vec3 fill, vec3 lamp_colour, vec3 to_lamp, vec4 light_colour, vec4 to_light)
{
    vec3 light = fill + lamp_colour * lamp_strength(to_lamp.xzy).x +
                 light_colour.rgb * light_strength(to_light.xzyw, light_colour.w).x;
    return sqrt(light * (1.3 / (0.45 + max(light.r, max(light.g, light.b)))));
}
