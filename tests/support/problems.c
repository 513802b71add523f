#include "support/problems.h"

#include "dungeon/check/check.h"
#include "support/testing.h"

void assert_problems(const char *map, const char *expected)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(map);
    g_auto(Report) report = check_dungeon(dungeon, dungeon_entrance(dungeon).place);
    g_auto(GStrv) lines = g_strsplit(expected, "\n", -1);
    for (guint i = 0; i < report.problems->len; i++) {
        Problem problem = g_array_index(report.problems, Problem, i);
        g_autofree char *place = g_strdup_printf("%d %d,%d ", problem.place.level + 1,
                                                 problem.place.at.x, problem.place.at.y);
        if (i >= g_strv_length(lines) || !g_str_has_prefix(lines[i], place) ||
            !strstr(problem.message, lines[i] + strlen(place))) {
            fail_msg("did not expect %s%s in\n%s", place, problem.message, map);
        }
    }
    assert_int_equal(report.problems->len, g_strv_length(lines));
}
