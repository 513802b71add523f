// The picture's colours are premultiplied, so that filtering puts no dark fringe round it.

in vec3 uv;
in vec3 light;
in vec2 visibility;
flat in vec3 fog;

void main()
{
    vec4 texel = texture(colour_maps, uv);
    if (texel.a < 0.5 || visibility.y <= dither(gl_FragCoord.xy)) {
        discard;
    }
    pixel = vec4(mix(fog, tone_map(texel.rgb / texel.a, light), visibility.x), 1.0);
}
