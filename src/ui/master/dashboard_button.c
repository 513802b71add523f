#include "ui/master/dashboard_button.h"

#include <math.h>

#include "ui/widgets/label.h"

#define KEY_SIDE 17
#define PAD 7

static void draw_key(cairo_t *cr, Box cap, double unit, char key, Colour colour)
{
    const char text[] = {g_ascii_toupper(key), '\0'};
    paint_outline(cr, cap, 3 * unit, MAX(1, round(unit)), colour_faded(colour, 0.4));
    label_put_middle(
        cr, text,
        (TextStyle){FACE_BOLD, 10.5 * unit, colour_faded(colour, 0.8), .align = ALIGN_CENTRE},
        cap.x + cap.width / 2, cap.y + cap.height / 2);
}

void dashboard_button_draw(cairo_t *cr, Box box, double unit, const Choice *choice, ButtonLook look)
{
    Colour ink = look.lit ? COLOUR_NIGHT : colour_faded(COLOUR_TEXT, look.is_disabled ? 0.3 : 1);
    if (!look.is_row) {
        paint_box(cr, box, 4 * unit, look.lit ? look.lit : COLOUR_RAISED);
        paint_outline(cr, box, 4 * unit, MAX(1, round(unit)), colour_faded(COLOUR_BRONZE, 0.55));
    }
    if (look.is_hovered && !look.is_disabled) {
        paint_selection(cr, box, unit);
    }
    double pad = round(PAD * unit);
    double side = choice->key ? round(KEY_SIDE * unit) : 0;
    if (choice->key) {
        draw_key(cr,
                 (Box){box.x + box.width - pad - side, round(box.y + (box.height - side) / 2), side,
                       side},
                 unit, choice->key, ink);
    }
    double room = box.width - (choice->key ? side + pad : 0);
    label_put_middle(
        cr, choice->label,
        (TextStyle){FACE_PLAIN, 13 * unit, ink, .align = look.is_row ? ALIGN_LEFT : ALIGN_CENTRE},
        box.x + (look.is_row ? pad : room / 2), box.y + box.height / 2);
}
