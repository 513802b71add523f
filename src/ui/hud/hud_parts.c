#include "ui/hud/hud_parts.h"

#include <math.h>

#include "game/master/master.h"
#include "ui/plan/plan.h"
#include "ui/widgets/label.h"

#define COMPASS_SWEEP (G_PI * 1.1)

enum { COMPASS_TICKS = 24 };

static cairo_t *paint_centred(Panel *panel, const HudLayout *layout, Box size, double y)
{
    size.x = (layout->view->width - size.width) / 2;
    size.y = y;
    return panel_paint(panel, size);
}

static void describe_progress(const Game *game, char *text, size_t size)
{
    const Walker *walker = &game->walker;
    LevelCounts counts = game_level(game)->counts;
    int wanted = MIN(counts.crates, counts.goals);
    int length =
        g_snprintf(text, size, "%d %s", walker->moves, walker->moves == 1 ? "move" : "moves");
    if (wanted > 0) {
        g_snprintf(text + length, size - (size_t)length, " · %d %s\n%d of %d %s placed",
                   walker->pushes, walker->pushes == 1 ? "push" : "pushes",
                   game->levels[walker->pose.place.level].placed, wanted,
                   wanted == 1 ? "crate" : "crates");
    }
}

void hud_paint_status(Panel *panel, const HudLayout *layout)
{
    const Game *game = layout->view->game;
    char text[128];
    describe_progress(game, text, sizeof text);
    uint64_t hash = hash_number(layout->hash, (uint64_t)game->walker.pose.place.level);
    if (!panel_is_stale(panel, hash_text(hash, text))) {
        return;
    }
    double scale = layout->scale;
    double pad = layout->gap;
    double width = layout->corner_width - 3 * pad;
    bool is_narrow = width < 180 * scale;
    g_auto(Label) name = label_make(
        plan_level_title(game->dungeon, game->walker.pose.place.level),
        (TextStyle){FACE_TITLE, (is_narrow ? 13 : 17) * scale, COLOUR_GOLD, width, .max_lines = 2});
    g_auto(Label) progress =
        label_make(text, (TextStyle){FACE_BODY, 13 * scale, COLOUR_TEXT, .width = width});
    Box frame = {0, 0, MAX(name.width, progress.width) + 3 * pad,
                 ceil(name.height + progress.height + 2.3 * pad)};
    g_autoptr(cairo_t) cr =
        panel_paint(panel, (Box){layout->area.x, layout->area.y, frame.width, frame.height});
    paint_frame(cr, frame, scale);
    label_draw(cr, &name, 1.5 * pad, pad);
    label_draw(cr, &progress, 1.5 * pad, 1.3 * pad + name.height);
}

static void paint_compass_tick(cairo_t *cr, int tick, double x, double y, double scale, double fade)
{
    const int per_quarter = COMPASS_TICKS / DIRECTION_COUNT;
    if (tick % per_quarter == 0) {
        Colour colour = colour_faded(tick == 0 ? COLOUR_DANGER : COLOUR_TEXT, fade);
        label_put_middle(cr, direction_letter((Direction)(tick / per_quarter)),
                         (TextStyle){FACE_TITLE, 17 * scale, colour, .align = ALIGN_CENTRE}, x, y);
    } else {
        double half = (tick % (per_quarter / 2) == 0 ? 6 : 3) * scale;
        paint_box(cr, (Box){x - 0.75 * scale, y - half, 1.5 * scale, 2 * half}, 0,
                  colour_faded(COLOUR_DIM, fade));
    }
}

