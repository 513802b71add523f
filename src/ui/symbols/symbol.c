#include "ui/symbols/symbol.h"

#include <math.h>

#include "dungeon/mechanisms/key_colour.h"
#include "ui/symbols/symbol_doors.h"
#include "ui/symbols/symbol_mechanisms.h"
#include "ui/symbols/symbol_pen.h"

#define COLOUR_WATER 0x5E9BBCFFU
#define COLOUR_GLASS 0xA9D6ECFFU
#define COLOUR_FLAME 0xE8861CFFU

static void draw_walker(cairo_t *cr)
{
    line(cr, 0, -0.42, 0.33, 0.36);
    cairo_line_to(cr, 0, 0.17);
    cairo_line_to(cr, -0.33, 0.36);
    cairo_close_path(cr);
    cairo_save(cr);
    paint_colour(cr, COLOUR_PAPER);
    cairo_set_line_width(cr, 0.18);
    cairo_stroke_preserve(cr);
    cairo_restore(cr);
    fill_and_ink(cr);
}

static void draw_arch(cairo_t *cr)
{
    jambs(cr, 0.22, 0.22);
}

static void draw_illusion(cairo_t *cr)
{
    for (int i = -1; i <= 1; i++) {
        line(cr, i / 3.0 - 0.1, 0, i / 3.0 + 0.1, 0);
    }
    stroke(cr, SYMBOL_WALL_WIDTH);
}

static void draw_invisible(cairo_t *cr)
{
    centred(cr, 0.94, 0.14);
    stroke(cr, PEN);
}

static void draw_one_way(cairo_t *cr)
{
    line(cr, -0.17, -0.17, 0, -0.42);
    cairo_line_to(cr, 0.17, -0.17);
    cairo_fill(cr);
    line(cr, 0, -0.2, 0, 0.3);
    stroke(cr, 0.08);
}

static void draw_step(cairo_t *cr)
{
    line(cr, -0.5, 0, 0.5, 0);
    stroke(cr, 0.05);
    line(cr, -0.5, -0.11, 0.5, -0.11);
    stroke(cr, 0.025);
}

// Hachures point down the drop.
static void draw_ledge(cairo_t *cr)
{
    for (int i = 0; i < 4; i++) {
        double x = -0.375 + i * 0.25;
        line(cr, x - 0.065, 0, x, -0.22);
        cairo_line_to(cr, x + 0.065, 0);
    }
    cairo_fill(cr);
    line(cr, -0.5, 0, 0.5, 0);
    stroke(cr, 0.06);
}

static void draw_ladder(cairo_t *cr)
{
    cairo_save(cr);
    paint_colour(cr, COLOUR_PAPER);
    cairo_rectangle(cr, -0.22, -0.47, 0.44, 0.4);
    cairo_fill(cr);
    cairo_restore(cr);
    line(cr, -0.16, -0.5, -0.16, 0.08);
    line(cr, 0.16, -0.5, 0.16, 0.08);
    for (int i = 0; i < 3; i++) {
        line(cr, -0.16, -0.38 + i * 0.17, 0.16, -0.38 + i * 0.17);
    }
    stroke(cr, 0.06);
}

// Treads of one width climb, behind an arrowhead.
static void draw_stairs_up(cairo_t *cr)
{
    for (int i = 0; i < 3; i++) {
        line(cr, -0.36, 0.04 + i * 0.16, 0.36, 0.04 + i * 0.16);
    }
    line(cr, -0.24, -0.12, 0, -0.34);
    cairo_line_to(cr, 0.24, -0.12);
    stroke(cr, 0.07);
}

// Treads narrow as they go down.
static void draw_stairs_down(cairo_t *cr)
{
    for (int i = 0; i < 5; i++) {
        double half = 0.39 - i * 0.075;
        line(cr, -half, 0.34 - i * 0.17, half, 0.34 - i * 0.17);
    }
    stroke(cr, 0.085);
}

