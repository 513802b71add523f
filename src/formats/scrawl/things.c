// Turns pictures into props by their names, labels into notes, and lights into lamps.
#include "dungeon/finish/facing.h"
#include "dungeon/first_seen.h"
#include "dungeon/fit/fitting.h"
#include "formats/props/vocabulary.h"
#include "formats/scrawl/names.h"
#include "formats/scrawl/site.h"

// A room's number alone, such as "4" or "B2", gets words, so that plans keep it as the number.
static void add_note(const Site *site, Point at, const char *text, NoteKind kind)
{
    g_autofree char *label = g_strstrip(g_strdup(text));
    g_autofree char *numbered = g_strconcat(label, ". Room ", label, NULL);
    if (*label) {
        bool is_number = g_str_equal(note_number(numbered, NULL).text, label);
        level_add_note(site->level, at, (Area){0}, is_number ? numbered : label, kind);
    }
}

// "number_04" is room 4.
static bool add_number(const Site *site, Point at, const char *name)
{
    const char *digits = strpbrk(name, G_CSET_DIGITS);
    if (digits) {
        g_autofree char *text = g_strdup_printf("%u", (guint)g_ascii_strtoull(digits, NULL, 10));
        add_note(site, at, text, NOTE_EXAMINE);
    }
    return digits;
}

// It fills its cell only where that can shut no way. Otherwise it stands on the nearest corner.
static bool add_pillar(const Site *site, Point middle)
{
    Point at = page_cell(middle);
    bool fills =
        point_distance_squared(middle, page_cell_middle(at)) < PAGE_HALF_CELL * PAGE_HALF_CELL / 4;
    for (int i = 0; i < 9 && fills; i++) {
        Point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        fills = site_is_bare(site, near) && (i != 4 || !level_cell(site->level, near).sides);
    }
    Point corner = page_cell((Point){middle.x + PAGE_HALF_CELL, middle.y + PAGE_HALF_CELL});
    if (fills) {
        level_edit(site->level, at)->floor = FLOOR_COLUMN;
    } else if (level_cell(site->level, corner).floor != FLOOR_ROCK) {
        level_add_prop(site->level, (Prop){.at = corner, .kind = PROP_COLUMN});
    } else {
        return false;
    }
    return true;
}

static bool add_stairs(const Site *site, Point at, const char *name)
{
    if (!site_is_bare(site, at)) {
        return false;
    }
    Cell *cell = level_edit(site->level, at);
    cell->floor = vocabulary_name_has(name, "up") ? FLOOR_STAIRS_UP : FLOOR_STAIRS_DOWN;
    cell->facing = facing_guess(site->level, at);
    return true;
}

// Few pictures are turned, so one that is upright keeps its back to a wall if there is one.
static bool add_prop(const Site *site, Point at, PropKind kind, Direction back)
{
    unsigned walls = first_seen_walls(site->level, at);
    bool on_wall = PROP_TRAITS[kind].mount == MOUNT_WALL;
    if (!(walls >> back & 1) && (on_wall || back == NORTH)) {
        back = first_seen_back_wall(site->level, at);
    }
    if (on_wall && !walls && kind != PROP_TORCH) {
        return false;
    }
    level_add_prop(site->level, (Prop){at, on_wall && !walls ? PROP_BRAZIER : kind, back});
    return true;
}

static void add_picture(const Site *site, PageThing thing, Point at)
{
    NameRole role = name_role(thing.text);
    PropKind kind = PROP_MARKER;
    bool has_place = true;
    if (role == NAME_TRAP) {
        add_note(site, at, thing.text, NOTE_SPOILER);
    } else if (role == NAME_PILLAR) {
        has_place = add_pillar(site, thing.at);
    } else if (role == NAME_STAIRS) {
        has_place = add_stairs(site, at, thing.text);
    } else if (vocabulary_of_name(thing.text, &kind)) {
        has_place = add_prop(site, at, kind, thing.back);
    } else if (role != NAME_NUMBER || !add_number(site, at, thing.text)) {
        page_warn(site->page, "left out: pictures whose names match no prop", thing.text);
    }
    if (!has_place) {
        page_warn(site->page, "left out: pictures that have no place to stand", thing.text);
    }
}

// The cell of a point, on the same side of the walls. What hangs on a wall is drawn right over it,
// so the point may miss the floor by a little.
static bool find_cell(const Site *site, Point point, Point *cell)
{
    for (int i = -1; i < DIRECTION_COUNT; i++) {
        Point offset = i < 0 ? (Point){0, 0} : direction_offset((Direction)i);
        Point near = {point.x + offset.x * OUTLINE_UNITS / 3,
                      point.y + offset.y * OUTLINE_UNITS / 3};
        *cell = page_cell(near);
        if (floor_contains(site->floor, near) &&
            (site_is_whole(site, *cell) || fitting_owner(site->level, near, cell))) {
            return level_contains(site->level, *cell);
        }
    }
    return false;
}

void site_add_things(Site *site)
{
    for (guint i = 0; i < site->page->things->len; i++) {
        PageThing thing = g_array_index(site->page->things, PageThing, i);
        Point at;
        if (!find_cell(site, thing.at, &at)) {
            page_warn(site->page, "left out: pictures, labels and lights off the floor",
                      thing.text);
        } else if (thing.kind == THING_LABEL) {
            add_note(site, at, thing.text, NOTE_EXAMINE);
        } else if (thing.kind == THING_LIGHT) {
            thing.lamp.at = at;
            level_add_lamp(site->level, thing.lamp);
        } else {
            add_picture(site, thing, at);
        }
    }
}
