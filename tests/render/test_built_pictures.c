// What must hold of the picture in random dungeons with heights, vaults, outlines, caves and sky.
#include "support/offscreen.h"
#include "support/random_dungeon.h"
#include "support/testing.h"
#include "support/walking.h"

static const Size SIZE = {192, 128};

// Gives every level one theme, so that the test loads few. Zones keep theirs.
static Dungeon *themed(Dungeon *dungeon, uint64_t seed)
{
    for (guint i = 0; i < dungeon->levels->len; i++) {
        Level *level = g_ptr_array_index(dungeon->levels, i);
        g_free(level->theme);
        level->theme = g_strdup(seed % 2 ? "cave" : "crypt");
        for (guint zone = 0; zone < level->themes->len; zone++) {
            g_free(level->themes->pdata[zone]);
            level->themes->pdata[zone] = g_strdup(zone % 2 ? "crypt" : "cave");
        }
    }
    return dungeon;
}

// The even seeds below `count` and then the odd ones, so that the theme seldom changes.
static uint64_t seed_at(int index, int count)
{
    return (uint64_t)(2 * index < count ? 2 * index : 2 * index - count + 1);
}

// Puts the walker anywhere on the first level that has room, looking any way; but not on a
// floor that is hidden in `original`, which would find it.
static void drop_in(View *view, Game *game, const Dungeon *original, Random *random)
{
    const Level *level = dungeon_level(game->dungeon, 0);
    Place place = {0};
    do {
        place.at.x = random_below(random, level->width);
        place.at.y = random_below(random, level->height);
        place = game_nearest_room(game, place);
    } while (FLOOR_TRAITS[dungeon_cell(original, place).floor].hidden);
    game_restore_walker(game, (Walker){.pose = {place, (Direction)random_below(random, 4)}});
    scene_show(view->scene, game);
    float right = random_unit(random);
    camera_look(&view->scene->camera, right, 1.2F * random_unit(random) - 0.4F);
}

static void the_visible_pieces_make_the_same_picture_as_all_of_them(void **state)
{
    for (int index = 0; index < 16; index++) {
        uint64_t seed = seed_at(index, 16);
        g_auto(Walk) walk = walk_in(themed(random_built_dungeon(seed), seed));
        View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
        Random random = {seed};
        for (int i = 0; i < 6; i++) {
            drop_in(view, walk.game, walk.dungeon, &random);
            // What is behind a thin wall may poke through it, so drawing everything adds a little.
            assert_in_range(
                count_differences(offscreen_draw(view, false), offscreen_draw(view, true)), 0,
                SIZE.width * SIZE.height / 100);
        }
    }
}

static bool sees_sky(View *view)
{
    Viewpoint viewpoint = view_viewpoint(view, &LENS_DEFAULT);
    const int *first =
        &scene_list(view->scene, &LENS_DEFAULT, &viewpoint)->first[batch_of(MESH_SKY, 0)];
    return first[1] > first[0];
}

// The fog ends beyond these levels, so any pixel left at the far plane is a crack.
static void no_crack_shows_between_pieces(void **state)
{
    int views = 0;
    for (int index = 0; index < 60; index++) {
        uint64_t seed = seed_at(index, 60);
        g_auto(Walk) walk = walk_in(themed(random_built_dungeon(seed), seed));
        if (game_level(walk.game)->wraps_x || game_level(walk.game)->wraps_y) {
            continue;
        }
        View *view = offscreen_show(*state, walk.game, SIZE, false, 24);
        Random random = {seed};
        for (int i = 0; i < 8; i++) {
            drop_in(view, walk.game, walk.dungeon, &random);
            if (!view->scene->in_dark && !sees_sky(view)) {
                view_draw(view, &LENS_DEFAULT);
                // Where walls of different heights meet, rounding may drop a lone pixel.
                assert_in_range(offscreen_count_background(view), 0, 2);
                views++;
            }
        }
    }
    assert_true(views > 50);
}

static Dungeon *with_secrets_walled_up(Dungeon *dungeon)
{
    Level *level = g_ptr_array_index(dungeon->levels, 0);
    for (Cell *cell = level->cells; cell < level->cells + level_cell_count(level); cell++) {
        for (Direction side = NORTH; side <= WEST; side++) {
            cell_set_side(cell, side, side_as_first_seen(cell_side(*cell, side)));
        }
        cell->floor = FLOOR_TRAITS[cell->floor].hidden ? FLOOR_PLAIN : cell->floor;
        *cell = SIDE_TRAITS[cell->door].hidden ? (Cell){.has_prop = cell->has_prop} : *cell;
    }
    return dungeon;
}

static void an_unfound_secret_changes_no_pixel(void **state)
{
    enum { VIEWS = 4 };
    for (int index = 0; index < 18; index++) {
        uint64_t seed = seed_at(index, 18);
        Image *pictures[2][VIEWS];
        g_autoptr(Dungeon) original = random_built_dungeon(seed);
        for (int walled = 0; walled < 2; walled++) {
            Dungeon *dungeon = themed(random_built_dungeon(seed), seed);
            g_auto(Walk) walk = walk_in(walled ? with_secrets_walled_up(dungeon) : dungeon);
            View *view = offscreen_show(*state, walk.game, SIZE, false, 8);
            Random random = {seed};
            for (int i = 0; i < VIEWS; i++) {
                drop_in(view, walk.game, original, &random);
                scene_set_camera(view->scene, i == VIEWS - 1 ? CAMERA_ORBIT : CAMERA_FIRST);
                pictures[walled][i] = offscreen_draw(view, false);
            }
        }
        for (int i = 0; i < VIEWS; i++) {
            assert_int_equal(count_differences(pictures[0][i], pictures[1][i]), 0);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_visible_pieces_make_the_same_picture_as_all_of_them),
        cmocka_unit_test(no_crack_shows_between_pieces),
        cmocka_unit_test(an_unfound_secret_changes_no_pixel),
    };
    return cmocka_run_group_tests(tests, offscreen_set_up, offscreen_tear_down);
}
