#include "bake.h"

#include "noise.h"

#define TEXEL (TILE / SIDE)
#define STEEPENING 1.7f    // a lamp held near the eye flattens relief, so slopes are overstated
#define DEFAULT_DEPTH 0.1f // metres behind the plane at which alpha reaches 0

// Coarser steps, hidden by the grain, halve the size of the files.
enum { SIDE = THEME_TEXTURE_SIZE, COLOUR_STEP = 4, NORMAL_STEP = 14, HEIGHT_STEP = 8 };

static Point texel_centre(int index)
{
    int row = index / SIDE;
    return (Point){(index % SIDE + 0.5f) * TEXEL, (row + 0.5f) * TEXEL};
}

static float height_at(const Texel *texels, int x, int y)
{
    return texels[(y + SIDE) % SIDE * SIDE + (x + SIDE) % SIDE].height;
}

// Ambient occlusion, from the steepest horizon in each direction.
static float occlusion(const Texel *texels, int x, int y)
{
    static const int COMPASS[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                     {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    float sum = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(COMPASS); i++) {
        Point step = {COMPASS[i][0], COMPASS[i][1]};
        float steepest = 0;
        for (int far = 2; far < 24; far += far / 2) {
            float rise = height_at(texels, x + COMPASS[i][0] * far, y + COMPASS[i][1] * far) -
                         height_at(texels, x, y);
            steepest = MAX(steepest, rise / (far * TEXEL * point_length(step)));
        }
        sum += steepest / sqrtf(1 + steepest * steepest);
    }
    return sum / G_N_ELEMENTS(COMPASS);
}

// Ridges are rubbed clean, so they are paler.
static float prominence(const Texel *texels, int x, int y)
{
    float around = height_at(texels, x - 2, y) + height_at(texels, x + 2, y) +
                   height_at(texels, x, y - 2) + height_at(texels, x, y + 2);
    return saturate((height_at(texels, x, y) - around / 4) / 0.004f);
}

static int snap(float value, int step)
{
    return (int)lrintf(value / step) * step;
}

static uint8_t to_byte(int value)
{
    return (uint8_t)CLAMP(value, 0, 255);
}

static void store_colour(uint8_t *pixel, const Texel *texels, int x, int y)
{
    Texel texel = texels[y * SIDE + x];
    texel_shade(&texel, 0.36f + 0.78f * expf(-2.4f * occlusion(texels, x, y)) +
                            0.2f * prominence(texels, x, y));
    // Rounding red and blue as offsets from green keeps the hue free of speckle.
    int green = snap(texel.colour.green, COLOUR_STEP);
    pixel[0] = to_byte(green + snap(texel.colour.red - texel.colour.green, COLOUR_STEP));
    pixel[1] = to_byte(green);
    pixel[2] = to_byte(green + snap(texel.colour.blue - texel.colour.green, COLOUR_STEP));
    pixel[3] = 255;
}

static void store_normal(uint8_t *pixel, const Texel *texels, int x, int y, const Painter *painter)
{
    int step = painter->glossy ? 1 : NORMAL_STEP;
    float depth = painter->depth > 0 ? painter->depth : DEFAULT_DEPTH;
    float right =
        (height_at(texels, x - 1, y) - height_at(texels, x + 1, y)) * STEEPENING / (2 * TEXEL);
    float up =
        (height_at(texels, x, y + 1) - height_at(texels, x, y - 1)) * STEEPENING / (2 * TEXEL);
    float scale = 127 / sqrtf(right * right + up * up + 1);
    pixel[0] = to_byte(128 + snap(right * scale, step));
    pixel[1] = to_byte(128 + snap(up * scale, step));
    pixel[2] = to_byte(255 + snap(scale - 127, step));
    pixel[3] = to_byte(255 + snap(height_at(texels, x, y) / depth * 255, HEIGHT_STEP));
}

static Image *unshaded_image(const Texel *texels)
{
    Image *image = image_new(SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        Colour colour = texels[i].colour;
        const uint8_t pixel[] = {to_byte(snap(colour.red, 1)), to_byte(snap(colour.green, 1)),
                                 to_byte(snap(colour.blue, 1)), 255};
        memcpy(image->pixels + i * 4, pixel, sizeof pixel);
    }
    return image;
}

static ThemeTexture bake_variant(const Painter *painter, int variant)
{
    g_autofree Bond *bond = painter->style ? g_new(Bond, 1) : NULL;
    if (bond) {
        bond_lay(bond, painter->style, variant);
    }
    bool rare = variant > 0 && variant == painter->variants - 1;
    g_autofree Texel *texels = g_new(Texel, SIDE * SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        texels[i] = painter->paint((Spot){texel_centre(i), variant, rare, bond});
    }
    if (painter->flat) {
        return (ThemeTexture){unshaded_image(texels), NULL};
    }
    ThemeTexture texture = {image_new(SIDE, SIDE), image_new(SIDE, SIDE)};
    for (int i = 0; i < SIDE * SIDE; i++) {
        store_colour(texture.colour->pixels + i * 4, texels, i % SIDE, i / SIDE);
        store_normal(texture.normal->pixels + i * 4, texels, i % SIDE, i / SIDE, painter);
    }
    return texture;
}

// A joint on the border is shaded by the stones on both sides, and any variant may lie beyond it.
// Fading to the first variant's border makes every pair join.
static void match_border(Image *image, const Image *first)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        float own = border_fade(texel_centre(i), 3 * TEXEL);
        for (int byte = i * 4; byte < i * 4 + 4; byte++) {
            image->pixels[byte] =
                (uint8_t)lrintf(mix(first->pixels[byte], image->pixels[byte], own));
        }
    }
}

void bake_textures(const Painter *painter, ThemeTexture *textures)
{
    for (int variant = 0; variant < painter->variants; variant++) {
        textures[variant] = bake_variant(painter, variant);
        match_border(textures[variant].colour, textures[0].colour);
        if (!painter->flat) {
            match_border(textures[variant].normal, textures[0].normal);
        }
    }
}
