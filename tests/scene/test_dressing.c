// The props that rooms, caves and streets get when the map gives them none.
#include "dungeon/generate/generate.h"
#include "game/game.h"
#include "scene/dressing/cell_props.h"
#include "support/reading.h"
#include "support/testing.h"

enum { WIDTH = 7, HEIGHT = 9 };

typedef struct Dressed {
    PropSet kinds;
    CellProps cells[HEIGHT][WIDTH];
} Dressed;

// A room whose door is in the middle of its south wall. If the map says nothing of it, it is
// dressed as `character`.
static Dressed dress(Character character, Style style, const char *lines)
{
    g_autoptr(GString) text = g_string_new("dungeon 2\nlevel: A\n");
    for (int y = 0; y < HEIGHT; y++) {
        g_string_append(text, ".......#\n");
    }
    g_string_append(text, "###D####\n###@####\n");
    g_string_append(text, lines);
    g_autoptr(Dungeon) dungeon = read_as("a.dungeon", text->str, (LoadOptions){0});
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    Rooms rooms;
    rooms_init(&rooms, dungeon_level(dungeon, 0));
    Architecture architecture = {known_level(game, 0, false), &rooms, {{style}}};
    Dressed dressed = {0};
    Room *room = rooms.list ? &g_array_index(rooms.list, Room, 0) : NULL;
    if (room && room->dressing.character >= CHARACTER_BARE) {
        room->dressing.character = (uint8_t)character;
    }
    for (Point at = {0, 0}; at.y < HEIGHT; at.y++) {
        for (at.x = 0; at.x < WIDTH; at.x++) {
            CellHeights heights = architecture_heights(&architecture, at);
            CellProps props = cell_props(&architecture, at, &heights);
            dressed.cells[at.y][at.x] = props;
            for (int i = 0; i < props.count; i++) {
                dressed.kinds |= prop_set_of(props.of[i].kind);
            }
        }
    }
    rooms_clear(&rooms);
    return dressed;
}

static void each_character_has_its_own_props_and_promises_nothing(void **state)
{
    (void)state;
    const PropSet promised = prop_set_of(PROP_CHEST) | prop_set_of(PROP_GOLD) |
                             prop_set_of(PROP_REMAINS) | prop_set_of(PROP_INSCRIPTION) |
                             prop_set_of(PROP_STATUE) | prop_set_of(PROP_BONES);
    PropSet previous = 0;
    for (Character character = CHARACTER_BARE; (int)character < CHARACTER_COUNT; character++) {
        Dressed room = dress(character, STYLE_CRYPT, "");
        assert_int_not_equal(room.kinds, previous);
        assert_int_equal(room.kinds & promised, 0);
        assert_true(room.kinds & (prop_set_of(PROP_CHANDELIER) | prop_set_of(PROP_BRAZIER)));
        assert_int_equal(room.cells[HEIGHT - 1][3].count, 0);
        previous = room.kinds;
    }
}

static void a_shrine_is_symmetrical_and_faces_its_door(void **state)
{
    (void)state;
    Dressed room = dress(CHARACTER_SHRINE, STYLE_CRYPT, "");
    assert_int_equal(room.cells[0][3].of[0].kind, PROP_ALTAR);
    for (int i = 0; i < HEIGHT * WIDTH; i++) {
        const CellProps *row = room.cells[i / WIDTH];
        assert_int_equal(row[i % WIDTH].count, row[WIDTH - 1 - i % WIDTH].count);
        assert_int_equal(row[i % WIDTH].of[0].kind, row[WIDTH - 1 - i % WIDTH].of[0].kind);
    }
}

static void a_room_that_the_map_furnishes_or_calls_empty_gets_only_light(void **state)
{
    (void)state;
    const PropSet light = prop_set_of(PROP_CHANDELIER);
    assert_int_equal(dress(CHARACTER_RUIN, STYLE_CRYPT, "1,1 examine: It is empty\n").kinds, light);
    assert_int_equal(dress(CHARACTER_RUIN, STYLE_CRYPT, "1,1 prop: cage\n").kinds,
                     light | prop_set_of(PROP_CAGE));
    assert_int_equal(dress(CHARACTER_RUIN, STYLE_CRYPT, "3,2 prop: cage\n").cells[2][3].count, 2);
    assert_int_equal(
        dress(CHARACTER_RUIN, STYLE_CRYPT, "1,1 note: It is empty\n0,1 torch: west\n").kinds, 0);
}

