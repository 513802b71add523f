#include "ui/plan/plan.h"

#include <math.h>

#include "game/master/master.h"
#include "ui/plan/plan_picture.h"
#include "ui/plan/plan_wiring.h"
#include "ui/symbols/symbol_cache.h"

enum { MIN_MARKER = 12, STAIN_BANDS = 12 };

Area plan_known_area(const Plan *plan)
{
    KnownLevel known = plan_level(plan);
    if (plan->reveal && plan_wants_picture(plan)) {
        return (Area){{0, 0}, known.level->width, known.level->height};
    }
    const MarkSpan *spans = plan->game->levels[plan->level].spans;
    Point first = {INT_MAX, INT_MAX};
    Point end = {0, 0};
    for (int y = known.level->height - 1; y >= 0; y--) {
        int left = plan->reveal ? 0 : spans[y].first;
        int right = plan->reveal ? known.level->width : spans[y].end;
        while (left < right && !known_is_explored(&known, (Point){left, y})) {
            left++;
        }
        while (left < right && !known_is_explored(&known, (Point){right - 1, y})) {
            right--;
        }
        if (left < right) {
            first = (Point){MIN(first.x, left), y};
            end = (Point){MAX(end.x, right), MAX(end.y, y + 1)};
        }
    }
    return end.y > 0 ? (Area){first, end.x - first.x, end.y - first.y} : (Area){0};
}

double plan_fitting_cell(Area area, double width, double height, double largest)
{
    double cell = MIN(largest, MIN(width / MAX(1, area.width), height / MAX(1, area.height)));
    return cell >= 1 ? floor(cell) : cell;
}

const char *plan_level_title(const Dungeon *dungeon, int level)
{
    const char *name = dungeon_level(dungeon, level)->name;
    return dungeon_level_count(dungeon) == 1 && strcmp(name, "Level 1") == 0 ? dungeon->title
                                                                             : name;
}

// Marks a cell wherever it comes into the window, which on a wrapping level may be often.
static void mark(SymbolCache *cache, const Plan *plan, Point at, Symbol symbol, Direction facing)
{
    const Level *level = plan_level(plan).level;
    Area window = plan_window(plan, 0);
    Point offset = level_wrap(level, point_sub(at, window.at));
    double inset = (plan->cell - cache->size) / 2;
    for (int y = offset.y; y >= 0 && y < window.height; y += level->height) {
        for (int x = offset.x; x >= 0 && x < window.width; x += level->width) {
            Box cell = plan_stand_box(plan, (Point){window.at.x + x, window.at.y + y});
            symbol_cache_draw(cache, symbol, facing, cell.x + inset, cell.y + inset);
        }
    }
}

static void mark_player_notes(SymbolCache *cache, const Plan *plan, const GArray *notes)
{
    for (guint i = 0; i < notes->len; i++) {
        Place place = g_array_index(notes, PlayerNote, i).place;
        if (place.level == plan->level && level_contains(plan_level(plan).level, place.at)) {
            mark(cache, plan, place.at, SYMBOL_OWN_NOTE, NORTH);
        }
    }
}

// Over a picture they shrink with it, since dots would replace it.
static bool has_symbols(const Plan *plan)
{
    return plan->cell >= PLAN_MIN_SYMBOL_CELL || plan_has_picture(plan);
}

static void mark_traps(SymbolCache *cache, const Plan *plan)
{
    g_autoptr(GArray) cells =
        master_trap_cells(plan->game->dungeon, plan->level, plan_window(plan, 0));
    for (guint i = 0; i < cells->len; i++) {
        mark(cache, plan, g_array_index(cells, Point, i), SYMBOL_TRAP, NORTH);
    }
}

// These keep a size that can be seen, however small the cells.
static SymbolSet draw_markers(cairo_t *cr, const Plan *plan)
{
    SymbolSet wires = plan->reveal && !plan->omits_wiring ? plan_draw_wiring(cr, plan) : 0;
    g_auto(SymbolCache) cache = {cr, .size = MAX(MIN_MARKER, (int)plan->cell)};
    const GArray *notes = plan_level(plan).level->notes;
    for (guint i = 0; !plan->omits_notes && i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (plan_shows_note(plan, note)) {
            mark(&cache, plan, note->at, SYMBOL_NOTE, NORTH);
        }
    }
    if (plan->reveal && has_symbols(plan)) {
        mark_traps(&cache, plan);
    }
    if (plan->logbook) {
        mark_player_notes(&cache, plan, plan->logbook->players_notes);
        mark_player_notes(&cache, plan, plan->logbook->notes);
    }
    g_auto(SymbolCache) large = {cr, .size = MAX(MIN_MARKER * 3 / 2, (int)plan->cell)};
    Pose pose = plan->game->walker.pose;
    if (pose.place.level == plan->level && !plan->omits_walker && !plan->is_mat) {
        mark(&large, plan, pose.place.at, SYMBOL_WALKER, pose.facing);
    }
    return wires | cache.used | large.used;
}

SymbolSet plan_draw(cairo_t *cr, const Plan *plan)
{
    cairo_save(cr);
    cairo_rectangle(cr, plan->box.x, plan->box.y, plan->box.width, plan->box.height);
    cairo_clip(cr);
    SymbolSet used = 0;
    if (has_symbols(plan)) {
        used = plan_draw_symbols(cr, plan);
    } else {
        plan_draw_pixels(cr, plan);
    }
    used |= draw_markers(cr, plan);
    cairo_restore(cr);
    return used;
}

SymbolSet plan_symbols(const Plan *plan)
{
    g_autoptr(cairo_surface_t) nowhere = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 0, 0);
    g_autoptr(cairo_t) cr = cairo_create(nowhere);
    return has_symbols(plan) ? plan_draw(cr, plan) : draw_markers(cr, plan);
}

// Bands of whole pixels cost a small part of what a gradient would.
void plan_draw_paper(cairo_t *cr, Box box)
{
    paint_colour(cr, COLOUR_PARCHMENT);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_fill(cr);
    if (paint_is_plain(cr)) {
        return;
    }
    double band = ceil(MIN(box.width, box.height) / 20 / STAIN_BANDS);
    cairo_save(cr);
    cairo_set_line_width(cr, band);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    for (int i = 0; i < STAIN_BANDS; i++) {
        Box ring = box_inset(box, (i + 0.5) * band);
        paint_colour(cr, colour_faded(COLOUR_BRONZE, 0.2 * pow(1 - (double)i / STAIN_BANDS, 2)));
        cairo_rectangle(cr, ring.x, ring.y, ring.width, ring.height);
        cairo_stroke(cr);
    }
    cairo_restore(cr);
}
