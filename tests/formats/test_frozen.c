// The samples of what release 1.1.0 stores, which every later version must read as they are, and
// the settings that the menu of 1.0.0 wrote.
#include "support/reading.h"
#include "support/testing.h"
#include "support/walking.h"

#include "app/settings/settings_file.h"
#include "dungeon/mechanisms/lookup.h"
#include "game/save/save.h"

#define FROZEN SOURCE_DIR "/tests/fixtures/frozen/"

enum { HUT, ROTUNDA, VAULT, ATTIC };

static Walk open_map(const char *moves)
{
    Walk walk = {0};
    Options options = {.map = FROZEN "version-2.dungeon", .moves = moves};
    assert_true(walk_open_and_play(&walk, &options, NULL));
    assert_int_equal(walk.dungeon->warnings->len, 0);
    return walk;
}

static Spot vault_cell(int x, int y)
{
    return spot_of_cell((Place){VAULT, {x, y}});
}

static void assert_outline(const Level *level, const Point *points, guint count)
{
    assert_int_equal(level->outlines->len, 1);
    const GArray *outline = g_ptr_array_index(level->outlines, 0);
    assert_int_equal(outline->len, count);
    assert_memory_equal(outline->data, points, count * sizeof *points);
}

static void assert_portal(const Level *level, int index, Portal expected)
{
    Portal portal = g_array_index(level->portals, Portal, index);
    assert_true(point_equal(portal.from, expected.from) && point_equal(portal.to, expected.to));
    assert_int_equal(portal.kind, expected.kind);
}

static void the_map_keeps_its_keys_picture_and_portals(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = open_map(NULL);
    assert_string_equal(walk.dungeon->title, "Version two");
    assert_string_equal(walk.dungeon->story, "For the players.");
    assert_string_equal(walk.dungeon->background, "For the game master.");
    assert_true(walk.dungeon->has_scripts);
    assert_int_equal(dungeon_level_count(walk.dungeon), 3);
    assert_walker_at(walk.game, VAULT, 1, 1);

    const Level *hut = dungeon_level(walk.dungeon, HUT);
    assert_true(hut->is_entrance && hut->is_fitted && hut->picture.is_lit && !hut->exact);
    assert_string_equal(hut->picture.path, "version-2.png");
    assert_int_equal(hut->ceiling, CEILING_SKY);
    assert_outline(hut, (Point[]){{2000, 0}, {2000, 500}}, 2);
    assert_int_equal(hut->portals->len, 2);
    assert_portal(hut, 0, (Portal){{2000, 500}, {2000, 1500}, SIDE_PORTCULLIS});
    assert_portal(hut, 1, (Portal){{2000, 1500}, {2000, 2000}, SIDE_WINDOW});
}

static void the_map_keeps_its_zones_and_walls(G_GNUC_UNUSED void **state)
{
    static const struct {
        Point at;
        int floor, ceiling, vault, theme;
    } CELLS[] = {
        {{2, 2}, -25, 355, VAULT_DOME, 0}, {{1, 1}, 0, CEILING_AUTO, VAULT_DOME, 0},
        {{5, 0}, 0, 200, VAULT_FLAT, 1},   {{5, 1}, 0, 200, VAULT_BARREL, 1},
        {{5, 2}, 0, 200, VAULT_GROIN, 1},  {{5, 3}, 0, 200, VAULT_TRUSS, 1},
        {{6, 2}, 0, CEILING_SKY, -1, 1},   {{7, 1}, 100, 200, -1, 1},
    };
    g_auto(Walk) walk = open_map(NULL);
    const Level *level = dungeon_level(walk.dungeon, ROTUNDA);
    assert_true(level->exact && !level->is_fitted && !level->is_entrance);
    assert_cells(level, "#...#.../......../......../......../#...#.../");
    assert_outline(level, (Point[]){{6000, 4125}, {7250, 4000}, {8000, 4000}}, 3);
    assert_string_equal(g_ptr_array_index(level->themes, 0), "cave");
    for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
        Zoning zoning = level_zoning(level, CELLS[i].at);
        assert_int_equal(zoning.floor, CELLS[i].floor);
        assert_int_equal(zoning.ceiling, CELLS[i].ceiling);
        assert_int_equal(zoning.vault ? zoning.vault->value : -1, CELLS[i].vault);
        assert_int_equal(zoning.theme, CELLS[i].theme);
        assert_int_equal(zoning.round != NULL, CELLS[i].at.x < 5);
    }
}

