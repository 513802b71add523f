#include "ui/plan/plan_wiring.h"

#include <math.h>

#include "ui/plan/plan_cells.h"
#include "ui/plan/plan_tags.h"
#include "ui/symbols/symbol_mechanisms.h"

#define TRIGGER_HALVES 0.5  // a symbol on a wall is this far toward it
#define BOW 0.36            // at most, of a wire's length
#define LEAST_BOW_CELLS 1.8 // so that short wires stand clear of a corridor's walls
#define LARGEST_BOW_CELLS 6

static PlanPoint trigger_point(const Plan *plan, const Trigger *trigger)
{
    return plan_spot_point(plan, trigger->spot, TRIGGER_HALVES);
}

static PlanPoint gate_point(const Plan *plan, Spot spot)
{
    return plan_spot_point(plan, spot, 1);
}

static PlanPoint toward(PlanPoint from, PlanPoint to, double distance)
{
    double angle = atan2(to.y - from.y, to.x - from.x);
    return (PlanPoint){from.x + distance * cos(angle), from.y + distance * sin(angle)};
}

static bool may_be_in_view(const Plan *plan, PlanPoint a, PlanPoint b)
{
    Box box = box_inset(plan->box, -LARGEST_BOW_CELLS * plan->cell);
    return MAX(a.x, b.x) >= box.x && MIN(a.x, b.x) <= box.x + box.width && MAX(a.y, b.y) >= box.y &&
           MIN(a.y, b.y) <= box.y + box.height;
}

// A quadratic curve between the middles of two symbols.
typedef struct Curve {
    PlanPoint from;
    PlanPoint bend;
    PlanPoint to;
    WireAction action;
} Curve;

// A wire that runs over a symbol looks as if it were joined to it.
static int symbols_crossed(const Plan *plan, Curve curve)
{
    enum { SAMPLES = 32 };
    int count = 0;
    for (int i = 1; i < SAMPLES; i++) {
        double t = (double)i / SAMPLES;
        PlanPoint point = vec2d_lerp(vec2d_lerp(curve.from, curve.bend, t),
                                     vec2d_lerp(curve.bend, curve.to, t), t);
        count +=
            plan_cell_is_busy(plan, (Point){(int)floor((point.x - plan->origin_x) / plan->cell),
                                            (int)floor((point.y - plan->origin_y) / plan->cell)});
    }
    return count;
}

// A wire is bowed, so that it is not taken for a wall, on the side where it crosses least.
static Curve route(const Plan *plan, PlanPoint from, PlanPoint to, WireAction action)
{
    static const double BOWS[] = {0.5, -0.5, 1, -1};
    double angle = atan2(to.y - from.y, to.x - from.x);
    double most = CLAMP(BOW * hypot(to.x - from.x, to.y - from.y), LEAST_BOW_CELLS * plan->cell,
                        LARGEST_BOW_CELLS * plan->cell);
    most *= 1 - 0.1 * action; // parts two wires with the same ends
    PlanPoint middle = vec2d_lerp(from, to, 0.5);
    Curve best = {0};
    int least = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(BOWS); i++) {
        double bow = BOWS[i] * most;
        Curve curve = {
            from, {middle.x + bow * sin(angle), middle.y - bow * cos(angle)}, to, action};
        int crossed = symbols_crossed(plan, curve);
        if (crossed < least) {
            least = crossed;
            best = curve;
        }
    }
    return best;
}

// Stops short of both symbols.
static void trace(cairo_t *cr, const Plan *plan, Curve curve)
{
    double length = hypot(curve.to.x - curve.from.x, curve.to.y - curve.from.y);
    double clearance = MIN(0.4 * plan->cell, length / 4);
    PlanPoint start = toward(curve.from, curve.bend, 0.6 * clearance);
    PlanPoint end = toward(curve.to, curve.bend, clearance);
    PlanPoint first = vec2d_lerp(start, curve.bend, 2 / 3.0);
    PlanPoint second = vec2d_lerp(end, curve.bend, 2 / 3.0);
    cairo_move_to(cr, start.x, start.y);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
}

