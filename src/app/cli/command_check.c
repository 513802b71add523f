#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/walk.h"
#include "dungeon/check/check.h"
#include "formats/level_pictures.h"
#include "platform/data_folder.h"
#include "theme/map_theme.h"
#include "view/map_figures.h"

// The letters that lead to each problem, or NULL.
static GPtrArray *spell_moves(const Dungeon *dungeon, Pose start, const GArray *problems)
{
    GPtrArray *spelt = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = &g_array_index(problems, Problem, i);
        GString *letters = problem->moves ? g_string_new(NULL) : NULL;
        if (letters) {
            int level = problem->start.level;
            g_autoptr(Game) game = game_new(
                dungeon, level == start.place.level ? start : dungeon_start(dungeon, level));
            g_autoptr(Script) script = script_of_route(problem->moves);
            game_begin_dry_run(game);
            script_play(script, game, letters);
        }
        g_ptr_array_add(spelt, letters ? g_string_free(letters, FALSE) : NULL);
    }
    return spelt;
}

// `moves` may be NULL.
static json_t *list_to_json(const GArray *list, const GPtrArray *moves)
{
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++) {
        Problem problem = g_array_index(list, Problem, i);
        json_array_append_new(array,
                              json_pack("{si si si ss ss*}", "level", problem.place.level + 1, "x",
                                        problem.place.at.x, "y", problem.place.at.y, "message",
                                        problem.message, "moves", moves ? moves->pdata[i] : NULL));
    }
    return array;
}

static void print_json(const Report *report, const GPtrArray *moves)
{
    output_json(json_pack("{so sI so sI}", "problems", list_to_json(report->problems, moves),
                          "unlisted", (json_int_t)report->unlisted, "undecided",
                          list_to_json(report->undecided, NULL), "undecided_unlisted",
                          (json_int_t)report->undecided_unlisted));
}

static void print_list(const GArray *list, const GPtrArray *moves, const char *path)
{
    for (guint i = 0; i < list->len; i++) {
        Problem problem = g_array_index(list, Problem, i);
        const char *letters = moves ? g_ptr_array_index(moves, i) : NULL;
        output_line("%s: level %d, cell %d,%d: %s%s%s", path, problem.place.level + 1,
                    problem.place.at.x, problem.place.at.y, problem.message,
                    letters ? "; to see it, use --moves " : "", letters ? letters : "");
    }
}

static void print_count(size_t listed, size_t unlisted, const char *one, const char *many)
{
    if (unlisted > 0) {
        output_line("%zu %s, of which %zu are listed.", listed + unlisted, many, listed);
    } else if (listed > 0) {
        output_line("%zu %s.", listed, listed == 1 ? one : many);
    }
}

static void print_lines(const Report *report, const GPtrArray *moves, const char *path)
{
    print_list(report->problems, moves, path);
    print_list(report->undecided, NULL, path);
    print_count(report->problems->len, report->unlisted, "problem", "problems");
    print_count(report->undecided->len, report->undecided_unlisted, "place not decided",
                "places not decided");
    if (report->problems->len == 0 && report->undecided->len == 0) {
        output_line("No problems.");
    }
}

bool command_check(const Options *options, GError **error)
{
    g_autoptr(Progress) progress = walk_start_progress(options);
    Pose start;
    g_autoptr(Dungeon) dungeon = format_load(options->map, options->load, error);
    if (!dungeon || !walk_find_start(dungeon, options, &start, error)) {
        return false;
    }
    progress_set_task(progress, "Checking the map");
    g_auto(Report) report = check_dungeon(dungeon, start.place);
    g_autofree char *data = data_folder();
    map_theme_check(data, dungeon, options->map, &report);
    level_pictures_check(dungeon, options->map, &report);
    map_figures_check(dungeon, options->map, &report);
    g_autoptr(GPtrArray) moves = spell_moves(dungeon, start, report.problems);
    g_clear_pointer(&progress, progress_end);
    if (options->json) {
        print_json(&report, moves);
    } else {
        print_lines(&report, moves, options->map);
    }
    return report.problems->len == 0;
}
