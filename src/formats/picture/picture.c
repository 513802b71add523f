// Reads a picture of a maze, and decides whether it has one pixel for each cell or many.
#include "formats/picture/drawn_maze.h"
#include "formats/picture/pixel_map.h"
#include "formats/picture/preview.h"
#include "formats/readers.h"
#include "image/header.h"

static const ImageLimits LIMITS = {.max_side = 2 * DUNGEON_MAX_SIDE,
                                   .max_pixels = DUNGEON_MAX_CELLS};

// Smoothing and compression shift colours, so --walls '#000000' should find a JPEG's #040302.
enum { NAMED_INK_TOLERANCE = 64 };

typedef enum Scale { SCALE_UNKNOWN, SCALE_PIXELS, SCALE_DRAWN } Scale;

typedef struct Picture {
    Scale scale;
    Image *image;
    PixelMap pixels;
    Inks *inks; // NULL if the exact colours were enough
    DrawnMaze drawn;
} Picture;

static void picture_clear(Picture *picture)
{
    g_free(picture->image);
    g_free(picture->pixels.indices);
    inks_free(picture->inks);
    tracing_clear(&picture->drawn.tracing);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Picture, picture_clear)

static bool refuse_walls(const Source *source, const Palette *palette, GError **error)
{
    g_autofree char *colours = palette_describe(palette, ALL_COLOURS);
    return error_set(error, ERROR_USAGE,
                     "%s: --walls '%s' is not a colour of the picture (colours: %s)", source->path,
                     source->walls, colours);
}

// A small map of one pixel for each cell has so few edges that some grid may roughly fit them.
static bool may_be_chance(const Picture *picture)
{
    enum { FEW_PIXELS = 1200 };
    return picture->pixels.indices && plane_size(picture->pixels.indices) <= FEW_PIXELS &&
           !tracing_is_exact(&picture->drawn.tracing);
}

static bool find_drawing(Picture *picture, ColourSet named)
{
    tracing_clear(&picture->drawn.tracing);
    return drawn_maze_find(&picture->drawn, picture->inks, named) && !may_be_chance(picture);
}

static Scale guess_scale(Picture *picture, const Source *source, bool by_pixel)
{
    PixelMap *pixels = &picture->pixels;
    if (!by_pixel && find_drawing(picture, 0)) {
        return SCALE_DRAWN;
    }
    if (!pixels->indices) {
        return SCALE_UNKNOWN;
    }
    pixel_map_guess_walls(pixels, !source->as_1_0);
    return by_pixel || pixel_map_is_plausible(pixels) || pixel_map_try_open_ground(pixels)
               ? SCALE_PIXELS
               : SCALE_UNKNOWN;
}

// Naming the walls that were guessed only settles any doubt, so that it gives the same level.
static bool name_walls(Picture *picture, const Source *source, bool by_pixel, GError **error)
{
    PixelMap *pixels = &picture->pixels;
    ColourSet colours = pixels->indices
                            ? palette_parse(&pixels->palette, source->walls,
                                            by_pixel && picture->inks ? NAMED_INK_TOLERANCE : 0)
                            : 0;
    bool is_pixel_guess = picture->scale == SCALE_PIXELS && colours == pixels->walls;
    if (!by_pixel && !is_pixel_guess) {
        const Palette *palette = inks_palette(picture->inks);
        ColourSet inks = palette_parse(palette, source->walls, NAMED_INK_TOLERANCE);
        bool is_drawn_guess = picture->scale == SCALE_DRAWN && inks == picture->drawn.walls;
        if (is_drawn_guess || (inks && find_drawing(picture, inks))) {
            picture->drawn.doubt = NULL;
            picture->scale = SCALE_DRAWN;
            return true;
        }
        if (!pixels->indices) {
            picture->scale = SCALE_UNKNOWN;
            return inks || refuse_walls(source, palette, error);
        }
    }
    if (!colours) {
        return refuse_walls(source, &pixels->palette, error);
    }
    pixel_map_name_walls(pixels, colours);
    picture->scale = by_pixel || pixel_map_is_plausible(pixels) ? SCALE_PIXELS : SCALE_UNKNOWN;
    return true;
}

// Leaves the scale unknown if the picture is no map, with `by_pixel` or without.
static bool picture_open(Picture *picture, const Source *source, bool by_pixel, GError **error)
{
    picture->image = image_decode(source->bytes, source->size, LIMITS, error);
    if (!picture->image) {
        g_prefix_error(error, "%s: ", source->path);
        return false;
    }
    PixelMap *pixels = &picture->pixels;
    // The noise of a JPEG looks like detail a pixel wide, even when it has few colours.
    if (!g_str_equal(image_type(source->bytes, source->size), "JPEG")) {
        pixels->indices = palette_index(&pixels->palette, picture->image);
    }
    by_pixel = by_pixel || source->as_1_0 || (pixels->indices && pixel_map_is_certain(pixels));
    if (!by_pixel || !pixels->indices) {
        picture->inks = inks_find(picture->image);
    }
    if (by_pixel && !pixels->indices) {
        pixels->palette = *inks_palette(picture->inks);
        pixels->indices = inks_indices(picture->inks);
    }
    picture->scale = guess_scale(picture, source, by_pixel);
    return !source->walls || name_walls(picture, source, by_pixel, error);
}

static bool read_picture(const Source *source, Dungeon *dungeon, bool by_pixel, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    g_auto(Picture) picture = {0};
    if (!picture_open(&picture, source, by_pixel, error)) {
        return false;
    }
    if (picture.scale == SCALE_DRAWN) {
        return drawn_maze_read(&reading, &picture.drawn, picture.image, picture.inks);
    }
    if (picture.scale == SCALE_PIXELS) {
        g_free(g_steal_pointer(&picture.image)); // as large as the level will be
        return pixel_map_read(&reading, &picture.pixels);
    }
    return reading_fail(
        &reading, "no grid found: a maze must have upright square cells, drawn as blocks or thin "
                  "walls. If the picture has one pixel for each cell, use --format pixels. For a "
                  "painted battle map, open its Universal VTT file (.dd2vtt), which has the walls; "
                  "Dungeondraft and Dungeon Alchemist export one");
}

static bool list_walls(const Source *source, WallChoices *choices, bool by_pixel, GError **error)
{
    g_auto(Picture) picture = {0};
    if (!picture_open(&picture, source, by_pixel, error)) {
        return false;
    }
    if (picture.scale == SCALE_PIXELS) {
        preview_pixel_map(choices, &picture.pixels);
    } else if (picture.scale == SCALE_DRAWN) {
        preview_drawn_maze(choices, &picture.drawn, picture.inks);
    } else {
        preview_inks(choices, picture.inks, picture.drawn.walls);
    }
    return true;
}

// Some signatures are short enough to be the title of a text map.
bool picture_recognizes(const Source *source)
{
    return !source->text && image_type(source->bytes, source->size);
}

bool picture_recognizes_png(const Source *source)
{
    return g_strcmp0(image_type(source->bytes, source->size), "PNG") == 0;
}

bool picture_read(const Source *source, Dungeon *dungeon, GError **error)
{
    return read_picture(source, dungeon, false, error);
}

bool picture_read_pixels(const Source *source, Dungeon *dungeon, GError **error)
{
    return read_picture(source, dungeon, true, error);
}

bool picture_list_walls(const Source *source, WallChoices *choices, GError **error)
{
    return list_walls(source, choices, false, error);
}

bool picture_list_pixel_walls(const Source *source, WallChoices *choices, GError **error)
{
    return list_walls(source, choices, true, error);
}
