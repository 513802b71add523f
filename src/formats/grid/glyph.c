#include "formats/grid/glyph.h"

#include <glib.h>

static const Glyph CONTENTS[] = {
    {"*", "crate on goal", .cell = {.floor = FLOOR_PLAIN, .crate = true, .goal = true}},
    {"$", "crate", .cell = {.floor = FLOOR_PLAIN, .crate = true}},
    {"x", "goal", .cell = {.floor = FLOOR_PLAIN, .goal = true}},
};

static const Glyph DARK = {",", "dark", .cell = {.floor = FLOOR_PLAIN, .dark = true}};

static const EdgeGlyph ONE_WAY_DOORS[] = {{"v>", SIDE_DOOR, SIDE_WALL},
                                          {"^<", SIDE_WALL, SIDE_DOOR}};

// Made from the kinds' traits on first use. Each list ends in a row with no characters.
typedef struct Tables {
    Glyph cells[FLOOR_KIND_COUNT + SIDE_KIND_COUNT + G_N_ELEMENTS(CONTENTS) + 3];
    EdgeGlyph edges[SIDE_KIND_COUNT + G_N_ELEMENTS(ONE_WAY_DOORS) + 1];
} Tables;

static Glyph glyph_of_floor(FloorKind floor)
{
    return (Glyph){FLOOR_TRAITS[floor].glyphs, FLOOR_TRAITS[floor].name, .cell = {.floor = floor}};
}

static Glyph *add_floors(Glyph *next, bool wet)
{
    for (FloorKind floor = 0; (int)floor < FLOOR_KIND_COUNT; floor++) {
        if (floor != FLOOR_ROCK && floor != FLOOR_PLAIN && FLOOR_TRAITS[floor].wet == wet) {
            *next++ = glyph_of_floor(floor);
        }
    }
    return next;
}

// Where a cell has room for only some of its glyphs, the earlier ones are drawn.
static void *fill_tables(void *empty)
{
    Tables *tables = empty;
    tables->cells[GLYPH_ROCK] = glyph_of_floor(FLOOR_ROCK);
    tables->cells[GLYPH_FLOOR] = glyph_of_floor(FLOOR_PLAIN);
    tables->cells[GLYPH_START] =
        (Glyph){"@S", "start", .cell = {.floor = FLOOR_PLAIN}, .is_start = true};
    Glyph *next = add_floors(&tables->cells[GLYPH_START + 1], false);
    for (SideKind kind = 0; (int)kind < SIDE_KIND_COUNT; kind++) {
        const SideTraits *side = &SIDE_TRAITS[kind];
        tables->edges[kind] = (EdgeGlyph){side->edge_glyphs, kind, kind};
        if (side->cell_glyphs) {
            *next++ = (Glyph){side->cell_glyphs, side->name,
                              .cell = {.floor = FLOOR_PLAIN, .door = kind}};
        }
    }
    memcpy(next, CONTENTS, sizeof CONTENTS);
    *add_floors(next + G_N_ELEMENTS(CONTENTS), true) = DARK;
    memcpy(&tables->edges[SIDE_KIND_COUNT], ONE_WAY_DOORS, sizeof ONE_WAY_DOORS);
    return tables;
}

static const Tables *get_tables(void)
{
    static Tables tables;
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, fill_tables, &tables);
}

const Glyph *glyph_table(void)
{
    return get_tables()->cells;
}

void glyph_apply(const Glyph *glyph, Cell *cell)
{
    if (glyph->cell.floor != FLOOR_PLAIN || cell->floor == FLOOR_ROCK) {
        cell->floor = glyph->cell.floor;
    }
    if (glyph->cell.door != SIDE_OPEN) {
        cell->door = glyph->cell.door;
    }
    cell->dark |= glyph->cell.dark;
    cell->goal |= glyph->cell.goal;
    cell->crate |= glyph->cell.crate;
}

bool glyph_clashes(const Glyph *first, const Glyph *second)
{
    Cell a = first->cell;
    Cell b = second->cell;
    return (a.floor == FLOOR_ROCK) != (b.floor == FLOOR_ROCK) ||
           (a.floor != b.floor && a.floor != FLOOR_PLAIN && b.floor != FLOOR_PLAIN) ||
           (a.door != b.door && a.door != SIDE_OPEN && b.door != SIDE_OPEN);
}

bool glyph_helps(const Glyph *glyph, Cell cell, Cell wanted)
{
    Cell adds = glyph->cell;
    if (adds.floor != FLOOR_PLAIN) {
        return adds.floor == wanted.floor && cell.floor != wanted.floor;
    }
    if (adds.door != SIDE_OPEN) {
        return adds.door == wanted.door && cell.door != wanted.door;
    }
    return adds.dark <= wanted.dark && adds.goal <= wanted.goal && adds.crate <= wanted.crate &&
           (adds.dark > cell.dark || adds.goal > cell.goal || adds.crate > cell.crate);
}

const EdgeGlyph *edge_glyph_of_character(char character)
{
    for (const EdgeGlyph *edge = get_tables()->edges; character && edge->characters; edge++) {
        if (strchr(edge->characters, character)) {
            return edge;
        }
    }
    return NULL;
}

const EdgeGlyph *edge_glyph_of_sides(SideKind forward, SideKind backward)
{
    for (const EdgeGlyph *edge = get_tables()->edges; edge->characters; edge++) {
        if (edge->forward == forward && edge->backward == backward) {
            return edge;
        }
    }
    return NULL;
}
