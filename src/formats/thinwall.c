// Mazes of posts and edges, as micromouse contests and maze generators print them.
#include "formats/grid/drawing.h"
#include "formats/readers.h"

// Counts of each kind of character in a line, after its indent.
typedef struct CharacterCounts {
    gunichar first;
    int posts;
    int walls; // horizontal wall characters
    int verticals;
    int gaps;
    int others;
} CharacterCounts;

static CharacterCounts count_characters(Line line)
{
    line = line_unindented(line);
    CharacterCounts counts = {.first = line_is_blank(line) ? ' ' : g_utf8_get_char(line.start)};
    while (!line_is_blank(line)) {
        gunichar character = line_take(&line);
        counts.verticals += drawing_is_vertical(character);
        if (drawing_is_post(character)) {
            counts.posts++;
        } else if (character == '-' || character == '=' || drawing_is_box(character)) {
            counts.walls++;
        } else if (character == ' ') {
            counts.gaps++;
        } else {
            counts.others++;
        }
    }
    return counts;
}

static bool is_line_of_posts(Line line, CharacterCounts *counts)
{
    Line rest = line_unindented(line);
    if (!drawing_is_post(line_take(&rest))) {
        return false;
    }
    *counts = count_characters(line);
    return counts->posts >= 2 && counts->others < counts->posts + counts->walls;
}

// Extends the maze by pairs of lines, a row of cells and the posts below it, while they match.
static void extend(Drawing *maze, CharacterCounts above, Line *cursor)
{
    for (Line row = *cursor; maze->line_count < DRAWING_TOO_LONG && line_next(&row);
         row = *cursor) {
        CharacterCounts middle = count_characters(row);
        CharacterCounts below;
        Line posts = row;
        if (!line_next(&posts) || !is_line_of_posts(posts, &below)) {
            // Keep the last row of a truncated maze, so that painting reports the error.
            maze->line_count += maze->line_count > 1 && drawing_is_vertical(middle.first);
            return;
        }
        bool separates_mazes = maze->line_count > 1 && middle.verticals == 0 &&
                               above.walls > 2 * above.gaps && below.walls > 2 * below.gaps;
        if (separates_mazes) {
            return;
        }
        maze->line_count += 2;
        above = below;
        *cursor = posts;
    }
}

static bool find_maze(const Painter *painter, Line *cursor, Drawing *maze)
{
    (void)painter;
    for (int searched = 0; searched < DRAWING_TOO_LONG && line_next(cursor); searched++) {
        CharacterCounts top;
        if (is_line_of_posts(*cursor, &top) && !drawing_is_vertical(top.first)) {
            *maze = (Drawing){*cursor, 1};
            extend(maze, top, cursor);
            if (maze->line_count > 1 && drawing_pitch(*maze) > 0) {
                return true;
            }
        }
    }
    return false;
}

bool thinwall_recognizes(const Source *source)
{
    Line cursor = line_before(source->text);
    Drawing maze;
    return find_maze(NULL, &cursor, &maze);
}

bool thinwall_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Painter painter = painter_for(source->path, dungeon, (Legend){"@SEG", ""});
    painter.as_1_0 = source->as_1_0;
    Drawing maze;
    if (!drawing_find_longest(&painter, source->text, find_maze, &maze)) {
        return error_at(error, source->path, 1,
                        "no maze found: it has posts every 2, 3 or 4 columns, as in +---+---+, "
                        "on every other line");
    }
    return drawing_paint_edges(&painter, maze, error);
}
