#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/walk.h"
#include "dungeon/analysis/check.h"
#include "platform/data_folder.h"
#include "view/map_figures.h"
#include "view/map_theme.h"

static json_t *list_to_json(const GArray *list)
{
    json_t *array = json_array();
    for (guint i = 0; i < list->len; i++) {
        Problem problem = g_array_index(list, Problem, i);
        json_array_append_new(array, json_pack("{si si si ss}", "level", problem.place.level + 1,
                                               "x", problem.place.at.x, "y", problem.place.at.y,
                                               "message", problem.message));
    }
    return array;
}

static void print_json(const Report *report)
{
    output_json(json_pack("{so sI so sI}", "problems", list_to_json(report->problems), "unlisted",
                          (json_int_t)report->unlisted, "undecided",
                          list_to_json(report->undecided), "undecided_unlisted",
                          (json_int_t)report->undecided_unlisted));
}

static void print_list(const GArray *list, const char *path)
{
    for (guint i = 0; i < list->len; i++) {
        Problem problem = g_array_index(list, Problem, i);
        output_line("%s: level %d, cell %d,%d: %s", path, problem.place.level + 1,
                    problem.place.at.x, problem.place.at.y, problem.message);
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

static void print_lines(const Report *report, const char *path)
{
    print_list(report->problems, path);
    print_list(report->undecided, path);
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
    map_figures_check(dungeon, options->map, &report);
    g_clear_pointer(&progress, progress_end);
    if (options->json) {
        print_json(&report);
    } else {
        print_lines(&report, options->map);
    }
    return report.problems->len == 0;
}