static void draw_pit(cairo_t *cr)
{
    centred(cr, 0.7, 0.7);
    stroke(cr, PEN);
    centred(cr, 0.48, 0.48);
    cairo_fill(cr);
}

static void draw_teleporter(cairo_t *cr)
{
    circle(cr, 0, 0, 0.35);
    stroke(cr, 0.06);
    for (int i = 0; i < 8; i++) {
        double radius = i % 2 ? 0.09 : 0.3;
        cairo_line_to(cr, radius * sin(i * G_PI_4), radius * cos(i * G_PI_4));
    }
    cairo_fill(cr);
}

static void draw_spinner(cairo_t *cr)
{
    cairo_arc(cr, 0, 0, 0.26, 0, 1.5 * G_PI);
    stroke(cr, 0.07);
    line(cr, -0.02, -0.41, 0.22, -0.25);
    cairo_line_to(cr, -0.02, -0.1);
    cairo_fill(cr);
}

static void draw_exit(cairo_t *cr)
{
    line(cr, -0.2, -0.34, 0.34, -0.13);
    cairo_line_to(cr, -0.2, 0.08);
    fill_and_ink(cr);
    line(cr, -0.2, -0.38, -0.2, 0.38);
    stroke(cr, 0.07);
}

static void wash(cairo_t *cr, Symbol symbol)
{
    cairo_save(cr);
    centred(cr, 1, 1);
    paint_colour(cr, colour_faded(SYMBOLS[symbol].colour, 0.42));
    cairo_fill(cr);
    cairo_restore(cr);
}

static void draw_water(cairo_t *cr)
{
    wash(cr, symbol_of_floor(FLOOR_WATER));
    for (int i = -1; i <= 1; i += 2) {
        cairo_move_to(cr, i * 0.1 - 0.24, i * 0.2);
        cairo_rel_curve_to(cr, 0.18, -0.2, 0.3, 0.2, 0.48, 0);
    }
    stroke(cr, PEN);
}

static void draw_dark(cairo_t *cr)
{
    wash(cr, SYMBOL_DARK);
}

static void draw_column(cairo_t *cr)
{
    circle(cr, 0, 0, 0.3);
    fill_and_ink(cr);
    circle(cr, 0, 0, 0.18);
    stroke(cr, PEN / 2);
}

static void draw_pillar(cairo_t *cr)
{
    circle(cr, 0, 0, 0.15);
    fill_and_ink(cr);
}

static void draw_torch(cairo_t *cr)
{
    line(cr, -0.1, -0.44, 0.1, -0.44);
    cairo_curve_to(cr, 0.16, -0.3, 0.04, -0.26, 0, -0.14);
    cairo_curve_to(cr, -0.04, -0.26, -0.16, -0.3, -0.1, -0.44);
    cairo_fill(cr);
}

static void draw_furnishing(cairo_t *cr)
{
    centred(cr, 0.46, 0.28);
    fill_and_ink(cr);
}

static void draw_wall_feature(cairo_t *cr)
{
    line(cr, -0.24, -0.44, -0.14, -0.3);
    cairo_line_to(cr, 0.14, -0.3);
    cairo_line_to(cr, 0.24, -0.44);
    fill_and_ink(cr);
}

static void draw_goal(cairo_t *cr)
{
    circle(cr, 0, 0, 0.24);
    stroke(cr, 0.07);
    circle(cr, 0, 0, 0.09);
    cairo_fill(cr);
}

static void draw_crate(cairo_t *cr)
{
    centred(cr, 0.66, 0.66);
    fill_and_ink(cr);
    line(cr, -0.33, -0.33, 0.33, 0.33);
    line(cr, 0.33, -0.33, -0.33, 0.33);
    stroke(cr, PEN);
}

static void draw_crate_placed(cairo_t *cr)
{
    centred(cr, 0.66, 0.66);
    fill_and_ink(cr);
    line(cr, -0.18, 0, -0.05, 0.15);
    cairo_line_to(cr, 0.19, -0.16);
    stroke(cr, 0.09);
}

