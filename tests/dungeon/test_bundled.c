#include "dungeon/check/check.h"
#include "dungeon/step.h"
#include "game/script.h"
#include "input/action.h"
#include "support/reading.h"
#include "support/testing.h"

static const char *const NAMES[] = {"moon-gate", "sunken-crypt", "cartographers-torment",
                                    "cellarers-rounds"};

static Dungeon *open_bundled(const char *name)
{
    g_autofree char *path = g_strdup_printf(SOURCE_DIR "/dungeons/%s.dungeon", name);
    Dungeon *dungeon = format_load(path, (LoadOptions){0}, NULL);
    assert_non_null(dungeon);
    return dungeon;
}

// Returns the walker at the end.
static Walker assert_finished_by(const Dungeon *dungeon, int level, const char *recording)
{
    g_autofree char *name = g_strdup_printf("recordings/%s.moves", recording);
    g_autofree char *moves = fixture_text(name);
    g_autoptr(Script) script = script_parse(moves, NOTATION_KEYS, name, NULL);
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, level));
    script_play(script, game, NULL);
    assert_true(game_is_solved(game));
    assert_int_equal(game->blocked, 0);
    return game->walker;
}

static void a_recording_finishes_each_dungeon(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Dungeon) dungeon = open_bundled(NAMES[i]);
        if (!dungeon_is_collection(dungeon)) {
            assert_finished_by(dungeon, 0, NAMES[i]);
            continue;
        }
        for (int level = 0; level < dungeon_level_count(dungeon); level++) {
            g_autofree char *recording = g_strdup_printf("%s-%d", NAMES[i], level + 1);
            assert_finished_by(dungeon, level, recording);
        }
    }
}

static void none_has_a_design_fault_or_a_warning(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Dungeon) dungeon = open_bundled(NAMES[i]);
        g_auto(Report) report = check_dungeon(dungeon, dungeon_start(dungeon, 0).place);
        assert_int_equal(report.problems->len, 0);
        assert_int_equal(report.undecided->len, 0);
        assert_int_equal(dungeon->warnings->len, 0);
    }
}

static void assert_names_real_actions(const char *note)
{
    g_autoptr(GString) text = g_string_new(note);
    for (int action = 0; action < ACTION_COUNT; action++) {
        g_autofree char *word = g_strdup_printf("{%s}", action_name((Action)action));
        g_string_replace(text, word, "", 0);
    }
    if (strchr(text->str, '{')) {
        fail_msg("no such action in \"%s\"", note);
    }
}

static void notes_name_only_actions_that_exist(void **state)
{
    (void)state;
    for (size_t i = 0; i < G_N_ELEMENTS(NAMES); i++) {
        g_autoptr(Dungeon) dungeon = open_bundled(NAMES[i]);
        for (int level = 0; level < dungeon_level_count(dungeon); level++) {
            const GArray *notes = dungeon_level(dungeon, level)->notes;
            for (guint note = 0; note < notes->len; note++) {
                assert_names_real_actions(g_array_index(notes, Note, note).text);
            }
        }
    }
}

static void the_crypt_has_every_kind_of_floor_and_side(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_bundled("sunken-crypt");
    unsigned floors = 1U << FLOOR_HIDDEN_PIT; // which would be unfair on a first walk
    unsigned sides = 0;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        for (const Cell *cell = level->cells; cell < level->cells + level_cell_count(level);
             cell++) {
            floors |= 1U << cell->floor;
            sides |=
                1U << cell->door | 1U << cell_side(*cell, NORTH) | 1U << cell_side(*cell, EAST);
        }
    }
    assert_int_equal(floors, (1U << FLOOR_KIND_COUNT) - 1);
    assert_int_equal(sides | 1U << SIDE_OUTLINE | 1U << SIDE_WINDOW, (1U << SIDE_KIND_COUNT) - 1);
}

static void the_only_niche_with_no_bones_is_the_illusory_one(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_bundled("sunken-crypt");
    const Level *level = dungeon_level(dungeon, 0);
    int niches = 0;
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        bool is_illusory = cell_side(level_cell(level, prop.at), prop.side) == SIDE_ILLUSION;
        assert_int_equal(prop.kind == PROP_NICHE, is_illusory);
        niches += prop.kind == PROP_NICHE;
    }
    assert_int_equal(niches, 1);
}

static void the_default_dungeon_has_every_kind_of_mechanism(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_bundled("moon-gate");
    const Mechanisms *mechanisms = &dungeon->mechanisms;
    unsigned triggers = 0;
    unsigned gates = 0;
    for (int i = 0; i < trigger_count(mechanisms); i++) {
        triggers |= 1U << trigger_get(mechanisms, i)->kind;
    }
    for (int i = 0; i < gate_count(mechanisms); i++) {
        gates |= 1U << gate_get(mechanisms, i)->kind;
    }
    assert_int_equal(triggers, (1U << TRIGGER_KIND_COUNT) - 1);
    assert_int_equal(gates, 1U << GATE_DOOR | 1U << GATE_PIT | 1U << GATE_TELEPORTER);
}

static void the_default_dungeon_can_be_finished_without_its_crate(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = open_bundled("moon-gate");
    assert_int_equal(assert_finished_by(dungeon, 0, "moon-gate").pushes, 4);
    assert_int_equal(assert_finished_by(dungeon, 0, "moon-gate-in-the-dark").pushes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_finishes_each_dungeon),
        cmocka_unit_test(none_has_a_design_fault_or_a_warning),
        cmocka_unit_test(notes_name_only_actions_that_exist),
        cmocka_unit_test(the_only_niche_with_no_bones_is_the_illusory_one),
        cmocka_unit_test(the_crypt_has_every_kind_of_floor_and_side),
        cmocka_unit_test(the_default_dungeon_has_every_kind_of_mechanism),
        cmocka_unit_test(the_default_dungeon_can_be_finished_without_its_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