// A horizontal strip that scrolls under a fixed pointer.
void hud_paint_compass(Panel *panel, const HudLayout *layout)
{
    double scale = layout->scale;
    double room = layout->area.width - 2 * (layout->corner_width + layout->gap);
    Box frame = {0, 0, 2 * floor(MIN(280 * scale, room) / 2), round(36 * scale)};
    double pixels_per_radian = frame.width / COMPASS_SWEEP;
    long half_pixels = lround(remainder(layout->view->heading, 2 * G_PI) * pixels_per_radian * 2);
    if (!panel_is_stale(panel, hash_number(layout->hash, (uint64_t)half_pixels))) {
        return;
    }
    g_autoptr(cairo_t) cr = paint_centred(
        panel, layout, (Box){0, 0, frame.width, frame.height + 5 * scale}, layout->area.y);
    paint_frame(cr, frame, scale);
    double heading = (double)half_pixels / 2 / pixels_per_radian;
    for (int tick = 0; tick < COMPASS_TICKS; tick++) {
        double x =
            remainder(tick * 2 * G_PI / COMPASS_TICKS - heading, 2 * G_PI) * pixels_per_radian;
        double fade = 1 - pow(x / (frame.width / 2 - 8 * scale), 4);
        if (fade > 0) {
            paint_compass_tick(cr, tick, frame.width / 2 + x, frame.height / 2, scale, fade);
        }
    }
    cairo_move_to(cr, frame.width / 2, frame.height - 7 * scale);
    cairo_rel_line_to(cr, 6 * scale, 10 * scale);
    cairo_rel_line_to(cr, -12 * scale, 0);
    paint_colour(cr, COLOUR_GOLD);
    cairo_fill(cr);
}

void hud_paint_minimap(Panel *panel, const HudLayout *layout)
{
    const HudView *view = layout->view;
    uint64_t hash = hash_number(layout->hash, view->game->revision);
    if (!panel_is_stale(panel, hash_number(hash, view->logbook ? view->logbook->revision : 0))) {
        return;
    }
    double scale = layout->scale;
    double side = round(MIN(184 * scale, MIN(layout->corner_width, layout->area.height * 0.3)));
    Box frame = {0, 0, side, side};
    g_autoptr(cairo_t) cr = panel_paint(
        panel, (Box){layout->area.x + layout->area.width - side, layout->area.y, side, side});
    Place place = view->game->walker.pose.place;
    if (dungeon_cell(view->game->dungeon, place).dark) {
        paint_frame(cr, frame, scale);
        label_put_middle(
            cr, "Too dark to map",
            (TextStyle){FACE_BODY, 13 * scale, COLOUR_DIM, side * 0.8, .align = ALIGN_CENTRE},
            side / 2, side / 2);
        return;
    }
    Plan plan = {view->game,
                 view->logbook,
                 place.level,
                 layout->reveal,
                 .repeats = true,
                 .omits_wiring = true,
                 .omits_notes = master_is_present(view->game),
                 .box = box_inset(frame, ceil(2 * scale)),
                 .cell = MAX(PLAN_MIN_SYMBOL_CELL + 2, round(side / 11.5))};
    plan.origin_x = floor((side - plan.cell) / 2) - place.at.x * plan.cell;
    plan.origin_y = floor((side - plan.cell) / 2) - place.at.y * plan.cell;
    plan_draw_paper(cr, plan.box);
    plan_draw(cr, &plan);
    // A vignette, because plain paper would be too bright against the dim view.
    cairo_pattern_t *shadow = cairo_pattern_create_radial(side / 2, side / 2, side * 0.1, side / 2,
                                                          side / 2, side * 0.72);
    cairo_pattern_add_color_stop_rgba(shadow, 0, 0.3, 0.17, 0.03, 0.08);
    cairo_pattern_add_color_stop_rgba(shadow, 1, 0.12, 0.06, 0.01, 0.68);
    cairo_set_source(cr, shadow);
    cairo_rectangle(cr, plan.box.x, plan.box.y, plan.box.width, plan.box.height);
    cairo_fill(cr);
    cairo_pattern_destroy(shadow);
    paint_border(cr, frame, scale);
}

