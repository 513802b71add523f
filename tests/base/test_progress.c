#include "support/testing.h"

#include <unistd.h>

#include "platform/progress.h"
#include "support/system.h"

typedef struct Pipe {
    FILE *reader;
    FILE *writer;
} Pipe;

static Pipe pipe_open(void)
{
    int ends[2];
    system_make_pipe(ends);
    return (Pipe){fdopen(ends[0], "r"), fdopen(ends[1], "w")};
}

// Waits for `ending`. With NULL, reads to the end of the stream.
static char *read_until(FILE *stream, const char *ending)
{
    GString *text = g_string_new(NULL);
    for (int byte;
         !(ending && g_str_has_suffix(text->str, ending)) && (byte = fgetc(stream)) != EOF;) {
        g_string_append_c(text, (char)byte);
    }
    return g_string_free(text, FALSE);
}

static void slow_work_shows_its_task_and_share_and_then_erases_them(void **state)
{
    (void)state;
    Pipe terminal = pipe_open();
    Progress *progress = progress_start_on(terminal.writer, 0, "Reading");
    g_autofree char *first = read_until(terminal.reader, " s)");
    assert_contains(first, "\rReading (");
    progress_set_task(progress, "Drawing");
    progress_count(progress, 1, 4);
    g_free(read_until(terminal.reader, "\rDrawing: 25% ("));
    progress_end(progress);
    fclose(terminal.writer);
    g_autofree char *last = read_until(terminal.reader, NULL);
    assert_true(g_regex_match_simple(" s\\)\r {18,}\r$", last, 0, 0));
    fclose(terminal.reader);
}

static void work_that_ends_before_the_delay_shows_nothing(void **state)
{
    (void)state;
    Pipe terminal = pipe_open();
    progress_end(progress_start_on(terminal.writer, 3600, "Reading"));
    fclose(terminal.writer);
    assert_int_equal(fgetc(terminal.reader), EOF);
    fclose(terminal.reader);
}

static void there_is_no_progress_without_a_terminal(void **state)
{
    (void)state;
    Pipe log = pipe_open();
    int original = dup(STDERR_FILENO);
    dup2(fileno(log.writer), STDERR_FILENO);
    g_autoptr(Progress) progress = progress_start("Reading");
    dup2(original, STDERR_FILENO);
    close(original);
    fclose(log.writer);
    fclose(log.reader);
    assert_null(progress);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_work_shows_its_task_and_share_and_then_erases_them),
        cmocka_unit_test(work_that_ends_before_the_delay_shows_nothing),
        cmocka_unit_test(there_is_no_progress_without_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
