// Reads text grids made of posts and edges.
#include "formats/grid/drawing.h"
#include "formats/grid/openings.h"

enum { MIN_PITCH = 2, MAX_PITCH = 4 };

typedef struct Lattice {
    Painter *painter;
    Openings *openings; // NULL where the border has none, and an arrow is a one-way door
    int indent;
    int pitch;
    int first_overhang; // the first line with text to the right of the grid, or 0
    GError **error;
} Lattice;

// Updates `divisor` with the GCD of the posts' columns, and returns the last post's column.
static int measure_posts(Line line, int *divisor)
{
    int last = 0;
    line = line_unindented(line);
    for (int column = 0; !line_is_blank(line); column++) {
        if (drawing_is_post(line_take(&line))) {
            *divisor = drawing_common_divisor(column, *divisor);
            last = column;
        }
    }
    return last;
}

int drawing_pitch(Drawing drawing)
{
    Line line = line_unindented(drawing.first);
    Line corner = line;
    bool boxed = drawing_is_box(line_take(&corner));
    int divisor = 0;
    for (int i = 0; i < drawing.line_count; i += 2, line_next(&line), line_next(&line)) {
        int narrower = divisor;
        measure_posts(line, &narrower);
        // A misaligned line must not halve the pitch; it is reported later, when it is painted.
        if (narrower == 1 || (!boxed && divisor > 0 && divisor <= MAX_PITCH)) {
            break;
        }
        divisor = narrower;
    }
    for (int pitch = MAX_PITCH; divisor > 0 && pitch >= MIN_PITCH; pitch--) {
        if (boxed ? divisor % pitch == 0 : divisor == pitch) {
            return pitch;
        }
    }
    return 0;
}

static bool refuse_alignment(const Lattice *lattice, Line line)
{
    return error_at(lattice->error, lattice->painter->path, line.number,
                    "this line is out of step with the first of the grid, which has a post every "
                    "%d columns; add or remove spaces",
                    lattice->pitch);
}

static const EdgeGlyph *find_edge(const Painter *painter, gunichar character)
{
    bool known = painter_is_strict(painter)
                     ? !drawing_is_box(character)
                     : character == ' ' || character == 'D' || character == 'S';
    if (!known && character != '\t') {
        return edge_glyph_of_character('-');
    }
    return character < PAINTER_ASCII ? edge_glyph_of_character((char)character) : NULL;
}

// A solver's path crosses an edge with the same mark that it leaves in the cells.
static bool is_on_path(const Painter *painter, gunichar character)
{
    for (int i = 0; i < painter->unknown_count; i++) {
        if (painter->unknown_glyphs[i] == character) {
            return drawing_is_path(character) || openings_is_arrow(character, NULL);
        }
    }
    return false;
}

static bool add_arrow(const Lattice *lattice, Point at, Direction side, gunichar character)
{
    Level *level = lattice->painter->level;
    Point before = point_step(at, side);
    Opening opening = level_contains(level, at) ? (Opening){at, side}
                                                : (Opening){before, direction_opposite(side)};
    return lattice->openings && level_contains(level, at) != level_contains(level, before) &&
           openings_add_arrow(lattice->openings, level, opening, character);
}

// Paints the edge on the north or west side of a cell, which may lie just beyond the grid.
static bool paint_edge(const Lattice *lattice, Point at, Direction side, gunichar character,
                       int line)
{
    if (add_arrow(lattice, at, side, character) || is_on_path(lattice->painter, character)) {
        return true;
    }
    const EdgeGlyph *edge = find_edge(lattice->painter, character);
    if (!edge || (edge->forward != edge->backward &&
                  (gunichar)edge->characters[side == WEST] != character)) {
        return painter_refuse(lattice->painter, character,
                              side == WEST ? "on this edge (edges: | D S A L B P I ! < >)"
                                           : "on this edge (edges: - D S A L B P I ! ^ v)",
                              line, lattice->error);
    }
    Level *level = lattice->painter->level;
    Point before = point_step(at, side);
    if (level_contains(level, before)) {
        cell_set_side(level_edit(level, before), direction_opposite(side), edge->forward);
    }
    if (level_contains(level, at)) {
        cell_set_side(level_edit(level, at), side, edge->backward);
    }
    return true;
}

static bool is_plain_edge(gunichar character)
{
    return character == ' ' || character == '-' || character == '=' || character == '#' ||
           drawing_is_box(character);
}

// The middle character decides an edge's kind, unless it is plain and a door is typed off-centre.
static gunichar edge_character(const Lattice *lattice, const gunichar *between)
{
    gunichar chosen = between[lattice->pitch / 2];
    chosen = chosen == ' ' ? between[(lattice->pitch + 1) / 2] : chosen;
    for (int i = 1; i < lattice->pitch && is_plain_edge(chosen); i++) {
        bool counts = painter_is_strict(lattice->painter) || between[i] == 'D' || between[i] == 'S';
        chosen = counts && !is_plain_edge(between[i]) ? between[i] : chosen;
    }
    return chosen;
}

