#include "fuzz/exercise.h"

#include "support/testing.h"

#include "base/random.h"
#include "dungeon/check/check.h"
#include "formats/native/write.h"
#include "game/save/save.h"
#include "game/script.h"
#include "game/travel.h"
#include "scene/camera/viewpoint.h"
#include "support/same_dungeon.h"
#include "ui/plan/plan.h"

// Small, since a fuzzer finds more in many quick runs than in a few thorough ones.
enum { MAX_CELLS = 4096, RADIUS = 4, MAX_ROUTE = 6, RANDOM_MOVES = 8, PLAN_PIXELS = 24 };

static void convert_and_read_back(const Dungeon *dungeon)
{
    g_autoptr(GString) text = native_text(dungeon);
    g_autoptr(Dungeon) copy = dungeon_from_text(text->str);
    assert_same_dungeon(copy, dungeon);
    g_autoptr(GString) again = native_text(copy);
    assert_string_equal(again->str, text->str);
}

static void apply(Scene *scene, Game *game, Command command)
{
    Events events = game_apply(game, command);
    assert_true(dungeon_is_walkable(game->dungeon, game->walker.pose.place));
    scene_observe(scene, &events, (Tempo){.seconds = 0.1F});
    scene_advance(scene, CAMERA_MAX_FRAME_SECONDS);
}

static void walk(Game *game, Random *random)
{
    g_autoptr(Scene) scene = scene_new(RADIUS, random_below(random, 2), NULL);
    scene_show(scene, game);
    scene_set_camera(scene, random_below(random, 2) ? CAMERA_FIRST : CAMERA_ORBIT);
    Place target = {.level = random_below(random, dungeon_level_count(game->dungeon))};
    const Level *level = dungeon_level(game->dungeon, target.level);
    target.at.x = random_below(random, level->width);
    target.at.y = random_below(random, level->height);
    g_autoptr(Script) route = travel_shortest(game, target, NULL);
    if (route && route->length <= MAX_ROUTE) {
        for (Command command; script_next(route, game, &command);) {
            apply(scene, game, command);
        }
        assert_true(place_equal(game->walker.pose.place, target));
    }
    for (int i = 0; i < RANDOM_MOVES; i++) {
        apply(scene, game, (Command)random_below(random, COMMAND_COUNT));
    }
    Viewpoint viewpoint = viewpoint_of_scene(scene, &LENS_DEFAULT, 1.5F);
    scene_list(scene, &LENS_DEFAULT, &viewpoint);
}

static void draw_plan(const Game *game, const Logbook *logbook, Random *random)
{
    static const double CELL_PIXELS[] = {0.5, 2, PLAN_MIN_SYMBOL_CELL};
    Place place = game->walker.pose.place;
    double cell = CELL_PIXELS[random_below(random, G_N_ELEMENTS(CELL_PIXELS))];
    Plan plan = {.game = game,
                 .logbook = logbook,
                 .level = place.level,
                 .reveal = random_below(random, 2),
                 .repeats = true,
                 .box = {0, 0, PLAN_PIXELS, PLAN_PIXELS},
                 .cell = cell,
                 .origin_x = floor((1 - place.at.x) * cell),
                 .origin_y = floor((1 - place.at.y) * cell)};
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PLAN_PIXELS, PLAN_PIXELS);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    plan_draw(cr, &plan);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
}

static void save_and_resume(const Game *game, const Logbook *logbook)
{
    g_autoptr(Snapshot) taken = snapshot_take(game, logbook);
    g_autoptr(GString) text = save_write(taken);
    g_autoptr(Snapshot) read = save_read("save", text->str, text->len, NULL);
    assert_non_null(read);
    g_autoptr(Game) resumed = game_new(game->dungeon, game->origin);
    g_autoptr(Logbook) resumed_logbook = logbook_new(resumed);
    snapshot_restore(read, resumed, resumed_logbook);
    assert_int_equal(resumed->walker.pose.place.level, game->walker.pose.place.level);
    assert_int_equal(resumed_logbook->notes->len, logbook->notes->len);
    assert_int_equal(resumed_logbook->shelved->len, logbook->shelved->len);
}

void exercise_game(Game *game, Logbook *logbook)
{
    // Seeded from the input, so that a finding repeats and different inputs walk differently.
    Random random = {game->dungeon->cell_count * game_level(game)->counts.floor_cells +
                     game->walker.moves};
    walk(game, &random);
    draw_plan(game, logbook, &random);
    save_and_resume(game, logbook);
}

void exercise_dungeon(const Dungeon *dungeon)
{
    if (dungeon->cell_count > MAX_CELLS) {
        return;
    }
    Pose start = dungeon_entrance(dungeon);
    g_auto(Report) report = check_dungeon(dungeon, start.place);
    for (guint i = 0; i < report.problems->len; i++) {
        assert_true(g_utf8_validate(g_array_index(report.problems, Problem, i).message, -1, NULL));
    }
    convert_and_read_back(dungeon);
    g_autoptr(Game) game = game_new(dungeon, start);
    g_autoptr(Logbook) logbook = logbook_new(game);
    exercise_game(game, logbook);
}
