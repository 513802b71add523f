#include "app/window/menus/pages.h"

// Actions offered in the menu, for players who have only a pad or a mouse.
static const Action SHORTCUTS[] = {ACTION_MAP,         ACTION_UNDO,       ACTION_REDO,
                                   ACTION_FREE_WALK,   ACTION_ORBIT,      ACTION_HUD,
                                   ACTION_FULL_SCREEN, ACTION_SCREENSHOT, ACTION_DEBUG};

// The game master has no free walking or debug overlay, and has buttons for the players' views.
static const struct {
    Action action;
    const char *title; // NULL for the action's own
} MASTER_SHORTCUTS[] = {{ACTION_UNDO, NULL},
                        {ACTION_REDO, NULL},
                        {ACTION_HUD, "Players' compass and minimap"},
                        {ACTION_FULL_SCREEN, NULL},
                        {ACTION_SCREENSHOT, "Save the players' view"}};

static void ask_for_action(Menus *menus, int action)
{
    menus->request = (MenuRequest){MENU_ACTION, .action = action};
}

static void add_shortcut(Menus *menus, Action action, const char *title)
{
    Prompts prompts = input_prompts(menus->input);
    const char *key = prompts.labels[action];
    // The dashboard's tools take letters and digits from every action but moves, undo and redo.
    bool is_taken = menus->has_master && action > ACTION_REDO && g_ascii_isalnum(key[0]) && !key[1];
    MenuRow row = {.label = title ? title : action_title(action), .value = is_taken ? "" : key};
    page_add(menus, row, ask_for_action, action);
}

static void page_actions(Menus *menus)
{
    page_begin(menus, "Actions", NULL);
    if (menus->has_master) {
        for (size_t i = 0; i < G_N_ELEMENTS(MASTER_SHORTCUTS); i++) {
            add_shortcut(menus, MASTER_SHORTCUTS[i].action, MASTER_SHORTCUTS[i].title);
        }
    } else {
        for (size_t i = 0; i < G_N_ELEMENTS(SHORTCUTS); i++) {
            add_shortcut(menus, SHORTCUTS[i], NULL);
        }
    }
    page_add_request(menus, "Export as glTF", "Saves this level for Blender or a game engine.",
                     MENU_EXPORT_GLTF);
    page_add_request(menus, "Export for a tabletop", "Saves this level as Universal VTT.",
                     MENU_EXPORT_UVTT);
}

static void ask_for_level(Menus *menus, int level)
{
    menus->request = (MenuRequest){MENU_GO_TO_LEVEL, .level = level};
}

static void page_levels(Menus *menus)
{
    page_begin(menus, "Choose a level", menus->title);
    for (int i = 0; i < (int)menus->levels->len; i++) {
        const LevelEntry *level = &g_array_index(menus->levels, LevelEntry, i);
        g_autofree char *label = g_strdup_printf("%d.  %s", i + 1, level->name);
        g_autofree char *best = g_strdup_printf("solved in %d", level->best.result.moves);
        MenuRow row = {.label = label, .value = i == menus->level ? "you are here" : ""};
        if (level->best.exists) {
            row.value = best;
            row.tone = MENU_TONE_GOOD;
        }
        page_add(menus, row, ask_for_level, i);
    }
}

static void enter_levels(Menus *menus, int level)
{
    page_enter(menus, page_levels, level);
}

static void page_restart(Menus *menus)
{
    page_begin(menus, "Restart?",
               "You, the doors and the crates go back to the start, and the explored map is "
               "cleared. Undo brings it all back.");
    page_add(menus, (MenuRow){.label = "Cancel"}, page_leave, 0);
    page_add_request(menus, "Restart", NULL, MENU_RESTART);
}

static void switch_locks(Menus *menus, G_GNUC_UNUSED int item)
{
    menus->unlocked = !menus->unlocked;
    menus->request =
        (MenuRequest){MENU_COMMAND, .command = menus->unlocked ? COMMAND_UNLOCK : COMMAND_LOCK};
}

void page_main(Menus *menus)
{
    bool has_levels = menus->levels->len > 1;
    const char *level = g_array_index(menus->levels, LevelEntry, menus->level).name;
    page_begin(menus, menus->title, has_levels ? level : NULL);
    page_add_request(menus, "Resume", NULL, MENU_RESUME);
    if (menus->is_solved && page_has_next_level(menus)) {
        page_add_request(menus, "Next level", NULL, MENU_NEXT_LEVEL);
    }
    page_add_link(menus, "Choose a dungeon", NULL, page_dungeons);
    if (has_levels) {
        page_add(menus, (MenuRow){.label = "Choose a level"}, enter_levels, menus->level);
    }
    if (menus->lists_walls) {
        page_add_request(menus, "Choose the walls", NULL, MENU_CHOOSE_WALLS);
    }
    if (menus->has_gates) {
        MenuRow row = {MENU_ROW_CHOICE, "Unlock doors", menus->unlocked ? "On" : "Off",
                       .help = "Every door opens by hand. Forcing one sets no best result."};
        page_add(menus, row, switch_locks, 0);
    }
    page_add_link(menus, "Actions", NULL, page_actions);
    page_add_link(menus, "Settings", NULL, page_settings);
    page_add_link(menus, "Controls", NULL, page_controls);
    page_add_request(menus, menus->has_master ? "Stop being game master" : "Be game master",
                     menus->has_master ? "Closes the players' window."
                                       : "Opens a second window, for the players.",
                     MENU_SWITCH_TABLETOP);
    page_add_link(menus, "Restart", NULL, page_restart);
    page_add_request(menus, "Quit", NULL, MENU_QUIT);
}
