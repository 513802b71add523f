// Reads a PNG with one pixel for each cell. A pixel and a Cell are the same size, so the image is
// decoded in place in the level and a huge maze needs no second buffer.
#include <png.h>

#include "formats/readers.h"
#include "formats/reading.h"

typedef guint32 Colour; // 0xRRGGBB, or TRANSPARENT_PIXEL
enum { TRANSPARENT_PIXEL = 1 << 24, MAX_COLOURS = 16 };

typedef struct Palette {
    Colour colours[MAX_COLOURS];
    int on_border[MAX_COLOURS];
    int count;
} Palette;

static guint32 pixel_at(const Cell *cells, size_t index)
{
    guint32 pixel;
    memcpy(&pixel, &cells[index], sizeof pixel);
    return pixel;
}

static Colour colour_of(const Cell *pixel)
{
    const guint8 *rgba = (const guint8 *)pixel;
    return rgba[3] == 0 ? TRANSPARENT_PIXEL : (Colour)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

// Returns `count` if the colour is not in the palette.
static int palette_find(const Palette *palette, Colour colour)
{
    int i = 0;
    while (i < palette->count && palette->colours[i] != colour) {
        i++;
    }
    return i;
}

static char *palette_describe(const Palette *palette)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < palette->count; i++) {
        g_string_append(text, i ? ", " : "");
        if (palette->colours[i] == TRANSPARENT_PIXEL) {
            g_string_append(text, "transparent");
        } else {
            g_string_append_printf(text, "#%06X", palette->colours[i]);
        }
    }
    return g_string_free(text, FALSE);
}

static bool decode(Reading *reading)
{
    // Check the size first, because libpng's own size error does not name the limit.
    enum { SIZE_OFFSET = 16 };
    const Source *source = reading->source;
    if (!png_map_recognizes(source) || source->size < SIZE_OFFSET + 8 ||
        memcmp(source->bytes + SIZE_OFFSET - 4, "IHDR", 4) != 0) {
        return reading_fail(reading, "not a whole PNG picture; save it again");
    }
    png_const_bytep size = (png_const_bytep)source->bytes + SIZE_OFFSET;
    if (!reading_add_level(reading, png_get_uint_32(size), png_get_uint_32(size + 4))) {
        return false;
    }
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, source->bytes, source->size)) {
        g_assert((int)png.width == reading->level->width);
        g_assert((int)png.height == reading->level->height);
        png.format = PNG_FORMAT_RGBA;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(&png, NULL, reading->level->cells, 0, NULL)) {
            return true;
        }
    }
    return reading_fail(reading, "not a whole PNG picture (%s); save it again", png.message);
}

// Remembers which colour of a palette a pixel is. Searching the palette for each pixel would take a
// branch that a maze makes unpredictable.
typedef struct CachedPixel {
    guint32 pixel;
    int number; // in the palette, from 1
} CachedPixel;

// Replaces each pixel with the index of its colour.
static bool index_colours(Reading *reading, Palette *palette)
{
    Cell *cells = reading->level->cells;
    size_t count = level_cell_count(reading->level);
    CachedPixel cache[256] = {0};
    for (size_t i = 0; i < count; i++) {
        guint32 pixel = pixel_at(cells, i);
        CachedPixel *cached = &cache[pixel * 0x9E3779B1U >> 24];
        if (cached->pixel != pixel || cached->number == 0) {
            Colour colour = colour_of(&cells[i]);
            int index = palette_find(palette, colour);
            if (index == MAX_COLOURS) {
                return reading_fail(
                    reading,
                    "this seems to be a painted map or a photograph, with more than %d colours. A "
                    "PNG map has one pixel for each cell, one colour for wall and one for floor; "
                    "or export the grid from Watabou, donjon, Tiled or Gridmonger",
                    MAX_COLOURS);
            }
            palette->colours[index] = colour;
            palette->count = MAX(palette->count, index + 1);
            *cached = (CachedPixel){pixel, index + 1};
        }
        pixel = (guint32)cached->number - 1;
        memcpy(&cells[i], &pixel, sizeof pixel);
    }
    return true;
}