static void a_room_with_a_note_gets_only_decor_unlike_its_own_props(void **state)
{
    (void)state;
    const PropSet light = prop_set_of(PROP_CHANDELIER);
    const PropSet on_walls = prop_set_of(PROP_BANNER) | prop_set_of(PROP_COBWEB);
    const PropSet decor = on_walls | prop_set_of(PROP_BENCH) | prop_set_of(PROP_RUBBLE) |
                          prop_set_of(PROP_RUNNER) | prop_set_of(PROP_STRAW);
    PropSet kinds = dress(CHARACTER_STORE, STYLE_CRYPT, "1,1 examine: Cold\n").kinds;
    assert_true(kinds & on_walls);
    assert_int_equal(kinds & ~decor, light);

    Dressed lit = dress(CHARACTER_STORE, STYLE_CRYPT, "1,1 examine: Cold\n3,3 prop: chest\n");
    assert_int_equal(lit.cells[3][3].of[1].kind, PROP_CANDLES);

    Dressing dressing = {CHARACTER_DESCRIBED, .decor = DECOR_BANNERS | DECOR_COBWEBS};
    character_heed_prop(&dressing, PROP_TAPESTRY);
    assert_int_equal(dressing.character, CHARACTER_DESCRIBED);
    assert_int_equal(dressing.decor, DECOR_COBWEBS);
    for (int i = 0; i < 3; i++) {
        character_heed_prop(&dressing, PROP_URN);
    }
    assert_int_equal(dressing.character, CHARACTER_NONE);
}

static void remains_sit_against_a_wall_or_else_lie_flat(void **state)
{
    (void)state;
    Dressed room = dress(CHARACTER_BARE, STYLE_CRYPT, "1,0 prop: remains\n1,3 prop: remains\n");
    assert_int_equal(room.cells[0][1].of[0].kind, PROP_REMAINS);
    assert_int_equal(room.cells[3][1].of[0].kind, PROP_SKELETON);
}

static void a_floor_suits_its_room(void **state)
{
    (void)state;
    Dressed shrine = dress(CHARACTER_SHRINE, STYLE_CRYPT, "");
    for (int y = 1; y < HEIGHT - 1; y++) {
        const CellProps *props = &shrine.cells[y][3];
        assert_true(props->count > 0 && props->of[props->count - 1].kind == PROP_RUNNER);
    }
    assert_true(dress(CHARACTER_BARRACKS, STYLE_CRYPT, "").kinds & prop_set_of(PROP_STRAW));
}

static void secrets_and_spoilers_change_no_prop(void **state)
{
    (void)state;
    for (Character character = CHARACTER_BARE; (int)character < CHARACTER_COUNT; character++) {
        Dressed plain = dress(character, STYLE_CRYPT, "");
        Dressed secret = dress(character, STYLE_CRYPT,
                               "7,2 cell: secret door\n6,0 cell: hidden pit\n1,1 spoiler: Rats\n");
        assert_memory_equal(plain.cells, secret.cells, sizeof plain.cells);
    }
}

static void puzzles_and_exact_levels_stay_clear(void **state)
{
    (void)state;
    for (Style style = 0; (int)style < STYLE_COUNT; style++) {
        assert_int_not_equal(dress(CHARACTER_STORE, style, "").kinds, 0);
        assert_int_equal(dress(CHARACTER_STORE, style, "2,2 cell: crate\n").kinds, 0);
        assert_int_equal(
            dress(CHARACTER_STORE, style, "architecture: exact\n0,0-6,8 vault: groin\n").kinds, 0);
    }
}

static int count_props(const Dungeon *dungeon, Style style, unsigned *characters)
{
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    const Level *level = dungeon_level(dungeon, 0);
    Rooms rooms;
    rooms_init(&rooms, level);
    Architecture architecture = {known_level(game, 0, false), &rooms, {{style}}};
    int count = 0;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (level_cell(level, at).floor != FLOOR_ROCK) {
                CellHeights heights = architecture_heights(&architecture, at);
                count += cell_props(&architecture, at, &heights).count;
                *characters |= heights.room ? 1U << heights.room->dressing.character : 0;
            }
        }
    }
    rooms_clear(&rooms);
    return count;
}

static void rooms_vary_and_mazes_stay_clear(void **state)
{
    (void)state;
    unsigned characters = 0;
    g_autoptr(Dungeon) maze = generate_dungeon(GENERATE_MAZE, 61, 61, 1, NULL);
    assert_int_equal(count_props(maze, STYLE_CRYPT, &characters), 0);
    assert_int_equal(count_props(maze, STYLE_CAVE, &characters), 0);
    g_autoptr(Dungeon) rooms = generate_dungeon(GENERATE_ROOMS, 121, 121, 1, NULL);
    assert_in_range(count_props(rooms, STYLE_CRYPT, &characters), 100,
                    dungeon_level(rooms, 0)->counts.floor_cells / 3);
    assert_int_equal(characters | 1U << CHARACTER_NONE | 1U << CHARACTER_DESCRIBED,
                     (1U << CHARACTER_COUNT) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_character_has_its_own_props_and_promises_nothing),
        cmocka_unit_test(a_shrine_is_symmetrical_and_faces_its_door),
        cmocka_unit_test(a_room_that_the_map_furnishes_or_calls_empty_gets_only_light),
        cmocka_unit_test(a_room_with_a_note_gets_only_decor_unlike_its_own_props),
        cmocka_unit_test(remains_sit_against_a_wall_or_else_lie_flat),
        cmocka_unit_test(a_floor_suits_its_room),
        cmocka_unit_test(secrets_and_spoilers_change_no_prop),
        cmocka_unit_test(puzzles_and_exact_levels_stay_clear),
        cmocka_unit_test(rooms_vary_and_mazes_stay_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
