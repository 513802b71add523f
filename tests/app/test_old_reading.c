// Maps that now give another grid than in release 1.0.0, each with a save that its window wrote.
#include "support/testing.h"

#include "app/playthrough/playthrough.h"
#include "app/playthrough/save_claim.h"
#include "app/playthrough/saved_walk.h"
#include "platform/file.h"

#define SAMPLES SOURCE_DIR "/tests/fixtures/frozen/old-grids/"
#define NOTE "my note"
#define MOVES "wwewwqww"

// The figures are what 1.0.0 gave.
typedef struct Sample {
    const char *name;
    int width;
    Point saved;    // the walker and the note
    Point replayed; // after MOVES
} Sample;

static const Sample SAMPLE_MAPS[] = {
    {"spaced.txt", 13, {2, 3}, {2, 3}}, {"quoted.md", 9, {5, 1}, {7, 3}},
    {"letters.txt", 9, {5, 1}, {5, 1}}, {"arrow.txt", 3, {2, 1}, {2, 1}},
    {"margin.png", 11, {5, 1}, {5, 1}}, {"drawn.png", 54, {9, 4}, {7, 4}},
};
static const Sample *const SPACED = &SAMPLE_MAPS[0];

static void copy_sample(const char *name, const char *ending, const char *to)
{
    g_autofree char *from = g_strconcat(SAMPLES, name, ending, NULL);
    size_t size = 0;
    g_autofree char *bytes = file_read(from, MEBIBYTE, &size, NULL);
    assert_true(bytes && file_make_parents(to, NULL) && file_write(to, bytes, size, NULL));
}

// Leaves the map and its save as a user of 1.0.0 has them, and no other save.
static const char *install(const char *name)
{
    scratch_remove("data");
    const char *map = scratch_path(name);
    copy_sample(name, "", map);
    g_usleep(G_USEC_PER_SEC / 20); // file times are coarse, and the save must be the later
    g_auto(SaveSlot) slot = save_folder_slot(map, false);
    copy_sample(name, ".save", slot.path);
    return map;
}

static bool accept_any(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const Dungeon *dungeon,
                       G_GNUC_UNUSED const char *path, G_GNUC_UNUSED GError **error)
{
    return true;
}

static Playthrough *open_with(Options options)
{
    Playthrough *playthrough = playthrough_open(&options, (MapValidator){accept_any, NULL}, NULL);
    assert_non_null(playthrough);
    assert_true(playthrough_resume(playthrough, NULL));
    return playthrough;
}

static int width_of(const Playthrough *playthrough)
{
    return dungeon_level(playthrough->walk.dungeon, 0)->width;
}

// Turns and saves too, so that the next open meets what the saver writes.
static void assert_resumes(Options options, const Sample *sample)
{
    g_autoptr(Playthrough) playthrough = open_with(options);
    Place saved = {0, sample->saved};
    assert_int_equal(width_of(playthrough), sample->width);
    assert_true(place_equal(playthrough->walk.game->walker.pose.place, saved));
    assert_string_equal(logbook_note(playthrough->logbook, saved), NOTE);
    assert_int_equal(strstr(playthrough->notice->str, "--read-as latest") != NULL,
                     options.load.read_as == READ_AS_AUTO);
    playthrough_apply(playthrough, COMMAND_TURN_LEFT);
    assert_true(playthrough_flush(playthrough, NULL));
}

static void a_walk_keeps_its_grid_on_every_open_and_after_a_rename(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLE_MAPS); i++) {
        const char *map = install(SAMPLE_MAPS[i].name);
        assert_resumes((Options){.map = map}, &SAMPLE_MAPS[i]);
        assert_resumes((Options){.map = map}, &SAMPLE_MAPS[i]);
        assert_true(file_rename(map, scratch_path("renamed"), NULL));
        assert_resumes((Options){.map = scratch_path("renamed")}, &SAMPLE_MAPS[i]);
    }
}

static void a_recording_ends_where_it_did(G_GNUC_UNUSED void **state)
{
    for (size_t i = 0; i < G_N_ELEMENTS(SAMPLE_MAPS); i++) {
        g_autofree char *map = g_strconcat(SAMPLES, SAMPLE_MAPS[i].name, NULL);
        g_autoptr(json_t) end = ask_program("replay", map, "--read-as", "1.0.0", "--moves", MOVES);
        assert_int_equal(json_integer_value(json_object_get(end, "x")), SAMPLE_MAPS[i].replayed.x);
        assert_int_equal(json_integer_value(json_object_get(end, "y")), SAMPLE_MAPS[i].replayed.y);
    }
}

