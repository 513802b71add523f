// One texture sample, and the brightness of the walker's lamp and of the strongest light. Their
// colour, and all other light, come from the vertices. With VERTEX_LIGHT so does their brightness,
// and with VERTEX_CREASES the shade in corners.
// Without a GPU, this shader is most of a frame's time: every line here is paid for a million times.

in vec3 hue;
#ifdef VERTEX_LIGHT
in float relief;
#else
in float fill;
flat in float fill_lean;
flat in float inverse_reach;
#endif

void main()
{
    vec4 texel = colour_at(uv, layer);
#ifdef CUTAWAY
    cut_away(world);
#endif
#ifdef VERTEX_CREASES
    float shade = 1.0;
#else
    float shade = crease_shade(from_creases);
#endif
#ifdef VERTEX_LIGHT
    vec2 line = vec2(1.0 - 0.5 * relief, relief) * sqrt(shade);
#else
    vec2 line = relief_line(lamp_strength(to_lamp) + light_strength(to_light, inverse_reach) + vec2(fill, fill * fill_lean), shade);
#endif
    // As little as can be is left until after the sample, which is slow to arrive.
    float clear = fog_factor(within_fog);
    line *= clear;
    pixel = vec4(texel.rgb * hue * (line.x + line.y * texel.a) + fog * (1.0 - clear), 1.0);
#ifdef GHOST
    pixel *= 0.3;
#endif
}
