#include "game/master/master.h"

#include "base/text.h"
#include "dungeon/table.h"
#include "game/history.h"
#include "game/master/tokens.h"
#include "game/sight.h"

void master_begin(Game *game)
{
    game->has_master = true;
}

bool master_is_present(const Game *game)
{
    return game->has_master;
}

bool master_is_blacked_out(const Game *game)
{
    return game->has_master && game->rulings.is_blacked_out;
}

static Ruling ruling_of_note(const Dungeon *dungeon, int level, int index)
{
    const Note *note = &g_array_index(dungeon_level(dungeon, level)->notes, Note, index);
    return (Ruling){RULING_NOTE, spot_of_cell((Place){level, note->at}), g_str_hash(note->text)};
}

bool master_note_is_shown(const Game *game, int level, int note)
{
    return game->rulings.list->len > 0 &&
           rulings_have(&game->rulings, ruling_of_note(game->dungeon, level, note));
}

int master_token_count(const Game *game)
{
    return (int)game->rulings.tokens->len;
}

const Token *master_token(const Game *game, int index)
{
    return rulings_token(&game->rulings, index);
}

GArray *master_cells_in_sight(const Game *game)
{
    return sight_cells(game);
}

// Whether a door of a room also opens onto explored floor outside it. The room is in row order.
static bool is_known_from_outside(const Game *game, GArray *room, Place door)
{
    const Level *level = dungeon_level(game->dungeon, door.level);
    for (Direction way = NORTH; way <= WEST; way++) {
        Place next = {door.level, level_neighbour(level, door.at, way)};
        if (step_is_clear(level, door.at, way) && game_marks(game, next) & MARK_EXPLORED &&
            !g_array_binary_search(room, &next.at, table_compare_points, NULL)) {
            return true;
        }
    }
    return false;
}

// What the party can see stays on their map, and so do the doors of the places that they know.
static GArray *cells_to_change(const Game *game, const MasterAction *action)
{
    Place place = action->spot.place;
    bool shows = action->kind == MASTER_SHOW_ROOM;
    g_autoptr(GArray) room = master_room_cells(game, place);
    g_autoptr(GArray) seen = sight_cells(game);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(Point));
    g_array_sort(room, table_compare_points);
    for (guint i = 0; i < room->len; i++) {
        place.at = g_array_index(room, Point, i);
        bool stays =
            (dungeon_cell(game->dungeon, place).door != SIDE_OPEN &&
             !place_equal(place, action->spot.place) && is_known_from_outside(game, room, place)) ||
            (place.level == game->walker.pose.place.level &&
             g_array_binary_search(seen, &place.at, table_compare_points, NULL));
        bool is_explored = game_marks(game, place) & MARK_EXPLORED;
        if (shows ? !is_explored : is_explored && !stays) {
            g_array_append_val(cells, place.at);
        }
    }
    return cells;
}

static bool check_room(const Game *game, const MasterAction *action, GError **error)
{
    g_autoptr(GArray) cells = cells_to_change(game, action);
    return cells->len > 0 ||
           error_set(
               error, ERROR_INPUT, "%s",
               action->kind == MASTER_SHOW_ROOM
                   ? "There is nothing more to show there"
                   : "Nothing there can be hidden: it is unexplored, or in the party's sight");
}

static void apply_room(Game *game, const MasterAction *action)
{
    g_autoptr(GArray) cells = cells_to_change(game, action);
    for (guint i = 0; i < cells->len; i++) {
        Place place = {action->spot.place.level, g_array_index(cells, Point, i)};
        history_set_marks(game, place, game_marks(game, place) ^ MARK_EXPLORED);
    }
    Rulings rulings = rulings_copy(&game->rulings);
    rulings.has_hidden_room |= action->kind == MASTER_HIDE_ROOM;
    history_set_rulings(game, rulings);
}

static bool check_put_down(const Game *game, Place place, GError **error)
{
    if (!dungeon_is_walkable(game->dungeon, place) || game_has_crate(game, place)) {
        return error_set(error, ERROR_INPUT, "The party cannot stand there");
    }
    return !place_equal(place, game->walker.pose.place) ||
           error_set(error, ERROR_INPUT, "The party is already there");
}

