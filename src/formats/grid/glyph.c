#include "formats/grid/glyph.h"

#include <glib.h>

// Where a cell has room for only some of its glyphs, the earlier ones are drawn.
const Glyph GLYPHS[GLYPH_COUNT] = {
    [GLYPH_ROCK] = {"#", "rock", {.floor = FLOOR_ROCK}},
    [GLYPH_FLOOR] = {".", "floor", {.floor = FLOOR_PLAIN}},
    [GLYPH_START] = {"@S", "start", {.floor = FLOOR_PLAIN}},
    {"EG", "exit", {.floor = FLOOR_EXIT}},
    {"<", "stairs up", {.floor = FLOOR_STAIRS_UP}},
    {">", "stairs down", {.floor = FLOOR_STAIRS_DOWN}},
    {"^", "pit", {.floor = FLOOR_PIT}},
    {"H", "hidden pit", {.floor = FLOOR_HIDDEN_PIT}},
    {"T", "teleporter", {.floor = FLOOR_TELEPORTER}},
    {"%", "spinner", {.floor = FLOOR_SPINNER}},
    {"O", "column", {.floor = FLOOR_COLUMN}},
    {"D+", "door", {.floor = FLOOR_PLAIN, .door = SIDE_DOOR}},
    {"L", "locked door", {.floor = FLOOR_PLAIN, .door = SIDE_LOCKED}},
    {"B", "barred door", {.floor = FLOOR_PLAIN, .door = SIDE_BARRED}},
    {"P", "portcullis", {.floor = FLOOR_PLAIN, .door = SIDE_PORTCULLIS}},
    {"?", "secret door", {.floor = FLOOR_PLAIN, .door = SIDE_SECRET}},
    {"A", "arch", {.floor = FLOOR_PLAIN, .door = SIDE_ARCH}},
    {"*", "crate on goal", {.floor = FLOOR_PLAIN, .crate = true, .goal = true}},
    {"$", "crate", {.floor = FLOOR_PLAIN, .crate = true}},
    {"x", "goal", {.floor = FLOOR_PLAIN, .goal = true}},
    {"~", "water", {.floor = FLOOR_WATER}},
    {",", "dark", {.floor = FLOOR_PLAIN, .dark = true}},
};

static const EdgeGlyph EDGE_GLYPHS[] = {
    {" ", SIDE_OPEN, SIDE_OPEN},         {"-=#|", SIDE_WALL, SIDE_WALL},
    {"D", SIDE_DOOR, SIDE_DOOR},         {"S?S", SIDE_SECRET, SIDE_SECRET},
    {"A", SIDE_ARCH, SIDE_ARCH},         {"L", SIDE_LOCKED, SIDE_LOCKED},
    {"B", SIDE_BARRED, SIDE_BARRED},     {"P", SIDE_PORTCULLIS, SIDE_PORTCULLIS},
    {"I", SIDE_ILLUSION, SIDE_ILLUSION}, {"!", SIDE_INVISIBLE, SIDE_INVISIBLE},
    {"v>", SIDE_DOOR, SIDE_WALL},        {"^<", SIDE_WALL, SIDE_DOOR},
};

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
    for (size_t i = 0; character && i < G_N_ELEMENTS(EDGE_GLYPHS); i++) {
        if (strchr(EDGE_GLYPHS[i].characters, character)) {
            return &EDGE_GLYPHS[i];
        }
    }
    return NULL;
}

const EdgeGlyph *edge_glyph_of_sides(SideKind forward, SideKind backward)
{
    for (size_t i = 0; i < G_N_ELEMENTS(EDGE_GLYPHS); i++) {
        if (EDGE_GLYPHS[i].forward == forward && EDGE_GLYPHS[i].backward == backward) {
            return &EDGE_GLYPHS[i];
        }
    }
    return NULL;
}
