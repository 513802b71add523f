#include "formats/lines/paint.h"

#include "dungeon/finish/start.h"
#include "formats/grid/openings.h"
#include "formats/lines/strokes.h"

// Columns beside the maze in which an arrow may point at a gap.
enum { MARGIN = 3 };

typedef struct MazeReader {
    MazeLayout layout;
    Painter *painter;
    Openings openings;
    int columns;
    // Decoded lines, indexed from the west border, with MARGIN more characters at each end.
    gunichar *line;
    gunichar *above;
    gunichar *outside;  // the line beyond the north or south border
    int hidden_walls;   // cells where a mark stands in the only place for an underscore
    bool has_wall_ends; // half strokes, without which a short gap cannot be drawn
    int first_label;    // the first line with text beside the maze, or 0
} MazeReader;

// Pasting often strips the spaces before the first line of underscores.
static bool lost_its_indent(const MazeLayout *layout, Line line)
{
    return line.number == layout->drawing.first.number &&
           (line_has_prefix(line, "_ _ _") || (layout->left > 0 && line_has_prefix(line, "_")));
}

// Returns whether there is text beside the maze.
static bool decode(const MazeReader *reader, Line line, gunichar *characters)
{
    bool has_label = false;
    int first = lost_its_indent(&reader->layout, line) ? 1 : -reader->layout.left;
    for (int x = MIN(first, -MARGIN); x < reader->columns + MARGIN || !line_is_blank(line); x++) {
        gunichar character = x < first ? ' ' : line_take(&line);
        if (x >= -MARGIN && x < reader->columns + MARGIN) {
            characters[x] = character;
        }
        has_label |= (x < 0 || x >= reader->columns) && g_unichar_isalnum(character);
    }
    return has_label;
}

// A title set into the north or south border is wall, and so are the spaces around it.
static void cover_title(MazeReader *reader)
{
    gunichar *line = reader->line;
    int first = reader->columns;
    int last = -1;
    for (int x = 0; x < reader->columns; x++) {
        if (g_unichar_isalnum(line[x]) && g_unichar_isalnum(line[x + 1]) &&
            line[x] != line[x + 1]) {
            first = MIN(first, x - 1);
            last = x + 2;
        }
    }
    for (int x = MAX(first, 0); x <= last; x++) {
        if (!strokes_of(line[x])) {
            line[x] = reader->layout.boxed ? u'─' : '_';
        }
    }
}

// Whether a wall runs from one post to the next, which lies in the direction `way`.
static bool are_joined(gunichar from, gunichar to, Direction way)
{
    unsigned a = strokes_of(from);
    unsigned b = strokes_of(to);
    bool leaves = a >> way & 1;
    bool arrives = b >> direction_opposite(way) & 1;
    if (leaves == arrives) {
        return leaves;
    }
    // Some styles leave the end of a wall blank.
    gunichar silent = leaves ? to : from;
    return strokes_is_cap(silent) || (!strokes_of(silent) && strokes_are_exact(leaves ? a : b));
}

static bool is_horizontal(gunichar character)
{
    return character == '_' || character == '-' || character == '=' ||
           strokes_of(character) & STROKES_HORIZONTAL;
}

static bool has_wall_after(const MazeReader *reader, const gunichar *post)
{
    for (int i = 1; i < reader->layout.pitch; i++) {
        if (is_horizontal(post[i])) {
            return true;
        }
    }
    return reader->layout.pitch == 1 && are_joined(post[0], post[1], EAST);
}

static bool add_arrow(MazeReader *reader, Opening opening, const gunichar *characters, int count)
{
    for (int i = 0; i < count; i++) {
        if (openings_add_arrow(&reader->openings, reader->painter->level, opening, characters[i])) {
            return true;
        }
    }
    return false;
}

// Paints the walls that run along the current line, which is the north side of row `y`.
static void paint_horizontals(MazeReader *reader, int y)
{
    Level *level = reader->painter->level;
    int pitch = reader->layout.pitch;
    bool is_border = y == 0 || y == level->height;
    for (int x = 0, post = 0; x < level->width; x++, post += pitch) {
        Opening edge = {{x, MAX(y - 1, 0)}, y == 0 ? NORTH : SOUTH};
        int inside = pitch > 1 ? post + 1 : post;
        int count = pitch > 1 ? pitch - 1 : 2;
        bool has_arrow = is_border && add_arrow(reader, edge, &reader->line[inside], count);
        if (!has_arrow && has_wall_after(reader, &reader->line[post])) {
            level_set_edge(level, edge.at, edge.side, SIDE_WALL);
        } else if (is_border && !has_arrow &&
                   !add_arrow(reader, edge, &reader->outside[post], pitch + 1)) {
            openings_add_gap(&reader->openings, edge);
        }
    }
}

// In box-drawing, a row lies between two lines, so its arrow may be on either.
static void add_side_gap(MazeReader *reader, Opening edge)
{
    int from = edge.side == WEST ? -MARGIN : reader->columns - 1;
    bool has_two_lines = reader->layout.boxed || reader->layout.cell_lines > 1;
    if (!add_arrow(reader, edge, &reader->line[from], MARGIN + 1) &&
        !(has_two_lines && add_arrow(reader, edge, &reader->above[from], MARGIN + 1))) {
        openings_add_gap(&reader->openings, edge);
    }
}

