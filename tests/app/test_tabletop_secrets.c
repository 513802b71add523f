// Two maps that differ only in what is hidden give the players the same window, to the pixel.
#include "support/testing.h"

#include "app/window/tabletop/tabletop.h"
#include "support/offscreen.h"
#include "support/tabletop_driver.h"

enum { PAIRS = 4, MOVES = 18, SIDE = 7, OPEN_COLUMNS = 4 };

// The party can reach the first columns. A wall parts them from the rest, which is hidden.
static char *write_map(GRand *shared, GRand *hidden)
{
    GString *map = g_string_new(NULL);
    g_string_printf(map, "dungeon 2\ntitle: Title %u\nstory: Story %u\nlevel: Level %u\n",
                    g_rand_int(hidden), g_rand_int(hidden), g_rand_int(hidden));
    g_string_append(map, "facing: east\n");
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < OPEN_COLUMNS; x++) {
            bool is_clear = y == SIDE / 2 || x == OPEN_COLUMNS - 1;
            char glyph = "....#~"[g_rand_int_range(shared, 0, 6)];
            g_string_append_c(map, x == 1 && y == SIDE / 2 ? '@' : is_clear ? '.' : glyph);
        }
        g_string_append_c(map, y % 2 && g_rand_boolean(hidden) ? '?' : '#');
        for (int x = 0; x < 3; x++) {
            g_string_append_c(map, "..#~"[x == 0 ? 0 : g_rand_int_range(hidden, 0, 4)]);
        }
        g_string_append_c(map, '\n');
    }
    static const char *const KINDS[] = {"note", "examine", "spoiler"};
    for (int i = 0; i < 6; i++) {
        g_string_append_printf(map, "%d,%d %s: %d. Words %u\n", g_rand_int_range(hidden, 1, 4),
                               SIDE / 2, KINDS[g_rand_int_range(hidden, 0, 3)], i + 1,
                               g_rand_int(hidden));
    }
    g_string_append_printf(map, "5,%d prop: chest\n", g_rand_int_range(hidden, 0, 3));
    // A plate in the party's path, which works a door that they have never seen.
    if (g_rand_boolean(hidden)) {
        g_string_append_printf(map, "5,3 cell: door\n%d,3 plate: hidden toggles 5,3\n",
                               g_rand_int_range(hidden, 2, OPEN_COLUMNS));
    }
    return g_string_free(map, FALSE);
}

// Returns the frame after each move.
static GPtrArray *play(Player *player, guint32 seed, guint32 hidden_seed)
{
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_W, SDL_SCANCODE_W, SDL_SCANCODE_F,
                                        SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_E};
    g_autoptr(GRand) shared = g_rand_new_with_seed(seed);
    g_autoptr(GRand) hidden = g_rand_new_with_seed(hidden_seed);
    g_autofree char *map = write_map(shared, hidden);
    player->now = 0;
    tabletop_driver_open(player, "map.dungeon", map);
    assert_string_equal(SDL_GetWindowTitle(player->window->tabletop->players.display.window),
                        "players - dungeonwalk");
    tabletop_driver_act(player,
                        (MasterAction){MASTER_ADD_TOKEN, .prop = PROP_CHEST,
                                       .spot.place.at = {3, g_rand_int_range(hidden, 0, SIDE)}});
    GPtrArray *frames = g_ptr_array_new();
    for (int i = 0; i < MOVES; i++) {
        // The first moves go up to the wall, and search it.
        int key = i < 3 ? i : g_rand_int_range(shared, 0, G_N_ELEMENTS(KEYS));
        tabletop_set_view(player->window, (PlayersView)(i / 4 % 3));
        tabletop_driver_players_tap(player, KEYS[key]);
        g_ptr_array_add(frames, tabletop_driver_players_picture(player));
    }
    assert_true(player_game(player)->walker.moves >= 2);
    return frames;
}

static void what_is_hidden_changes_no_pixel_of_the_players_window(void **state)
{
    for (guint32 seed = 1; seed <= PAIRS; seed++) {
        g_autoptr(GPtrArray) first = play(*state, seed, 100 + seed);
        g_autoptr(GPtrArray) second = play(*state, seed, 200 + seed);
        for (int i = 0; i < MOVES; i++) {
            const Image *a = first->pdata[i];
            const Image *b = second->pdata[i];
            if (memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * 4) != 0) {
                fail_msg("seed %u differs after move %d", seed, i);
            }
            g_free(first->pdata[i]);
            g_free(second->pdata[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_hidden_changes_no_pixel_of_the_players_window),
    };
    return cmocka_run_group_tests(tests, player_set_up, player_tear_down);
}