static void draw_note(cairo_t *cr)
{
    line(cr, -0.21, -0.27, 0.07, -0.27);
    cairo_line_to(cr, 0.21, -0.13);
    cairo_line_to(cr, 0.21, 0.27);
    cairo_line_to(cr, -0.21, 0.27);
    cairo_close_path(cr);
    fill_and_ink(cr);
    line(cr, -0.11, -0.03, 0.11, -0.03);
    line(cr, -0.11, 0.11, 0.11, 0.11);
    stroke(cr, PEN);
}

// A pin in the corner, which leaves the cell's own sign in view.
static void draw_own_note(cairo_t *cr)
{
    line(cr, -0.08, 0.12, 0.2, -0.2);
    stroke(cr, 0.07);
    circle(cr, 0.2, -0.2, 0.19);
    fill_and_ink(cr);
}

// A warning sign in the corner, which leaves the pit, plate or note in view.
static void draw_trap(cairo_t *cr)
{
    line(cr, -0.17, -0.48, 0.14, 0.08);
    cairo_line_to(cr, -0.48, 0.08);
    cairo_close_path(cr);
    fill_and_ink(cr);
    paint_colour(cr, COLOUR_PAPER);
    line(cr, -0.17, -0.3, -0.17, -0.1);
    line(cr, -0.17, -0.05, -0.17, 0.025);
    stroke(cr, 0.08);
}

// Four strokes, side by side, that about fill a quarter of a cell.
static void hatch(cairo_t *cr, double angle)
{
    static const double HALF_LENGTHS[] = {0.19, 0.26, 0.25, 0.2};
    cairo_rotate(cr, angle);
    for (int i = 0; i < 4; i++) {
        line(cr, -HALF_LENGTHS[i], (i - 1.5) * 0.125, HALF_LENGTHS[3 - i], (i - 1.5) * 0.13);
    }
    stroke(cr, 0.035);
}

static void draw_hatch_a(cairo_t *cr)
{
    hatch(cr, 0.45);
}

static void draw_hatch_b(cairo_t *cr)
{
    hatch(cr, 0.8);
}

static void draw_hatch_c(cairo_t *cr)
{
    hatch(cr, 1.15);
}

