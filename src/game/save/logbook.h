// What a walk keeps besides the game: the player's own notes, the clock and the best results.
// Borrows nothing, so it may outlive the game and the dungeon that it was made for.
#pragma once

#include "game/save/fingerprint.h"
#include "game/save/mark_table.h"
#include "game/save/mechanism_log.h"

typedef struct PlayerNote {
    Place place;
    char *text; // one printable line, never empty
} PlayerNote;

// Totals for one level of a collection, or otherwise for the whole dungeon.
typedef struct Result {
    int moves;
    int pushes;
    int64_t time_ms;
    int explored_cells;
    int floor_cells;
    int secrets_found;
    int secrets;
} Result;

typedef struct Best {
    bool exists;
    Result result;
} Best;

// Identifies a level across edits to the map, and holds its best result in a collection.
typedef struct LevelRecord {
    char *name;
    uint64_t puzzle;           // a hash of its floor, crates and goals; 0 if it has no crates
    uint64_t version_1_puzzle; // the same as version 1 saves hashed it; not saved
    Fingerprint *fingerprint;  // NULL if the save did not store one
    Best best;
    bool lost; // the map no longer has it
} LevelRecord;

// Read freely; change only through the functions below.
typedef struct Logbook {
    GArray *notes;         // PlayerNote, each inside the dungeon, in order of level, row and column
    GArray *shelved;       // PlayerNote that the map has no cell for at present
    GArray *players_notes; // PlayerNote of the ordinary walk, to read under --reveal; not saved
    MarkTable *marks;   // those that the map has no cell or door for at present; in a snapshot, all
    GArray *mechanisms; // MechanismRecord, likewise
    Rulings rulings;    // likewise
    char *title;        // the map's own, or NULL
    GArray *levels;     // LevelRecord: the dungeon's levels, then any that it has lost
    Best whole;         // of a dungeon that is not a collection
    int64_t played_ms;  // since the walk, or the puzzle, was last started
    uint64_t revision;  // counts changes to notes and results; the clock is not one
    bool is_collection;
    bool is_read_as_1_0; // its places are on the grid that release 1.0.0 made of the map
} Logbook;

Logbook *logbook_new(const Game *game);
void logbook_free(Logbook *logbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Logbook, logbook_free)

// NULL if there is none.
const char *logbook_note(const Logbook *logbook, Place place);

// Writes or replaces a cell's note. NULL or blank text deletes it.
void logbook_set_note(Logbook *logbook, Place place, const char *text);

void logbook_add_time(Logbook *logbook, int64_t elapsed_ms);
// Call when the walk, or the puzzle, starts again.
void logbook_restart(Logbook *logbook, const Game *game);

Result logbook_result(const Logbook *logbook, const Game *game);

// For a level of a collection; otherwise for the whole dungeon, whatever the level. May be NULL.
const Result *logbook_best(const Logbook *logbook, int level);

// Whether finishing now would only solve a crate puzzle, with the exit still to reach.
bool logbook_is_side_puzzle(const Game *game);

// Whether a finish now could be a best result: not a side puzzle, and with no level skipped.
bool logbook_sets_best(const Game *game);

// Call on finishing. True if the present result is the best so far, and so was kept.
bool logbook_record(Logbook *logbook, const Game *game);

// The rest is for saved walks.

// Has no levels; the caller fills it.
Logbook *logbook_new_empty(void);

// A hash of a level's floor, crates and goals; 0 if it has no crates. Positions count from the
// first floor cell, or from `corner` if it is given, as in version 1 saves.
uint64_t puzzle_hash(const Level *level, const Point *corner);

// Fewer moves win, then fewer pushes, then less time. True if `best` was replaced.
bool best_improve(Best *best, Best other);

// A table of PlayerNote that owns their text. After adding, sort it before searching.
GArray *player_notes_new(void);
void player_notes_add(GArray *notes, Place place, const char *text);
void player_notes_sort(GArray *notes);
const char *player_notes_find(const GArray *notes, Place place);

static inline LevelRecord *logbook_level(const Logbook *logbook, int level)
{
    return &g_array_index(logbook->levels, LevelRecord, level);
}
