// Lays clouds over the sky's colours. Their thin edges catch the evening light.

in vec3 colour;
in vec4 cloud;
flat in vec3 drift;
flat in float gain;

void main()
{
    vec2 overhead = cloud.xz * (0.3 / (abs(cloud.y) + 0.16));
    float cover = colour_at_level(overhead + drift.xy, drift.z, 0).r;
    float low = 1.0 - abs(cloud.y);
    vec3 lit = mix(vec3(0.45, 0.43, 0.6), vec3(1.1, 0.68, 0.52), low * low);
    vec3 shown = mix(lit, vec3(0.3, 0.26, 0.4), smoothstep(0.4, 1.0, cover)) * gain;
    pixel = vec4(mix(colour, shown, cloud.w * smoothstep(0.1, 0.6, cover)) + (dither(gl_FragCoord.xy) - 0.5) * (1.0 / 280.0), 1.0);
}
