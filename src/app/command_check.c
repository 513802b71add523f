#include "app/commands.h"
#include "app/data.h"
#include "app/output.h"
#include "app/walk.h"
#include "dungeon/check.h"
#include "stage/map_theme.h"

static void print_json(const Report *report)
{
    json_t *problems = json_array();
    for (guint i = 0; i < report->problems->len; i++) {
        Problem problem = g_array_index(report->problems, Problem, i);
        json_array_append_new(problems, json_pack("{si si si ss}", "level", problem.place.level + 1,
                                                  "x", problem.place.at.x, "y", problem.place.at.y,
                                                  "message", problem.message));
    }
    output_json(
        json_pack("{so sI}", "problems", problems, "unlisted", (json_int_t)report->unlisted));
}

static void print_lines(const Report *report, const char *path)
{
    for (guint i = 0; i < report->problems->len; i++) {
        Problem problem = g_array_index(report->problems, Problem, i);
        output_line("%s: level %d, cell %d,%d: %s", path, problem.place.level + 1,
                    problem.place.at.x, problem.place.at.y, problem.message);
    }
    size_t count = report->problems->len + report->unlisted;
    if (count == 0) {
        output_line("No problems.");
    } else if (report->unlisted > 0) {
        output_line("%zu problems, of which %d are listed.", count, CHECK_MAX_PROBLEMS);
    } else {
        output_line("%zu problem%s.", count, count == 1 ? "" : "s");
    }
}

bool command_check(const Options *options, GError **error)
{
    Pose start;
    g_autoptr(Dungeon) dungeon = format_load(options->map, options->load, error);
    if (!dungeon || !walk_find_start(dungeon, options, &start, error)) {
        return false;
    }
    g_auto(Report) report = check_dungeon(dungeon, start.place);
    g_autofree char *data = data_folder();
    map_theme_check(data, dungeon, options->map, &report);
    if (options->json) {
        print_json(&report);
    } else {
        print_lines(&report, options->map);
    }
    return report.problems->len == 0;
}
