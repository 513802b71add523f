#include "ui/hud/hud_mechanisms.h"

#include <math.h>

#include "dungeon/mechanisms/lookup.h"
#include "game/earshot.h"
#include "ui/plan/wiring_words.h"

enum { FAR_HALVES = 24, MAX_TOLD_GATES = 2 };

G_GNUC_PRINTF(2, 3) static UsePrompt prompt_of(bool works, const char *format, ...)
{
    UsePrompt prompt = {.works = works};
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(prompt.text, sizeof prompt.text, format, arguments);
    va_end(arguments);
    prompt.text[0] = g_ascii_toupper(prompt.text[0]);
    return prompt;
}

UsePrompt hud_mechanisms_trigger_prompt(const Game *game, const Trigger *trigger)
{
    if (trigger->kind == TRIGGER_KEYHOLE) {
        g_autofree char *key = wiring_words_key(trigger->key_name);
        bool has_key = game_has_key(game, trigger->key);
        return prompt_of(has_key, "Keyhole: %s the %s", has_key ? "turn" : "it needs", key);
    }
    if (trigger->kind == TRIGGER_LEVER) {
        return prompt_of(true, "Lever: %s",
                         game_trigger_is_on(game, trigger) ? "push it up" : "pull it down");
    }
    return prompt_of(true, "Button: press it");
}

// What stops a door that the walker cannot open.
static char *hindrance(const Gate *gate)
{
    if (gate->key != NO_KEY) {
        g_autofree char *key = wiring_words_key(gate->key_name);
        return g_strconcat("needs the ", key, NULL);
    }
    bool can_open = wires_have(gate->inputs, WIRE_OPENS) ||
                    wires_have(gate->inputs, WIRE_TOGGLES) || wires_have(gate->inputs, WIRE_HOLDS);
    return g_strdup(can_open ? "opens from elsewhere" : "will not open");
}

// Names the face that is seen, since the other may be a secret door.
static const char *door_noun(SideKind door)
{
    return SIDE_TRAITS[SIDE_TRAITS[door].door == DOOR_LEAF ? SIDE_DOOR : door].name;
}

UsePrompt hud_mechanisms_door_prompt(const Game *game, SideKind door, const Gate *gate)
{
    const char *locked = gate->key != NO_KEY ? "locked " : "";
    if (gate->key != NO_KEY && game_has_key(game, gate->key)) {
        g_autofree char *key = wiring_words_key(gate->key_name);
        return prompt_of(true, "Locked %s: unlock it with the %s", door_noun(door), key);
    }
    if (game->unlocked) {
        return prompt_of(true, "%s%s: force it open", locked, door_noun(door));
    }
    g_autofree char *reason = hindrance(gate);
    return prompt_of(false, "%s%s: it %s", locked, door_noun(door), reason);
}

static const char *gate_noun_as_seen(const Game *game, const Gate *gate)
{
    SideKind door = spot_door(game->dungeon, gate->spot);
    return door_noun(SIDE_TRAITS[door].hidden ? SIDE_DOOR : door);
}

char *hud_mechanisms_refusal(const Game *game, const Events *events)
{
    const Gate *gate = events->refused_door;
    if (!gate || gate->by_hand) {
        return NULL;
    }
    g_autofree char *reason =
        game_can_open(game, gate) ? g_strdup("is shut: face it to open it") : hindrance(gate);
    return g_strdup_printf("The %s %s.", gate_noun_as_seen(game, gate), reason);
}

typedef struct Happening {
    const char *one;
    const char *many; // follows a number; NULL if the ear cannot count them
} Happening;