// Paints the west and east sides in row `y`, which ends on the current line.
static void paint_verticals(MazeReader *reader, int y)
{
    Level *level = reader->painter->level;
    for (int x = 0, post = 0; x <= level->width; x++, post += reader->layout.pitch) {
        Opening edge = {{MAX(x - 1, 0), y}, x == 0 ? WEST : EAST};
        unsigned above = strokes_of(reader->above[post]);
        unsigned here = strokes_of(reader->line[post]);
        bool is_wall = reader->layout.boxed
                           ? are_joined(reader->above[post], reader->line[post], SOUTH)
                           : here && (above || reader->layout.cell_lines == 1);
        if (is_wall) {
            level_set_edge(level, edge.at, edge.side, SIDE_WALL);
        } else if (x == 0 || x == level->width) {
            add_side_gap(reader, edge);
        }
        reader->has_wall_ends |= above == 1 << SOUTH || here == 1 << NORTH;
    }
}

// `has_walls` says that the line is one on which underscores are south walls within the maze.
static bool paint_marks(MazeReader *reader, int y, bool has_walls, int number, GError **error)
{
    int pitch = reader->layout.pitch;
    for (int x = 0; x < reader->columns; x++) {
        gunichar mark = reader->line[x];
        if (mark == ' ' || is_horizontal(mark) || strokes_of(mark)) {
            continue;
        }
        reader->hidden_walls += has_walls && pitch == 2 && x % 2 == 1;
        bool is_post = x % pitch == 0 && mark == ',';
        if (is_post || drawing_is_path(mark) || openings_is_arrow(mark, NULL)) {
            continue;
        }
        Point at = {MIN(x / pitch, reader->painter->level->width - 1), y};
        if (!painter_mark(reader->painter, at, mark, number, error)) {
            return false;
        }
    }
    return true;
}

// The line with the given number, or a blank one.
static Line find_line(Line line, int number)
{
    while (line.number < number && line_next(&line)) {
    }
    return line.number == number ? line : line_before("");
}

static bool paint_lines(MazeReader *reader, const char *text, GError **error)
{
    const MazeLayout *layout = &reader->layout;
    int last = layout->drawing.line_count - 1;
    Line line = layout->drawing.first;
    for (int i = 0; i <= last; i++, line_next(&line)) {
        gunichar *spare = reader->above;
        reader->above = reader->line;
        reader->line = spare;
        if (decode(reader, line, reader->line) && !reader->first_label) {
            reader->first_label = line.number;
        }
        if (i == 0 || i == last) {
            decode(reader,
                   i ? find_line(line, line.number + 1)
                     : find_line(line_before(text), line.number - 1),
                   reader->outside);
            cover_title(reader);
        }
        int y = MAX(i - 1, 0) / layout->cell_lines;
        bool ends_row = i % layout->cell_lines == 0;
        if (!paint_marks(reader, y, !layout->boxed && ends_row && i > 0 && i < last, line.number,
                         error)) {
            return false;
        }
        if (ends_row && i > 0) {
            paint_verticals(reader, y);
        }
        if (ends_row) {
            paint_horizontals(reader, i / layout->cell_lines);
        }
    }
    return true;
}

static void warn_of_guesses(const MazeReader *reader)
{
    Dungeon *dungeon = reader->painter->dungeon;
    if (reader->first_label) {
        dungeon_warn(dungeon, "line %d: text beside the grid was left out", reader->first_label);
    }
    if (reader->hidden_walls > 0) {
        dungeon_warn(dungeon,
                     "marks that stand where a south wall would be drawn were read as having none "
                     "(%d); use the maze without them",
                     reader->hidden_walls);
    }
    double share = level_largest_share(reader->painter->level);
    if (share < 1 && reader->layout.boxed && !reader->has_wall_ends) {
        dungeon_warn(dungeon, "part of the maze is shut off, perhaps because a gap between two "
                              "plain vertical lines looks like a wall; end walls with ╵ and ╷");
    } else if (share < 0.5) {
        dungeon_warn(dungeon, "most of the maze is shut off from the rest; if it is some other "
                              "kind of drawing, --format names the right reader");
    }
}

// Many gaps in the last line mean that the maze was cut short.
static bool check_south_wall(const MazeReader *reader, GError **error)
{
    const Level *level = reader->painter->level;
    int gaps = 0;
    for (Point at = {0, level->height - 1}; at.x < level->width; at.x++) {
        gaps += cell_side(level_cell(level, at), SOUTH) == SIDE_OPEN;
    }
    Drawing drawing = reader->layout.drawing;
    return gaps <= MAX(2, level->width / 4) || reader->hidden_walls > 0 ||
           error_at(error, reader->painter->path, drawing.first.number + drawing.line_count - 1,
                    "the maze must end with its south wall");
}

bool line_maze_paint(Painter *painter, const MazeLayout *layout, const char *text, GError **error)
{
    if (!painter_begin(painter, (layout->right - layout->left) / layout->pitch,
                       (layout->drawing.line_count - 1) / layout->cell_lines,
                       layout->drawing.first.number, error)) {
        return false;
    }
    for (size_t i = 0; i < level_cell_count(painter->level); i++) {
        painter->level->cells[i].floor = FLOOR_PLAIN;
    }
    MazeReader reader = {*layout, painter, .columns = layout->right - layout->left + 1};
    size_t stride = (size_t)reader.columns + MARGIN + MARGIN;
    g_autofree gunichar *buffers = g_new0(gunichar, 3 * stride);
    reader.line = buffers + MARGIN;
    reader.above = reader.line + stride;
    reader.outside = reader.above + stride;
    if (!paint_lines(&reader, text, error) || !check_south_wall(&reader, error)) {
        return false;
    }
    openings_apply(&reader.openings, painter);
    painter_end(painter);
    warn_of_guesses(&reader);
    return true;
}