static void the_map_keeps_its_props_lights_and_notes(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = open_map(NULL);
    const Level *level = dungeon_level(walk.dungeon, ROTUNDA);
    assert_int_equal(level->props->len, 3);
    assert_true(level_has_prop(level, (Prop){{6, 1}, PROP_LADDER, EAST}));
    assert_true(level_has_prop(level, (Prop){{2, 1}, PROP_WEAPON_RACK, WEST}));
    assert_true(level_has_prop(level, (Prop){{5, 0}, PROP_BANNER, NORTH}));

    const CellLamp lamps[] = {{{2, 2}, 0xFFB070, 250, 150}, {{3, 2}, 0x80A0FF, 300, 0}};
    assert_int_equal(level->lamps->len, 2);
    assert_memory_equal(level->lamps->data, lamps, sizeof lamps);
    assert_int_equal(level_figure_at(level, (Point){3, 3}), 0);
    assert_string_equal(g_ptr_array_index(walk.dungeon->figures, 0), "version-2.png");

    Note note = g_array_index(level->notes, Note, 0);
    assert_string_equal(note.text, "15. A dry well.");
    assert_true(note.kind == NOTE_EXAMINE && point_equal(note.at, (Point){2, 3}));
    assert_true(point_equal(note.area.at, (Point){1, 1}));
    assert_true(note.area.width == 3 && note.area.height == 3);
}

static void assert_wire(const Trigger *trigger, guint index, WireAction action, Spot target)
{
    assert_true(index < trigger->wires->len);
    assert_int_equal(wire_get(trigger->wires, index)->action, action);
    assert_int_equal(spot_compare(wire_get(trigger->wires, index)->target, target), 0);
}

static void the_map_keeps_its_mechanisms(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = open_map(NULL);
    const Dungeon *map = walk.dungeon;
    assert_cells(dungeon_level(map, VAULT),
                 "############/#......D.LE#/#P#D#?######/#.....^TH..#/############/");
    assert_int_equal(trigger_count(&map->mechanisms), 7);
    assert_string_equal(trigger_in_cell(map, (Place){VAULT, {2, 1}}, TRIGGER_KEY)->key_name,
                        "brass");
    assert_string_equal(trigger_in_cell(map, (Place){VAULT, {9, 3}}, TRIGGER_KEY)->key_name,
                        "iron");

    const Trigger *lever = trigger_on_side(map, (Place){VAULT, {3, 1}}, NORTH);
    const Trigger *button = trigger_on_side(map, (Place){VAULT, {4, 1}}, NORTH);
    const Trigger *keyhole = trigger_on_side(map, (Place){VAULT, {5, 1}}, NORTH);
    const Trigger *hidden = trigger_in_cell(map, (Place){VAULT, {6, 1}}, TRIGGER_PLATE);
    const Trigger *plate = trigger_in_cell(map, (Place){VAULT, {2, 3}}, TRIGGER_PLATE);
    assert_true(lever->kind == TRIGGER_LEVER && button->kind == TRIGGER_BUTTON);
    assert_true(keyhole->kind == TRIGGER_KEYHOLE && hidden->hidden && !plate->hidden);
    assert_string_equal(keyhole->key_name, "brass");
    assert_wire(lever, 0, WIRE_TOGGLES, vault_cell(1, 2));
    assert_wire(button, 0, WIRE_CLOSES, vault_cell(3, 2));
    assert_wire(button, 1, WIRE_OPENS, gate_of_portal(map, HUT, 0)->spot);
    assert_wire(keyhole, 0, WIRE_OPENS, vault_cell(6, 3));
    assert_wire(hidden, 0, WIRE_HOLDS, vault_cell(9, 1));
    assert_wire(plate, 0, WIRE_BLOCKS, vault_cell(7, 3));

    const Gate *open = gate_of_cell_door(map, (Place){VAULT, {3, 2}});
    const Gate *shut = gate_on_side(map, (Place){VAULT, {4, 3}}, EAST);
    assert_true(open->starts_open && open->by_hand && shut->start == START_SHUT && !shut->by_hand);
    assert_string_equal(shut->key_name, "iron");
    assert_string_equal(gate_of_cell_door(map, (Place){VAULT, {7, 1}})->key_name, "brass");
}

