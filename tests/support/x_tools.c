#include "support/x_tools.h"

#include "support/testing.h"

char *x_tool(const char *tool, const char *arguments)
{
    g_autofree char *line =
        g_strdup_printf("env DISPLAY=%s timeout 100 %s %s", g_getenv("DISPLAY"), tool, arguments);
    g_auto(GStrv) words = NULL;
    assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    g_auto(Run) run = run_command((const char *const *)words);
    assert_int_equal(run.status, 0);
    return g_steal_pointer(&run.out);
}