static void the_saved_walk_is_printed_on_its_own_grid(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = {0};
    assert_true(saved_walk_open(&walk, &(Options){.map = install(SPACED->name)}, NULL));
    assert_int_equal(dungeon_level(walk.dungeon, 0)->width, SPACED->width);
    assert_true(point_equal(walk.game->walker.pose.place.at, SPACED->saved));
}

static void either_reading_can_be_chosen_and_is_remembered(G_GNUC_UNUSED void **state)
{
    const char *map = install(SPACED->name);
    assert_resumes((Options){.map = map}, SPACED);
    g_autoptr(Playthrough) chosen =
        open_with((Options){.map = map, .load.read_as = READ_AS_LATEST});
    assert_contains(chosen->notice->str, "with your notes");
    playthrough_apply(chosen, COMMAND_TURN_LEFT);
    assert_true(playthrough_flush(chosen, NULL));

    g_autoptr(Playthrough) again = open_with((Options){.map = map});
    assert_int_equal(width_of(again), 7);
    assert_resumes((Options){.map = map, .load.read_as = READ_AS_1_0}, SPACED);
    assert_resumes((Options){.map = map}, SPACED);
}

static void a_copy_and_a_replacement_get_the_new_reading(G_GNUC_UNUSED void **state)
{
    const char *map = install(SPACED->name);
    assert_resumes((Options){.map = map}, SPACED);
    copy_sample(SPACED->name, "", scratch_path("copy.txt"));
    g_autoptr(Playthrough) copy = open_with((Options){.map = scratch_path("copy.txt")});
    assert_int_equal(width_of(copy), 7);

    copy_sample("drawn.png", "", map);
    g_autoptr(Playthrough) replacement = open_with((Options){.map = map});
    assert_false(replacement->walk.dungeon->is_read_as_1_0);
    assert_int_equal(replacement->logbook->notes->len, 0);
}

// Each map that may have an old save is parsed once more, to find out.
static void only_a_map_that_could_take_an_old_save_is_tried_on_the_old_grid(void **state)
{
    (void)state;
    const char *map = install(SPACED->name);
    const char *other = scratch_file("other.txt", "#@.#\n####\n");
    assert_true(save_claim_may_be_old(map, (LoadOptions){0}));
    assert_false(save_claim_may_be_old(other, (LoadOptions){0}));
    assert_resumes((Options){.map = map}, SPACED);
    assert_true(save_claim_may_be_old(map, (LoadOptions){0}));
    assert_false(save_claim_may_be_old(other, (LoadOptions){0}));

    assert_true(file_rename(map, scratch_path("moved.txt"), NULL));
    copy_sample("letters.txt", "", map);
    assert_resumes((Options){.map = scratch_path("moved.txt")}, SPACED);
    assert_false(save_claim_may_be_old(other, (LoadOptions){0}));
}

static void a_tiled_map_that_has_gained_walls_keeps_its_notes(G_GNUC_UNUSED void **state)
{
    g_autoptr(Playthrough) playthrough = open_with((Options){.map = install("shape.tmx")});
    Place noted = {0, {4, 1}};
    assert_int_equal(dungeon_cell(playthrough->walk.dungeon, noted).floor, FLOOR_ROCK);
    assert_string_equal(logbook_note(playthrough->logbook, noted), NOTE);
    assert_string_equal(playthrough->notice->str, ""); // both readings give one grid
}

int main(void)
{
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_keeps_its_grid_on_every_open_and_after_a_rename),
        cmocka_unit_test(a_recording_ends_where_it_did),
        cmocka_unit_test(the_saved_walk_is_printed_on_its_own_grid),
        cmocka_unit_test(either_reading_can_be_chosen_and_is_remembered),
        cmocka_unit_test(a_copy_and_a_replacement_get_the_new_reading),
        cmocka_unit_test(only_a_map_that_could_take_an_old_save_is_tried_on_the_old_grid),
        cmocka_unit_test(a_tiled_map_that_has_gained_walls_keeps_its_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
