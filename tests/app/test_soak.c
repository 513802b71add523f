// A long random walk through the whole program. SOAK_MOVES=1000000 runs it at full length.
#include "support/allocations.h"
#include "support/player.h"
#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

#include "base/text.h"
#include "formats/native/write.h"

// The driver's buffers vary by many megabytes with the view, so the least of several rounds counts.
enum { ROUNDS = 10, HISTORY_BYTES_PER_MOVE = 128, SLACK_BYTES = 5 << 20 };

static void replace_map(uint64_t seed)
{
    g_autoptr(Dungeon) dungeon = random_dungeon(seed);
    assert_true(native_write(dungeon, scratch_path("soak.dungeon"), NULL));
}

static void a_long_walk_with_reloads_grows_only_by_its_undo_history(void **state)
{
    Player *player = *state;
    int moves = 2000;
    assert_true(!g_getenv("SOAK_MOVES") ||
                text_to_int(g_getenv("SOAK_MOVES"), 1000, G_MAXINT, &moves));
    replace_map(0);
    player_start(player, scratch_path("soak.dungeon"), "--radius", "4", "--theme", "crypt");
    Window *window = player->window;
    window->screen.shows_hud = false;
    Random random = {1};
    size_t least[2] = {SIZE_MAX, SIZE_MAX}; // in the earlier rounds, and the later
    for (int round = 1; round <= ROUNDS; round++) {
        for (int i = 0; i < moves / ROUNDS; i++) {
            controller_command(&window->controller, random_command(&random),
                               (Tempo){.seconds = 0.25F});
            scene_advance(window->screen.view->scene, 0.1F);
            if (i % 100 == 0) {
                scene_set_camera(window->screen.view->scene, i % 200 ? CAMERA_FIRST : CAMERA_ORBIT);
                view_warm_up(window->screen.view);
                g_free(player_picture(player));
                assert_int_equal(glGetError(), GL_NO_ERROR);
            }
        }
        scene_set_camera(window->screen.view->scene, CAMERA_FIRST); // a board has a larger pool
        size_t after_walking = allocations_bytes_in_use();
        const Game *before = player_game(player);
        replace_map((uint64_t)round);
        player_wait(player, 0.5);
        assert_ptr_not_equal(player_game(player), before);
        size_t in_use = allocations_bytes_in_use();
        assert_true(after_walking <
                    in_use + SLACK_BYTES + (size_t)(moves / ROUNDS) * HISTORY_BYTES_PER_MOVE);
        size_t *half = &least[round > ROUNDS / 2];
        *half = MIN(*half, in_use);
    }
    assert_true(least[1] < least[0] + SLACK_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_walk_with_reloads_grows_only_by_its_undo_history),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
