// Which saves a map gets when it is opened, and what happens to the others.
#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "app/playthrough/playthrough.h"
#include "platform/file.h"

#define HEAD "dungeon 2\nlevel:\n"
#define ROOM(a, b, c) "#######\n#" a "#\n#" b "#\n#" c "#\n#######\n"
#define PLAIN_ROOM ROOM("@....", ".....", "....E")
#define MAZE(left)                                                                                 \
    HEAD left "#######\n" left "#@..#.#\n" left "#.#...#\n" left "#.#####\n" left "#.$.x.#\n" left \
              "#######\n"

static const Place NOTED = {0, {3, 1}};

static bool accept_any(G_GNUC_UNUSED void *context, G_GNUC_UNUSED const Dungeon *dungeon,
                       G_GNUC_UNUSED const char *path, G_GNUC_UNUSED GError **error)
{
    return true;
}

static Playthrough *open_map(const char *path, bool reveal)
{
    Playthrough *playthrough = playthrough_open(&(Options){.map = path, .reveal = reveal},
                                                (MapValidator){accept_any, NULL}, NULL);
    assert_non_null(playthrough);
    assert_true(playthrough_resume(playthrough, NULL));
    return playthrough;
}

static void write_note(const char *path, bool reveal, const char *text)
{
    g_autoptr(Playthrough) playthrough = open_map(path, reveal);
    logbook_set_note(playthrough->logbook, NOTED, text);
    assert_true(playthrough_flush(playthrough, NULL));
}

// An empty text stands for no note anywhere.
static void assert_note(const char *path, bool reveal, const char *text)
{
    g_autoptr(Playthrough) playthrough = open_map(path, reveal);
    const Logbook *logbook = playthrough->logbook;
    assert_int_equal(logbook->notes->len + logbook->shelved->len, *text != '\0');
    if (*text) {
        assert_string_equal(logbook_note(logbook, NOTED), text);
    }
}

static const char *move_map(const char *from, const char *name)
{
    const char *to = scratch_file(name, "");
    assert_true(file_rename(from, to, NULL));
    return to;
}

static int forget_all(void **state)
{
    (void)state;
    g_auto(Run) run = run_command(
        (const char *const[]){"rm", "-rf", scratch_path("data"), scratch_path("maps"), NULL});
    return run.status;
}

static void both_saves_follow_a_map_however_it_is_opened(void **state)
{
    for (int reveal = 0; reveal < 2; reveal++) {
        forget_all(state);
        const char *map = scratch_file("maps/a.dungeon", MAZE(""));
        write_note(map, false, "players");
        write_note(map, true, "master");
        map = move_map(map, "maps/b.dungeon");
        assert_note(map, reveal, reveal ? "master" : "players");
        assert_note(scratch_file("maps/copy.dungeon", MAZE("")), !reveal, "");
        scratch_file("maps/b.dungeon", MAZE("") "#######\n#######\n");
        assert_note(map, reveal, reveal ? "master" : "players");
        map = move_map(map, "maps/c.dungeon");
        assert_note(map, !reveal, reveal ? "players" : "master");
    }
}

static void a_small_lookalike_does_not_get_a_deleted_maps_save(void **state)
{
    (void)state;
    static const char ORIGINAL[] = "dungeon 2\nlevel: Cell\n" PLAIN_ROOM;
    static const char *const LOOKALIKES[] = {
        "dungeon 2\nlevel: Cell\n" ROOM("@...E", ".....", "....."),
        "dungeon 2\nlevel: Cell\n" ROOM("@....", "..#..", "....E"),
        "dungeon 2\nlevel: Shrine\n" PLAIN_ROOM,
        "dungeon 2\ntitle: Shrine\nlevel: Cell\n" PLAIN_ROOM,
    };
    const char *map = scratch_file("maps/a.dungeon", ORIGINAL);
    write_note(map, false, "mine");
    assert_int_equal(g_remove(map), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(LOOKALIKES); i++) {
        assert_note(scratch_file("maps/b.dungeon", LOOKALIKES[i]), false, "");
    }
    assert_note(scratch_file("maps/c.dungeon", ORIGINAL), false, "mine");
}

static void another_puzzle_in_the_same_room_starts_afresh_and_an_edited_one_does_not(void **state)
{
    (void)state;
    const char *map = scratch_file("maps/a.sok", ROOM("@    ", " $ . ", "     "));
    write_note(map, false, "mine");
    assert_note(scratch_file("maps/a.sok", ROOM("@   .", "  $  ", "     ")), false, "");
    assert_note(scratch_file("maps/a.sok", ROOM("@    ", "  $. ", "     ")), false, "mine");
}

