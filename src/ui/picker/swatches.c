#include "ui/picker/swatches.h"

#include "image/image.h"
#include "ui/widgets/label.h"

enum {
    MAX_PICTURE_PIXELS = 1 << 26, // read in all; later tiles go without their art
    MAX_ART_SIDE = 64,
    MIN_SYMBOL_SIZE = 8,
    MAX_SYMBOL_LENGTH = 3,
};

static const ImageLimits PICTURE_LIMITS = {16384, MAX_PICTURE_PIXELS};

struct Swatches {
    const WallChoices *choices;
    cairo_surface_t *art[WALL_MAX_OPTIONS];
    uint32_t *pixels[WALL_MAX_OPTIONS];
    int size; // of `pixels`
};

// NULL if the picture is smaller than its tileset says.
static cairo_surface_t *cut_art(const Image *image, Area area)
{
    if (area.at.x < 0 || area.at.y < 0 || area.width <= 0 || area.height <= 0 ||
        area.width > image->width - area.at.x || area.height > image->height - area.at.y) {
        return NULL;
    }
    int width = MIN(area.width, MAX_ART_SIDE);
    int height = MIN(area.height, MAX_ART_SIDE);
    cairo_surface_t *art = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *pixel = (void *)cairo_image_surface_get_data(art);
    for (int y = 0; y < height; y++) {
        size_t row = (size_t)(area.at.y + y * area.height / height) * (size_t)image->width;
        for (int x = 0; x < width; x++) {
            size_t index = row + (size_t)(area.at.x + x * area.width / width);
            *pixel++ = image_premultiply(&image->pixels[4 * index]);
        }
    }
    cairo_surface_mark_dirty(art);
    return art;
}

Swatches *swatches_new(const WallChoices *choices)
{
    Swatches *swatches = g_new0(Swatches, 1);
    swatches->choices = choices;
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    size_t pixels_read = 0;
    for (guint i = 0; i < choices->options->len && pixels_read < MAX_PICTURE_PIXELS; i++) {
        char *path = wall_option(choices, i)->art_path;
        g_autoptr(Image) image =
            path && g_hash_table_add(tried, path) ? image_read(path, PICTURE_LIMITS, NULL) : NULL;
        for (guint j = i; image && j < choices->options->len; j++) {
            if (g_strcmp0(wall_option(choices, j)->art_path, path) == 0) {
                swatches->art[j] = cut_art(image, wall_option(choices, j)->art);
            }
        }
        pixels_read += image ? (size_t)image->width * (size_t)image->height : 0;
    }
    return swatches;
}

static void forget_pixels(Swatches *swatches)
{
    for (guint i = 0; i < swatches->choices->options->len; i++) {
        g_clear_pointer(&swatches->pixels[i], g_free);
    }
}

void swatches_free(Swatches *swatches)
{
    forget_pixels(swatches);
    for (guint i = 0; i < swatches->choices->options->len; i++) {
        cairo_surface_destroy(swatches->art[i]);
    }
    g_free(swatches);
}

bool swatches_have_art(const Swatches *swatches, guint option)
{
    return swatches->art[option] != NULL;
}

static void draw_art(cairo_t *cr, cairo_surface_t *art, Box box)
{
    int width = cairo_image_surface_get_width(art);
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_translate(cr, box.x, box.y);
    cairo_scale(cr, box.width / width, box.height / cairo_image_surface_get_height(art));
    cairo_set_source_surface(cr, art, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             box.width >= width ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
    cairo_fill(cr);
    cairo_restore(cr);
}

void swatches_draw(const Swatches *swatches, cairo_t *cr, guint option, Box box)
{
    static const Colour TINTS[] = {0xC9B68AFFU, 0x8FB0C9FFU, 0x9DBE84FFU, 0xCF9A78FFU,
                                   0xB39AC7FFU, 0x7DBDB2FFU, 0xD3C36AFFU, 0xC98FA3FFU,
                                   0x9CA0A8FFU, 0x8C94D1FFU, 0xA88F62FFU};
    const WallOption *about = wall_option(swatches->choices, option);
    if (swatches->art[option]) {
        draw_art(cr, swatches->art[option], box);
        return;
    }
    paint_box(cr, box, 0,
              about->has_colour ? about->colour << 8 | 0xFF : TINTS[option % G_N_ELEMENTS(TINTS)]);
    const char *colon = strrchr(about->token, ':');
    const char *symbol = colon && colon[1] ? colon + 1 : about->token;
    glong length = g_utf8_strlen(symbol, -1);
    double size = box.height * (length > 1 ? 0.48 : 0.75);
    if (!about->has_colour && length <= MAX_SYMBOL_LENGTH && size >= MIN_SYMBOL_SIZE) {
        TextStyle style = {FACE_MONO, size, COLOUR_INK, .align = ALIGN_CENTRE};
        label_put_middle(cr, symbol, style, box.x + box.width / 2, box.y + box.height / 2);
    }
}

const uint32_t *swatches_pixels(Swatches *swatches, guint option, int size)
{
    if (size != swatches->size) {
        forget_pixels(swatches);
        swatches->size = size;
    }
    if (!swatches->pixels[option]) {
        swatches->pixels[option] = g_new0(uint32_t, (size_t)size * (size_t)size);
        g_autoptr(cairo_surface_t) surface = cairo_image_surface_create_for_data(
            (void *)swatches->pixels[option], CAIRO_FORMAT_ARGB32, size, size, 4 * size);
        g_autoptr(cairo_t) cr = cairo_create(surface);
        swatches_draw(swatches, cr, option, (Box){0, 0, size, size});
    }
    return swatches->pixels[option];
}
