#include "app/drawn_text.h"
#include "support/random_dungeon.h"
#include "ui/automap/automap.h"
#include "ui/plan/plan.h"
#include "ui/plan/plan_tags.h"
#include "ui/print/sheet_wiring.h"
#include "ui/ui_testing.h"

// The walker can see as far as the door.
#define HALL "dungeon 2\nlevel: Hall\nfacing: east\n############\n#@..^T.D...#\n############\n"
#define CELLAR "\nlevel: Cellar\n#####\n#.D.#\n#####\n"
#define BIT(symbol) ((SymbolSet)1 << (symbol))
#define ALL_WIRES (BIT(SYMBOL_WIRES + WIRE_ACTION_COUNT) - BIT(SYMBOL_WIRES))

typedef struct Drawing {
    SymbolSet symbols;
    uint64_t digest;
} Drawing;

static Drawing draw(const char *map, const char *letters, bool reveal, double cell)
{
    g_auto(World) world = world_open(map);
    for (; *letters; letters++) {
        world_press(&world, *letters);
    }
    Panel panel = {0};
    Plan plan = {world.game, .reveal = reveal, .box = {0, 0, 400, 200}, .cell = cell,
                 .origin_y = 50};
    g_autoptr(cairo_t) cr = panel_paint(&panel, plan.box);
    g_array_set_size(drawn_texts, 0);
    Drawing drawing = {.symbols = plan_draw(cr, &plan)};
    drawing.digest = panels_digest(&panel, 1);
    panel_clear(&panel);
    return drawing;
}

static void assert_drawn(const char *part)
{
    g_autoptr(GString) all = g_string_new(NULL);
    for (guint i = 0; i < drawn_texts->len; i++) {
        g_string_append_printf(all, "%s\n", g_array_index(drawn_texts, DrawnText, i).text);
    }
    assert_contains(all->str, part);
}

static void symbols_follow_the_state_and_its_undo(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *map;
        const char *letters;
        Symbol before;
        Symbol after;
    } CASES[] = {
        {HALL "2,1 key: brass", "w", SYMBOL_KEY, SYMBOL_WALKER},
        {HALL "1,1 lever: north holds 7,1", "qf", SYMBOL_LEVER, SYMBOL_LEVER_PULLED},
        {HALL "2,1 plate: holds 7,1", "w", SYMBOL_PLATE, SYMBOL_PLATE_PRESSED},
        {HALL "1,1 key: a\n1,1 keyhole: north a opens 7,1", "qf", SYMBOL_KEYHOLE,
         SYMBOL_KEYHOLE_TURNED},
        {HALL "7,1 lock: brass\n2,1 plate: holds 7,1", "w", SYMBOL_LOCK, SYMBOL_OPEN_DOOR},
        {HALL "3,1 edge: east door\n3,1 lock: east a\n2,1 plate: holds 3,1 east", "w", SYMBOL_LOCK,
         SYMBOL_OPEN_DOOR},
        {HALL "2,1 plate: holds 4,1", "w", SYMBOL_TRAPDOOR, SYMBOL_FLOORS + FLOOR_PIT},
        {HALL "2,1 plate: holds 5,1", "w", SYMBOL_IDLE_TELEPORTER,
         SYMBOL_FLOORS + FLOOR_TELEPORTER},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        SymbolSet both = BIT(CASES[i].before) | BIT(CASES[i].after);
        g_autofree char *undone = g_strconcat(CASES[i].letters, "z", NULL);
        assert_true(draw(CASES[i].map, "", false, 24).symbols & BIT(CASES[i].before));
        assert_int_equal(draw(CASES[i].map, CASES[i].letters, false, 24).symbols & both,
                         BIT(CASES[i].after));
        assert_true(draw(CASES[i].map, undone, false, 24).symbols & BIT(CASES[i].before));
    }
}

static void a_prop_has_the_symbol_of_its_trigger(G_GNUC_UNUSED void **state)
{
    for (TriggerKind kind = 0; (int)kind < TRIGGER_KIND_COUNT; kind++) {
        g_autofree char *map = g_strconcat(HALL "2,1 prop: ", TRIGGER_TRAITS[kind].name, NULL);
        SymbolSet added = draw(map, "", false, 24).symbols & ~draw(HALL, "", false, 24).symbols;
        assert_int_not_equal(added, 0);
        assert_int_equal(
            g_ascii_strcasecmp(SYMBOLS[__builtin_ctzll(added)].name, TRIGGER_TRAITS[kind].name), 0);
    }
}

