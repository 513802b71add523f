#include "formats/tiled/meaning.h"

typedef struct Word {
    const char *text; // also matches with a trailing "s"
    Role role;
    SideKind door;
    bool up;
    bool is_prop;
    bool negates; // cancels the whole name: "wall shadows" are not walls
} Word;

static const Word WORDS[] = {
    {"floor", .role = ROLE_FLOOR},
    {"ground", .role = ROLE_FLOOR},
    {"wall", .role = ROLE_WALL},
    {"obstacle", .role = ROLE_WALL},
    {"collision", .role = ROLE_COLLISION},
    {"collidable", .role = ROLE_COLLISION},
    {"collider", .role = ROLE_COLLISION},
    {"collide", .role = ROLE_COLLISION},
    {"solid", .role = ROLE_COLLISION},
    {"blocked", .role = ROLE_COLLISION},
    {"blocking", .role = ROLE_COLLISION},
    {"impassable", .role = ROLE_COLLISION},
    {"boundaries", .role = ROLE_COLLISION},
    {"water", .role = ROLE_WATER},
    {"note", .role = ROLE_NOTE},
    {"sign", .role = ROLE_NOTE},
    {"exit", .role = ROLE_EXIT},
    {"end", .role = ROLE_EXIT},
    {"goal", .role = ROLE_EXIT},
    {"finish", .role = ROLE_EXIT},
    {"spawn", .role = ROLE_SPAWN},
    {"spawnpoint", .role = ROLE_SPAWN},
    {"start", .role = ROLE_SPAWN},
    {"starting", .role = ROLE_SPAWN},
    {"player", .role = ROLE_PLAYER},
    {"playerstart", .role = ROLE_PLAYER},
    {"playerspawn", .role = ROLE_PLAYER},
    {"hero", .role = ROLE_PLAYER},
    {"stair", .role = ROLE_STAIRS},
    {"staircase", .role = ROLE_STAIRS},
    {"ladder", .role = ROLE_STAIRS},
    {"upstairs", .role = ROLE_STAIRS, .up = true},
    {"downstairs", .role = ROLE_STAIRS},
    {"door", .role = ROLE_DOOR},
    {"gate", .role = ROLE_DOOR, .door = SIDE_PORTCULLIS},
    {"portcullis", .role = ROLE_DOOR, .door = SIDE_PORTCULLIS},
    {"arch", .role = ROLE_DOOR, .door = SIDE_ARCH},
    {"locked", .door = SIDE_LOCKED},
    {"barred", .door = SIDE_BARRED},
    {"secret", .door = SIDE_SECRET},
    {"hidden", .door = SIDE_SECRET},
    {"up", .up = true},
    {.text = "down"},
    {.text = "point"},
    {.text = "position"},
    {.text = "layer"},
    {.text = "tile"},
    {.text = "object"},
    {"item", .is_prop = true},
    {"pickup", .is_prop = true},
    {"key", .is_prop = true},
    {"lever", .is_prop = true},
    {"switch", .is_prop = true},
    {"button", .is_prop = true},
    {"enemy", .is_prop = true},
    {"enemies", .is_prop = true},
    {"monster", .is_prop = true},
    {"npc", .is_prop = true},
    {"dead", .negates = true},
    {"no", .negates = true},
    {"non", .negates = true},
    {"not", .negates = true},
    {"shadow", .negates = true},
    {"decor", .negates = true},
    {"decoration", .negates = true},
};

static const char *const SOLID_PROPERTIES[] = {"collides",   "collide", "collision",
                                               "collidable", "solid",   "blocked"};

static const Word *find_word(const char *text, size_t length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        if (g_ascii_tolower(*text) != *WORDS[i].text) {
            continue;
        }
        size_t stem = strlen(WORDS[i].text);
        if ((length == stem || (length == stem + 1 && g_ascii_tolower(text[stem]) == 's')) &&
            g_ascii_strncasecmp(text, WORDS[i].text, stem) == 0) {
            return &WORDS[i];
        }
    }
    return NULL;
}

// A word ends at anything but a letter, and at a capital that follows a small letter.
static size_t word_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalpha(text[length]) &&
           !(length > 0 && g_ascii_isupper(text[length]) && g_ascii_islower(text[length - 1]))) {
        length++;
    }
    return length;
}

static Meaning meaning_of_name(const char *name)
{
    enum { LONGEST_NAME = 100 }; // longer names are treated as descriptions and ignored
    Meaning meaning = {0};
    if (strnlen(name, LONGEST_NAME + 1) > LONGEST_NAME) {
        return meaning;
    }
    for (size_t length = 0; *name; name += MAX(length, 1)) {
        length = word_length(name);
        const Word *word = length ? find_word(name, length) : NULL;
        if (word && word->negates) {
            return (Meaning){0};
        }
        if (word) {
            meaning.role = MAX(meaning.role, word->role);
            meaning.door = side_of_higher_rank(meaning.door, word->door);
            meaning.up |= word->up;
            meaning.is_prop |= word->is_prop;
        }
        meaning.partial_match |= length > 0 && !word;
    }
    return meaning;
}

bool meaning_is_true(const json_t *value)
{
    const char *text = json_string_value(value);
    return text ? g_ascii_strcasecmp(text, "true") == 0 || g_str_equal(text, "1")
                : json_is_true(value) || json_number_value(value) == 1;
}

const json_t *meaning_property(const json_t *thing, const char *name)
{
    const json_t *properties = json_object_get(thing, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const json_t *property = json_array_get(properties, i);
        if (g_ascii_strcasecmp(member_text(property, "name"), name) == 0) {
            return json_object_get(property, "value");
        }
    }
    return json_object_get(properties, name); // the JSON layout before Tiled 1.2
}

Meaning meaning_inherit(Meaning own, Meaning inherited)
{
    if (own.role == ROLE_NONE) {
        own.role = inherited.role;
        own.partial_match = inherited.partial_match;
        own.is_prop |= inherited.is_prop;
    }
    own.is_prop |=
        own.partial_match && inherited.is_prop; // a "goblin spawn" on the layer "Enemies"
    own.solidity = own.solidity != SOLIDITY_UNSPECIFIED ? own.solidity : inherited.solidity;
    own.door = own.door != SIDE_OPEN ? own.door : inherited.door;
    own.up |= inherited.up;
    return own;
}

Meaning meaning_of(const json_t *thing)
{
    Meaning meaning = meaning_of_name(member_text(thing, "class"));
    meaning = meaning_inherit(meaning, meaning_of_name(member_text(thing, "type")));
    Meaning named = meaning_of_name(member_text(thing, "name"));
    // Of several objects of the class "spawn", the one named "player" is the start.
    meaning = meaning.role == ROLE_SPAWN && named.role == ROLE_PLAYER
                  ? named
                  : meaning_inherit(meaning, named);
    for (size_t i = 0; i < G_N_ELEMENTS(SOLID_PROPERTIES); i++) {
        const json_t *value = meaning_property(thing, SOLID_PROPERTIES[i]);
        if (value && meaning.solidity != SOLIDITY_SOLID) {
            meaning.solidity = meaning_is_true(value) ? SOLIDITY_SOLID : SOLIDITY_PASSABLE;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WORDS); i++) {
        if (WORDS[i].role == ROLE_NONE && meaning_is_true(meaning_property(thing, WORDS[i].text))) {
            meaning.door = side_of_higher_rank(meaning.door, WORDS[i].door);
        }
    }
    return meaning;
}
