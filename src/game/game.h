// The state of a walk, and the rules that change it. Integers only, so a recording replays exactly.
// Borrows the dungeon; owns a byte of marks for each cell, and the undo history.
#pragma once

#include "dungeon/dungeon.h"
#include "game/command.h"

// What has happened to a cell; zero is nothing. Saved walks store these bits.
// Bits 0 to 3 are its sides: a door opened, or an illusory or invisible wall found out.
typedef uint8_t Marks;
enum {
    MARK_SIDES = 15,
    MARK_DOOR = 16, // the door that fills it is open
    MARK_EXPLORED = 32,
    MARK_CRATE = 64,    // it differs from the start: a crate has come, or gone
    MARK_TRODDEN = 128, // the walker has been on it, and so has read its notes or taken its link
};

static inline Marks mark_of_side(Direction side)
{
    return (Marks)(1U << side);
}

typedef struct Walker {
    Pose pose;
    int moves; // changes of cell
    int pushes;
    int secrets; // secret doors found
    bool exited;
    bool crates_placed; // the latest push left every crate of its level on a goal
    bool skipped;       // began or jumped partway through a dungeon, and so can set no best result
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
    Pose origin; // where a restart leads
    Walker walker;
    int blocked; // steps refused; undo does not take them back
    LevelState *levels;
    int *marked_levels; // in a joined dungeon, those with marks: all that a restart must visit
    int marked_level_count;
    struct History *history;

    // Counts changes to doors and crates. Change n happened at recent[n % GAME_RECENT_CHANGES].
    uint64_t change_count;
    Place recent[GAME_RECENT_CHANGES];
    uint64_t revision; // counts changes of any kind
} Game;

// The start must be walkable.
Game *game_new(const Dungeon *dungeon, Pose start);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

Events game_apply(Game *game, Command command);

// Whether a step would leave the cell, were it taken now.
bool game_can_step(const Game *game, Direction direction);

// Whether the walker has stood anywhere in an area of a level.
bool game_has_entered(const Game *game, int level, Area area);

// The nearest cell that has room for the walker, and gives away no secret door.
Place game_nearest_room(const Game *game, Place wanted);

// Whether a level has crates and goals, and as many of them together as can be.
bool game_has_placed_crates(const Game *game, int level);

// Whether the next undo, or redo, would take back or repeat a mere turn.
bool game_undo_is_turn(const Game *game);
bool game_redo_is_turn(const Game *game);

// For resuming a walk: set the marks of any cells, then the walker, who must stand on walkable
// floor. The walker looks around, and the undo history starts again.
void game_restore_marks(Game *game, Place place, Marks marks);
void game_restore_walker(Game *game, Walker walker);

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

static inline bool game_has_crate(const Game *game, Place place)
{
    return dungeon_cell(game->dungeon, place).crate != !!(game_marks(game, place) & MARK_CRATE);
}
