#include "ui/master/dashboard_choices.h"

#include <math.h>

#include "dungeon/mechanisms/lookup.h"
#include "ui/master/dashboard_tokens.h"

#define DOOR_REACH 0.42 // from the middle of a door on an edge, in cells
#define PORTAL_REACH 0.6

typedef enum Subject { ON_TOKEN, ON_DOOR, ON_PARTY, ON_ROOM } Subject;

typedef struct Offer {
    Subject subject;
    MasterActionKind kind;
    char key;
    const char *label;
} Offer;

// Of two that share a key, the first that applies has it.
static const Offer OFFERS[] = {
    {ON_TOKEN, MASTER_SHOW_TOKEN, 'v', "Show it to the players"},
    {ON_TOKEN, MASTER_HIDE_TOKEN, 'v', "Hide it from the players"},
    {ON_TOKEN, MASTER_REMOVE_TOKEN, 'x', "Remove it"},
    {ON_DOOR, MASTER_REVEAL_SECRET, 'r', "Reveal the secret door"},
    {ON_DOOR, MASTER_OPEN_DOOR, 'o', "Open the door"},
    {ON_DOOR, MASTER_SHUT_DOOR, 'o', "Shut the door"},
    {ON_DOOR, MASTER_UNLOCK_DOOR, 'l', "Unlock the door"},
    {ON_DOOR, MASTER_LOCK_DOOR, 'l', "Lock the door"},
    {ON_PARTY, MASTER_PUT_DOWN, 't', "Put the party down here"},
    {ON_ROOM, MASTER_SHOW_ROOM, 'm', "Show the room on their map"},
    {ON_ROOM, MASTER_HIDE_ROOM, 'm', "Hide the room on their map"},
};

static bool has_door(const Dungeon *dungeon, Spot spot)
{
    return level_contains(dungeon_level(dungeon, spot.place.level), spot.place.at) &&
           spot_door(dungeon, spot) != SIDE_OPEN;
}

// A door that fills the cell, or else the nearest on an edge, which may be of a cell nearby.
static void find_door(const Plan *plan, PlanPoint point, Target *target)
{
    const Dungeon *dungeon = plan->game->dungeon;
    target->door = spot_of_cell(target->place);
    target->has_door = has_door(dungeon, target->door);
    if (target->has_door) {
        return;
    }
    double nearest = plan->cell * (plan_level(plan).level->fitting ? PORTAL_REACH : DOOR_REACH);
    for (int i = 0; i < 9 * DIRECTION_COUNT; i++) {
        Point at = {target->place.at.x + i / 4 % 3 - 1, target->place.at.y + i / 12 - 1};
        Spot spot = spot_of_side((Place){plan->level, at}, (Direction)(i % 4));
        if (has_door(dungeon, spot)) {
            PlanPoint middle = plan_spot_point(plan, spot, 1);
            double distance = hypot(middle.x - point.x, middle.y - point.y);
            if (distance < nearest) {
                nearest = distance;
                target->door = spot;
                target->has_door = true;
            }
        }
    }
}

Target dashboard_target_at(const Plan *plan, PlanPoint point)
{
    if (!box_contains(plan->box, point.x, point.y)) {
        return (Target){0};
    }
    Target target = {.place = {plan->level, plan_cell_under(plan, point.x, point.y)}};
    target.exists = level_contains(plan_level(plan).level, target.place.at);
    if (target.exists) {
        target.token = dashboard_token_under(plan, point);
        find_door(plan, point, &target);
    }
    return target;
}

Target dashboard_target_ahead(const Game *game)
{
    Pose pose = game->walker.pose;
    Spot edge = spot_of_side(pose.place, pose.facing);
    Spot next = spot_of_cell(dungeon_neighbour(game->dungeon, pose.place, pose.facing));
    bool is_walled = SIDE_TRAITS[game_side(game, pose.place, pose.facing)].solid;
    Spot door = is_walled || has_door(game->dungeon, edge) ? edge : next;
    return (Target){.place = pose.place, .has_door = has_door(game->dungeon, door), .door = door};
}

const Token *dashboard_token_by_id(const Game *game, int id)
{
    for (int i = 0; i < master_token_count(game); i++) {
        if (master_token(game, i)->id == id) {
            return master_token(game, i);
        }
    }
    return NULL;
}

// The note of the smallest room that holds a cell, or -1.
static int smallest_note_at(const Game *game, Place place)
{
    const GArray *notes = dungeon_level(game->dungeon, place.level)->notes;
    int best = -1;
    int least_cells = INT_MAX;
    for (guint i = 0; i < notes->len; i++) {
        Area area = g_array_index(notes, Note, i).area;
        if (area_contains(area, place.at) && area.width * area.height < least_cells) {
            least_cells = area.width * area.height;
            best = (int)i;
        }
    }
    return best;
}