static int route_all(const Plan *plan, Curve curves[PLAN_MAX_WIRES])
{
    const Mechanisms *mechanisms = &plan->game->dungeon->mechanisms;
    int count = 0;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        PlanPoint from = trigger_point(plan, trigger);
        guint wires = trigger->spot.place.level == plan->level ? trigger->wires->len : 0;
        for (guint w = 0; w < wires && count < PLAN_MAX_WIRES; w++) {
            const Wire *wire = wire_get(trigger->wires, w);
            PlanPoint to = gate_point(plan, wire->target);
            if (wire->target.place.level == plan->level && may_be_in_view(plan, from, to)) {
                curves[count++] = route(plan, from, to, wire->action);
            }
        }
    }
    return count;
}

// A margin of paper goes under all the wires first, to set them off from hatching. Adds a box
// round each wire's head to `heads`.
static SymbolSet draw_wires(cairo_t *cr, const Plan *plan, GArray *heads)
{
    Curve curves[PLAN_MAX_WIRES];
    int count = route_all(plan, curves);
    double pen = CLAMP(plan->cell / 18, 1.5, 5);
    paint_colour(cr, colour_faded(COLOUR_PAPER, 0.75));
    cairo_set_line_width(cr, 2.2 * pen);
    for (int i = 0; i < count && plan->cell >= PLAN_MIN_HATCHED_CELL; i++) {
        trace(cr, plan, curves[i]);
        cairo_stroke(cr);
    }
    SymbolSet used = 0;
    for (const Curve *curve = curves; curve < curves + count; curve++) {
        Symbol symbol = symbol_of_wire(curve->action);
        trace(cr, plan, *curve);
        paint_colour(cr, SYMBOLS[symbol].colour);
        symbol_stroke_wire(cr, curve->action, pen,
                           atan2(curve->to.y - curve->bend.y, curve->to.x - curve->bend.x));
        used |= (SymbolSet)1 << symbol;
        PlanPoint head = toward(curve->to, curve->bend, 0.6 * plan->cell);
        Box box = box_inset((Box){head.x, head.y, 0, 0}, -3 * pen);
        g_array_append_val(heads, box);
    }
    return used;
}

// One tag names the first wire that has its other end on another level, and counts the rest.
static void tag_far_ends(PlanTags *tags, PlanPoint point, const GArray *wires, bool are_inputs)
{
    const Dungeon *dungeon = tags->plan->game->dungeon;
    g_autoptr(GString) text = g_string_new(NULL);
    Colour colour = 0;
    int count = 0;
    for (guint i = 0; i < wires->len; i++) {
        const Wire *wire = wire_get(wires, i);
        Spot end =
            are_inputs ? trigger_get(&dungeon->mechanisms, wire->trigger)->spot : wire->target;
        if (end.place.level != tags->plan->level && count++ == 0) {
            colour = SYMBOLS[symbol_of_wire(wire->action)].colour;
            g_string_printf(text, "%s %d,%d %s",
                            are_inputs ? "from" : WIRE_ACTION_NAMES[wire->action], end.place.at.x,
                            end.place.at.y, dungeon_level(dungeon, end.place.level)->name);
        }
    }
    if (count > 1) {
        g_string_append_printf(text, " +%d", count - 1);
    }
    if (count > 0) {
        plan_tags_add(tags, point, text->str, colour);
    }
}

static void tag(PlanTags *tags, PlanPoint point, const char *key, const GArray *wires, bool is_gate)
{
    if (key) {
        plan_tags_add(tags, point, key, symbol_key_tint(key));
    }
    if (plan_tags_want(tags, point)) {
        tag_far_ends(tags, point, wires, is_gate);
    }
}

SymbolSet plan_draw_wiring(cairo_t *cr, const Plan *plan)
{
    const Mechanisms *mechanisms = &plan->game->dungeon->mechanisms;
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Box));
    SymbolSet used = draw_wires(cr, plan, taken);
    PlanTags tags = {cr, plan, .taken = taken};
    plan_tags_avoid_notes(&tags);
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        const Trigger *trigger = trigger_get(mechanisms, i);
        bool is_taken = trigger->kind == TRIGGER_KEY && game_trigger_is_on(plan->game, trigger);
        if (trigger->spot.place.level == plan->level && !is_taken) {
            tag(&tags, trigger_point(plan, trigger), trigger->key_name, trigger->wires, false);
        }
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        const Gate *gate = gate_get(mechanisms, i);
        if (gate->spot.place.level == plan->level) {
            tag(&tags, gate_point(plan, gate->spot), gate->key_name, gate->inputs, true);
        }
    }
    return used;
}
