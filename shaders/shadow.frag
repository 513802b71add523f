// Darkens the floor, with an edge that softens away from what casts the shadow.

in vec3 offset;
flat in vec4 shape;

void main()
{
    float around = clamp((shape.x + SHADOW_SKIRT - length(offset.xy)) / (SHADOW_SKIRT + 0.25 * shape.x), 0.0, 1.0);
    float blur = shadow_blur(offset.x);
    float inside = clamp((shape.x + shape.y * offset.x + blur - abs(offset.y)) / (2.0 * blur), 0.0, 1.0);
    float along = clamp(min(offset.x * 12.0, (shape.z - offset.x) * 2.0 / max(shape.z, 0.1)), 0.0, 1.0);
    pixel = vec4(0.0, 0.0, 0.0, offset.z * mix(around * around, inside * along, shape.w));
}
