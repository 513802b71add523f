// Holds the #includes of src/ to the table in docs/architecture.md.
#include "support/testing.h"

#include "platform/file.h"

// A pattern for the headers that each module may include, besides its own.
static const struct {
    const char *module;
    const char *allowed;
} LAYERS[] = {
    {"base", "base/"},
    {"platform", "base/|SDL|pango"},
    {"image", "base/|platform/|SDL_image"},
    {"dungeon", "base/"},
    {"formats", "base/|platform/|image/|dungeon/"},
    {"game", "base/|platform/|image/|dungeon/"},
    {"geometry", "base/|dungeon/(prop_)?kinds.h"},
    {"scene", "base/|image/pyramid.h|dungeon/|game/|geometry/"},
    {"theme", "base/|platform/|image/|dungeon/|geometry/(material|style).h"},
    {"render", "base/|platform/|image/|geometry/|theme/theme.h|scene/draw_list.h|glad/"},
    {"ui",
     "base/|platform/|image/|dungeon/|game/|input/action.h|formats/wall_choices.h|cairo|pango"},
    {"input", "base/|SDL"},
    {"audio", "base/|platform/|game/|SDL"},
    {"view", "base/|platform/|image/|dungeon/|game/|scene/|theme/|render/|ui/widgets/panel.h|SDL"},
    {"export", "base/|platform/|image/|dungeon/|formats/|game/|geometry/|scene/|theme/|ui/|cairo"},
    {"bench", "base/|platform/|dungeon/|game/|scene/|render/|view/|ui/widgets/|geometry/|cairo"},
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

// A module is a header and the source of the same name. Maps each to the modules that it includes.
static void add_modules(GHashTable *includes_of, const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        add_modules(includes_of, inner);
    }
    if (folder) {
        return;
    }
    const char *relative = path + strlen(SOURCE_DIR "/src/");
    g_autofree char *stem = g_strndup(relative, strlen(relative) - strlen(".c"));
    const char *module = g_intern_string(stem);
    if (!g_hash_table_contains(includes_of, module)) {
        g_hash_table_insert(includes_of, (void *)module, g_ptr_array_new());
    }
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    g_auto(GStrv) parts =
        g_regex_split_simple("^#include \"(.*)\\.h\"", text, G_REGEX_MULTILINE, 0);
    for (guint i = 1; i < g_strv_length(parts); i += 2) {
        if (g_intern_string(parts[i]) != module) {
            g_ptr_array_add(g_hash_table_lookup(includes_of, module),
                            (void *)g_intern_string(parts[i]));
        }
    }
}

static gboolean is_leaf(void *module, void *list, void *includes_of)
{
    (void)module;
    const GPtrArray *included = list;
    for (guint i = 0; i < included->len; i++) {
        if (g_hash_table_contains(includes_of, included->pdata[i])) {
            return FALSE;
        }
    }
    return TRUE;
}

static void no_modules_include_each_other_in_a_circle(void **state)
{
    (void)state;
    g_autoptr(GHashTable) includes_of =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    add_modules(includes_of, SOURCE_DIR "/src");
    assert_true(g_hash_table_size(includes_of) > 100);
    while (g_hash_table_foreach_remove(includes_of, is_leaf, includes_of) > 0) {
    }
    GHashTableIter left;
    g_hash_table_iter_init(&left, includes_of);
    for (void *module; g_hash_table_iter_next(&left, &module, NULL);) {
        print_error("%s is on a circle, or includes one\n", (const char *)module);
    }
    assert_int_equal(g_hash_table_size(includes_of), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_module_includes_only_what_it_may),
        cmocka_unit_test(no_modules_include_each_other_in_a_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
