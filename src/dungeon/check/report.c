#include "dungeon/check/report.h"

static void clear_problem(void *problem)
{
    g_free(((Problem *)problem)->message);
    g_clear_pointer(&((Problem *)problem)->moves, g_array_unref);
}

static GArray *new_list(void)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(Problem));
    g_array_set_clear_func(list, clear_problem);
    return list;
}

Report report_new(void)
{
    return (Report){.problems = new_list(), .undecided = new_list()};
}

void report_clear(Report *report)
{
    g_clear_pointer(&report->undecided, g_array_unref);
    g_clear_pointer(&report->problems, g_array_unref);
}

G_GNUC_PRINTF(4, 0)
static void add_to_list(GArray *list, size_t *unlisted, Place place, const char *format,
                        va_list arguments)
{
    if (list->len == CHECK_MAX_PROBLEMS) {
        (*unlisted)++;
        return;
    }
    Problem problem = {place, .message = g_strdup_vprintf(format, arguments)};
    g_array_append_val(list, problem);
}

void report_add(Report *report, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_to_list(report->problems, &report->unlisted, place, format, arguments);
    va_end(arguments);
}

void report_add_undecided(Report *report, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_to_list(report->undecided, &report->undecided_unlisted, place, format, arguments);
    va_end(arguments);
}

void report_add_with_moves(Report *report, Place place, const char *message, Place start,
                           GArray *moves)
{
    report_add(report, place, "%s", message);
    if (report->unlisted > 0) {
        g_array_unref(moves);
        return;
    }
    Problem *problem = &g_array_index(report->problems, Problem, report->problems->len - 1);
    problem->moves = moves;
    problem->start = start;
}

void report_doubt(Report *report, guint first, const char *doubt)
{
    for (guint i = first; i < report->problems->len; i++) {
        const Problem *problem = &g_array_index(report->problems, Problem, i);
        report_add_undecided(report, problem->place, "not decided: %s, %s", problem->message,
                             doubt);
    }
    if (first < CHECK_MAX_PROBLEMS) {
        report->undecided_unlisted += report->unlisted;
        report->unlisted = 0;
    }
    g_array_set_size(report->problems, first);
}

static int compare_problems(const void *first, const void *second)
{
    return place_compare(((const Problem *)first)->place, ((const Problem *)second)->place);
}

void report_sort(Report *report)
{
    g_array_sort(report->problems, compare_problems);
    g_array_sort(report->undecided, compare_problems);
}
