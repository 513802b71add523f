// Lights stone, wood, iron and water with the walker's lamp and the two nearest wall torches.
// Without a GPU, this shader is most of a frame's time: every line here is paid for a million times.

uniform sampler2DArray colour_maps;
uniform sampler2DArray normal_maps;

in vec2 uv;
flat in float layer;
in vec3 to_lamp;
in vec4 to_first;
in vec4 to_second;
in vec3 tint;
in vec4 from_creases;
in vec3 fill;
in vec2 fill_lean;
flat in vec3 flame_light;
flat in vec4 fog;
flat in float haze;
#if defined(HIGH_QUALITY) || defined(WATER)
in vec3 to_eye;
#endif
#ifdef WATER
flat in float bed_layer;
#endif
#ifdef CUTAWAY
in vec3 world;
#endif

out vec4 pixel;

const vec3 RELIEF = vec3(2.6, 2.6, 2.0); // steeper than the maps say, for a light so near the eye
const float TORCH_POWER = 1.5;
const float BOUNCE = 0.1; // the share of a light that reaches faces turned away from it
#ifdef CUTAWAY
const float LAMP_POWER = 0.85;
const float LAMP_FALLOFF = 0.012;
#else
const float LAMP_POWER = 1.6;
const float LAMP_FALLOFF = 1.2;
#endif

// A light's strength over `attenuation`, on a surface. The two divisions are made one.
float lambert(vec3 normal, vec3 to_light, float strength, float attenuation)
{
    float range = length(to_light);
    return strength * (max(dot(normal, to_light), 0.0) + BOUNCE * range) / (range * attenuation);
}

float torch_strength(vec4 to_torch)
{
    float edge = max(1.0 - dot(to_torch.xyz, to_torch.xyz) * (1.0 / (TORCH_REACH * TORCH_REACH)), 0.0);
    return to_torch.w * edge * edge;
}

float torch_attenuation(vec4 to_torch)
{
    return 0.45 + dot(to_torch.xyz, to_torch.xyz);
}

float torch_light(vec3 normal, vec4 to_torch)
{
    return lambert(normal, to_torch.xyz, torch_strength(to_torch), torch_attenuation(to_torch));
}

// From linear light to the screen, along a curve that deepens shadows and rolls highlights off.
vec3 tone_map(vec3 light)
{
    vec3 even = sqrt(clamp(light, 0.0, 1.3));
    return even * (0.88 + even * (0.47 - 0.37 * even));
}

#if defined(HIGH_QUALITY) || defined(WATER)
float specular(vec3 normal, vec3 view, vec3 to_light, float sharpness)
{
    return pow(max(dot(normal, normalize(view + normalize(to_light))), 0.0), sharpness);
}

float torch_specular(vec3 normal, vec3 view, vec4 to_torch, float sharpness)
{
    return TORCH_POWER * torch_strength(to_torch) / torch_attenuation(to_torch) *
           specular(normal, view, to_torch.xyz, sharpness);
}

float specular_sum(vec3 normal, vec3 view, float lamp_strength, float sharpness)
{
    return lamp_strength * specular(normal, view, to_lamp, sharpness) +
           torch_specular(normal, view, to_first, sharpness) + torch_specular(normal, view, to_second, sharpness);
}
#endif

#if defined(HIGH_QUALITY) && !defined(WATER)
// Follows the line of sight down into the height map, so that stones stand out from their joints.
vec2 parallax_uv(vec3 view)
{
    const int STEPS = 10;
    const float DEPTH = 0.022;
    vec2 stride = vec2(-view.x, view.y) / max(view.z, 0.3) * DEPTH / STEPS;
    float detail = max(log2(512.0 * min(length(dFdx(uv)), length(dFdy(uv)))), 0.0);
    float above = 0.0;
    for (int i = 0; i <= STEPS; i++) {
        float height = textureLod(normal_maps, vec3(uv + stride * i, layer), detail).a;
        float clearance = 1.0 - float(i) / STEPS - height;
        if (clearance <= 0.0) {
            return uv + stride * (i + clearance / max(above - clearance, 1e-4));
        }
        above = clearance;
    }
    return uv + stride * STEPS;
}
#endif