DashboardRequest dashboard_note_request(const Game *game, int level, int note)
{
    Point at = g_array_index(dungeon_level(game->dungeon, level)->notes, Note, note).at;
    return dashboard_action(master_note_is_shown(game, level, note) ? MASTER_WITHDRAW_NOTE
                                                                    : MASTER_SHOW_NOTE,
                            spot_of_cell((Place){level, at}), note);
}

static void add(DashboardMenu *menu, Choice choice, bool *starts_group)
{
    for (int i = 0; i < menu->count; i++) {
        choice.key = menu->choices[i].key == choice.key ? '\0' : choice.key;
    }
    choice.starts_group = *starts_group && menu->count > 0;
    *starts_group = false;
    menu->choices[menu->count++] = choice;
}

static void add_offers(DashboardMenu *menu, const Game *game, Subject subject, bool starts_group)
{
    const Target *target = &menu->target;
    Spot spot = subject == ON_DOOR ? target->door : spot_of_cell(target->place);
    for (const Offer *offer = OFFERS; offer < OFFERS + G_N_ELEMENTS(OFFERS); offer++) {
        DashboardRequest request = dashboard_action(offer->kind, spot, target->token);
        if (offer->subject == subject && master_can(game, &request.action)) {
            add(menu, (Choice){offer->label, offer->key, .request = request}, &starts_group);
        }
    }
}

static void add_for_cell(DashboardMenu *menu, const Game *game)
{
    Place place = menu->target.place;
    Place party = game->walker.pose.place;
    DashboardRequest here = {DASHBOARD_SEND_PARTY, .action.spot = spot_of_cell(place)};
    bool is_floor = dungeon_is_walkable(game->dungeon, place);
    bool starts_group = true;
    if (is_floor && place.level == party.level && !place_equal(place, party)) {
        add(menu, (Choice){"Walk the party here", 'g', .request = here}, &starts_group);
    }
    add_offers(menu, game, ON_PARTY, starts_group);
    add_offers(menu, game, ON_ROOM, true);

    starts_group = true;
    int note = smallest_note_at(game, place);
    if (note >= 0) {
        DashboardRequest request = dashboard_note_request(game, place.level, note);
        bool shows = request.action.kind == MASTER_SHOW_NOTE;
        add(menu, (Choice){"Find the note in the key", 'i', ERRAND_READ_NOTE, .request = request},
            &starts_group);
        add(menu,
            (Choice){shows ? "Show the note to the players" : "Withdraw the note",
                     .request = request},
            &starts_group);
    }
    DashboardRequest prop = dashboard_action(MASTER_ADD_TOKEN, spot_of_cell(place), 0);
    prop.action.prop = PROP_CHEST;
    if (master_can(game, &prop.action)) {
        add(menu, (Choice){"Add a prop…", 'k', ERRAND_PICK_PROP, .request = prop}, &starts_group);
    }
}

static void begin(DashboardMenu *menu, Target target, int columns, const char *name)
{
    *menu = (DashboardMenu){.columns = columns, .target = target, .serial = menu->serial + 1};
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_utf8_strncpy(menu->title, valid, sizeof menu->title / 4 - 1);
    menu->title[0] = g_ascii_toupper(menu->title[0]);
}

void dashboard_list_actions(DashboardMenu *menu, const Game *game, Target target)
{
    const Token *token = dashboard_token_by_id(game, target.token);
    g_autofree char *cell = g_strdup_printf("Cell %d,%d", target.place.at.x, target.place.at.y);
    const char *name =
        target.has_door ? SIDE_TRAITS[spot_door(game->dungeon, target.door)].name : cell;
    begin(menu, target, 1, token ? dashboard_token_name(token) : name);
    if (token) {
        add_offers(menu, game, ON_TOKEN, true);
    }
    if (target.has_door) {
        add_offers(menu, game, ON_DOOR, true);
    }
    if (target.exists) {
        add_for_cell(menu, game);
    }
}

static int compare_labels(const void *a, const void *b)
{
    return strcmp(((const Choice *)a)->label, ((const Choice *)b)->label);
}

void dashboard_list_props(DashboardMenu *menu, const Game *game, Target target)
{
    begin(menu, target, 5, "Add a hidden prop");
    for (PropKind kind = 0; (int)kind < PROP_KIND_COUNT; kind++) {
        DashboardRequest request =
            dashboard_action(MASTER_ADD_TOKEN, spot_of_cell(target.place), 0);
        request.action.prop = kind;
        if (prop_is_furnishing(kind) && master_can(game, &request.action)) {
            menu->choices[menu->count++] = (Choice){PROP_TRAITS[kind].name, .request = request};
        }
    }
    qsort(menu->choices, (size_t)menu->count, sizeof *menu->choices, compare_labels);
}