void hud_paint_playback(Panel *panel, const HudLayout *layout)
{
    HudPlayback playback = layout->view->playback;
    char text[96];
    g_snprintf(text, sizeof text, "%s · %zu of %zu · speed ×%.3g",
               playback.paused      ? "Paused"
               : playback.is_travel ? "Travelling"
                                    : "Playing",
               playback.played, playback.length, playback.speed);
    if (!panel_is_stale(panel, hash_text(layout->hash, text))) {
        return;
    }
    double scale = layout->scale;
    double pad = layout->gap;
    const Hint keys[] = {{playback.paused ? "Play" : "Pause", 1, {ACTION_PAUSE}},
                         {"Step", 1, {ACTION_SINGLE_STEP}},
                         {"Speed", 2, {ACTION_SLOWER, ACTION_FASTER}}};
    double width = round(MIN(460 * scale, layout->area.width));
    Hints hints = {keys, G_N_ELEMENTS(keys), layout->view->prompts, 13 * scale, width - 3 * pad};
    Box track = {1.5 * pad, round(pad + 21 * scale), hints.width, ceil(5 * scale)};
    double keys_y = track.y + track.height + 7 * scale;
    Box frame = {0, 0, width, ceil(keys_y + hints_measure(&hints).height + pad)};
    g_autoptr(cairo_t) cr = paint_centred(panel, layout, frame, 0);
    paint_frame(cr, frame, scale);
    label_put(cr, text, (TextStyle){FACE_BODY, 13 * scale, COLOUR_TEXT, .align = ALIGN_CENTRE},
              width / 2, pad);
    paint_box(cr, track, 0, colour_faded(COLOUR_BRONZE, 0.45));
    track.width *= (double)playback.played / (double)playback.length;
    paint_box(cr, track, 0, playback.paused ? COLOUR_DIM : COLOUR_GOLD);
    hints_draw(cr, &hints, width / 2, keys_y);
}

void hud_paint_hints(Panel *panel, const HudLayout *layout, const Hint *hints, int count,
                     double text_size)
{
    if (!panel_is_stale(panel, hash_text(layout->hash, hints[0].text))) {
        return;
    }
    double pad = round(0.7 * layout->gap);
    Hints rows = {hints, count, layout->view->prompts, text_size * layout->scale,
                  layout->area.width - 4 * pad};
    Box plate = hints_measure(&rows);
    plate = (Box){0, 0, ceil(plate.width + 4 * pad), ceil(plate.height + 2 * pad)};
    g_autoptr(cairo_t) cr = paint_centred(panel, layout, plate, 0);
    if (plate.height > 2 * pad) {
        paint_box(cr, plate, pad, colour_faded(COLOUR_NIGHT, 0.72));
        hints_draw(cr, &rows, plate.width / 2, pad);
    }
}

void hud_paint_toast(Panel *panel, const HudLayout *layout, const char *text, double room)
{
    if (!panel_is_stale(panel, hash_text(hash_number(layout->hash, (uint64_t)room), text))) {
        return;
    }
    double pad = layout->gap;
    double width = MIN(640 * layout->scale, room) - 4 * pad;
    g_auto(Label) label = label_make(text, (TextStyle){FACE_BODY, 17 * layout->scale, COLOUR_TEXT,
                                                       width, 4, .align = ALIGN_CENTRE});
    Box plate = {0, 0, label.width + 4 * pad, label.height + 2 * pad};
    g_autoptr(cairo_t) cr = paint_centred(panel, layout, plate, 0);
    paint_box(cr, plate, pad / 2, colour_faded(COLOUR_NIGHT, 0.92));
    label_draw(cr, &label, plate.width / 2, 0.8 * pad);
    paint_rule(cr, pad, plate.height - pad / 2 - 1, plate.width - 2 * pad, layout->scale * 0.8,
               COLOUR_GOLD);
}

void hud_paint_error(Panel *panel, const HudLayout *layout)
{
    if (!panel_is_stale(panel, hash_text(layout->hash, layout->view->error))) {
        return;
    }
    double pad = layout->gap;
    double width = MIN(760 * layout->scale, layout->area.width) - 3 * pad;
    g_auto(Label) label =
        label_make(layout->view->error,
                   (TextStyle){FACE_PLAIN, 14 * layout->scale, COLOUR_TEXT, width, .max_lines = 5});
    Box plate = {0, 0, label.width + 3 * pad, label.height + 2 * pad};
    g_autoptr(cairo_t) cr = paint_centred(panel, layout, plate, 0);
    paint_box(cr, plate, pad / 2, 0x4A120CF2U);
    paint_outline(cr, plate, pad / 2, ceil(1.5 * layout->scale), COLOUR_DANGER);
    label_draw(cr, &label, 1.5 * pad, pad);
}
