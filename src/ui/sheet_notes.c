#include "ui/sheet_notes.h"

#include "ui/hints.h"
#include "ui/label.h"

#define TEXT_SIZE 16
#define BADGE_RADIUS 12
#define INDENT 40
#define NOTE_GAP 14
#define SHORTEST_PIECE 70 // of a note, at the foot of a column

static void clear_note(void *note)
{
    g_string_free(((SheetNote *)note)->text, TRUE);
}

// Some maps number their notes themselves, and "3 3. A chest" would stutter.
static const char *after_number(const char *text, int number)
{
    g_autofree char *prefix = g_strdup_printf("%d. ", number);
    return g_str_has_prefix(text, prefix) ? text + strlen(prefix) : text;
}

GArray *sheet_notes_new(const Plan *plan, const char *preface, const Prompts *prompts)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(SheetNote));
    g_array_set_clear_func(notes, clear_note);
    if (preface[0]) {
        SheetNote first = {.text = g_string_new(preface)};
        g_array_append_val(notes, first);
    }
    const Level *level = plan_look(plan).level;
    g_autoptr(GHashTable) texts_by_cell = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < level->notes->len; i++) {
        const Note *note = &g_array_index(level->notes, Note, i);
        if (!plan_shows_note(plan, note)) {
            continue;
        }
        void *cell = GSIZE_TO_POINTER(level_index(level, note->at));
        GString *text = g_hash_table_lookup(texts_by_cell, cell);
        const char *written = note->text;
        if (text) {
            g_string_append_c(text, '\n');
        } else {
            text = g_string_new(NULL);
            g_hash_table_insert(texts_by_cell, cell, text);
            SheetNote entry = {note->at, (int)g_hash_table_size(texts_by_cell), text};
            g_array_append_val(notes, entry);
            written = after_number(written, entry.number);
        }
        g_autofree char *words = hints_expand(written, prompts);
        g_string_append(g_string_append(text, note->spoiler ? "Spoiler: " : ""), words);
    }
    return notes;
}

void sheet_notes_badge(cairo_t *cr, int number, double x, double y, double radius)
{
    char digits[16];
    int length = g_snprintf(digits, sizeof digits, "%d", number);
    double half_width = radius * MAX(1, 0.25 + 0.38 * length);
    Box disc = {x - half_width, y - radius, 2 * half_width, 2 * radius};
    paint_box(cr, disc, radius, COLOUR_RED_INK);
    label_put_middle(cr, digits,
                     (TextStyle){FACE_BOLD, radius * 1.1, COLOUR_PAPER, .align = ALIGN_CENTRE}, x,
                     y);
}

typedef struct Pen {
    int column;
    double top;
    double y;
} Pen;

// Moves on if this column is full, and returns the height that the next piece of text may take.
static double make_room(cairo_t *cr, Pen *pen, const Columns *columns)
{
    double shortest = SHORTEST_PIECE * columns->unit;
    bool has_next = pen->column + 1 < columns->count;
    if (!columns->turn_page) {
        if (pen->y >= columns->bottom && has_next) {
            *pen = (Pen){pen->column + 1, pen->top, pen->top};
        }
        return pen->column + 1 < columns->count ? columns->bottom - pen->y + shortest : G_MAXINT;
    }
    if (pen->y + shortest > columns->bottom) {
        if (has_next && pen->top + shortest <= columns->bottom) {
            *pen = (Pen){pen->column + 1, pen->top, pen->top};
        } else {
            columns->turn_page(cr, columns->context);
            *pen = (Pen){0, columns->next_top, columns->next_top};
        }
    }
    return columns->bottom - pen->y;
}

double sheet_notes_flow(cairo_t *cr, const GArray *notes, const Columns *columns, double limit)
{
    double unit = columns->unit;
    TextStyle style = {FACE_BODY, TEXT_SIZE * unit, COLOUR_INK,
                       .width = columns->width - INDENT * unit};
    Pen pen = {0, columns->top, columns->top};
    double lowest = pen.y;
    for (guint i = 0; i < notes->len && lowest <= limit; i++) {
        const SheetNote *note = &g_array_index(notes, SheetNote, i);
        const char *rest = note->text->str;
        do {
            bool is_start = rest == note->text->str;
            g_auto(Label) piece = label_fit(&rest, style, make_room(cr, &pen, columns));
            double x = columns->left + pen.column * (columns->width + columns->gap);
            if (cr && is_start && note->number > 0) {
                sheet_notes_badge(cr, note->number, x + (INDENT / 2.0 - 4) * unit,
                                  pen.y + 10 * unit, BADGE_RADIUS * unit);
            }
            if (cr) {
                label_draw(cr, &piece, x + INDENT * unit, pen.y);
            }
            pen.y += piece.height + (*rest ? 3 : NOTE_GAP) * unit;
            lowest = MAX(lowest, pen.y);
        } while (*rest && lowest <= limit);
    }
    return lowest;
}
