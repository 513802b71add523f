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
    vec3 outdoor_fog;
};

const vec3 EMBER = vec3(1.25, 0.88, 0.5); // wall torches burn redder than the lamp

// The patterns that an effect can be painted with.
const int FLAME = 0, MOTES = 1, RING = 2, SPIRAL = 3, BLOT = 4, SHEET = 5, BORDER = 6, RAYS = 7;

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
