// Comes before every shader. Light is added up in linear colour, taking the screen's gamma as 2:
// a square on the way in and a square root on the way out.

layout(std140) uniform Frame {
    mat4 view_projection;
    ivec4 centre;   // the cell that positions count from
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
    float outdoors;
    vec3 indoor_fog;
    float mirror_height;
    vec3 outdoor_fog;
    int caster_count;
    vec4 casters[MAX_CASTERS]; // x, z, radius, top
};

const vec3 EMBER = vec3(1.25, 0.88, 0.5); // wall torches burn redder than the lamp

// The patterns that an effect can be painted with.
const int FLAME = 0, MOTES = 1, RING = 2, SPIRAL = 3, BLOT = 4, SHEET = 5, BORDER = 6, RAYS = 7, HALO = 8;

// Clockwise seen from above, by a cosine and a sine.
vec3 rotate_y(vec3 v, vec2 turn)
{
    return vec3(v.x * turn.x - v.z * turn.y, v.y, v.x * turn.y + v.z * turn.x);
}

// How much shows through the fog: exactly nothing from its end on. Haze, in the open air, stays
// thin until nearer that end.
float fog_factor(float distance_squared, float density, float haze)
{
    float far = distance_squared * density;
    float part = max(1.0 - far * mix(1.0, far, haze), 0.0);
    return part * part;
}

// From 0 to 1, with little pattern between neighbouring pixels.
float dither(vec2 pixel_place)
{
    return fract(dot(pixel_place, vec2(0.7548777, 0.5698403)));
}

float flame_strength(float phase)
{
    return 1.0 + flicker * (0.05 * sin(7.3 * seconds + phase) + 0.035 * sin(17.1 * seconds + 2.3 * phase));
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
    return 0.04 + distance_squared * (1.2 + 0.23 * distance_squared);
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

// From linear light to the screen, along a curve that deepens shadows and rolls highlights off.
vec3 tone_map(vec3 albedo, vec3 light)
{
    vec3 even = min(albedo * sqrt(max(light, 0.0)), 1.14);
    return even * (0.88 + even * (0.47 - 0.37 * even));
}
