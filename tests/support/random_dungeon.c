#include "support/random_dungeon.h"

#include "base/random.h"
#include "dungeon/finish/finish.h"
#include "support/random_architecture.h"
#include "support/random_mechanisms.h"
#include "support/testing.h"

enum { MIN_SIDE = 4, MAX_SIDE = 13 };

static const char *const TEXTS[] = {
    "Cellar",   "Cellar",     "#2",         "Hall 3,4 north", " padded ", "<b>&%s",
    "地下墓地", "two\nlines", "C:\\new\\u", "; level: x",     "\x1B[31m", "\xC2\xA0\t",
};
static const char *const THEMES[] = {NULL, "crypt", "sewer", "temple"};

static bool one_in(Random *random, int odds)
{
    return random_below(random, odds) == 0;
}

static const char *any_text(Random *random)
{
    return TEXTS[random_below(random, G_N_ELEMENTS(TEXTS))];
}

static Direction any_direction(Random *random)
{
    return (Direction)random_below(random, DIRECTION_COUNT);
}

static int any_but(Random *random, int count, int left_out)
{
    int roll = random_below(random, count - 1);
    return roll + (roll >= left_out);
}

static SideKind any_side(Random *random)
{
    return (SideKind)random_below(random, SIDE_OUTLINE);
}

static Point any_point(Random *random, const Level *level)
{
    int x = random_below(random, level->width);
    return (Point){x, random_below(random, level->height)};
}

static Cell any_cell(Random *random)
{
    if (one_in(random, 7)) {
        return (Cell){0};
    }
    Cell cell = {.floor = FLOOR_PLAIN};
    if (one_in(random, 5)) {
        cell.floor = (FloorKind)(FLOOR_PLAIN + random_below(random, FLOOR_KIND_COUNT - 1));
    } else if (one_in(random, 10)) {
        do {
            cell.door = any_side(random);
        } while (!SIDE_TRAITS[cell.door].cell_glyphs);
    }
    if (cell.door != SIDE_OPEN || floor_is_stairs(cell.floor)) {
        cell.facing = any_direction(random);
    }
    bool has_room =
        cell.door == SIDE_OPEN && floor_is_walkable(cell.floor) && !floor_can_link(cell.floor);
    cell.dark = one_in(random, 12);
    cell.crate = has_room && one_in(random, 12);
    cell.goal = has_room && one_in(random, 12);
    return cell;
}

static void add_sides(Random *random, Level *level)
{
    const int counts[] = {0, 1, level->width, level->width * level->height / 2};
    for (int left = counts[random_below(random, G_N_ELEMENTS(counts))]; left > 0; left--) {
        Point at = any_point(random, level);
        Direction side = any_direction(random);
        SideKind kind = any_side(random);
        level_set_edge(level, at, side, one_in(random, 3) ? SIDE_WALL : kind);
        if (one_in(random, 3)) {
            kind = one_in(random, 2) ? SIDE_DOOR : any_side(random);
            cell_set_side(level_edit(level, at), side, kind);
        }
    }
}

static void add_notes_and_props(Random *random, Level *level)
{
    for (int left = random_below(random, 4); left > 0; left--) {
        Point at = any_point(random, level);
        Area area = {any_point(random, level), 0, 2};
        area.width = random_below(random, 4);
        const char *text = any_text(random);
        level_add_note(level, at, area, text, (NoteKind)random_below(random, NOTE_KIND_COUNT));
    }
    for (int left = random_below(random, 6); left > 0; left--) {
        Prop prop = {.at = any_point(random, level)};
        prop.kind = (PropKind)any_but(random, PROP_KIND_COUNT, PROP_LADDER);
        prop.side = any_direction(random);
        level_add_prop(level, prop);
    }
}

// Takes nothing from the caller's sequence.
static void add_lamps(Random random, Level *level)
{
    for (int left = random_below(&random, 3); left > 0; left--) {
        CellLamp lamp = {.at = any_point(&random, level)};
        lamp.colour = (uint32_t)random_below(&random, 1 << 24);
        lamp.reach = 1 + random_below(&random, LAMP_MAX_REACH);
        lamp.height = lamp.reach % 2 ? 0 : lamp.reach / 2;
        level_add_lamp(level, lamp);
    }
}

static void add_level(Random *random, Dungeon *dungeon)
{
    int width = MIN_SIDE + random_below(random, MAX_SIDE - MIN_SIDE + 1);
    int height = MIN_SIDE + random_below(random, MAX_SIDE - MIN_SIDE + 1);
    Level *level = dungeon_add_level(dungeon, width, height, NULL);
    level->name = one_in(random, 5) ? NULL : g_strdup(any_text(random));
    level->theme = g_strdup(THEMES[random_below(random, G_N_ELEMENTS(THEMES))]);
    level->wraps_x = one_in(random, 3);
    level->wraps_y = one_in(random, 3);
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i] = any_cell(random);
    }
    level->start = any_point(random, level);
    level->start_facing = any_direction(random);
    level->has_start = level->has_facing = true;
    *level_edit(level, level->start) = (Cell){.floor = FLOOR_PLAIN, .goal = one_in(random, 4)};
    add_sides(random, level);
    add_notes_and_props(random, level);
    add_lamps(*random, level);
}

static void add_links(Random *random, const Dungeon *dungeon, Level *level)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (floor_can_link(level_cell(level, at).floor) && !one_in(random, 5)) {
                Link link = {.from = at};
                link.to.level = random_below(random, dungeon_level_count(dungeon));
                link.to.at = any_point(random, dungeon_level(dungeon, link.to.level));
                link.turns = one_in(random, 2);
                link.facing = any_direction(random);
                level_add_link(level, link);
            }
        }
    }
}

static Dungeon *make_dungeon(uint64_t seed, bool built, int triggers)
{
    Random random = {seed};
    Dungeon *dungeon = dungeon_new();
    dungeon->format = "dungeon";
    dungeon->title = g_strdup(any_text(&random));
    dungeon->story = one_in(&random, 2) ? g_strdup(any_text(&random)) : NULL;
    dungeon->background = one_in(&random, 2) ? g_strdup(any_text(&random)) : NULL;
    dungeon->theme = g_strdup(THEMES[random_below(&random, G_N_ELEMENTS(THEMES))]);
    for (int left = 2 + random_below(&random, 3); left > 0; left--) {
        add_level(&random, dungeon);
    }
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        add_links(&random, dungeon, g_ptr_array_index(dungeon->levels, i));
    }
    for (int i = 0; built && i < dungeon_level_count(dungeon); i++) {
        if (i == 0 || !one_in(&random, 3)) {
            random_architecture(&random, dungeon, g_ptr_array_index(dungeon->levels, i));
        }
    }
    random_mechanisms(&random, dungeon, triggers);
    assert_true(dungeon_finish(dungeon, NULL));
    return dungeon;
}

Dungeon *random_dungeon(uint64_t seed)
{
    return make_dungeon(seed, false, 0);
}

Dungeon *random_built_dungeon(uint64_t seed)
{
    return make_dungeon(seed, true, 0);
}

Dungeon *random_wired_dungeon(uint64_t seed)
{
    return make_dungeon(seed, seed % 2, 60);
}
