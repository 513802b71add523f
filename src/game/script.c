#include "game/script.h"

#include "base/run_length.h"
#include "dungeon/route.h"
#include "game/look.h"
#include "game/rules.h"

// In the order of Direction.
static const char LURD_LETTERS[] = "urdl";

static const struct {
    const char *letters;
    const char *help;
} NOTATIONS[] = {
    [NOTATION_KEYS] = {COMMAND_LETTERS, "w s step, a d strafe, q e turn, f use, z undo, y redo, "
                                        "r restart, [ ] change level"},
    [NOTATION_LURD] = {LURD_LETTERS, "l left, u up, r right, d down"},
};

static Script *script_new(Notation notation, char *moves)
{
    Script *script = g_new(Script, 1);
    *script = (Script){.notation = notation, .moves = moves, .length = strlen(moves)};
    return script;
}

void script_free(Script *script)
{
    if (script) {
        g_free(script->moves);
        g_free(script);
    }
}

Script *script_parse(const char *text, Notation notation, const char *name, GError **error)
{
    g_autoptr(GString) compact = g_string_new(NULL);
    int line = 1;
    for (const char *at = text; *at; at++) {
        char letter = g_ascii_tolower(*at);
        line += letter == '\n';
        if (strchr(NOTATIONS[notation].letters, letter) || strchr("0123456789()", letter)) {
            g_string_append_c(compact, letter);
        } else if (!g_ascii_isspace(letter)) {
            g_autofree char *character = g_strndup(at, g_utf8_skip[(guchar)letter]);
            error_at(error, name, line, "\"%s\" is not a move (%s)", character,
                     NOTATIONS[notation].help);
            return NULL;
        }
    }
    char *moves = run_length_expand(compact->str, SCRIPT_MAX_MOVES, error);
    if (!moves) {
        g_prefix_error(error, "%s: ", name);
        return NULL;
    }
    return script_new(notation, moves);
}

static bool avoids_crates(const void *context, Place from, Direction direction, const Step *step)
{
    (void)from;
    (void)direction;
    return !game_has_crate(context, step->entered) && !game_has_crate(context, step->arrived);
}

static bool is_known_way(const void *context, Place from, Direction direction, const Step *step)
{
    const Game *game = context;
    Look look = look_at_level(game, from.level, false);
    bool crosses = !place_equal(from, step->entered);
    return avoids_crates(game, from, direction, step) && look_is_known(&look, step->entered.at) &&
           game_marks(game, step->arrived) & MARK_EXPLORED &&
           (!crosses || look_side(&look, from.at, direction) != SIDE_WALL);
}

Script *script_of_directions(const GArray *directions)
{
    char *moves = g_malloc0(directions->len + 1);
    for (guint i = 0; i < directions->len; i++) {
        moves[i] = LURD_LETTERS[g_array_index(directions, Direction, i)];
    }
    return script_new(NOTATION_LURD, moves);
}

Script *script_route(const Game *game, Place to, RouteScope scope)
{
    g_autoptr(GArray) route =
        route_find(game->dungeon, game->walker.pose.place, to,
                   scope == ROUTE_ANYWHERE ? avoids_crates : is_known_way, game);
    return route ? script_of_directions(route) : NULL;
}

// Turns toward the direction, opens what must be opened, and at last steps.
static Command command_for_direction(const Game *game, Direction direction)
{
    Command step = command_toward(game->walker.pose.facing, direction);
    if (step != COMMAND_FORWARD) {
        return step == COMMAND_LEFT ? COMMAND_TURN_LEFT : COMMAND_TURN_RIGHT;
    }
    bool shut = rules_door_ahead(game, direction) != SIDE_OPEN && !game_can_step(game, direction);
    return shut ? COMMAND_USE : COMMAND_FORWARD;
}

bool script_next(Script *script, const Game *game, Command *command)
{
    if (script->played == script->length) {
        return false;
    }
    const char *letters = NOTATIONS[script->notation].letters;
    ptrdiff_t index = strchr(letters, script->moves[script->played]) - letters;
    bool absolute = script->notation == NOTATION_LURD;
    *command = absolute ? command_for_direction(game, (Direction)index) : (Command)index;
    script->played += !absolute || *command == COMMAND_FORWARD;
    return true;
}

void script_play(Script *script, Game *game, GString *letters)
{
    for (Command command; script_next(script, game, &command);) {
        game_apply(game, command);
        if (letters) {
            g_string_append_c(letters, COMMAND_LETTERS[command]);
        }
    }
}
