// What the pages share. A page is a function that lists its rows, and runs again after each choice.
#pragma once

#include "app/menus/menus.h"

typedef void Page(Menus *menus);
// What choosing a row does. `item` is the number that the row was added with.
typedef void Deed(Menus *menus, int item);

typedef struct OpenPage {
    Page *page;
    MenuCursor cursor;
} OpenPage;

typedef struct LevelEntry {
    char *name;
    Best best;
} LevelEntry;

typedef struct Rebinding {
    Action action;
    Device device;
    Control old; // CONTROL_NONE when adding
    Control wanted;
} Rebinding;

struct Menus {
    Settings *settings;
    const Input *input;
    Menu *menu;
    GArray *trail; // OpenPage; the last is showing
    GArray *deeds; // one for each row
    char *problem;
    MenuGesture gesture; // that a deed is answering
    MenuRequest request; // that it makes

    char *title;
    GArray *levels; // LevelEntry
    int level;
    bool is_collection;
    Result result;
    Best earlier;
    bool is_solved;
    bool sets_best;
    bool is_interlude; // the crates are placed, and there is still an exit to find

    char *dungeons_folder;
    char *folder; // being browsed
    bool all_files;
    GPtrArray *paths; // on the page
    char *chosen_path;

    Rebinding rebinding;
};

static inline bool page_has_next_level(const Menus *menus)
{
    return menus->is_collection && menus->level + 1 < (int)menus->levels->len;
}

// The subtitle may be NULL.
void page_begin(Menus *menus, const char *title, const char *subtitle);
void page_add(Menus *menus, MenuRow row, Deed *deed, int item);
void page_add_heading(Menus *menus, const char *label);
void page_add_link(Menus *menus, const char *label, const char *help, Page *page);
void page_add_request(Menus *menus, const char *label, const char *help, MenuRequestKind kind);

void page_enter(Menus *menus, Page *page, int selected);
// Has the shape of a Deed, to serve a Cancel row.
void page_leave(Menus *menus, int item);
// Moves the selection, on the page that is showing.
void page_select(Menus *menus, int row);

Page page_main, page_result, page_dungeons, page_settings, page_controls, page_listening;

// Hands page_listening the control that was pressed.
void controls_hear(Menus *menus, Control control);
