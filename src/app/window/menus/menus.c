#include "app/window/menus/menus.h"

#include "app/window/menus/pages.h"

#include "formats/format.h"
#include "game/master/master.h"
#include "scene/overhead/board.h"
#include "ui/menu/menu_paint.h"

enum { ROWS_PER_NOTCH = 2 };

static void level_entry_clear(void *entry)
{
    g_free(((LevelEntry *)entry)->name);
}

Menus *menus_new(Settings *settings, const Input *input, const char *dungeons_folder)
{
    Menus *menus = g_new(Menus, 1);
    *menus = (Menus){.settings = settings,
                     .input = input,
                     .menu = menu_new(),
                     .stack = g_array_new(FALSE, FALSE, sizeof(OpenPage)),
                     .targets = g_array_new(FALSE, FALSE, sizeof(RowTarget)),
                     .levels = g_array_new(FALSE, FALSE, sizeof(LevelEntry)),
                     .dungeons_folder = g_canonicalize_filename(dungeons_folder, NULL),
                     .paths = g_ptr_array_new_with_free_func(g_free)};
    g_array_set_clear_func(menus->levels, level_entry_clear);
    return menus;
}

void menus_free(Menus *menus)
{
    menu_free(menus->menu);
    g_array_unref(menus->stack);
    g_array_unref(menus->targets);
    g_array_unref(menus->levels);
    g_ptr_array_unref(menus->paths);
    g_free(menus->problem);
    g_free(menus->title);
    g_free(menus->dungeons_folder);
    g_free(menus->folder);
    g_free(menus->chosen_path);
    g_free(menus);
}

static void build(Menus *menus)
{
    page_showing(menus)->page(menus);
    menu_end(menus->menu, page_showing(menus)->cursor);
}

static void rebuild(Menus *menus)
{
    page_showing(menus)->cursor = menu_cursor(menus->menu);
    build(menus);
}

// The file browser starts in the open map's folder, or in the home folder for a bundled map.
static char *first_folder(const Menus *menus, const char *map_path)
{
    g_autofree char *whole = g_canonicalize_filename(map_path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    return g_strdup(g_str_has_prefix(folder, menus->dungeons_folder) ? g_get_home_dir() : folder);
}

static void open_page(Menus *menus, MenuWalk walk, Page *page)
{
    const Dungeon *dungeon = walk.game->dungeon;
    menus_close(menus);
    g_free(menus->title);
    menus->title = g_strdup(dungeon->title);
    g_free(menus->folder);
    menus->folder = first_folder(menus, walk.path);
    menus->level = walk.game->walker.pose.place.level;
    menus->is_collection = walk.game->is_collection;
    menus->has_gates = gate_count(&dungeon->mechanisms) > 0;
    menus->lists_walls = format_lists_walls(dungeon->format);
    menus->unlocked = walk.game->unlocked;
    menus->has_master = master_is_present(walk.game);
    menus->is_solved = game_is_solved(walk.game);
    g_array_set_size(menus->levels, 0);
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Result *best = menus->is_collection ? logbook_best(walk.logbook, i) : NULL;
        LevelEntry entry = {g_strdup(dungeon_level(dungeon, i)->name),
                            best ? (Best){true, *best} : (Best){0}};
        g_array_append_val(menus->levels, entry);
    }
    page_enter(menus, page, 0);
    build(menus);
}

void menus_open(Menus *menus, MenuWalk walk)
{
    open_page(menus, walk, page_main);
}

void menus_open_result(Menus *menus, MenuWalk walk, Result result, Best earlier)
{
    menus->result = result;
    menus->earlier = earlier;
    menus->exit_remains = logbook_is_side_puzzle(walk.game);
    menus->is_board = board_is_puzzle(walk.game, walk.game->walker.pose.place.level);
    menus->sets_best = logbook_sets_best(walk.game);
    open_page(menus, walk, page_result);
}

void menus_close(Menus *menus)
{
    g_array_set_size(menus->stack, 0);
    g_clear_pointer(&menus->problem, g_free);
}

bool menus_are_open(const Menus *menus)
{
    return menus->stack->len > 0;
}

void menus_show_problem(Menus *menus, const char *message)
{
    if (menus_are_open(menus)) {
        g_free(menus->problem);
        menus->problem = g_strdup(message);
        rebuild(menus);
    }
}

InputContext menus_context(const Menus *menus)
{
    bool capturing = menus_are_open(menus) && page_showing(menus)->page == page_capture;
    return capturing ? CONTEXT_REBINDING : CONTEXT_MENU;
}

static MenuGesture read_gesture(Menu *menu, const InputEvent *event)
{
    switch (event->kind) {
    case INPUT_PRESS:
        return menu_press(menu, event->action, event->repeated);
    case INPUT_CLICK:
        return menu_click(menu, event->x, event->y);
    case INPUT_DRAG:
        return menu_drag(menu, event->x, event->y);
    case INPUT_POINT:
        menu_point(menu, event->x, event->y);
        break;
    case INPUT_SCROLL:
        menu_scroll(menu, event->dy * ROWS_PER_NOTCH);
        break;
    default:
        break;
    }
    return (MenuGesture){0};
}

MenuRequest menus_handle(Menus *menus, const InputEvent *event)
{
    menus->request = (MenuRequest){0};
    menus->gesture = read_gesture(menus->menu, event);
    bool closing = event->kind == INPUT_PRESS && event->action == ACTION_MENU;
    bool captured = event->kind == INPUT_CONTROL && menus_context(menus) == CONTEXT_REBINDING;
    if (!closing && !captured && menus->gesture.kind == MENU_GESTURE_NONE) {
        return menus->request;
    }
    g_clear_pointer(&menus->problem, g_free);
    page_showing(menus)->cursor = menu_cursor(menus->menu);
    RowTarget row = g_array_index(menus->targets, RowTarget, page_showing(menus)->cursor.selected);
    if (closing) {
        menus->request.kind = MENU_RESUME;
    } else if (captured) {
        page_capture_control(menus, event->control);
    } else if (menus->gesture.kind == MENU_GESTURE_BACK) {
        page_leave(menus, 0);
    } else if (row.link) {
        page_enter(menus, row.link, 0);
    } else {
        row.handler(menus, row.item);
    }
    if (menus->request.kind >= MENU_RESUME) {
        menus_close(menus);
    } else {
        build(menus);
    }
    return menus->request;
}

const Panel *menus_paint(Menus *menus, int window_width, int window_height)
{
    static const Panel HIDDEN = {0};
    if (!menus_are_open(menus)) {
        return &HIDDEN;
    }
    if (page_showing(menus)->page == page_settings) {
        rebuild(menus); // the mute key can change a setting while this page is open
    }
    // Hide the key hints while capturing a control, because keys have no actions then.
    Prompts prompts =
        menus_context(menus) == CONTEXT_MENU ? input_prompts(menus->input) : (Prompts){0};
    return menu_paint(menus->menu, &prompts, window_width, window_height);
}