static void count_border(const Level *level, Palette *palette)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        int stride = at.y == 0 || at.y == level->height - 1 ? 1 : MAX(1, level->width - 1);
        for (at.x = 0; at.x < level->width; at.x += stride) {
            palette->on_border[pixel_at(level->cells, level_index(level, at))]++;
        }
    }
}

static bool parse_colour(const char *text, Colour *colour)
{
    const char *digits = text + (*text == '#');
    guint64 value = TRANSPARENT_PIXEL;
    bool known = g_ascii_strcasecmp(text, "transparent") == 0 ||
                 (strlen(digits) == 6 &&
                  g_ascii_string_to_unsigned(digits, 16, 0, TRANSPARENT_PIXEL - 1, &value, NULL));
    *colour = (Colour)value;
    return known;
}

static bool parse_walls(Reading *reading, const Palette *palette, Palette *walls)
{
    g_auto(GStrv) names = g_strsplit(reading->source->walls, ",", MAX_COLOURS);
    bool known = names[0];
    for (; known && names[walls->count]; walls->count++) {
        Colour *colour = &walls->colours[walls->count];
        known = parse_colour(g_strstrip(names[walls->count]), colour) &&
                palette_find(palette, *colour) < palette->count;
    }
    g_autofree char *colours = palette_describe(palette);
    return known || error_set(reading->error, ERROR_USAGE,
                              "%s: --walls '%s' is not a colour of the picture (colours: %s)",
                              reading->source->path, reading->source->walls, colours);
}

static void guess_walls(Reading *reading, const Palette *palette, Palette *walls)
{
    int best = 0;
    for (int i = 1; i < palette->count; i++) {
        best = palette->on_border[i] > palette->on_border[best] ? i : best;
    }
    *walls = (Palette){.colours = {palette->colours[best]}, .count = 1};
    g_autofree char *name = palette_describe(walls);
    dungeon_warn(reading->dungeon,
                 "took %s, the commonest colour on the border, for wall; --walls '#RRGGBB' "
                 "chooses another",
                 name);
}

static void turn_indices_to_cells(Level *level, const Palette *palette, const Palette *walls)
{
    Cell kinds[MAX_COLOURS];
    for (int i = 0; i < MAX_COLOURS; i++) {
        bool is_wall = palette_find(walls, palette->colours[i]) < walls->count;
        kinds[i] = (Cell){.floor = is_wall ? FLOOR_ROCK : FLOOR_PLAIN};
    }
    Cell *cells = level->cells;
    for (size_t i = 0, count = level_cell_count(level); i < count; i++) {
        cells[i] = kinds[pixel_at(cells, i)];
    }
}

// Finds the middle of the first run of floor in row `y`. Fails if the row is all wall or all floor.
static bool find_gap(const Level *level, int y, Point *gap)
{
    const Cell *row = &level->cells[level_index(level, (Point){0, y})];
    int first = 0;
    while (first < level->width && row[first].floor == FLOOR_ROCK) {
        first++;
    }
    int end = first;
    while (end < level->width && row[end].floor != FLOOR_ROCK) {
        end++;
    }
    *gap = (Point){(first + end) / 2, y};
    return end > first && end - first < level->width;
}

bool png_map_recognizes(const Source *source)
{
    return source->size >= 4 && png_sig_cmp((png_const_bytep)source->bytes, 0, source->size) == 0;
}

bool png_map_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    Palette palette = {0};
    Palette walls = {0};
    if (!decode(&reading) || !index_colours(&reading, &palette) ||
        (source->walls && !parse_walls(&reading, &palette, &walls))) {
        return false;
    }
    if (!source->walls) {
        count_border(reading.level, &palette);
        guess_walls(&reading, &palette, &walls);
    }
    if (palette.count > walls.count + 1) {
        dungeon_warn(dungeon, "the other %d colours are all plain floor",
                     palette.count - walls.count);
    }
    Level *level = reading.level;
    turn_indices_to_cells(level, &palette, &walls);
    level->has_start = find_gap(level, 0, &level->start);
    Point way_out;
    if (level->height > 1 && find_gap(level, level->height - 1, &way_out)) {
        level_edit(level, way_out)->floor = FLOOR_EXIT;
    }
    return true;
}
