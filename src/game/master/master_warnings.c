// Finds the traps and secrets within a few steps of the party.
#include "game/master/master.h"

#include "dungeon/mechanisms/lookup.h"
#include "game/known_level.h"

enum { TRAP_STEPS = 2, SECRET_STEPS = 1, MAX_NEAR_CELLS = 2 * TRAP_STEPS * (TRAP_STEPS + 1) + 1 };

// No format has a flag for traps, so the note's words decide.
static void *compile_trap_words(void *unused)
{
    (void)unused;
    static const char PATTERN[] =
        // "No monsters, traps or treasure"
        "\\b(no|not|without)\\b[\\w ,]*\\btrap\\w*(*SKIP)(*FAIL)|"
        "\\btrap(s|ped)?\\b(?! door)|^pit$|"
        "\\bto disable\\b|\\bdisable (device )?DC\\b|" // donjon's "Falling Block: DC 15 to disable"
        // Watabou's "A lamp, puts a person to sleep when lit"
        ", [\\w ]*\\b(mimic|ages|sleep|forget|smaller|wails|curses|poisons|explodes|bursts|"
        "attacks|summons|teleports|drives)\\b[\\w ]* when\\b";
    return g_regex_new(PATTERN, G_REGEX_CASELESS, 0, NULL);
}

static const GRegex *trap_words(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, compile_trap_words, NULL);
}

const char *master_note_trap_line(const Note *note)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (!g_regex_match(trap_words(), note->text, 0, &match) ||
        !g_match_info_fetch_pos(match, 0, &start, NULL)) {
        return NULL;
    }
    while (start > 0 && note->text[start - 1] != '\n') {
        start--;
    }
    return note->text + start;
}

bool master_note_is_trap(const Note *note)
{
    return master_note_trap_line(note) != NULL;
}

static bool has_hidden_mechanism(const Dungeon *dungeon, Place place)
{
    const Trigger *plate = trigger_in_cell(dungeon, place, TRIGGER_PLATE);
    return FLOOR_TRAITS[dungeon_cell(dungeon, place).floor].hidden || (plate && plate->hidden);
}

bool master_cell_has_trap(const Dungeon *dungeon, Place place)
{
    const GArray *notes = dungeon_level(dungeon, place.level)->notes;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (point_equal(note->at, place.at) && master_note_is_trap(note)) {
            return true;
        }
    }
    return has_hidden_mechanism(dungeon, place);
}

GArray *master_trap_cells(const Dungeon *dungeon, int level, Area area)
{
    const Level *grid = dungeon_level(dungeon, level);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Point));
    for (guint i = 0; i < grid->notes->len; i++) {
        const Note *note = &g_array_index(grid->notes, Note, i);
        Point offset = level_wrap(grid, point_sub(note->at, area.at));
        if (area_contains((Area){{0, 0}, area.width, area.height}, offset) &&
            master_note_is_trap(note)) {
            g_array_append_val(cells, note->at);
        }
    }
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            Point at = level_wrap(grid, (Point){area.at.x + x, area.at.y + y});
            if (!cell_is_bare(level_cell(grid, at)) &&
                has_hidden_mechanism(dungeon, (Place){level, at})) {
                g_array_append_val(cells, at);
            }
        }
    }
    return cells;
}

typedef struct Warnings {
    MasterWarning *of;
    int count;
} Warnings;

static void warn(Warnings *warnings, MasterWarningKind kind, Spot spot)
{
    for (int i = 0; i < warnings->count; i++) {
        if (warnings->of[i].kind == kind && spot_compare(warnings->of[i].spot, spot) == 0) {
            return;
        }
    }
    if (warnings->count < MASTER_MAX_WARNINGS) {
        warnings->of[warnings->count++] = (MasterWarning){kind, spot};
    }
}

static bool is_untrodden(const Game *game, Place place)
{
    return !(game_marks(game, place) & MARK_TRODDEN);
}

// A room's trap may lie anywhere in it, so that warning lasts while the party is inside.
static void warn_of_traps(Warnings *warnings, const Game *game, Place place)
{
    if (has_hidden_mechanism(game->dungeon, place) && is_untrodden(game, place)) {
        warn(warnings, WARNING_TRAP, spot_of_cell(place));
    }
    const GArray *notes = game_level(game)->notes;
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        Place marked = {place.level, note->at};
        if (area_contains(note->area, place.at) && is_untrodden(game, marked) &&
            master_note_is_trap(note)) {
            warn(warnings, WARNING_TRAP, spot_of_cell(marked));
        }
    }
}

static void warn_of_secrets(Warnings *warnings, const Game *game, Place place)
{
    KnownLevel known = known_level(game, place.level, false);
    for (Direction way = NORTH; way <= WEST; way++) {
        Place next = dungeon_neighbour(game->dungeon, place, way);
        Cell beyond = dungeon_cell(game->dungeon, next);
        SideKind side = game_side(game, place, way);
        if (beyond.floor == FLOOR_ROCK) {
            continue;
        }
        if (!SIDE_TRAITS[side].solid && known_cell(&known, next.at).floor == FLOOR_ROCK) {
            warn(warnings, WARNING_SECRET, spot_of_cell(next));
        } else if (SIDE_TRAITS[side].hidden &&
                   known_side(&known, place.at, way) == SIDE_TRAITS[side].disguise) {
            Spot edge;
            spot_of_same_door(game->dungeon, spot_of_side(place, way), 0, &edge);
            warn(warnings, WARNING_SECRET, edge);
        }
    }
}

int master_warnings(const Game *game, MasterWarning warnings[MASTER_MAX_WARNINGS])
{
    Warnings found = {.of = warnings};
    Place near[MAX_NEAR_CELLS] = {game->walker.pose.place};
    int steps[MAX_NEAR_CELLS] = {0};
    KnownLevel known = known_level(game, near[0].level, false);
    for (int i = 0, count = 1; i < count; i++) {
        warn_of_traps(&found, game, near[i]);
        if (steps[i] <= SECRET_STEPS) {
            warn_of_secrets(&found, game, near[i]);
        }
        for (int turns = 0; steps[i] < TRAP_STEPS && turns < DIRECTION_COUNT; turns++) {
            Direction way = direction_turn(game->walker.pose.facing, turns);
            Place next = dungeon_neighbour(game->dungeon, near[i], way);
            bool is_new = step_can_cross(known.level, near[i].at, way) &&
                          known_side(&known, near[i].at, way) != SIDE_WALL &&
                          known_cell(&known, next.at).floor != FLOOR_ROCK;
            for (int j = 0; j < count; j++) {
                is_new &= !place_equal(near[j], next);
            }
            if (is_new) {
                near[count] = next;
                steps[count++] = steps[i] + 1;
            }
        }
    }
    return found.count;
}