static void the_player_is_told_once_where_a_save_was_set_aside(void **state)
{
    (void)state;
    const char *map = scratch_file("maps/a.dungeon", MAZE(""));
    write_note(map, false, "mine");
    scratch_file("maps/a.dungeon", HEAD "###########\n#E.......@#\n###########\n");
    g_autoptr(Playthrough) first = open_map(map, false);
    const char *aside = strstr(first->notice->str, scratch_path("data"));
    assert_non_null(aside);
    g_autofree char *kept = file_read_text(aside, MEBIBYTE, NULL);
    assert_contains(kept, "note 3 1 mine");
    g_autoptr(Playthrough) second = open_map(map, false);
    assert_string_equal(second->notice->str, "");
}

// A walk in MAZE(""), three steps south, then one east to push the crate.
static char *version_1_text(void)
{
    g_autoptr(Dungeon) dungeon = dungeon_from_text(MAZE(""));
    uint64_t puzzle = puzzle_hash(dungeon_level(dungeon, 0), &(Point){0, 0});
    return g_strdup_printf("dungeonwalk-save 1\ntime 900\n\nlevel %" G_GINT64_MODIFIER "x Level 1\n"
                           "walker 2 4 east 4 1 0 0 0 0\nnote 3 1 mine\nmarks 1 1 160 32*2\n"
                           "marks 1 2 160\nmarks 1 3 160\nmarks 1 4 160 224 96 32*2\n\nend\n",
                           puzzle);
}

static const char *leave_version_1_save(void)
{
    const char *map = scratch_file("maps/old.dungeon", MAZE(""));
    g_auto(SaveSlot) slot = save_folder_slot(map, false);
    g_autofree char *text = version_1_text();
    assert_true(file_make_parents(slot.path, NULL) &&
                file_write(slot.path, text, strlen(text), NULL));
    return map;
}

static void assert_version_1_file_is_kept(void)
{
    g_autofree char *expected = version_1_text();
    const char *folder = scratch_path("data/dungeonwalk/saves");
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int copies = 0;
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
        copies += g_strcmp0(text, expected) == 0;
    }
    assert_int_equal(copies, 1);
}

static void a_version_1_save_is_found_in_another_folder_by_its_file_name(void **state)
{
    (void)state;
    const char *map = move_map(leave_version_1_save(), "maps/far/old.dungeon");
    assert_note(scratch_file("maps/other/old.dungeon", HEAD PLAIN_ROOM), false, "");
    assert_note(scratch_file("maps/copy.dungeon", MAZE("")), false, "");
    assert_note(map, false, "mine");
    assert_version_1_file_is_kept();
}

static void a_version_1_save_waits_while_another_map_is_at_its_path(void **state)
{
    (void)state;
    const char *map = leave_version_1_save();
    assert_note(scratch_file("maps/old.dungeon", HEAD PLAIN_ROOM), false, "");
    write_note(map, false, "the room's");
    assert_version_1_file_is_kept();
    assert_note(scratch_file("maps/old.dungeon", MAZE("")), false, "mine");
    assert_version_1_file_is_kept();
}

static void a_version_1_save_follows_added_columns(void **state)
{
    (void)state;
    leave_version_1_save();
    g_autoptr(Playthrough) playthrough =
        open_map(scratch_file("maps/old.dungeon", MAZE("##")), false);
    const Game *game = playthrough->walk.game;
    assert_true(place_equal(game->walker.pose.place, (Place){0, {4, 4}}));
    assert_true(game_marks(game, (Place){0, {5, 4}}) & MARK_CRATE);
    assert_string_equal(logbook_note(playthrough->logbook, (Place){0, {5, 1}}), "mine");
    assert_version_1_file_is_kept();
}

int main(void)
{
    g_setenv("XDG_DATA_HOME", scratch_path("data"), TRUE);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(both_saves_follow_a_map_however_it_is_opened, forget_all),
        cmocka_unit_test_setup(a_small_lookalike_does_not_get_a_deleted_maps_save, forget_all),
        cmocka_unit_test_setup(
            another_puzzle_in_the_same_room_starts_afresh_and_an_edited_one_does_not, forget_all),
        cmocka_unit_test_setup(the_player_is_told_once_where_a_save_was_set_aside, forget_all),
        cmocka_unit_test_setup(a_version_1_save_is_found_in_another_folder_by_its_file_name,
                               forget_all),
        cmocka_unit_test_setup(a_version_1_save_waits_while_another_map_is_at_its_path, forget_all),
        cmocka_unit_test_setup(a_version_1_save_follows_added_columns, forget_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
