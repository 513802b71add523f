// The props that importers place by the words of notes and names.
#include "formats/props/mentions.h"
#include "formats/props/note_props.h"
#include "formats/props/vocabulary.h"
#include "support/reading.h"
#include "support/testing.h"

#define ROOM(east) "dungeon 2\nlevel: A\n######\n##...#\n@D..." east "\n##...#\n######\n"

static void only_what_is_in_plain_sight_is_mentioned(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {"Two spoons and some gold in a dented trunk.", "chest"},
        {"An oak coffer with a comb, a rug and candles.", "chest"},
        {"A chipped urn, turns out to be a statue when kicked.", "urn"},
        {"Some gold concealed by moss.", ""},
        {"A hidden chest. Three old barrels.", "barrel"},
        {"Coins beneath a mouldy carpet.", "rug"},
        {"A heap of gold in a crack.", ""},
        {"A corpse inside a lead coffin.", "sarcophagus"},
        {"Remains of a cook, some gold in her apron.", "remains"},
        {"An idol of a queen on a throne.", "statue"},
        {"A monk scrawled \"Try the fountain. Or the bell\" here", "inscription"},
        {"Writing by the door: MIND THE ALTAR. AND THE CAGE", "inscription"},
        {"A fresco spans the ceiling", ""},
        {"Yellow skulls rest in niches", "ossuary"},
        {"A chestnut, a bell-shaped key and a gold ring as well", ""},
        {"A leering idol with three arms", "idol"},
        {"A moth-eaten tapestry", "tapestry"},
        {"A mosaic of waves", "mural"},
        {"The decapitated body of a cook", "headless body"},
        {"Two headless statues", ""},
        {"Some gold in a dusty trophy case", "display case"},
        {"Candles in a pine crate", "boxes"},
        {"Coins in an iron safe", "safe"},
        {"A short ladder rests by the door", "leaning ladder"},
        {"A ladder climbs to a loft", ""},
        {"Benches and an anvil", "bench anvil"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Mentions mentions = mentions_read(CASES[i][0]);
        g_autoptr(GString) names = g_string_new(NULL);
        for (int j = 0; j < mentions.count; j++) {
            g_string_append_printf(names, "%s%s", j ? " " : "",
                                   PROP_TRAITS[mentions.of[j].kind].name);
        }
        assert_string_equal(names->str, CASES[i][1]);
    }
}

static void every_furnishing_is_found_by_its_own_name(void **state)
{
    (void)state;
    for (PropKind kind = 0; (int)kind < PROP_KIND_COUNT; kind++) {
        PropKind found = PROP_MARKER;
        // An object with either of these names is more often a creature.
        if (prop_is_furnishing(kind) && kind != PROP_SKELETON && kind != PROP_RUNNER) {
            vocabulary_of_name(PROP_TRAITS[kind].name, &found);
            assert_int_equal(found, kind);
        }
    }
}

// "X,Y NAME BACK;" for each prop. Free it with g_free.
static char *list_props(const Level *level)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < level->props->len; i++) {
        Prop prop = g_array_index(level->props, Prop, i);
        g_string_append_printf(list, "%d,%d %s %s;", prop.at.x, prop.at.y,
                               PROP_TRAITS[prop.kind].name, direction_letter(prop.side));
    }
    return g_string_free(list, FALSE);
}

static void assert_placed(const char *map, const char *expected)
{
    g_autoptr(Dungeon) dungeon = read_as("a.dungeon", map, (LoadOptions){0});
    Reading reading = {.dungeon = dungeon, .level = dungeon->levels->pdata[0]};
    note_props_add(&reading);
    g_autofree char *list = list_props(reading.level);
    assert_string_equal(list, expected);
}

static void a_prop_goes_where_its_note_says_but_never_before_a_door(void **state)
{
    (void)state;
    assert_placed(ROOM("#") "2,1-4,3 examine: A chest\n", "4,2 chest E;");
    assert_placed(ROOM("#") "2,1-4,3 examine: A mirror on the southern wall\n", "3,3 mirror S;");
    assert_placed(ROOM("#") "2,1-4,3 examine: An urn by the west wall\n", "2,1 urn W;");
    assert_placed(ROOM("#") "2,1-4,3 examine: A cage in the south-east corner\n", "4,3 cage E;");
    assert_placed(ROOM("#") "2,1-4,3 examine: Banners on the north and east walls, and a well\n",
                  "3,1 banner N;4,2 banner E;3,2 well S;");
    assert_placed(ROOM("#") "2,1-4,3 spoiler: A chest\n", "");
}

static void a_secret_door_moves_no_prop(void **state)
{
    (void)state;
    assert_placed(ROOM("?") "2,1-4,3 examine: A chest\n", "4,2 chest E;");
    assert_placed(ROOM(">") "2,1-4,3 examine: A chest by the east wall\n", "4,1 chest E;");
}

static void tiled_objects_become_props_by_name(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = read_as(
        "a.tmx",
        "<map orientation='orthogonal' width='6' height='2' tilewidth='1' tileheight='1'>"
        "<layer name='Walls' width='6' height='2'><data encoding='csv'>"
        "1,1,1,1,1,1,0,0,0,0,0,0</data></layer><objectgroup>"
        "<object name='player' x='0' y='1'/><object name='goldChests2' x='1' y='1'/>"
        "<object name='flag' x='2' y='0'/><object name='wyvern' x='3' y='1'/>"
        "<object name='hidden chest' x='4' y='1'/><object x='5' y='1'/></objectgroup></map>",
        (LoadOptions){0});
    g_autofree char *list = list_props(dungeon_level(dungeon, 0));
    assert_string_equal(list, "1,1 chest N;2,1 banner N;3,1 marker N;");
    assert_warned(dungeon, "markers");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_is_in_plain_sight_is_mentioned),
        cmocka_unit_test(every_furnishing_is_found_by_its_own_name),
        cmocka_unit_test(a_prop_goes_where_its_note_says_but_never_before_a_door),
        cmocka_unit_test(a_secret_door_moves_no_prop),
        cmocka_unit_test(tiled_objects_become_props_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
