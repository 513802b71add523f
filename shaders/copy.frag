// llvmpipe has a fast path for a shader that only samples, so add nothing here.

uniform sampler2D picture;

in vec2 uv;

void main()
{
    pixel = texture(picture, uv);
}
