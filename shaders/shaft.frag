// A shaft of daylight. It covers many pixels, and llvmpipe would run every branch of effect.frag
// for each of them.

in vec2 across;
in float visibility;
flat in vec4 colour;
flat in float clock;

void main()
{
    float fan = across.x * (1.36 + 0.38 * across.y);
    float body = max(1.0 - fan * fan, 0.0);
    float streaks = 1.0 + 0.28 * wave(2.3 * fan + 0.03 * clock);
    float ends = clamp(min(1.5 * (across.y + 1.0), 7.0 * (1.0 - across.y)), 0.0, 1.0);
    pixel = colour * (body * body * streaks * ends * (1.0 + 0.5 * across.y) * visibility);
}