static bool paint_posts(const Lattice *lattice, Line *line, int y)
{
    for (Point at = {0, y}; at.x < lattice->painter->level->width; at.x++) {
        gunichar between[MAX_PITCH] = {line_take(line)};
        for (int i = 1; i < lattice->pitch; i++) {
            between[i] = line_take(line);
            if (between[i] == '+' || between[i] == 'o' || drawing_is_vertical(between[i])) {
                return refuse_alignment(lattice, *line);
            }
        }
        if (!paint_edge(lattice, at, NORTH, edge_character(lattice, between), line->number)) {
            return false;
        }
    }
    line_take(line);
    return true;
}

static bool check_glyph_conflict(const Lattice *lattice, const gunichar *inside, int newest,
                                 int line)
{
    const Glyph *glyph = painter_glyph(lattice->painter, inside[newest]);
    for (int i = 1; glyph && i < newest; i++) {
        const Glyph *other = painter_glyph(lattice->painter, inside[i]);
        if (other && glyph_clashes(other, glyph)) {
            return error_at(lattice->error, lattice->painter->path, line,
                            "one cell cannot be both %s and %s", other->name, glyph->name);
        }
    }
    return true;
}

static bool paint_cells(const Lattice *lattice, Line *line, int y)
{
    Painter *painter = lattice->painter;
    Point at = {0, y};
    for (; at.x < painter->level->width; at.x++) {
        // An arrow in the north border may have made it an exit already.
        glyph_apply(&glyph_table()[GLYPH_FLOOR], level_edit(painter->level, at));
        if (!paint_edge(lattice, at, WEST, line_take(line), line->number)) {
            return false;
        }
        gunichar inside[MAX_PITCH] = {0};
        for (int i = 1; i < lattice->pitch; i++) {
            inside[i] = line_take(line);
            if (drawing_is_vertical(inside[i])) {
                return refuse_alignment(lattice, *line);
            }
            if (inside[i] != ' ' &&
                !(check_glyph_conflict(lattice, inside, i, line->number) &&
                  painter_mark(painter, at, inside[i], line->number, lattice->error))) {
                return false;
            }
        }
    }
    return paint_edge(lattice, at, WEST, line_take(line), line->number);
}

// Text beside a maze, such as row numbers, is ignored. Maze characters there are an error.
static bool check_overhang(Lattice *lattice, Line overhang)
{
    if (line_is_blank(overhang)) {
        return true;
    }
    lattice->first_overhang = lattice->first_overhang ? lattice->first_overhang : overhang.number;
    bool is_grid = painter_is_strict(lattice->painter);
    while (!is_grid && !line_is_blank(overhang)) {
        gunichar character = line_take(&overhang);
        is_grid = character == '+' || character == '|' || drawing_is_box(character);
    }
    return !is_grid || error_at(lattice->error, lattice->painter->path, overhang.number,
                                "this line is longer than the first of the grid");
}

static bool paint_line(Lattice *lattice, Line line, int index)
{
    for (int i = 0; i < lattice->indent && !line_is_blank(line); i++) {
        gunichar character = line_take(&line);
        if (painter_is_strict(lattice->painter) && character != ' ' && character != '\t') {
            return refuse_alignment(lattice, line);
        }
    }
    if (index % 2 == 0 && line_length(line) <= lattice->painter->level->width * lattice->pitch) {
        return error_at(lattice->error, lattice->painter->path, line.number,
                        "this line of posts is shorter than the first of the grid");
    }
    return (index % 2 ? paint_cells : paint_posts)(lattice, &line, index / 2) &&
           check_overhang(lattice, line);
}

bool drawing_paint_edges(Painter *painter, Drawing drawing, GError **error)
{
    Line line = drawing.first;
    Openings openings = {0};
    Lattice lattice = {.painter = painter,
                       .openings = painter_is_strict(painter) || painter->as_1_0 ? NULL : &openings,
                       .indent = line_length(line) - line_length(line_unindented(line)),
                       .pitch = drawing_pitch(drawing),
                       .error = error};
    if (lattice.pitch == 0) {
        return error_at(error, painter->path, line.number,
                        "posts must stand every 2, 3 or 4 columns, as in +---+---+");
    }
    if (drawing.line_count % 2 == 0 && drawing.line_count < DRAWING_TOO_LONG) {
        return error_at(error, painter->path, line.number + drawing.line_count - 1,
                        "the grid must end with a line of posts, as in +---+---+");
    }
    int divisor = 0;
    int width = measure_posts(line, &divisor) / lattice.pitch;
    if (!painter_begin(painter, width, drawing.line_count / 2, line.number, error)) {
        return false;
    }
    for (int i = 0; i < drawing.line_count; i++, line_next(&line)) {
        if (!paint_line(&lattice, line, i)) {
            return false;
        }
    }
    if (lattice.first_overhang) {
        dungeon_warn(painter->dungeon, "line %d: text beside the grid was left out",
                     lattice.first_overhang);
    }
    if (!painter_is_strict(painter)) {
        openings_apply(&openings, painter);
    }
    painter_end(painter);
    return true;
}
