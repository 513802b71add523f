uniform sampler2D picture; // premultiplied
uniform float opacity;

in vec2 uv;

void main()
{
    pixel = texture(picture, uv) * opacity;
}