static void a_key_and_a_lock_have_the_colour_of_their_name(G_GNUC_UNUSED void **state)
{
    assert_int_not_equal(draw(HALL "2,1 key: red", "", false, 24).digest,
                         draw(HALL "2,1 key: blue", "", false, 24).digest);
    assert_int_not_equal(draw(HALL "7,1 lock: red", "", false, 24).digest,
                         draw(HALL "7,1 lock: blue", "", false, 24).digest);
}

static void what_is_hidden_or_unexplored_changes_no_pixel(G_GNUC_UNUSED void **state)
{
    static const char *const PAIRS[][2] = {
        {HALL "2,1 plate: hidden opens 7,1", HALL},
        {HALL "9,1 key: brass\n8,1 lever: north closes 4,1\n10,1 plate: opens 7,1", HALL},
        {HALL "2,1 edge: east secret door\n2,1 lock: east brass", HALL "2,1 edge: east wall"},
        {HALL "3,1 cell: secret door\n3,1 lock: brass", HALL "3,1 cell: rock"},
        {HALL "3,1 cell: hidden pit\n3,1 state: shut", HALL},
        {HALL "2,1 button: north opens 7,1", HALL "2,1 button: north closes 4,1"},
    };
    static const double CELLS[] = {0.5, 1, 4, 8, 24};
    for (size_t i = 0; i < G_N_ELEMENTS(PAIRS); i++) {
        for (size_t c = 0; c < G_N_ELEMENTS(CELLS); c++) {
            Drawing secret = draw(PAIRS[i][0], "", false, CELLS[c]);
            Drawing plain = draw(PAIRS[i][1], "", false, CELLS[c]);
            assert_int_equal(secret.digest, plain.digest);
            assert_int_equal(secret.symbols, plain.symbols);
        }
        assert_int_not_equal(draw(PAIRS[i][0], "", true, 24).digest,
                             draw(PAIRS[i][1], "", true, 24).digest);
    }
}

static void each_action_has_a_wire_of_its_own(G_GNUC_UNUSED void **state)
{
    for (WireAction action = 0; (int)action < WIRE_ACTION_COUNT; action++) {
        g_autofree char *map = g_strdup_printf(HALL "2,1 plate: %s 4,1", WIRE_ACTION_NAMES[action]);
        assert_int_equal(draw(map, "", true, 24).symbols & ALL_WIRES, BIT(symbol_of_wire(action)));
        assert_int_equal(draw(map, "", true, 3).symbols & ALL_WIRES, BIT(symbol_of_wire(action)));
    }
}

#define WIRED                                                                                      \
    HALL "2,1 key: brass\n7,1 lock: brass\n1,1 lever: north toggles 4,1; opens Cellar 2,1\n"       \
         "9,1 keyhole: south jade closes 5,1" CELLAR                                               \
         "2,1 lock: brass\n3,1 plate: holds Hall 4,1\n"

static void tags_name_keys_and_the_ends_on_other_levels(G_GNUC_UNUSED void **state)
{
    draw(WIRED, "", true, 32);
    assert_drawn("opens 2,1 Cellar\nbrass\njade\nfrom 3,1 Cellar\nbrass\n");
}

static void only_the_game_masters_key_lists_the_wiring(G_GNUC_UNUSED void **state)
{
    static const char *const LINES[] = {
        "Lever at 1,1 north: toggles the pit at 4,1; opens the door at 2,1 on Cellar.",
        "Brass key at 2,1: fits the door at 7,1; fits the door at 2,1 on Cellar.",
        "Keyhole at 9,1 south: needs the jade key, which is nowhere; closes the teleporter at 5,1.",
        "Pit at 4,1: toggled by the lever at 1,1 north; held by the plate at 3,1 on Cellar.",
        "Door at 7,1: needs the brass key at 2,1.",
    };
    g_auto(World) world = world_open(WIRED);
    Plan plan = {.game = world.game};
    g_autoptr(GArray) notes = sheet_notes_new(&plan, "", &KEYS);
    sheet_wiring_append(notes, &plan);
    assert_int_equal(notes->len, 0);
    plan.reveal = true;
    sheet_wiring_append(notes, &plan);
    assert_int_equal(notes->len, G_N_ELEMENTS(LINES));
    for (guint i = 0; i < notes->len; i++) {
        assert_string_equal(g_array_index(notes, SheetNote, i).text->str, LINES[i]);
    }
}

