// What to print, and in what form.
#pragma once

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
