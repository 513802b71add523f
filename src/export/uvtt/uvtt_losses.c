// Names what the format cannot hold. It tells of nothing that the file itself keeps secret.
#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"
#include "export/uvtt/uvtt_sheet.h"
#include "formats/common/tally.h"
#include "formats/format.h"

static void note_at(Tally *tally, const char *kind, Point at)
{
    g_autofree char *place = g_strdup_printf("%d,%d", at.x, at.y);
    tally_add_named(tally, kind, place);
}

static void check_side(const UvttSheet *sheet, Tally *tally, Point at, Direction side)
{
    const KnownLevel *known = &sheet->known;
    Point next = point_step(at, side);
    if (SIDE_TRAITS[known_side(known, at, side)].solid ||
        !floor_is_walkable(known_cell(known, next).floor)) {
        return;
    }
    if (!level_contains(known->level, next)) {
        note_at(tally, "edges that wrap become walls", at);
    } else if (!sheet_has(sheet, next)) {
        return;
    } else if (SIDE_TRAITS[known_side(known, next, direction_opposite(side))].solid) {
        note_at(tally, "one-way doors open from both sides", at);
    } else if (step_is_too_high(known->level, at, side)) {
        note_at(tally, "ledges are only painted, and can be climbed", at);
    }
}

static void check_cell(const UvttSheet *sheet, Tally *tally, Point at)
{
    static const char *const LINKS[] = {
        [LINK_STAIRS] = "stairs are only painted, and link to nothing",
        [LINK_PIT] = "pits are only painted, and link to nothing",
        [LINK_TELEPORTER] = "teleporters are only painted, and link to nothing"};
    FloorKind floor = known_cell(&sheet->known, at).floor;
    if (floor_can_link(floor)) {
        note_at(tally, LINKS[FLOOR_TRAITS[floor].link], at);
    }
    if (known_has_crate(&sheet->known, at)) {
        note_at(tally, "crates are only painted", at);
    }
    if (known_figure(&sheet->known, at) >= 0) {
        note_at(tally, "figures are left out", at);
    }
    int count = 0;
    const Trigger *trigger =
        triggers_at(sheet->known.dungeon, (Place){sheet->known.level_index, at}, &count);
    for (; count > 0; count--, trigger++) {
        if (known_shows_trigger(&sheet->known, trigger)) {
            note_at(tally, "keys, levers, buttons and plates work nothing", at);
        }
    }
    for (Direction side = NORTH; side <= WEST && floor_is_walkable(floor); side++) {
        check_side(sheet, tally, at, side);
    }
}

// A reader walks wherever there is room between the lines, which near a slanting wall may not be
// where the grid's rules lead. The only way to know is to read the lines back.
static void compare_steps(const UvttSheet *sheet, Tally *tally, const char *text)
{
    g_autoptr(Dungeon) copy =
        format_read("", text, strlen(text), (LoadOptions){.format = "uvtt"}, NULL);
    if (!copy) {
        tally_add(tally, "the walls are too intricate for dungeonwalk to read back");
    }
    for (size_t i = 0; copy && i < sheet_cell_count(sheet); i++) {
        Point at = sheet_cell(sheet, i);
        Point moved = point_sub(at, sheet->area.at);
        for (Direction side = NORTH; side <= WEST && sheet_has_floor(sheet, at); side++) {
            Point next = point_step(at, side);
            Direction back = direction_opposite(side);
            bool is_clear = sheet_has_floor(sheet, next) &&
                            (!SIDE_TRAITS[known_side(&sheet->known, at, side)].solid ||
                             !SIDE_TRAITS[known_side(&sheet->known, next, back)].solid);
            if (is_clear != step_is_clear(dungeon_level(copy, 0), moved, side)) {
                note_at(tally, "steps beside slanting or curved walls read back differently", at);
            }
        }
    }
}

void uvtt_list_losses(const UvttSheet *sheet, const char *text, Dungeon *notes)
{
    Tally tally = {0};
    for (size_t i = 0; i < sheet_cell_count(sheet); i++) {
        if (sheet_has(sheet, sheet_cell(sheet, i))) {
            check_cell(sheet, &tally, sheet_cell(sheet, i));
        }
    }
    for (guint i = 0; i < sheet->portals->len; i++) {
        SideKind kind = g_array_index(sheet->portals, Portal, i).kind;
        if (kind != SIDE_DOOR && kind != SIDE_WINDOW) {
            tally_add_named(&tally, "these become plain doors or windows", SIDE_TRAITS[kind].name);
        }
    }
    if (sheet->known.level->stretches->len > 0 || sheet->known.level->cell_zones) {
        compare_steps(sheet, &tally, text);
    }
    tally_report(&tally, notes);
}
