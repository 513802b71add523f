// The two ways to draw a level in text: a character for each cell, or posts and edges.
#pragma once

#include "formats/grid/painter.h"

#define DRAWING_ROCK "#█"

// A run of lines.
typedef struct Drawing {
    Line first;
    int line_count;
} Drawing;

// Searches stop at this many lines, which is past the limit however the level is drawn, so that a
// vast file is refused at once.
enum { DRAWING_TOO_LONG = 2 * DUNGEON_MAX_SIDE + 3 };

// Finds the first drawing after the cursor, and leaves the cursor on its last line.
typedef bool DrawingFinder(const Painter *painter, Line *cursor, Drawing *drawing);

// Finds the longest drawing in a text, and warns that any others were left out.
bool drawing_find_longest(const Painter *painter, const char *text, DrawingFinder *find,
                          Drawing *longest);

// Each adds a level to the painter's dungeon.
bool drawing_paint_cells(Painter *painter, Drawing drawing, GError **error);
bool drawing_paint_edges(Painter *painter, Drawing drawing, GError **error);

static inline bool drawing_is_box(gunichar character)
{
    return character >= 0x2500 && character <= 0x257F;
}

static inline bool drawing_is_upright(gunichar character)
{
    return character == '|' || character == u'│' || character == u'┃' || character == u'║';
}

// Box drawings run a plain stroke through a post where no wall branches off; that is not one.
static inline bool drawing_is_post(gunichar character)
{
    return character == '+' || character == 'o' ||
           (drawing_is_box(character) && character != u'─' && character != u'━' &&
            character != u'═');
}

// The columns from one post to the next, or 0 if the drawing is not one of posts and edges.
int drawing_pitch(Drawing drawing);
