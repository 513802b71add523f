uniform sampler2D picture; // premultiplied
uniform float opacity;

in vec2 uv;
out vec4 pixel;

void main()
{
    pixel = texture(picture, uv) * opacity;
}
