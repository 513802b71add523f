// The state of a walk. Integers only, so a recording replays exactly.
#pragma once

#include "dungeon/mechanisms/state.h"
#include "game/marks.h"
#include "game/rulings.h"

typedef struct Walker {
    Pose pose;
    int moves; // changes of cell
    int pushes;
    int secrets; // secret doors found
    bool exited;
    bool crates_placed; // the latest push left every crate of its level on a goal
    bool skipped;       // began or jumped partway, or forced a door, and so can set no best result
} Walker;

// Columns, or rows, first to end - 1 hold all the marks, so nothing need scan a vast level.
typedef struct MarkSpan {
    uint16_t first;
    uint16_t end;
} MarkSpan;

typedef struct LevelState {
    Marks *marks;    // row by row
    MarkSpan *spans; // one a row
    MarkSpan rows;   // that may have marks
    int explored;    // cells
    int placed;      // crates on goals
} LevelState;

enum { GAME_RECENT_CHANGES = 16 };

// Read freely; change only through the functions of this module.
typedef struct Game {
    const Dungeon *dungeon;
    bool is_collection;
    bool is_dry_run; // see game_begin_dry_run
    bool unlocked;   // see COMMAND_UNLOCK
    bool has_master; // see master_begin
    Pose origin;     // where a restart leads
    Walker walker;
    int blocked; // steps refused; undo does not take them back
    LevelState *levels;
    int *marked_levels; // in a joined dungeon, those with marks: all that a restart must visit
    int marked_level_count;
    StateWord *mechanisms;
    StateWord *next_mechanisms; // a copy to work on; see game/wiring.h
    Rulings rulings;            // kept, and saved, with or without a game master
    struct History *history;

    // Counts changes to doors, crates, mechanisms and shown tokens. Change n happened at recent[n %
    // GAME_RECENT_CHANGES].
    uint64_t change_count;
    Place recent[GAME_RECENT_CHANGES];
    uint64_t revision; // counts changes of any kind
} Game;

// Whether the walker has stood anywhere in an area of a level.
bool game_has_entered(const Game *game, int level, Area area);

// Whether a level has crates and goals, and as many of them together as can be.
bool game_has_placed_crates(const Game *game, int level);

static inline const Level *game_level(const Game *game)
{
    return dungeon_level(game->dungeon, game->walker.pose.place.level);
}

static inline bool game_is_solved(const Game *game)
{
    return game->walker.exited || game->walker.crates_placed;
}

// The place must be inside its level.
static inline Marks game_marks(const Game *game, Place place)
{
    const Level *level = dungeon_level(game->dungeon, place.level);
    return game->levels[place.level].marks[level_index(level, place.at)];
}

static inline SideKind game_side(const Game *game, Place place, Direction direction)
{
    return cell_side(dungeon_cell(game->dungeon, place), direction);
}

static inline bool game_gate_is_open(const Game *game, const Gate *gate)
{
    return state_is_open(&game->dungeon->mechanisms, game->mechanisms, gate);
}

static inline bool game_trigger_is_on(const Game *game, const Trigger *trigger)
{
    return state_get(game->mechanisms, bit_of_trigger(trigger->index));
}

// True for NO_KEY.
static inline bool game_has_key(const Game *game, int key)
{
    return state_has_key(&game->dungeon->mechanisms, game->mechanisms, key);
}

// Whether the walker could open a shut door that has this gate, which may be NULL.
static inline bool game_can_open(const Game *game, const Gate *gate)
{
    return !gate || game->unlocked || rulings_say(&game->rulings, RULING_UNLOCKED, gate->spot) ||
           state_can_open(&game->dungeon->mechanisms, game->mechanisms, gate);
}

static inline bool game_has_crate(const Game *game, Place place)
{
    return dungeon_cell(game->dungeon, place).crate != !!(game_marks(game, place) & MARK_CRATE);
}
