// Options for writing a sheet.
#pragma once

#include "input/action.h"
#include "platform/progress.h"
#include "ui/plan/plan_window.h"
#include "ui/print/paper.h"

typedef enum SheetFormat { SHEET_PNG, SHEET_SVG, SHEET_PDF } SheetFormat;

typedef struct SheetRequest {
    const Game *game;
    const Prompts *prompts; // for {use} and the like in notes
    bool reveal;
    SheetFormat format;
    int width; // pixels, or points for PDF; 0 to fit the level, or A4 for PDF
    int height;
    Progress *progress; // may be NULL
    int level;          // from 1; 0 for the walker's
    Paper paper;        // in place of a width and height; zero for the default
    double cell;        // points a cell, for a battle mat; 0 for a sheet
    bool is_plain;      // black on white
} SheetRequest;

static inline Paper sheet_request_paper(const SheetRequest *request)
{
    return request->paper.width > 0 ? request->paper : PAPER_A4;
}

// Has no size or place yet.
static inline Plan sheet_request_plan(const SheetRequest *request)
{
    return (Plan){.game = request->game,
                  .level = request->level > 0 ? request->level - 1
                                              : request->game->walker.pose.place.level,
                  .reveal = request->reveal,
                  .omits_notes = true,
                  .omits_picture = request->is_plain};
}
