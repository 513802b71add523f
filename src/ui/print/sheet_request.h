// Options for writing a sheet.
#pragma once

#include "game/game.h"
#include "input/action.h"
#include "platform/progress.h"

typedef enum SheetFormat { SHEET_PNG, SHEET_SVG, SHEET_PDF } SheetFormat;

typedef struct SheetRequest {
    const Game *game;       // the sheet shows the walker's level
    const Prompts *prompts; // for {use} and the like in notes
    bool reveal;
    SheetFormat format;
    int width; // pixels, or points for PDF; 0 to fit the level, or A4 for PDF
    int height;
    Progress *progress; // may be NULL
} SheetRequest;