const SymbolTraits SYMBOLS[SYMBOL_COUNT] = {
    [SYMBOL_WALKER] = {"You are here", draw_walker, 0xD8382AFFU, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_ARCH] = {"Arch", draw_arch, COLOUR_PARCHMENT, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_DOOR] = {"Door", symbol_door, COLOUR_WOOD, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_LOCKED] = {"Locked door", symbol_locked, COLOUR_WOOD, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_BARRED] = {"Barred door", symbol_barred, COLOUR_WOOD, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_PORTCULLIS] = {"Portcullis", symbol_portcullis, COLOUR_INK, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_SECRET] = {"Secret door", symbol_secret, COLOUR_RED_INK, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_ILLUSION] = {"Illusory wall", draw_illusion, COLOUR_MAGIC, GROUP_WAYS},
    [SYMBOL_SIDES +
        SIDE_INVISIBLE] = {"Invisible wall", draw_invisible, COLOUR_BLUE_INK, GROUP_WAYS},
    [SYMBOL_SIDES + SIDE_WINDOW] = {"Window", symbol_window, COLOUR_GLASS, GROUP_WAYS},
    [SYMBOL_ONE_WAY] = {"One way", draw_one_way, COLOUR_RED_INK, GROUP_WAYS},
    [SYMBOL_STEP] = {"Step", draw_step, COLOUR_SEPIA, GROUP_WAYS},
    [SYMBOL_LEDGE] = {"Ledge", draw_ledge, COLOUR_SEPIA, GROUP_WAYS},
    [SYMBOL_LADDER] = {"Ladder", draw_ladder, COLOUR_BLUE_INK, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_STAIRS_UP] = {"Stairs up", draw_stairs_up, COLOUR_BLUE_INK, GROUP_WAYS},
    [SYMBOL_FLOORS +
        FLOOR_STAIRS_DOWN] = {"Stairs down", draw_stairs_down, COLOUR_BLUE_INK, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_PIT] = {"Pit", draw_pit, COLOUR_INK, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_TELEPORTER] = {"Teleporter", draw_teleporter, COLOUR_MAGIC, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_SPINNER] = {"Spinner", draw_spinner, COLOUR_MAGIC, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_EXIT] = {"Exit", draw_exit, COLOUR_GREEN_INK, GROUP_WAYS},
    [SYMBOL_FLOORS + FLOOR_WATER] = {"Water", draw_water, COLOUR_WATER, GROUP_GROUND},
    [SYMBOL_DARK] = {"Darkness", draw_dark, 0x3A3548FFU, GROUP_GROUND},
    [SYMBOL_FLOORS + FLOOR_COLUMN] = {"Column", draw_column, 0xA59A86FFU, GROUP_SUPPORTS},
    [SYMBOL_PILLAR] = {"Pillar", draw_pillar, 0xA59A86FFU, GROUP_SUPPORTS},
    [SYMBOL_TORCH] = {"Torch", draw_torch, COLOUR_FLAME, GROUP_THINGS},
    [SYMBOL_FURNISHING] = {"Furnishing", draw_furnishing, 0xD9C49AFFU, GROUP_THINGS},
    [SYMBOL_WALL_FEATURE] = {"Wall feature", draw_wall_feature, 0xD9C49AFFU, GROUP_THINGS},
    [SYMBOL_GOAL] = {"Goal", draw_goal, COLOUR_GREEN_INK, GROUP_THINGS},
    [SYMBOL_CRATE] = {"Crate", draw_crate, 0xD5A25EFFU, GROUP_THINGS},
    [SYMBOL_CRATE_PLACED] = {"Crate on a goal", draw_crate_placed, COLOUR_GOOD, GROUP_THINGS},
    [SYMBOL_KEY] = {"Key", symbol_key, COLOUR_GOLD, GROUP_MECHANISMS},
    [SYMBOL_LOCK] = {"Lock", symbol_lock, COLOUR_GOLD, GROUP_MECHANISMS},
    [SYMBOL_KEYHOLE] = {"Keyhole", symbol_keyhole, COLOUR_GOLD, GROUP_MECHANISMS},
    [SYMBOL_KEYHOLE_TURNED] = {"Turned keyhole", symbol_keyhole_turned, COLOUR_GOLD,
                               GROUP_MECHANISMS},
    [SYMBOL_LEVER] = {"Lever", symbol_lever, COLOUR_DANGER, GROUP_MECHANISMS},
    [SYMBOL_LEVER_PULLED] = {"Pulled lever", symbol_lever_pulled, COLOUR_GOOD, GROUP_MECHANISMS},
    [SYMBOL_BUTTON] = {"Button", symbol_button, COLOUR_DANGER, GROUP_MECHANISMS},
    [SYMBOL_PLATE] = {"Plate", symbol_plate, 0xCFC6B2FFU, GROUP_MECHANISMS},
    [SYMBOL_PLATE_PRESSED] = {"Pressed plate", symbol_plate_pressed, COLOUR_GOOD, GROUP_MECHANISMS},
    [SYMBOL_PLATE_HIDDEN] = {"Hidden plate", symbol_plate_hidden, COLOUR_RED_INK, GROUP_MECHANISMS},
    [SYMBOL_OPEN_DOOR] = {"Open door", symbol_open_door, COLOUR_SEPIA, GROUP_MECHANISMS},
    [SYMBOL_TRAPDOOR] = {"Shut trapdoor", symbol_trapdoor, COLOUR_WOOD, GROUP_MECHANISMS},
    [SYMBOL_IDLE_TELEPORTER] = {"Idle teleporter", symbol_idle_teleporter, 0x9A86AAFFU,
                                GROUP_MECHANISMS},
    [SYMBOL_WIRES + WIRE_OPENS] = {"Opens", symbol_wire_opens, COLOUR_GREEN_INK, GROUP_MECHANISMS},
    [SYMBOL_WIRES + WIRE_CLOSES] = {"Closes", symbol_wire_closes, COLOUR_RED_INK, GROUP_MECHANISMS},
    [SYMBOL_WIRES +
        WIRE_TOGGLES] = {"Toggles", symbol_wire_toggles, COLOUR_BLUE_INK, GROUP_MECHANISMS},
    [SYMBOL_WIRES +
        WIRE_HOLDS] = {"Holds open", symbol_wire_holds, COLOUR_GREEN_INK, GROUP_MECHANISMS},
    [SYMBOL_WIRES +
        WIRE_BLOCKS] = {"Holds shut", symbol_wire_blocks, COLOUR_RED_INK, GROUP_MECHANISMS},
    [SYMBOL_NOTE] = {"Note", draw_note, 0xF6D979FFU, GROUP_THINGS},
    [SYMBOL_OWN_NOTE] = {"Your note", draw_own_note, 0x3C82CCFFU, GROUP_THINGS},
    [SYMBOL_TRAP] = {"Trap", draw_trap, 0xDB2A18FFU, GROUP_MECHANISMS},
    [SYMBOL_HATCH_A] = {NULL, draw_hatch_a, COLOUR_SEPIA, GROUP_THINGS},
    [SYMBOL_HATCH_B] = {NULL, draw_hatch_b, COLOUR_SEPIA, GROUP_THINGS},
    [SYMBOL_HATCH_C] = {NULL, draw_hatch_c, COLOUR_SEPIA, GROUP_THINGS},
};

