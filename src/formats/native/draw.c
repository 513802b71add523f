#include "formats/native/draw.h"

#include "dungeon/finish/facing.h"
#include "dungeon/fit/fitting.h"
#include "formats/grid/glyph.h"

enum {
    WIDE_PITCH = 4,
    NARROW_PITCH = 2,
    MAX_WIDE_CELLS = 1 << 22,
    CELLS_WORTH_A_LINE = 100, // with fewer sides than one in so many cells, lines read better
};

typedef struct Draft {
    const Level *level;
    GString *grid;
    GString *lines;
    int pitch; // 0 for a character a cell
} Draft;

static bool is_rock(const Level *level, Point at)
{
    return level_cell(level, at).floor == FLOOR_ROCK;
}

// A wall that faces rock says nothing, and neither does any side of rock.
static SideKind side_to_write(const Level *level, Point at, Direction side)
{
    SideKind kind = is_rock(level, at) ? SIDE_OPEN : cell_side(level_cell(level, at), side);
    bool is_implied = SIDE_TRAITS[kind].derived ||
                      (SIDE_TRAITS[kind].door && fitting_side_has_portal(level, at, side)) ||
                      (kind == SIDE_WALL && is_rock(level, point_step(at, side)));
    return is_implied ? SIDE_OPEN : kind;
}

static int choose_pitch(const Level *level)
{
    size_t sides = 0;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            for (Direction side = NORTH; level->cells[level_index(level, at)].sides && side <= WEST;
                 side++) {
                sides += side_to_write(level, at, side) != SIDE_OPEN;
            }
        }
    }
    if (sides * CELLS_WORTH_A_LINE < level_cell_count(level)) {
        return 0;
    }
    return level_cell_count(level) > MAX_WIDE_CELLS ? NARROW_PITCH : WIDE_PITCH;
}

// The edge on the north or west side of a cell. If no glyph has both its sides, it shows one.
static const EdgeGlyph *edge_before(const Level *level, Point at, Direction side)
{
    Point before = point_step(at, side);
    SideKind forward = side_to_write(level, before, direction_opposite(side));
    SideKind backward = side_to_write(level, at, side);
    if (is_rock(level, at) || is_rock(level, before)) {
        forward = is_rock(level, at) ? forward : backward;
        forward = backward = forward == SIDE_OPEN ? SIDE_WALL : forward;
    }
    const EdgeGlyph *edge = edge_glyph_of_sides(forward, backward);
    return edge ? edge : edge_glyph_of_sides(forward, forward);
}

static bool is_drawn(const Draft *draft, Point at, Direction side, SideKind kind)
{
    if (draft->pitch == 0 || is_rock(draft->level, point_step(at, side))) {
        return draft->pitch > 0 || kind == SIDE_OPEN;
    }
    return side == EAST || side == SOUTH || edge_before(draft->level, at, side)->backward == kind;
}

static void write_sides(const Draft *draft, Point at)
{
    for (Direction side = NORTH; side <= WEST; side++) {
        SideKind kind = side_to_write(draft->level, at, side);
        if (is_drawn(draft, at, side, kind)) {
            continue;
        }
        bool is_shared =
            side_to_write(draft->level, point_step(at, side), direction_opposite(side)) == kind;
        if (!is_shared || side == EAST || side == SOUTH) {
            g_string_append_printf(draft->lines, "%d,%d %s: %s %s\n", at.x, at.y,
                                   is_shared ? "edge" : "side", direction_name(side),
                                   SIDE_TRAITS[kind].name);
        }
    }
}

static bool is_bare(Cell cell)
{
    return cell.floor == FLOOR_PLAIN && cell.door == SIDE_OPEN && !cell.dark && !cell.goal &&
           !cell.crate;
}