// Both the recording and the save have taken the brass key and worked all three switches.
static void assert_switches_worked(const Game *game)
{
    const Dungeon *map = game->dungeon;
    assert_true(game_has_key(game, mechanisms_find_key(&map->mechanisms, "brass")));
    assert_false(game_has_key(game, mechanisms_find_key(&map->mechanisms, "iron")));
    assert_true(game_trigger_is_on(game, trigger_on_side(map, (Place){VAULT, {3, 1}}, NORTH)));
    assert_true(game_trigger_is_on(game, trigger_on_side(map, (Place){VAULT, {5, 1}}, NORTH)));
    assert_true(game_gate_is_open(game, gate_of_portal(map, HUT, 0)));
    assert_true(game_gate_is_open(game, gate_of_floor(map, (Place){VAULT, {6, 3}})));
    assert_true(game_gate_is_open(game, gate_of_cell_door(map, (Place){VAULT, {1, 2}})));
    assert_true(game_gate_is_open(game, gate_of_cell_door(map, (Place){VAULT, {7, 1}})));
    assert_false(game_gate_is_open(game, gate_of_cell_door(map, (Place){VAULT, {3, 2}})));
}

static void the_recording_forces_a_door_and_locks_again(G_GNUC_UNUSED void **state)
{
    g_auto(Walk) walk = open_map("@" FROZEN "version-2.moves");
    assert_switches_worked(walk.game);
    assert_walker_at(walk.game, VAULT, 9, 1);
    assert_int_equal(walk.game->walker.moves, 8);
    assert_true(walk.game->walker.skipped && !walk.game->unlocked);
}

static Snapshot *read_save(void)
{
    g_autofree char *text = fixture_text("frozen/version-2.save");
    Snapshot *snapshot = save_read("version-2.save", text, strlen(text), NULL);
    assert_non_null(snapshot);
    return snapshot;
}

static void the_save_names_its_map_and_levels(G_GNUC_UNUSED void **state)
{
    g_autoptr(Snapshot) save = read_save();
    assert_string_equal(save->map_uri, "file:///maps/version-2.dungeon");
    assert_string_equal(save->logbook->title, "Version two");
    assert_string_equal(logbook_level(save->logbook, ATTIC)->name, "Attic");
    assert_true(logbook_level(save->logbook, ATTIC)->lost);
    assert_string_equal(player_notes_find(save->logbook->notes, (Place){ATTIC, {2, 2}}),
                        "From a level that is gone");

    // A moved map is found by its walls, so they must still be worked out the same way.
    g_auto(Walk) walk = open_map(NULL);
    g_autoptr(Logbook) fresh = logbook_new(walk.game);
    for (int level = HUT; level <= VAULT; level++) {
        const Fingerprint *saved = logbook_level(save->logbook, level)->fingerprint;
        const Fingerprint *present = logbook_level(fresh, level)->fingerprint;
        assert_memory_equal(&saved->level_size, &present->level_size, sizeof saved->level_size);
        assert_memory_equal(&saved->area, &present->area, sizeof saved->area);
        assert_memory_equal(saved->cells, present->cells,
                            (size_t)saved->area.width * (size_t)saved->area.height);
    }
}

static void assert_rulings(const Rulings *rulings)
{
    assert_true(rulings->is_blacked_out && rulings->has_hidden_room);
    assert_int_equal(rulings->list->len, 4);
    assert_true(rulings_have(rulings, (Ruling){RULING_NOTE, vault_cell(3, 1), 0x8C9DD0CB}));
    assert_true(rulings_say(rulings, RULING_UNLOCKED, vault_cell(9, 1)));
    assert_true(rulings_say(rulings, RULING_LOCKED, vault_cell(3, 2)));
    assert_true(rulings_say(rulings, RULING_REVEALED, vault_cell(5, 2)));

    assert_int_equal(rulings->tokens->len, 2);
    const Token *ogre = rulings_token(rulings, 0);
    assert_string_equal(ogre->name, "Ogre chief");
    assert_true(place_equal(ogre->place, (Place){VAULT, {2, 3}}));
    assert_true(ogre->id == 1 && ogre->facing == WEST && ogre->is_shown);
    size_t size = 0;
    g_autofree char *png = file_read(FROZEN "version-2.png", MEBIBYTE, &size, NULL);
    assert_int_equal(g_bytes_get_size(ogre->picture), size);
    assert_memory_equal(g_bytes_get_data(ogre->picture, NULL), png, size);

    const Token *rack = rulings_token(rulings, 1);
    assert_true(place_equal(rack->place, (Place){VAULT, {3, 3}}));
    assert_true(rack->id == 2 && rack->facing == NORTH && !rack->is_shown);
    assert_true(rack->prop == PROP_WEAPON_RACK && !rack->picture);
}

