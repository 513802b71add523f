// Text that a map attaches to a cell or a room, and who may read it.
#pragma once

#include <glib.h>

#include "dungeon/place.h"

// --reveal shows every kind.
typedef enum NoteKind {
    NOTE_PUBLIC,  // written for the players: shown on entering, and on handouts
    NOTE_EXAMINE, // written for the game master, but a lone walker may read it with "use"
    NOTE_SPOILER, // for the game master alone
} NoteKind;

enum { NOTE_KIND_COUNT = NOTE_SPOILER + 1 };

typedef struct Note {
    Point at;   // where a plan marks it
    Area area;  // the cell itself, or its room
    char *text; // may hold line breaks
    NoteKind kind;
} Note;

// A room's number as plans print it: "15", "a" or "B2". Empty for none.
typedef struct RoomNumber {
    char text[12];
} RoomNumber;

// Reads the number that a text starts with, as in "15. A well" or "Room 15. A well".
// `rest` is set to what follows, or to the whole text if there is no number. It may be NULL.
RoomNumber note_number(const char *text, const char **rest);

// "15. A well", or "XY: A well" for a name that is no room number. Free it with g_free.
char *note_with_number(const char *number, const char *text);