static void random_wiring_is_all_drawn_and_all_listed(G_GNUC_UNUSED void **state)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        g_autoptr(Dungeon) dungeon = random_wired_dungeon(seed);
        g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
        const Mechanisms *mechanisms = &dungeon->mechanisms;
        SymbolSet wanted = 0;
        for (int i = 0; i < gate_count(mechanisms); i++) {
            const GArray *inputs = gate_get(mechanisms, i)->inputs;
            for (guint w = 0; w < inputs->len; w++) {
                const Wire *wire = wire_get(inputs, w);
                bool is_here = wire->target.place.level == 0 &&
                               trigger_get(mechanisms, wire->trigger)->spot.place.level == 0;
                wanted |= is_here ? BIT(symbol_of_wire(wire->action)) : 0;
            }
        }
        Plan plan = {game, .reveal = true, .box = {0, 0, 2000, 2000}, .cell = 20};
        assert_int_equal(plan_symbols(&plan) & ALL_WIRES, wanted);
        g_autoptr(GArray) notes = sheet_notes_new(&plan, "", &KEYS);
        guint before = notes->len;
        sheet_wiring_append(notes, &plan);
        assert_int_equal(notes->len - before, sheet_wiring_count(&plan));
    }
}

static void the_automap_names_what_is_under_the_cursor(G_GNUC_UNUSED void **state)
{
    const AutomapView view = {&KEYS, 1280, 720, 0};
    g_auto(World) world = world_open(WIRED);
    g_autoptr(Logbook) logbook = logbook_new(world.game);
    for (int reveal = 0; reveal <= 1; reveal++) {
        g_autoptr(Automap) automap = automap_new(reveal);
        g_array_set_size(drawn_texts, 0);
        automap_open(automap, world.game, logbook, &view);
        automap_update(automap, &view);
        assert_drawn("Lever to the north");
        assert_int_equal(automap_panels(automap)[AUTOMAP_CARD].visible, reveal);
    }
    assert_drawn("toggles the pit at 4,1");
}

static void a_tag_keeps_off_the_markers_of_notes(G_GNUC_UNUSED void **state)
{
    g_auto(World) world =
        world_open("dungeon 2\nlevel: Hall\n.....\n.....\n.....\n.....\n@....\n2,1 note: Look.\n");
    Panel panel = {0};
    Plan plan = {world.game, .reveal = true, .box = {0, 0, 200, 200}, .cell = 40};
    g_autoptr(cairo_t) cr = panel_paint(&panel, plan.box);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(Box));
    PlanTags tags = {cr, &plan, .taken = taken};
    plan_tags_avoid_notes(&tags);
    plan_tags_add(&tags, (PlanPoint){100, 100}, "moon", COLOUR_INK);
    assert_int_equal(taken->len, 2);
    assert_false(box_contains(g_array_index(taken, Box, 1), 100, 65));
    panel_clear(&panel);
}

int main(void)
{
    drawn_texts = g_array_new(FALSE, FALSE, sizeof(DrawnText));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_follow_the_state_and_its_undo),
        cmocka_unit_test(a_prop_has_the_symbol_of_its_trigger),
        cmocka_unit_test(a_key_and_a_lock_have_the_colour_of_their_name),
        cmocka_unit_test(what_is_hidden_or_unexplored_changes_no_pixel),
        cmocka_unit_test(each_action_has_a_wire_of_its_own),
        cmocka_unit_test(tags_name_keys_and_the_ends_on_other_levels),
        cmocka_unit_test(a_tag_keeps_off_the_markers_of_notes),
        cmocka_unit_test(only_the_game_masters_key_lists_the_wiring),
        cmocka_unit_test(random_wiring_is_all_drawn_and_all_listed),
        cmocka_unit_test(the_automap_names_what_is_under_the_cursor),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    g_array_unref(drawn_texts);
    return failures;
}
