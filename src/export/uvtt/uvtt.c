// Universal VTT (.dd2vtt): the level seen from above, with its walls, doors and lights.
#include "export/secrets.h"
#include "export/uvtt/uvtt_sheet.h"
#include "formats/drawn/walls.h"
#include "image/header.h"
#include "platform/file.h"

// A picture of this size, in base64, still fits a file that can be read back.
enum { MAX_PIXELS = 25000000, MAX_SIDE = 16384 };

static const int CELL_PIXELS[] = {100, 70, 50, 32, 16};

static bool choose_cell_pixels(UvttSheet *sheet, const char *map_path, GError **error)
{
    Area area = sheet->area;
    int side = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(CELL_PIXELS); i++) {
        side = sheet->cell_pixels = CELL_PIXELS[i];
        if (MAX(area.width, area.height) * side <= MAX_SIDE &&
            sheet_cell_count(sheet) * (size_t)(side * side) <= MAX_PIXELS) {
            return true;
        }
    }
    return error_at(error, map_path, 0,
                    "%dx%d cells are past the limit for a tabletop, of %d cells and %d a side; "
                    "export a part, as with --area 0,0-49,49",
                    area.width, area.height, MAX_PIXELS / (side * side), MAX_SIDE / side);
}

// A copy of the level's marks, in which just the cells that may be shown are explored.
static Marks *mark_shown(const Game *game, ExportOptions options, bool *is_whole)
{
    KnownLevel known = known_level(game, options.level, options.reveal);
    const Level *level = known.level;
    g_autoptr(Secrets) secrets = options.reveal ? NULL : secrets_find(game);
    Marks *marks = g_memdup2(known.marks, level_cell_count(level) * sizeof *marks);
    *is_whole = true;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Marks *mark = &marks[level_index(level, at)];
            if (!(*mark & MARK_EXPLORED) && secrets_hide(secrets, (Place){options.level, at})) {
                *is_whole = false;
            } else if (known_cell(&known, at).floor != FLOOR_ROCK) {
                *mark |= MARK_EXPLORED;
            } else {
                *mark &= (Marks)~MARK_EXPLORED;
            }
        }
    }
    return marks;
}

// The map's own picture file, if it can be used as it is. Sets the pixels a cell to match.
static GBytes *take_own_picture(UvttSheet *sheet)
{
    const Level *level = sheet->known.level;
    GBytes *file = level->picture.bytes;
    if (!file || !sheet->is_whole || sheet_cell_count(sheet) < level_cell_count(level)) {
        return NULL;
    }
    const void *bytes = g_bytes_get_data(file, NULL);
    const char *type = image_header(bytes, g_bytes_get_size(file)).type;
    int width = 0;
    int height = 0;
    if (!image_measure(bytes, g_bytes_get_size(file), &width, &height) ||
        (strcmp(type, "PNG") != 0 && g_ascii_strcasecmp(type, "WebP") != 0) ||
        width % level->width != 0 || height != width / level->width * level->height) {
        return NULL;
    }
    sheet->cell_pixels = width / level->width;
    return g_bytes_ref(file);
}

// The picture is joined on as text, which spares Jansson two copies of it.
static bool write_file(const char *description, GBytes *picture, const char *path, GError **error)
{
    g_autofree char *base64 =
        g_base64_encode(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture));
    g_autoptr(GString) text = g_string_new_len(description, (gssize)strlen(description) - 1);
    g_string_append(g_string_append(g_string_append(text, ",\"image\":\""), base64), "\"}\n");
    return file_write(path, text->str, text->len, error);
}

static bool write_sheet(UvttSheet *sheet, const char *path, GError **error)
{
    uvtt_find_walls(sheet);
    uvtt_find_fittings(sheet);
    g_autoptr(GBytes) picture = take_own_picture(sheet);
    picture = picture ? picture : uvtt_paint(sheet);
    json_auto_t *root = uvtt_describe(sheet);
    g_autofree char *description = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(7));
    if (!write_file(description, picture, path, error)) {
        return false;
    }
    g_autoptr(Dungeon) notes = dungeon_new();
    uvtt_list_losses(sheet, description, notes);
    for (guint i = 0; i < notes->warnings->len; i++) {
        g_autofree char *line = g_strconcat("on a tabletop, ", notes->warnings->pdata[i], NULL);
        error_report(line);
    }
    return true;
}

bool export_uvtt(const Game *game, ExportOptions options, const char *path, GError **error)
{
    UvttSheet sheet = {0};
    if (!export_area(game, options, &sheet.area, error) ||
        !choose_cell_pixels(&sheet, options.map_path, error)) {
        return false;
    }
    // The plan draws what is explored, so it is given a game in which that is all that may show.
    g_autofree Marks *marks = mark_shown(game, options, &sheet.is_whole);
    g_autofree LevelState *levels =
        g_memdup2(game->levels, (size_t)dungeon_level_count(game->dungeon) * sizeof *levels);
    levels[options.level].marks = marks;
    Game shown = *game;
    shown.levels = levels;
    sheet.game = &shown;
    sheet.known = known_level(&shown, options.level, options.reveal);
    sheet.walls = g_array_new(FALSE, FALSE, sizeof(DrawnWall));
    sheet.portals = g_array_new(FALSE, FALSE, sizeof(Portal));
    sheet.lights = g_array_new(FALSE, FALSE, sizeof(SheetLight));
    sheet.props = g_array_new(FALSE, FALSE, sizeof(SheetProp));
    bool is_written = export_load_themes(game->dungeon, options, sheet.themes, error) &&
                      write_sheet(&sheet, path, error);
    for (size_t i = 0; i < G_N_ELEMENTS(sheet.themes); i++) {
        g_clear_pointer(&sheet.themes[i], theme_free);
    }
    g_array_unref(sheet.walls);
    g_array_unref(sheet.portals);
    g_array_unref(sheet.lights);
    g_array_unref(sheet.props);
    return is_written;
}
