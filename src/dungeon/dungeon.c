#include "dungeon/dungeon.h"

#include "dungeon/fit/fitting.h"

static void clear_note(void *note)
{
    g_free(((Note *)note)->text);
}

static void free_outline(void *points)
{
    g_array_unref(points);
}

static void free_level(void *data)
{
    Level *level = data;
    g_free(level->name);
    g_free(level->theme);
    g_free(level->cells);
    g_array_unref(level->links);
    g_array_unref(level->notes);
    g_array_unref(level->props);
    g_array_unref(level->lamps);
    g_array_unref(level->figures);
    g_array_unref(level->zones);
    g_ptr_array_unref(level->themes);
    g_free(level->cell_zones);
    g_ptr_array_unref(level->outlines);
    g_array_unref(level->stretches);
    g_array_unref(level->portals);
    fitting_free(level->fitting);
    g_free(level->picture.path);
    g_free(level->picture.pixels);
    g_bytes_unref(level->picture.bytes);
    g_free(level);
}

Dungeon *dungeon_new(void)
{
    Dungeon *dungeon = g_new0(Dungeon, 1);
    dungeon->levels = g_ptr_array_new_with_free_func(free_level);
    dungeon->figures = g_ptr_array_new_with_free_func(g_free);
    dungeon->mechanisms = mechanisms_new();
    dungeon->warnings = g_ptr_array_new_with_free_func(g_free);
    dungeon->companions = g_ptr_array_new_with_free_func(g_free);
    return dungeon;
}

void dungeon_free(Dungeon *dungeon)
{
    if (!dungeon) {
        return;
    }
    g_free(dungeon->title);
    g_free(dungeon->story);
    g_free(dungeon->background);
    g_free(dungeon->theme);
    g_ptr_array_unref(dungeon->levels);
    g_ptr_array_unref(dungeon->figures);
    mechanisms_clear(&dungeon->mechanisms);
    g_ptr_array_unref(dungeon->warnings);
    g_ptr_array_unref(dungeon->companions);
    g_free(dungeon);
}

bool dungeon_check_size(size_t other_cells, gint64 width, gint64 height, GError **error)
{
    if (width < 1 || height < 1) {
        return error_set(error, ERROR_INPUT, "a level must be at least one cell wide and high");
    }
    if (width > DUNGEON_MAX_SIDE || height > DUNGEON_MAX_SIDE) {
        return error_set(error, ERROR_INPUT,
                         "a level of %lldx%lld is past the limit of %d cells a side",
                         (long long)width, (long long)height, DUNGEON_MAX_SIDE);
    }
    return other_cells + (size_t)(width * height) <= DUNGEON_MAX_CELLS ||
           error_set(error, ERROR_INPUT, "the levels are past the limit of %d cells in all",
                     DUNGEON_MAX_CELLS);
}

Level *dungeon_add_level(Dungeon *dungeon, gint64 width, gint64 height, GError **error)
{
    if (!dungeon_check_size(dungeon->cell_count, width, height, error)) {
        return NULL;
    }
    if (dungeon_level_count(dungeon) == DUNGEON_MAX_LEVELS) {
        error_set(error, ERROR_INPUT, "past the limit of %d levels", DUNGEON_MAX_LEVELS);
        return NULL;
    }
    Cell *cells = g_try_new0(Cell, (size_t)(width * height));
    if (!cells) {
        error_set(error, ERROR_SYSTEM, "not enough memory for the level");
        return NULL;
    }
    Level *level = g_new(Level, 1);
    *level = (Level){.width = (int)width,
                     .height = (int)height,
                     .cells = cells,
                     .links = g_array_new(FALSE, FALSE, sizeof(Link)),
                     .notes = g_array_new(FALSE, FALSE, sizeof(Note)),
                     .props = g_array_new(FALSE, FALSE, sizeof(Prop)),
                     .lamps = g_array_new(FALSE, FALSE, sizeof(CellLamp)),
                     .figures = g_array_new(FALSE, FALSE, sizeof(CellFigure)),
                     .ceiling = CEILING_AUTO,
                     .zones = g_array_new(FALSE, FALSE, sizeof(Zone)),
                     .themes = g_ptr_array_new_with_free_func(g_free),
                     .outlines = g_ptr_array_new_with_free_func(free_outline),
                     .portals = g_array_new(FALSE, FALSE, sizeof(Portal)),
                     .stretches = g_array_new(FALSE, FALSE, sizeof(Stretch))};
    g_array_set_clear_func(level->notes, clear_note);
    g_ptr_array_add(dungeon->levels, level);
    dungeon->cell_count += level_cell_count(level);
    return level;
}

