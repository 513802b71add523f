// Checks the README, the manual and the man page against the program.
#include "support/testing.h"

#include <glob.h>
#include <unistd.h>

#include "platform/file.h"

static char *read_page(const char *path)
{
    char *text = file_read_text(path, MEBIBYTE, NULL);
    assert_non_null(text);
    return text;
}

// The first group of each match.
static GStrv find_all(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *group = g_match_info_fetch(match, 1);
        g_strv_builder_add(found, group);
    }
    return g_strv_builder_end(found);
}

static GStrv list_commands(void)
{
    g_auto(Run) run = run_program("--help");
    GStrv commands = find_all("^  ([a-z]+) +[A-Z]", run.out);
    assert_true(g_strv_contains((const char *const *)commands, "info"));
    return commands;
}

static void assert_all_named(GStrv names, const char *pattern, const char *text, const char *where)
{
    g_auto(GStrv) named = find_all(pattern, text);
    assert_non_null(names[0]);
    for (char **name = names; *name; name++) {
        if (!g_strv_contains((const char *const *)named, *name)) {
            fail_msg("%s is not in %s", *name, where);
        }
    }
}

static void the_manual_and_the_man_page_name_the_commands_and_options_of_the_help(void **state)
{
    (void)state;
    g_auto(GStrv) commands = list_commands();
    g_autoptr(GString) help = g_string_new(NULL);
    for (guint i = 0; i <= g_strv_length(commands); i++) {
        g_auto(Run) run = commands[i] ? run_program(commands[i], "--help") : run_program("--help");
        g_string_append(help, run.out);
    }
    const char *in_help = "^  (--[a-z-]+)";
    g_auto(GStrv) options = find_all(in_help, help->str);
    const struct {
        const char *path;
        const char *command;
        const char *option;
    } pages[] = {
        {SOURCE_DIR "/docs/command-line.md", "^\\| `dungeonwalk ([a-z]+)", "^\\| `(--[a-z-]+)"},
        {SOURCE_DIR "/docs/dungeonwalk.6", "^\\.B ([a-z]+)$", "^\\.B[IR]? (--[a-z-]+)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *page = read_page(pages[i].path);
        g_autoptr(GString) text = g_string_new(page);
        g_string_replace(text, "\\-", "-", 0);
        assert_all_named(commands, pages[i].command, text->str, pages[i].path);
        assert_all_named(options, pages[i].option, text->str, pages[i].path);
        g_auto(GStrv) documented = find_all(pages[i].option, text->str);
        assert_all_named(documented, in_help, help->str, "the help");
    }
}

static void assert_fields_named(json_t *value, const char *page)
{
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
    {
        g_autofree char *quoted = g_strdup_printf("`%s`", key);
        if (!strstr(page, quoted)) {
            fail_msg("the field %s is not in docs/command-line.md", key);
        }
        assert_fields_named(json_is_array(member) ? json_array_get(member, 0) : member, page);
    }
}

static void the_manual_names_every_json_field(void **state)
{
    (void)state;
    g_autofree char *page = read_page(SOURCE_DIR "/docs/command-line.md");
    const char *map = scratch_file("map.txt", "#######\n#@..#E#\n#######\n");
    Run runs[] = {
        run_program("info", map, "--json"),
        run_program("check", map, "--json"),
        run_program("route", map, "--to", "3,1", "--json"),
        run_program("replay", map, "--moves", "w", "--json"),
        run_program("bench", map, "--compare", "--steps", "9", "--frames", "1", "--size", "32x18",
                    "--json"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        g_autoptr(json_t) answer = json_loads(runs[i].out, 0, NULL);
        run_clear(&runs[i]);
        assert_non_null(answer);
        assert_fields_named(answer, page);
    }
}

static glob_t find_pages(void)
{
    glob_t pages;
    assert_int_equal(glob("README.md", 0, NULL, &pages), 0);
    assert_int_equal(glob("docs/*.md", GLOB_APPEND, NULL, &pages), 0);
    return pages;
}

// The blocks of one kind in the README and the manual, in page order.
static GStrv find_blocks(const char *kinds)
{
    glob_t pages = find_pages();
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        g_autofree char *page = read_page(pages.gl_pathv[i]);
        g_string_append(text, page);
    }
    globfree(&pages);
    g_autofree char *pattern = g_strdup_printf("(?s)^```(?:%s)\n(.*?)^```", kinds);
    return find_all(pattern, text->str);
}

static void every_map_in_the_docs_loads(void **state)
{
    (void)state;
    g_auto(GStrv) maps = find_blocks("dungeon|map");
    assert_non_null(maps[0]);
    for (char **map = maps; *map; map++) {
        dungeon_free(dungeon_from_text(*map));
    }
}

static void every_command_in_the_docs_that_needs_no_window_succeeds(void **state)
{
    (void)state;
    g_auto(GStrv) commands = list_commands();
    g_auto(GStrv) blocks = find_blocks("sh");
    g_autofree char *script = g_strjoinv("", blocks);
    g_auto(GStrv) lines = find_all("^(dungeonwalk (?:.*\\\\\n)*.*)", script);
    const char *folder = scratch_path("");
    g_auto(Run) copy = run_command((const char *const[]){"cp", "-r", "dungeons", folder, NULL});
    assert_int_equal(copy.status, 0);
    int count = 0;
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 3);
        if (!g_strv_contains((const char *const *)commands, words[1])) {
            continue;
        }
        g_auto(Run) run = run_command((const char *const[]){
            "bash", "-e", "-o", "pipefail", "-c", "cd \"$1\"; PATH=${0%/*}:$PATH; eval \"$2\"",
            PROGRAM, folder, *line, NULL});
        if (run.status != 0) {
            fail_msg("%s: status %d: %s%s", *line, run.status, run.out, run.err);
        }
        count++;
    }
    assert_true(count >= (int)g_strv_length(commands));
}

static void every_link_in_the_docs_leads_somewhere(void **state)
{
    (void)state;
    glob_t pages = find_pages();
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        g_autofree char *page = read_page(pages.gl_pathv[i]);
        g_autofree char *folder = g_path_get_dirname(pages.gl_pathv[i]);
        g_auto(GStrv) links = find_all("\\]\\(([^:#)]+)[#)]", page);
        for (char **link = links; *link; link++, count++) {
            g_autofree char *path = g_build_filename(folder, *link, NULL);
            if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
                fail_msg("%s links to %s", pages.gl_pathv[i], *link);
            }
        }
    }
    globfree(&pages);
    assert_true(count > 0);
}

static int enter_sources(void **state)
{
    (void)state;
    return chdir(SOURCE_DIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_and_the_man_page_name_the_commands_and_options_of_the_help),
        cmocka_unit_test(the_manual_names_every_json_field),
        cmocka_unit_test(every_link_in_the_docs_leads_somewhere),
        cmocka_unit_test(every_map_in_the_docs_loads),
        cmocka_unit_test(every_command_in_the_docs_that_needs_no_window_succeeds),
    };
    return cmocka_run_group_tests(tests, enter_sources, NULL);
}
