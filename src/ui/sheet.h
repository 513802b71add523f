// A plan as a file to print or share: title, story, plan, legend and numbered notes.
#pragma once

#include "base/error.h"
#include "game/game.h"
#include "input/action.h"

typedef enum SheetFormat { SHEET_PNG, SHEET_SVG, SHEET_PDF } SheetFormat;

typedef struct SheetRequest {
    const Game *game;       // the sheet is of the walker's level
    const Prompts *prompts; // for {use} and the like in notes
    bool reveal;
    SheetFormat format;
    int width; // pixels, or points of a PDF page; 0 for the size that suits the level, or A4
    int height;
} SheetRequest;

// By the file's extension, in either case.
bool sheet_format_of(const char *path, SheetFormat *format);

// `lacks_glyphs` says whether some of the text had to be drawn as boxes, for want of a font.
bool sheet_write(const SheetRequest *request, const char *path, bool *lacks_glyphs, GError **error);
