// What the pages share. A page is a function that lists its rows, and runs again after each choice.
#pragma once

#include "app/settings/settings.h"
#include "app/window/menus/menu_request.h"
#include "game/save/logbook.h"
#include "ui/menu/menu.h"

typedef void Page(Menus *menus);
// What choosing a row does. `item` is the number that the row was added with.
typedef void RowHandler(Menus *menus, int item);

// A row does one or the other.
typedef struct RowTarget {
    RowHandler *handler;
    int item;
    Page *link;
} RowTarget;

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
    GArray *stack;   // OpenPage; the last is showing
    GArray *targets; // one for each row
    char *problem;
    MenuGesture gesture; // that a handler is answering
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

static inline OpenPage *page_showing(const Menus *menus)
{
    return &g_array_index(menus->stack, OpenPage, menus->stack->len - 1);
}

// The subtitle may be NULL.
void page_begin(Menus *menus, const char *title, const char *subtitle);
void page_add(Menus *menus, MenuRow row, RowHandler *handler, int item);
void page_add_heading(Menus *menus, const char *label);
void page_add_link(Menus *menus, const char *label, const char *help, Page *page);
void page_add_request(Menus *menus, const char *label, const char *help, MenuRequestKind kind);

void page_enter(Menus *menus, Page *page, int selected);
// Has the shape of a RowHandler, to serve a Cancel row.
void page_leave(Menus *menus, int item);
// Moves the selection, on the page that is showing.
void page_select(Menus *menus, int row);
