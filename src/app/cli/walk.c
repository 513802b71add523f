#include "app/cli/walk.h"

#include "dungeon/finish/start.h"
#include "formats/level_pictures.h"
#include "platform/data_folder.h"
#include "platform/file.h"
#include "theme/map_theme.h"

void walk_clear(Walk *walk)
{
    game_free(walk->game);
    dungeon_free(walk->dungeon);
    *walk = (Walk){0};
}

Progress *walk_start_progress(const Options *options)
{
    return progress_start(options->moves || options->lurd ? "Reading the map and playing the moves"
                                                          : "Reading the map");
}

static bool check_place(const Dungeon *dungeon, const char *option, Place place, GError **error)
{
    int count = dungeon_level_count(dungeon);
    if (place.level >= count) {
        return error_set(error, ERROR_USAGE, "there is no level %d: the map has %d",
                         place.level + 1, count);
    }
    const Level *level = dungeon_level(dungeon, place.level);
    return level_contains(level, place.at) ||
           error_set(error, ERROR_USAGE,
                     "%s %d,%d is outside the level, which runs from 0,0 to %d,%d", option,
                     place.at.x, place.at.y, level->width - 1, level->height - 1);
}

bool walk_find_start(const Dungeon *dungeon, const Options *options, Pose *start, GError **error)
{
    Place place = {options->level > 0 ? options->level - 1 : dungeon->start_level, options->at.at};
    if (!check_place(dungeon, "--at", place, error)) {
        return false;
    }
    *start = dungeon_start(dungeon, place.level);
    if (!options->at.given) {
        return true;
    }
    const Level *level = dungeon_level(dungeon, place.level);
    Cell cell = level_cell(level, place.at);
    if (cell.crate) {
        return error_set(error, ERROR_USAGE, "--at %d,%d holds a crate", place.at.x, place.at.y);
    }
    if (!floor_is_walkable(cell.floor)) {
        Point nearest = level_nearest_floor(level, place.at);
        return error_set(error, ERROR_USAGE, "--at %d,%d is solid %s; the nearest floor is %d,%d",
                         place.at.x, place.at.y, FLOOR_TRAITS[cell.floor].name, nearest.x,
                         nearest.y);
    }
    *start =
        (Pose){place, options->at.has_facing ? options->at.facing : start_facing(level, place.at)};
    return true;
}

bool walk_find_target(const Game *game, const Options *options, Place *target, GError **error)
{
    if (!options->to.given) {
        return error_set(error, ERROR_USAGE, "say where to go, with --to X,Y");
    }
    int level = options->to_level > 0 ? options->to_level - 1 : game->walker.pose.place.level;
    *target = (Place){level, options->to.at};
    return check_place(game->dungeon, "--to", *target, error);
}

char *walk_explain_no_route(RouteVerdict verdict, Place target)
{
    if (verdict == ROUTE_NONE) {
        return g_strdup_printf("there is no way to %d,%d", target.at.x, target.at.y);
    }
    return g_strdup_printf(
        "not decided whether there is a way to %d,%d: %s", target.at.x, target.at.y,
        verdict == ROUTE_NEEDS_CRATES ? "that depends on pushing crates"
                                      : "the search of keys and levers reached its limit");
}

static bool is_input(const Dungeon *dungeon, const char *map, const char *path)
{
    for (guint i = 0; i < dungeon->companions->len; i++) {
        if (file_is_same(g_ptr_array_index(dungeon->companions, i), path)) {
            return true;
        }
    }
    return file_is_same(map, path);
}

Dungeon *walk_load(const Options *options, GError **error)
{
    g_autoptr(Dungeon) dungeon = format_load(options->map, options->load, error);
    g_autofree char *data = data_folder();
    if (dungeon && !map_theme_check_count(data, dungeon, options->map, error)) {
        return NULL;
    }
    const char *const outputs[] = {options->out, options->record, options->csv, options->plot};
    for (size_t i = 0; dungeon && i < G_N_ELEMENTS(outputs); i++) {
        if (outputs[i] && is_input(dungeon, options->map, outputs[i])) {
            error_at(error, outputs[i], 0,
                     "this would overwrite the map or a file that it uses; name another file");
            return NULL;
        }
    }
    return g_steal_pointer(&dungeon);
}

void walk_decode_pictures(Dungeon *dungeon, const Options *options)
{
    g_autofree char *problem = level_pictures_decode(dungeon, options->map);
    if (problem) {
        error_report(problem);
    }
}

bool walk_open(Walk *walk, const Options *options, GError **error)
{
    Pose start;
    walk->dungeon = walk_load(options, error);
    if (!walk->dungeon || !walk_find_start(walk->dungeon, options, &start, error)) {
        return false;
    }
    walk->game = game_new(walk->dungeon, start);
    game_apply(walk->game, options->unlock ? COMMAND_UNLOCK : COMMAND_LOCK);
    return true;
}

bool walk_open_and_play(Walk *walk, const Options *options, GError **error)
{
    g_autoptr(Script) script = walk_read_script(options, error);
    if (!script || !walk_open(walk, options, error)) {
        return false;
    }
    walk->last = script_play(script, walk->game, NULL);
    return true;
}

Script *walk_read_script(const Options *options, GError **error)
{
    Notation notation = options->lurd ? NOTATION_LURD : NOTATION_KEYS;
    const char *given = options->lurd ? options->lurd : options->moves;
    if (given && given[0] == '@') {
        g_autofree char *text = file_read_text(given + 1, FILE_MAX_BYTES, error);
        return text ? script_parse(text, notation, given + 1, error) : NULL;
    }
    const char *option = options->lurd ? "--lurd" : "--moves";
    Script *script = script_parse(given ? given : "", notation, option, error);
    if (!script && given &&
        (g_file_test(given, G_FILE_TEST_IS_REGULAR) ||
         g_regex_match_simple("\\.[a-z]+$", given, G_REGEX_CASELESS | G_REGEX_RAW, 0))) {
        g_clear_error(error);
        error_set(error, ERROR_USAGE, "%s takes the moves themselves; to read a file, write %s @%s",
                  option, option, given);
    } else if (!script && error) {
        (*error)->code = ERROR_USAGE;
    }
    return script;
}