static bool add_token(const Dungeon *dungeon, Rulings *rulings, const MasterAction *action,
                      GError **error)
{
    g_autoptr(GBytes) picture =
        action->picture ? token_reduce_picture(action->picture, error) : NULL;
    Token token = {.place = action->spot.place,
                   .facing = token_facing(dungeon, action->spot.place),
                   .prop = picture ? PROP_MARKER : action->prop,
                   .picture = picture};
    if ((action->picture && !picture) || !token_admit(dungeon, rulings, &token, error)) {
        return false;
    }
    g_autofree char *given = g_strstrip(text_printable(action->name ? action->name : ""));
    const char *name = *given ? given : picture ? "figure" : PROP_TRAITS[token.prop].name;
    g_autofree char *short_name =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), TOKEN_MAX_NAME));
    token.name = g_strchomp(short_name);
    rulings_add_token(rulings, token);
    return true;
}

static bool change_token(const Dungeon *dungeon, Rulings *rulings, const MasterAction *action,
                         GError **error)
{
    int index = rulings_find_token(rulings, action->index);
    if (index < 0) {
        return error_set(error, ERROR_INPUT, "That figure or prop is gone");
    }
    Token token = *rulings_token(rulings, index);
    if (action->kind == MASTER_REMOVE_TOKEN) {
        g_array_remove_index(rulings->tokens, index);
        return true;
    }
    if (action->kind == MASTER_MOVE_TOKEN) {
        token.place = action->spot.place;
        token.facing = token_facing(dungeon, token.place);
        if (!token_check_place(dungeon, rulings, &token, error)) {
            return false;
        }
    } else {
        token.is_shown = action->kind == MASTER_SHOW_TOKEN;
    }
    *rulings_token(rulings, index) = token;
    return true;
}

// For the actions that change nothing but rulings. `rulings` starts as a copy of the game's.
static bool rule(const Game *game, const MasterAction *action, Rulings *rulings, GError **error)
{
    const Dungeon *dungeon = game->dungeon;
    int level = action->spot.place.level;
    if (action->kind >= MASTER_BLACK_OUT) {
        rulings->is_blacked_out = action->kind == MASTER_BLACK_OUT;
    } else if (action->kind >= MASTER_ADD_TOKEN) {
        if (!(action->kind == MASTER_ADD_TOKEN ? add_token : change_token)(dungeon, rulings, action,
                                                                           error)) {
            return false;
        }
    } else if ((guint)action->index < dungeon_level(dungeon, level)->notes->len) {
        rulings_set(rulings, ruling_of_note(dungeon, level, action->index),
                    action->kind == MASTER_SHOW_NOTE);
    }
    return !rulings_equal(rulings, &game->rulings) ||
           error_set(error, ERROR_INPUT, "That would change nothing");
}

// Works an action out without taking it. `rulings` is set if they are all that it changes.
static bool plan(const Game *game, const MasterAction *action, Rulings *rulings, GError **error)
{
    MasterActionKind kind = action->kind;
    Place place = action->spot.place;
    if (kind <= MASTER_MOVE_TOKEN &&
        (place.level < 0 || place.level >= dungeon_level_count(game->dungeon) ||
         !level_contains(dungeon_level(game->dungeon, place.level), place.at))) {
        return error_set(error, ERROR_INPUT, "That is outside the map");
    }
    if (kind >= MASTER_SHOW_NOTE) {
        *rulings = rulings_copy(&game->rulings);
        return rule(game, action, rulings, error);
    }
    return kind == MASTER_PUT_DOWN    ? check_put_down(game, place, error)
           : kind >= MASTER_SHOW_ROOM ? check_room(game, action, error)
                                      : master_doors_check(game, action, error);
}

bool master_can(const Game *game, const MasterAction *action)
{
    g_auto(Rulings) rulings = {0};
    return plan(game, action, &rulings, NULL);
}

bool master_apply(Game *game, const MasterAction *action, Events *events, GError **error)
{
    Rulings rulings = {0};
    *events = game_no_events(game, COMMAND_OF_MASTER);
    if (!plan(game, action, &rulings, error)) {
        rulings_clear(&rulings);
        return false;
    }
    if (action->kind >= MASTER_BLACK_OUT) {
        // Not in the history: the screen must stay black while a mistake is undone behind it.
        game->rulings.is_blacked_out = rulings.is_blacked_out;
        game->revision++;
        rulings_clear(&rulings);
        return true;
    }
    history_begin(game, COMMAND_OF_MASTER);
    if (rulings.list) {
        history_set_rulings(game, rulings);
    } else if (action->kind == MASTER_PUT_DOWN) {
        game_put_down(game, action->spot.place);
        events->jumped = true;
    } else if (action->kind >= MASTER_SHOW_ROOM) {
        apply_room(game, action);
    } else {
        master_doors_apply(game, action, events);
    }
    return true;
}
