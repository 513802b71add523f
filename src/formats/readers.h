// What each format gives the table in format.c.
//
// A `recognizes` function looks at the content and must be cheap. A `read` function fills an empty
// dungeon, or fails with a message that starts with the file's name; it may be handed a file that
// it would not have recognized. Only the binary formats are handed a source with no text.
#pragma once

#include "dungeon/dungeon.h"
#include "formats/source.h"

bool png_map_recognizes(const Source *source);
bool png_map_read(const Source *source, Dungeon *dungeon, GError **error);

bool gridmonger_recognizes(const Source *source);
bool gridmonger_read(const Source *source, Dungeon *dungeon, GError **error);

bool native_recognizes(const Source *source);
bool native_read(const Source *source, Dungeon *dungeon, GError **error);

bool movingai_recognizes(const Source *source);
bool movingai_read(const Source *source, Dungeon *dungeon, GError **error);

bool tiled_recognizes(const Source *source);
bool tiled_read(const Source *source, Dungeon *dungeon, GError **error);

bool watabou_recognizes(const Source *source);
bool watabou_read(const Source *source, Dungeon *dungeon, GError **error);

bool donjon_recognizes(const Source *source);
bool donjon_read(const Source *source, Dungeon *dungeon, GError **error);

bool thinwall_recognizes(const Source *source);
bool thinwall_read(const Source *source, Dungeon *dungeon, GError **error);

bool sokoban_recognizes(const Source *source);
bool sokoban_read(const Source *source, Dungeon *dungeon, GError **error);

bool text_map_recognizes(const Source *source);
bool text_map_read(const Source *source, Dungeon *dungeon, GError **error);

// For a file that is like a map but in no format that we read: what it seems to be, and what would
// work instead. NULL for any other file. The source may have no text.
const char *unsupported_describe(const Source *source);
