// Puts the sky around the eye, behind everything else. geometry/models/sky.c gives it its colours.

out vec3 colour;
out vec4 cloud; // xyz: the direction of the view; w: how much cloud may cover
flat out vec3 drift; // z: the texture layer
flat out float gain;

void main()
{
    gl_Position = (view_projection * vec4(position.xyz, 0.0)).xyww;
    gl_Position.z *= 0.999999;
    gain = exposure * sqrt(brightness);
    colour = mix(vertex_tint.rgb * gain, fog_colour, vertex_tint.w);
    cloud = vec4(position.xyz, normal.w);
    drift = vec3(seconds * vec2(2.0, 1.0) / 600.0, layers[MATERIAL_CLOUDS].x);
}
