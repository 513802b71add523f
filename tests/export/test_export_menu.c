#include "support/testing.h"

#include <glib/gstdio.h>

#include "app/window/window_export.h"
#include "formats/format.h"
#include "support/player.h"

static void both_exports_are_saved_beside_the_screenshots(void **state)
{
    Player *player = *state;
    player_open(player, "######\n#@.+.#\n######\n");
    g_autofree char *earliest = screen_output_path("");
    window_export_gltf(player->window);
    window_export_uvtt(player->window);
    g_autofree char *latest = screen_output_path("");
    // On Windows this is the real Pictures folder, so only the files of these moments are touched.
    g_autofree char *folder = g_path_get_dirname(earliest);
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    int models = 0;
    int doors = 0;
    for (const char *name; (name = g_dir_read_name(names));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (strcmp(path, earliest) < 0 || strcmp(path, latest) > 0) {
            continue;
        }
        models += g_str_has_suffix(name, ".glb");
        if (g_str_has_suffix(name, ".dd2vtt")) {
            g_autoptr(Dungeon) copy = format_load(path, (LoadOptions){0}, NULL);
            doors += dungeon_level(copy, 0)->counts.doors;
        }
        g_unlink(path);
    }
    assert_int_equal(models, 1);
    assert_int_equal(doors, 1);
}

int main(void)
{
    g_mkdir_with_parents(scratch_path("home"), 0700);
    g_setenv("HOME", scratch_path("home"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_exports_are_saved_beside_the_screenshots),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
