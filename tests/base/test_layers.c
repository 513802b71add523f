// Holds the #includes of src/ to the table in docs/architecture.md.
#include "support/testing.h"

#include "base/file.h"

// A pattern for the headers that each module may include, besides its own.
static const struct {
    const char *module;
    const char *allowed;
} LAYERS[] = {
    {"base", "base/"},
    {"dungeon", "base/"},
    {"formats", "base/|dungeon/"},
    {"game", "base/|dungeon/"},
    {"scene", "base/|dungeon/|game/"},
    {"render", "base/|scene/draw_list.h|scene/material.h|glad/"},
    {"ui", "base/|dungeon/|game/|input/action.h|cairo|pango"},
    {"input", "base/|SDL"},
    {"audio", "base/|game/|SDL"},
    {"stage", "base/|dungeon/|scene/|render/|ui/panel.h|SDL"},
    {"bench", "base/|dungeon/|game/|scene/|stage/"},
    {"app", "[a-z]+/(?<!glad/)|SDL"},
};

static int check_file(const char *path, const char *allowed)
{
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    g_autoptr(GRegex) includes = g_regex_new(
        "^#include (?|\"(.*)\"|<((?:SDL|glad|GL|cairo|pango).*)>)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(includes, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *header = g_match_info_fetch(match, 1);
        if (!g_regex_match_simple(allowed, header, G_REGEX_ANCHORED, 0)) {
            fail_msg("%s may not include %s", path, header);
        }
        count++;
    }
    return count;
}

static int check_folder(const char *path, const char *allowed)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        return check_file(path, allowed);
    }
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        count += check_folder(inner, allowed);
    }
    return count;
}

static void every_module_includes_only_what_it_may(void **state)
{
    (void)state;
    g_autoptr(GDir) source = g_dir_open(SOURCE_DIR "/src", 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(LAYERS); i++) {
        g_autofree char *path = g_build_filename(SOURCE_DIR, "src", LAYERS[i].module, NULL);
        g_autofree char *allowed = g_strdup_printf("%s/|%s", LAYERS[i].module, LAYERS[i].allowed);
        assert_true(check_folder(path, allowed) > 0);
        assert_non_null(g_dir_read_name(source));
    }
    assert_null(g_dir_read_name(source)); // no module is missing from the table
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_module_includes_only_what_it_may),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
