// The benchmark's `plain` baseline: one texture sample, and no light.

uniform sampler2DArray colour_maps;

in vec2 uv;
flat in float layer;

out vec4 pixel;

void main()
{
    pixel = texture(colour_maps, vec3(uv, layer));
}