static Symbol if_drawn(int symbol)
{
    return SYMBOLS[symbol].draw ? (Symbol)symbol : SYMBOL_NONE;
}

Symbol symbol_of_side(SideKind kind)
{
    return if_drawn(SYMBOL_SIDES + (int)kind);
}

Symbol symbol_of_floor(FloorKind kind)
{
    return if_drawn(SYMBOL_FLOORS + (int)kind);
}

Symbol symbol_of_prop(PropKind kind)
{
    static const Symbol OWN[PROP_KIND_COUNT] = {
        [PROP_TORCH] = SYMBOL_TORCH,   [PROP_COLUMN] = SYMBOL_PILLAR,
        [PROP_LADDER] = SYMBOL_LADDER, [PROP_KEY] = SYMBOL_KEY,
        [PROP_PLATE] = SYMBOL_PLATE,   [PROP_LEVER] = SYMBOL_LEVER,
        [PROP_BUTTON] = SYMBOL_BUTTON, [PROP_KEYHOLE] = SYMBOL_KEYHOLE};
    return OWN[kind] != SYMBOL_NONE                ? OWN[kind]
           : PROP_TRAITS[kind].mount == MOUNT_WALL ? SYMBOL_WALL_FEATURE
                                                   : SYMBOL_FURNISHING;
}

Colour symbol_key_tint(const char *name)
{
    return name ? key_colour(name) << 8 | 0xFF : 0;
}

void symbol_draw(cairo_t *cr, Symbol symbol, Direction facing, double x, double y, double size)
{
    symbol_draw_tinted(cr, symbol, facing, x, y, size, 0);
}

void symbol_draw_tinted(cairo_t *cr, Symbol symbol, Direction facing, double x, double y,
                        double size, Colour tint)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, size, size);
    cairo_rotate(cr, facing * G_PI_2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    paint_colour(cr, tint ? tint : SYMBOLS[symbol].colour);
    SYMBOLS[symbol].draw(cr);
    cairo_restore(cr);
}