// Fills up to `room` characters, and writes a line for the rest.
static void choose_glyphs(const Draft *draft, Point at, char *characters, int room)
{
    Cell wanted = level_cell(draft->level, at);
    Cell cell = glyph_table()[GLYPH_FLOOR].cell;
    int count = 0;
    for (const Glyph *glyph = &glyph_table()[GLYPH_START]; glyph->characters; glyph++) {
        if (glyph->is_start ? !point_equal(at, draft->level->start)
                            : !glyph_helps(glyph, cell, wanted)) {
            continue;
        }
        glyph_apply(glyph, &cell);
        if (count < room) {
            // Of three, the middle one is filled first.
            characters[(count + room / 2) % room] = glyph->characters[0];
        } else if (count == room) {
            g_string_append_printf(draft->lines, "%d,%d cell: %s", at.x, at.y, glyph->name);
        } else {
            g_string_append_printf(draft->lines, ", %s", glyph->name);
        }
        count++;
    }
    if (count > room) {
        g_string_append_c(draft->lines, '\n');
    }
}

static void draw_cell(const Draft *draft, Point at, char *characters, int room)
{
    Cell cell = draft->level->cells[level_index(draft->level, at)];
    for (int i = 0; i < room; i++) {
        characters[i] = (char)(cell.floor == FLOOR_ROCK ? '#' : draft->pitch ? ' ' : '.');
    }
    if (cell.floor == FLOOR_ROCK) {
        return;
    }
    if (!is_bare(cell) || point_equal(at, draft->level->start)) {
        choose_glyphs(draft, at, characters, room);
    }
    if ((!is_bare(cell) || cell.facing != NORTH) && cell.facing != facing_guess(draft->level, at)) {
        g_string_append_printf(draft->lines, "%d,%d facing: %s\n", at.x, at.y,
                               direction_name(cell.facing));
    }
    if (cell.sides || draft->pitch) {
        write_sides(draft, at);
    }
}

static char *add_characters(GString *text, int count)
{
    return g_string_set_size(text, text->len + (size_t)count)->str + text->len - count;
}

static char edge_character(const Level *level, Point at, Direction side)
{
    Point before = point_step(at, side);
    if (is_rock(level, at) && is_rock(level, before) && level_contains(level, at) &&
        level_contains(level, before)) {
        return '#';
    }
    const char *characters = edge_before(level, at, side)->characters;
    return characters[side == NORTH ? 0 : strlen(characters) - 1];
}

static void draw_posts(const Draft *draft, int y)
{
    for (Point at = {0, y}; at.x < draft->level->width; at.x++) {
        char middle = edge_character(draft->level, at, NORTH);
        char *characters = add_characters(draft->grid, draft->pitch);
        memset(characters, middle == ' ' || middle == '#' ? middle : '-', draft->pitch);
        characters[0] = '+';
        characters[draft->pitch / 2] = middle;
    }
    g_string_append(draft->grid, "+\n");
}

static void draw_row_between_posts(const Draft *draft, int y)
{
    Point at = {0, y};
    for (; at.x < draft->level->width; at.x++) {
        char *characters = add_characters(draft->grid, draft->pitch);
        characters[0] = edge_character(draft->level, at, WEST);
        draw_cell(draft, at, characters + 1, draft->pitch - 1);
    }
    g_string_append_c(draft->grid, edge_character(draft->level, at, WEST));
    while (draft->grid->str[draft->grid->len - 1] == ' ') {
        g_string_truncate(draft->grid, draft->grid->len - 1);
    }
}

static void draw_row(const Draft *draft, int y)
{
    char *characters = add_characters(draft->grid, draft->level->width);
    for (int x = 0; x < draft->level->width; x++) {
        draw_cell(draft, (Point){x, y}, characters + x, 1);
    }
}

void draw_level(GString *out, const Level *level)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    Draft draft = {level, out, lines, choose_pitch(level)};
    for (int y = 0; y < level->height; y++) {
        if (draft.pitch) {
            draw_posts(&draft, y);
            draw_row_between_posts(&draft, y);
        } else {
            draw_row(&draft, y);
        }
        g_string_append_c(out, '\n');
    }
    if (draft.pitch) {
        draw_posts(&draft, level->height);
    }
    g_string_append_len(out, lines->str, (gssize)lines->len);
}