#ifdef CUTAWAY
// Cuts a cone from the eye to the avatar out of whatever stands nearer than the avatar does.
void cut_away()
{
    vec3 axis = focus - eye;
    float along = dot(world - eye, axis) / dot(axis, axis);
    float radius = distance(world, eye + axis * along);
    float hole = 0.5 * mix(0.6, 1.0, along);
    float nearer = dot(focus.xz - world.xz, normalize(axis.xz));
    bool beside_avatar = distance(world.xz, focus.xz) < 0.235;
    if (world.y > focus.y - 0.4 && !beside_avatar && nearer > 0.0 && radius < hole + 0.1 * dither(gl_FragCoord.xy)) {
        discard;
    }
}
#endif

void main()
{
#if defined(HIGH_QUALITY) || defined(WATER)
    vec3 view = normalize(to_eye);
#endif

#if defined(WATER)
    vec2 ripple = texture(normal_maps, vec3(2.0 * uv + seconds * vec2(0.05, 0.035), layer)).xy +
                  texture(normal_maps, vec3(uv.yx - seconds * vec2(0.025, 0.035), layer)).yx - 1.0;
    vec3 normal = normalize(vec3(0.8 * ripple, 1.0));
    vec3 bed = texture(colour_maps, vec3(uv + 0.09 * ripple, bed_layer)).rgb;
    vec3 albedo = textureLod(colour_maps, vec3(uv, layer), 6.0).rgb * (0.2 + 1.7 * sqrt(max(view.z, 0.0)) * bed * bed);
#elif defined(HIGH_QUALITY)
    vec3 place = vec3(parallax_uv(view), layer);
    vec3 albedo = texture(colour_maps, place).rgb;
    vec3 normal = texture(normal_maps, place).xyz * RELIEF - 0.5 * RELIEF;
#else
    vec3 albedo = texture(colour_maps, vec3(uv, layer)).rgb;
    vec3 normal = texture(normal_maps, vec3(uv, layer)).xyz * RELIEF - 0.5 * RELIEF;
#endif

#ifdef CUTAWAY
    // Keep this below every texture() and dFdx(): a discard leaves the derivatives of the
    // neighbouring pixels undefined.
    cut_away();
#endif

    float distance_squared = dot(to_lamp, to_lamp);
    float lamp_attenuation = 1.0 + LAMP_FALLOFF * distance_squared;
    float torches = torch_light(normal, to_first) + torch_light(normal, to_second);
    vec3 fire = lambert(normal, to_lamp, LAMP_POWER, lamp_attenuation) + torches * (TORCH_POWER * EMBER);
    vec4 open = clamp(from_creases, 0.0, 1.0);
    open *= 2.0 - open;
    float shade = 0.32 + 0.68 * open.x * open.y * open.z * open.w;
    vec3 light = albedo * albedo * (flame_light * fire + fill * (normal.z + dot(normal.xy, fill_lean)));

#if defined(WATER)
    float grazing = pow(1.0 - max(dot(normal, view), 0.0), 4.0);
    light += flame_light * specular_sum(normal, view, 0.25 * LAMP_POWER / lamp_attenuation, 160.0) * 2.2 +
             grazing * (0.13 * fill + 0.12 * flame_light * fire);
#elif defined(HIGH_QUALITY)
    light += flame_light * specular_sum(normalize(normal), view, LAMP_POWER / lamp_attenuation, 28.0) * 0.09 * albedo;
#endif

    vec3 shown = mix(fog.rgb, tone_map(light * tint * shade), fog_factor(distance_squared, fog.w, haze));
    pixel = vec4(shown + (dither(gl_FragCoord.xy) - 0.5) * (1.0 / 280.0), 1.0);
#ifdef GHOST
    pixel *= 0.3;
#endif
}