bool dungeon_add_zone(Dungeon *dungeon, Level *level, Zone zone, GError **error)
{
    gint64 cells = dungeon->zone_cells + (gint64)zone.area.width * zone.area.height;
    if (dungeon->zone_count == DUNGEON_MAX_ZONES) {
        return error_set(error, ERROR_INPUT,
                         "past the limit of %d floor, ceiling, vault, shape and theme lines",
                         DUNGEON_MAX_ZONES);
    }
    if (cells > DUNGEON_MAX_ZONE_CELLS) {
        return error_set(error, ERROR_INPUT,
                         "the floor, ceiling, vault, shape and theme lines are past the limit of "
                         "%d cells in all",
                         DUNGEON_MAX_ZONE_CELLS);
    }
    if (!level->cell_zones) {
        level->cell_zones = g_try_new0(CellZones, level_cell_count(level));
    }
    if (!level->cell_zones) {
        return error_set(error, ERROR_SYSTEM, "not enough memory for the level");
    }
    dungeon->zone_count++;
    dungeon->zone_cells = cells;
    level_add_zone(level, zone);
    return true;
}

static bool count_walls(Dungeon *dungeon, const Point *points, guint count, GError **error)
{
    dungeon->wall_points += count;
    for (const Point *to = points + 1; to < points + count; to++) {
        dungeon->wall_length += ABS(to->x - to[-1].x) + ABS(to->y - to[-1].y);
    }
    if (dungeon->wall_points > DUNGEON_MAX_WALL_POINTS) {
        return error_set(error, ERROR_INPUT, "the walls are past the limit of %d points in all",
                         DUNGEON_MAX_WALL_POINTS);
    }
    if (dungeon->wall_length > (gint64)DUNGEON_MAX_WALL_LENGTH * OUTLINE_UNITS) {
        return error_set(error, ERROR_INPUT, "the walls are past the limit of %d cells in length",
                         DUNGEON_MAX_WALL_LENGTH);
    }
    return true;
}

bool dungeon_add_outline(Dungeon *dungeon, Level *level, GArray *points, GError **error)
{
    if (!count_walls(dungeon, (const Point *)points->data, points->len, error)) {
        return false;
    }
    g_ptr_array_add(level->outlines, g_array_ref(points));
    return true;
}

bool dungeon_add_portal(Dungeon *dungeon, Level *level, Portal portal, GError **error)
{
    if (!count_walls(dungeon, (const Point[]){portal.from, portal.to}, 2, error)) {
        return false;
    }
    g_array_append_val(level->portals, portal);
    level->is_fitted = true;
    return true;
}

void dungeon_warn(Dungeon *dungeon, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *warning = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(dungeon->warnings, g_utf8_make_valid(warning, -1));
}

char *dungeon_whole_story(const Dungeon *dungeon)
{
    return dungeon->background ? g_strjoin("\n", dungeon->background, dungeon->story, NULL)
                               : g_strdup(dungeon->story);
}

bool dungeon_is_walkable(const Dungeon *dungeon, Place place)
{
    return place.level >= 0 && place.level < dungeon_level_count(dungeon) &&
           level_contains(dungeon_level(dungeon, place.level), place.at) &&
           floor_is_walkable(dungeon_cell(dungeon, place).floor);
}

bool dungeon_has_crates(const Dungeon *dungeon)
{
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        if (dungeon_level(dungeon, i)->counts.crates > 0) {
            return true;
        }
    }
    return false;
}

Pose dungeon_start(const Dungeon *dungeon, int level)
{
    const Level *start = dungeon_level(dungeon, level);
    return (Pose){{level, start->start}, start->start_facing};
}
