#include "ui/widgets/hints.h"

#include <math.h>

#include "ui/widgets/label.h"

// In units of the text's size.
#define CAP_HEIGHT 1.6
#define ROW_HEIGHT 2.0
#define HINT_GAP 1.2

// put_cap and put_hint return the width, and only measure if cr is NULL.
static double put_cap(cairo_t *cr, const Hints *hints, const char *key, double x, double y)
{
    double size = hints->size;
    g_auto(Label) label =
        label_make(key, (TextStyle){FACE_BOLD, size * 0.88, COLOUR_INK, .align = ALIGN_CENTRE});
    double height = round(size * CAP_HEIGHT);
    Box cap = {round(x), round(y), MAX(height, round(label.width + size * 0.8)), height};
    if (cr) {
        double radius = size * (hints->prompts->pad ? 0.7 : 0.25);
        paint_box(cr, cap, radius, COLOUR_BRONZE);
        cap.height -= round(size / 7);
        paint_box(cr, cap, radius, COLOUR_PARCHMENT);
        label_draw(cr, &label, cap.x + cap.width / 2, cap.y + (cap.height - label.height) / 2);
    }
    return cap.width + round(size * 0.2);
}

static double put_hint(cairo_t *cr, const Hints *hints, const Hint *hint, double x, double y)
{
    double width = 0;
    for (int i = 0; i < hint->key_count; i++) {
        const char *key = hints->prompts->labels[hint->keys[i]];
        width += key[0] ? put_cap(cr, hints, key, x + width, y) : 0;
    }
    if (width == 0 && hint->key_count > 0) {
        return 0;
    }
    width += width > 0 ? hints->size * 0.25 : 0;
    g_auto(Label) label =
        label_make(hint->text, (TextStyle){FACE_BODY, hints->size, COLOUR_TEXT,
                                           MAX(1, hints->width - width), .max_lines = 1});
    if (cr) {
        label_draw(cr, &label, x + width, y + (hints->size * CAP_HEIGHT - label.height) / 2);
    }
    return width + label.width + hints->size * HINT_GAP;
}

static Box put_rows(cairo_t *cr, const Hints *hints, double x, double y)
{
    double gap = hints->size * HINT_GAP;
    Box extent = {0};
    for (int first = 0, end = 0; first < hints->count; first = end) {
        double width = 0;
        for (; end < hints->count; end++) {
            double next = put_hint(NULL, hints, &hints->hints[end], 0, 0);
            if (width > 0 && width + next - gap > hints->width) {
                break;
            }
            width += next;
        }
        double left = x - (width - gap) / 2;
        for (int i = first; cr && i < end; i++) {
            left += put_hint(cr, hints, &hints->hints[i], left, y + extent.height);
        }
        extent.width = MAX(extent.width, width - gap);
        extent.height += width > 0 ? hints->size * ROW_HEIGHT : 0;
    }
    extent.height = MAX(0, extent.height - hints->size * (ROW_HEIGHT - CAP_HEIGHT));
    return extent;
}

Box hints_measure(const Hints *hints)
{
    return put_rows(NULL, hints, 0, 0);
}

void hints_draw(cairo_t *cr, const Hints *hints, double x, double y)
{
    put_rows(cr, hints, x, y);
}

// Whether the text starts with an action's name in braces.
static bool read_action(const char *text, Action *action)
{
    for (*action = 0; text[0] == '{' && (int)*action < ACTION_COUNT; (*action)++) {
        const char *name = action_name(*action);
        if (text[1] == name[0] && strncmp(text + 1, name, strlen(name)) == 0 &&
            text[1 + strlen(name)] == '}') {
            return true;
        }
    }
    return false;
}

char *hints_expand(const char *text, const Prompts *prompts)
{
    GString *expanded = g_string_new(NULL);
    while (*text) {
        Action action;
        if (read_action(text, &action)) {
            bool bound = prompts->labels[action][0];
            g_string_append_printf(expanded, "[%s]",
                                   bound ? prompts->labels[action] : action_title(action));
            text += strlen(action_name(action)) + 2;
        } else {
            g_string_append_c(expanded, *text++);
        }
    }
    return g_string_free(expanded, FALSE);
}
