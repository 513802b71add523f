#include "dungeon/level.h"

#include <stdlib.h>

#include "dungeon/table.h"

Point level_offset(const Level *level, Point from, Point to)
{
    return (Point){wrap_offset(to.x - from.x, level->width, level->wraps_x),
                   wrap_offset(to.y - from.y, level->height, level->wraps_y)};
}

bool level_find_nearest(const Level *level, Point *point,
                        bool (*suits)(const void *context, Point at), const void *context)
{
    Point from = {CLAMP(point->x, 0, level->width - 1), CLAMP(point->y, 0, level->height - 1)};
    for (int distance = 0; distance < level->width + level->height; distance++) {
        int last_y = MIN(from.y + distance, level->height - 1);
        for (int y = MAX(from.y - distance, 0); y <= last_y; y++) {
            int across = distance - abs(y - from.y);
            const Point ends[] = {{from.x - across, y}, {from.x + across, y}};
            for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
                if (level_contains(level, ends[i]) && suits(context, ends[i])) {
                    *point = ends[i];
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_walkable(const void *level, Point at)
{
    return floor_is_walkable(level_cell(level, at).floor);
}

Point level_nearest_floor(const Level *level, Point point)
{
    level_find_nearest(level, &point, is_walkable, level);
    return point;
}

static int compare_props(const void *first, const void *second)
{
    const Prop *a = first;
    const Prop *b = second;
    int order = point_compare(a->at, b->at);
    return order ? order : ((int)a->kind - (int)b->kind) * 4 + (int)a->side - (int)b->side;
}

const Link *level_link(const Level *level, Point from)
{
    return table_find(level->links, &(Link){.from = from}, sizeof(Link), table_compare_points);
}

bool level_has_prop(const Level *level, Prop prop)
{
    prop.at = level_wrap(level, prop.at);
    return level_cell(level, prop.at).has_prop &&
           table_find(level->props, &prop, sizeof(Prop), compare_props);
}

const Prop *level_props_at(const Level *level, Point at, int *count)
{
    Prop key = {.at = level_wrap(level, at)};
    *count = 0;
    if (!level_cell(level, at).has_prop) {
        return NULL;
    }
    return table_find_run(level->props, &key, sizeof key, table_compare_points, count);
}

static const void *find_in_cell(const Level *level, const GArray *table, size_t size, Point at)
{
    if (table->len == 0 || !level_cell(level, at).has_prop) {
        return NULL;
    }
    at = level_wrap(level, at);
    return table_find(table, &at, size, table_compare_points);
}

const CellLamp *level_lamp_at(const Level *level, Point at)
{
    return find_in_cell(level, level->lamps, sizeof(CellLamp), at);
}

int level_figure_at(const Level *level, Point at)
{
    const CellFigure *figure = find_in_cell(level, level->figures, sizeof(CellFigure), at);
    return figure ? figure->picture : -1;
}

const Stretch *level_stretches_at(const Level *level, Point at, int *count)
{
    Stretch key = {.cell = level_wrap(level, at)};
    return table_find_run(level->stretches, &key, sizeof key, table_compare_points, count);
}

static void count_door(LevelCounts *counts, SideKind kind, SideKind far_side)
{
    counts->doors += SIDE_TRAITS[kind].door || SIDE_TRAITS[far_side].door;
    counts->secret_doors += side_is_secret_door(kind) || side_is_secret_door(far_side);
}

static void count_edge_doors(LevelCounts *counts, const Level *level, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        SideKind kind = cell_side(level_cell(level, at), side);
        if (!SIDE_TRAITS[kind].door) {
            continue;
        }
        Cell beyond = level_cell(level, point_step(at, side));
        SideKind far_side =
            beyond.floor == FLOOR_ROCK ? SIDE_WALL : cell_side(beyond, direction_opposite(side));
        // An edge with a door on both sides is counted from one of them.
        if (!SIDE_TRAITS[far_side].door || side == NORTH || side == WEST) {
            count_door(counts, kind, far_side);
        }
    }
}

LevelCounts level_counts(const Level *level)
{
    LevelCounts counts = {0};
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Cell cell = level->cells[level_index(level, at)];
            // Rock and bare floor take the same branch, since a maze mixes them at random.
            counts.floor_cells += cell.floor != FLOOR_ROCK;
            if (cell_is_bare(cell) || cell.floor == FLOOR_ROCK) {
                continue;
            }
            counts.crates += cell.crate;
            counts.goals += cell.goal;
            counts.exits += cell.floor == FLOOR_EXIT;
            count_door(&counts, cell.door, SIDE_OPEN);
            if (cell.sides) {
                counts.thin_sides++;
                count_edge_doors(&counts, level, at);
            }
        }
    }
    return counts;
}

void level_set_edge(Level *level, Point point, Direction direction, SideKind kind)
{
    Point beyond = level_neighbour(level, point, direction);
    if (level_contains(level, point)) {
        cell_set_side(level_edit(level, point), direction, kind);
    }
    if (level_contains(level, beyond)) {
        cell_set_side(level_edit(level, beyond), direction_opposite(direction), kind);
    }
}

void level_add_note(Level *level, Point at, Area area, const char *text, NoteKind kind)
{
    Note note = {at, area.width > 0 && area.height > 0 ? area : (Area){at, 1, 1},
                 g_utf8_make_valid(text, -1), kind};
    g_array_append_val(level->notes, note);
}

void level_add_link(Level *level, Link link)
{
    link.facing = link.turns ? link.facing : NORTH;
    g_array_append_val(level->links, link);
}

void level_add_prop(Level *level, Prop prop)
{
    prop.side = PROP_TRAITS[prop.kind].mount == MOUNT_CORNER ? NORTH : prop.side;
    level_edit(level, prop.at)->has_prop = true;
    level->has_torches |= prop.kind == PROP_TORCH;
    g_array_append_val(level->props, prop);
}

void level_add_lamp(Level *level, CellLamp lamp)
{
    level_edit(level, lamp.at)->has_prop = true;
    g_array_append_val(level->lamps, lamp);
}

void level_add_figure(Level *level, CellFigure figure)
{
    level_edit(level, figure.at)->has_prop = true;
    g_array_append_val(level->figures, figure);
}

static void sort_keeping_last(GArray *table, GCompareFunc compare)
{
    g_array_sort(table, compare); // stable
    size_t size = g_array_get_element_size(table);
    guint kept = 0;
    for (guint i = 0; i < table->len; i++) {
        const char *entry = table->data + i * size;
        if (i + 1 == table->len || compare(entry, entry + size) != 0) {
            memmove(table->data + kept++ * size, entry, size);
        }
    }
    g_array_set_size(table, kept);
}

void level_sort_tables(Level *level)
{
    sort_keeping_last(level->links, table_compare_points);
    sort_keeping_last(level->props, compare_props);
    sort_keeping_last(level->lamps, table_compare_points);
    sort_keeping_last(level->figures, table_compare_points);
}
