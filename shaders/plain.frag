// The benchmark's `plain` baseline: one texture sample, and no light.

in vec2 uv;
flat in float layer;

void main()
{
    pixel = texture(colour_maps, vec3(uv, layer));
}