static void the_save_resumes_whole(G_GNUC_UNUSED void **state)
{
    g_autoptr(Snapshot) save = read_save();
    g_auto(Walk) walk = open_map(NULL);
    g_autoptr(Logbook) logbook = logbook_new(walk.game);
    snapshot_restore(save, walk.game, logbook);
    assert_switches_worked(walk.game);
    assert_rulings(&walk.game->rulings);
    assert_walker_at(walk.game, VAULT, 8, 1);
    assert_true(walk.game->walker.pose.facing == EAST && walk.game->walker.moves == 7);
    assert_int_equal(walk.game->levels[VAULT].explored, 13);
    assert_string_equal(logbook_note(logbook, (Place){VAULT, {8, 1}}), "Beyond the brass door");
    assert_int_equal(logbook->played_ms, 22706);
    const Result *best = logbook_best(logbook, VAULT);
    assert_true(best->moves == 9 && best->time_ms == 20500 && best->explored_cells == 18);
    assert_true(best->floor_cells == 67 && best->secrets_found == 0 && best->secrets == 1);
}

// Both files were written by the menu, with I in place of S for a step back.
static Settings load_settings(const char *path, Binding map, Binding mute)
{
    Settings settings;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    assert_true(settings_load(&settings, path, warnings, NULL));
    assert_int_equal(warnings->len, 0);
    const Bindings *bindings = &settings.input.bindings;
    Binding back = {{CONTROL_KEY(I), CONTROL_KEY(DOWN), CONTROL_KEY(KP_2), CONTROL_KEY(KP_5)}};
    assert_memory_equal(&bindings->of[ACTION_BACK][DEVICE_KEYBOARD], &back, sizeof back);
    assert_memory_equal(&bindings->of[ACTION_MAP][DEVICE_KEYBOARD], &map, sizeof map);
    assert_memory_equal(&bindings->of[ACTION_MUTE][DEVICE_KEYBOARD], &mute, sizeof mute);
    return settings;
}

static void the_settings_of_each_release_keep_their_values(G_GNUC_UNUSED void **state)
{
    Settings first = load_settings(FROZEN "settings-1.0.0.ini", (Binding){{CONTROL_KEY(TAB)}},
                                   (Binding){{CONTROL_KEY(M)}});
    assert_near(first.field_of_view_degrees, 80, 0);
    assert_near(first.eye_height, 0.6, 1e-6);
    assert_near(first.brightness, 0.9, 1e-6);
    assert_true(first.radius == 20 && first.quality == QUALITY_LOW && first.scale == SCALE_AUTO);

    Settings second =
        load_settings(FROZEN "settings-1.1.0.ini", (Binding){{CONTROL_KEY(M), CONTROL_KEY(TAB)}},
                      (Binding){{CONTROL_KEY(F8)}});
    assert_near(second.field_of_view_degrees, 75, 0);
    assert_true(second.radius == 16 && second.quality == QUALITY_AUTO && second.scale == 45);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_keeps_its_keys_picture_and_portals),
        cmocka_unit_test(the_map_keeps_its_zones_and_walls),
        cmocka_unit_test(the_map_keeps_its_props_lights_and_notes),
        cmocka_unit_test(the_map_keeps_its_mechanisms),
        cmocka_unit_test(the_recording_forces_a_door_and_locks_again),
        cmocka_unit_test(the_save_names_its_map_and_levels),
        cmocka_unit_test(the_save_resumes_whole),
        cmocka_unit_test(the_settings_of_each_release_keep_their_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