static char *happening(const Heard *heard, int count)
{
    static const Happening DOORS[][2] = {
        [DOOR_LEAF] = {{"A door shuts", "doors shut"}, {"A door opens", "doors open"}},
        [DOOR_GRATE] = {{"A portcullis drops", "portcullises drop"},
                        {"A portcullis rises", "portcullises rise"}},
        [DOOR_SLAB] = {{"Stone grinds", NULL}, {"Stone grinds", NULL}},
    };
    static const Happening FLOORS[][2] = {
        [GATE_PIT] = {{"A trapdoor shuts", "trapdoors shut"},
                      {"A trapdoor falls open", "trapdoors fall open"}},
        [GATE_TELEPORTER] = {{"A hum dies away", NULL}, {"Something starts to hum", NULL}},
    };
    static const char *const NUMBERS[] = {"Two", "Three", "Several"};
    GateKind kind = heard->event.gate->kind;
    Happening words =
        (kind == GATE_DOOR ? DOORS[SIDE_TRAITS[heard->door].door] : FLOORS[kind])[heard->event.on];
    if (count < 2 || !words.many) {
        return g_strdup(words.one);
    }
    return g_strjoin(" ", NUMBERS[MIN(count - 2, (int)G_N_ELEMENTS(NUMBERS) - 1)], words.many,
                     NULL);
}

static char *describe_heard(const Heard *heard, int count)
{
    static const char *const WINDS[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    Point way = heard->halves;
    if (!heard->is_on_level) {
        return g_strdup("Something moves on another level.");
    }
    g_autofree char *what = happening(heard, count);
    if (way.x == 0 && way.y == 0) {
        return g_strdup_printf("%s where you stand.", what);
    }
    return g_strdup_printf("%s %sto the %s.", what, hypot(way.x, way.y) > FAR_HALVES ? "far " : "",
                           WINDS[lround(atan2(way.x, -way.y) / G_PI_4) & 7]);
}

// Takes the sentence, and drops it if it has been said.
static void say(GPtrArray *sentences, char *sentence)
{
    if (g_ptr_array_find_with_equal_func(sentences, sentence, g_str_equal, NULL)) {
        g_free(sentence);
    } else {
        g_ptr_array_add(sentences, sentence);
    }
}

static void say_gates(GPtrArray *sentences, const Game *game, const Events *events)
{
    guint first = sentences->len;
    // After a fall or a teleport by a lever, directions from the lever would mislead.
    int count = events->command == COMMAND_USE && events->moved ? 0 : events->mechanism_count;
    Heard heard[MAX_MECHANISM_EVENTS] = {0};
    g_autoptr(GPtrArray) singly = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        Heard *next = &heard[singly->len];
        if (events->mechanisms[i].gate && earshot_hear(game, events, events->mechanisms[i], next)) {
            g_ptr_array_add(singly, describe_heard(next, 1));
        }
    }
    // Gates that would get the same sentence are counted in one.
    for (guint i = 0; i < singly->len; i++) {
        int alike = 0;
        for (guint other = 0; other < singly->len; other++) {
            alike += g_str_equal(singly->pdata[i], singly->pdata[other]);
        }
        say(sentences, describe_heard(&heard[i], alike));
    }
    if (sentences->len > first + MAX_TOLD_GATES) {
        g_ptr_array_set_size(sentences, (int)first + MAX_TOLD_GATES);
        say(sentences, g_strdup("More moves elsewhere."));
    }
}

char *hud_mechanisms_news(const Game *game, const Events *events)
{
    g_autoptr(GPtrArray) sentences = g_ptr_array_new_with_free_func(g_free);
    const Gate *unlocked = earshot_unlocked_door(game, events);
    if (unlocked) {
        g_autofree char *key = wiring_words_key(unlocked->key_name);
        say(sentences, g_strdup_printf("The %s turns in the lock.", key));
    }
    bool worked_by_hand = false;
    for (int i = 0; i < events->mechanism_count; i++) {
        const Trigger *trigger = events->mechanisms[i].trigger;
        if (trigger && trigger->kind == TRIGGER_KEY) {
            g_autofree char *key = wiring_words_key(trigger->key_name);
            say(sentences, g_strdup_printf("You take the %s.", key));
        }
        worked_by_hand |= trigger && TRIGGER_TRAITS[trigger->kind].on_wall;
    }
    say_gates(sentences, game, events);
    if (sentences->len == 0) {
        return g_strdup(worked_by_hand && !events->moved ? "Nothing seems to happen." : NULL);
    }
    g_ptr_array_add(sentences, NULL);
    return g_strjoinv(" ", (char **)sentences->pdata);
}
