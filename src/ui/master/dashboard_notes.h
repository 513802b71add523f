// The key: the notes of the level that is shown, with those of the party's room first and in full.
#pragma once

#include "ui/master/dashboard_state.h"

enum { STORY_NOTE = -1, NO_NOTE = -2 };

typedef struct KeyEntry {
    int note; // of the level's notes, or STORY_NOTE
    Point at;
    RoomNumber number;
    char *text;
    int order; // by number
    bool is_present;
    double y; // from the top of the list
    double height;
} KeyEntry;

void dashboard_notes_clear(DashboardKey *key);

// Lists, sorts and measures the entries, as far as anything has changed.
void dashboard_notes_lay_out(Dashboard *dashboard, const DashboardView *view);

void dashboard_notes_scroll(Dashboard *dashboard, double pixels);

// Opens a note in full, and scrolls to it.
void dashboard_notes_choose(Dashboard *dashboard, int note);

// The entry under the pointer, or NULL; and whether the pointer is on its button.
const KeyEntry *dashboard_notes_hovered(const Dashboard *dashboard, bool *is_on_button);

// The note that is shown and withdrawn with a key: the first of the party's room. NULL for none.
const KeyEntry *dashboard_notes_present(const Dashboard *dashboard);

void dashboard_notes_paint(Dashboard *dashboard, const DashboardView *view);
