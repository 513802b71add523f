// One texture sample, the walker's lamp, and the strongest light. The rest is summed at the vertices.
// Without a GPU, this shader is most of a frame's time: every line here is paid for a million times.

in float fill_lean;

void main()
{
    vec4 texel = texture(colour_maps, vec3(uv, layer));
#ifdef CUTAWAY
    cut_away(world);
#endif
    float slope = texel.a * 4.2 - 2.1; // steeper than the maps say, for a light so near the eye
    float lamp_squared = dot(to_lamp, to_lamp);
    float light_squared = dot(to_light.xyz, to_light.xyz);
    float from_lamp = lambert(slope * to_lamp.x + to_lamp.z, lamp_squared) / lamp_divisor(lamp_squared);
    float from_light = lambert(slope * to_light.x + to_light.z, light_squared) * to_light.w *
                       reach_factor(light_squared, light_colour.w) / light_divisor(light_squared);
    vec3 light = lamp_colour.rgb * from_lamp + light_colour.rgb * from_light + fill.rgb * (0.95 + slope * fill_lean);
    pixel = vec4(add_fog(tone_map(texel.rgb, light * (fill.w * crease_shade())), lamp_squared), 1.0);
#ifdef GHOST
    pixel *= 0.3;
#endif
}
