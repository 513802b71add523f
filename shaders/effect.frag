// Paints flames, glows and marks from formulas. The result is premultiplied.

in vec2 across;
in float visibility;
flat in int pattern;
flat in vec4 colour;
flat in float clock;

float band(float x, float middle, float half_width)
{
    return max(1.0 - abs(x - middle) / half_width, 0.0);
}

vec4 flame()
{
    float height = (across.y + 0.72) / (1.5 + 0.12 * wave(2.1 * clock));
    float sway = height * (0.13 * wave(1.1 * height - 1.9 * clock) + 0.06 * wave(2.7 * height - 3.4 * clock));
    float width = 1.35 * sqrt(max(height, 0.0)) * max(1.0 - height, 0.0);
    float heat = clamp(1.0 - abs(across.x - sway) / max(width, 1e-3), 0.0, 1.0) * (1.1 - 0.6 * height);
    float halo = max(1.0 - length(across - vec2(0.0, -0.1)) / 0.9, 0.0);
    vec3 light = smoothstep(vec3(0.0, 0.05, 0.4), vec3(0.2, 0.7, 1.15), vec3(heat));
    return vec4(light + vec3(0.5, 0.24, 0.06) * halo * halo, 0.8 * smoothstep(0.0, 0.3, heat));
}

float motes()
{
    float lane = floor(across.x * 11.0);
    float chance = fract(lane * lane * 0.317 + lane * 0.618);
    float rising = fract(0.5 * across.y - clock * (0.15 + 0.25 * chance) + 7.0 * chance);
    float spark = band(fract(across.x * 11.0), 0.5, 0.2) * band(rising, 0.9, 0.08);
    float body = (1.0 - across.x * across.x) * (0.5 - 0.5 * across.y);
    float glow = body * body * (0.8 + 0.1 * wave(2.0 * across.x + 0.3 * clock));
    return (glow + 2.5 * spark * sqrt(max(body, 0.0))) * smoothstep(-1.0, -0.7, across.y);
}

float strength()
{
    float radius = length(across);
    if (pattern == MOTES) {
        return motes();
    }
    if (pattern == HALO) {
        float near = max(1.0 - radius, 0.0);
        return near * near * (0.5 + near);
    }
    if (pattern == RING) {
        float diamond = abs(across.x) + abs(across.y);
        return band(radius, 0.88, 0.1) + 0.8 * band(diamond, 0.6, 0.09) + 0.3 * band(radius, 0.0, 0.95);
    }
    if (pattern == SPIRAL) {
        float angle = across.y / (abs(across.x) + abs(across.y) + 1e-4);
        angle = across.x < 0.0 ? 2.0 - angle : angle;
        return smoothstep(0.1, 0.7, wave(0.75 * angle + 1.6 * radius - 0.4 * clock)) * min(band(radius, 0.5, 0.5) * 4.0, 1.0);
    }
    if (pattern == BLOT) {
        return 1.0 - smoothstep(0.35, 1.0, radius);
    }
    float edge = max(abs(across.x), abs(across.y));
    return pattern == SHEET ? 1.0 : 0.15 + band(edge, 0.94, 0.06);
}

void main()
{
    pixel = (pattern == FLAME ? flame() * vec4(colour.rgb, 1.0) : colour * strength()) * visibility;
}
