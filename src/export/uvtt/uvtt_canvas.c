#include "export/uvtt/uvtt_canvas.h"

#include <math.h>

#include "image/resample.h"

// Textures are made for torchlight at close range, and are too dark for a map as they are.
#define BRIGHTENING 1.25

static cairo_pattern_t *make_pattern(const Image *texture, int side)
{
    g_autoptr(Image) small = resample_tile(texture, side);
    g_autoptr(cairo_surface_t) tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, side, side);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(tile);
    for (int i = 0; i < side * side; i++) {
        pixels[i] = 0xFF;
        for (int channel = 0; channel < 3; channel++) {
            double value = pow(small->pixels[4 * i + channel] / 255.0, 1 / BRIGHTENING);
            pixels[i] = pixels[i] << 8 | (uint32_t)lround(255 * value);
        }
    }
    cairo_surface_mark_dirty(tile);
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(tile);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
    cairo_pattern_set_matrix(pattern, &(cairo_matrix_t){.xx = side, .yy = side});
    return pattern;
}

void uvtt_canvas_use(UvttCanvas *canvas, int theme, Material material, int variant)
{
    cairo_pattern_t **pattern = &canvas->textures[theme][material][variant];
    if (!*pattern) {
        *pattern = make_pattern(canvas->sheet->themes[theme]->textures[material][variant].colour,
                                canvas->sheet->cell_pixels);
    }
    cairo_set_source(canvas->cr, *pattern);
}

void uvtt_canvas_clear(UvttCanvas *canvas)
{
    for (int theme = 0; theme <= LEVEL_MAX_THEMES; theme++) {
        for (int material = 0; material < MATERIAL_COUNT; material++) {
            for (int variant = 0; variant < MATERIAL_MAX_VARIANTS; variant++) {
                cairo_pattern_destroy(canvas->textures[theme][material][variant]);
            }
        }
    }
}
