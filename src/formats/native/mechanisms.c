// The lines for keys, locks, levers, buttons, keyholes and plates, and for how a gate starts.
#include "base/text.h"
#include "dungeon/mechanisms/edit.h"
#include "dungeon/mechanisms/lookup.h"
#include "formats/native/reader.h"
#include "formats/native/value.h"

#define BLANKS " \t"

// Gives the file and the line to the error of a call that failed.
static bool located(Reader *reader, bool succeeded)
{
    if (!succeeded) {
        g_prefix_error(reader->error, "%s:%d: ", reader->path, reader->line);
    }
    return succeeded;
}

static char *after_word(char *text)
{
    text += strcspn(text, BLANKS);
    return text + strspn(text, BLANKS);
}

static bool take_word(char **text, const char *word)
{
    bool found = value_word_is(*text, word);
    *text = found ? after_word(*text) : *text;
    return found;
}

static bool take_side(char **text, Spot *spot)
{
    g_autofree char *word = g_strndup(*text, strcspn(*text, BLANKS));
    spot->on_side = direction_parse(word, &spot->side);
    *text = spot->on_side ? after_word(*text) : *text;
    return spot->on_side;
}

static bool take_action(char **text, WireAction *action)
{
    for (int i = 0; i < WIRE_ACTION_COUNT; i++) {
        if (take_word(text, WIRE_ACTION_NAMES[i])) {
            *action = (WireAction)i;
            return true;
        }
    }
    return false;
}

// A keyhole's key: the words before the first action.
static char *take_name(char **text)
{
    const char *first = *text;
    WireAction action = WIRE_OPENS;
    for (char *next = *text; *next && !take_action(&next, &action);) {
        *text = next = after_word(next);
    }
    g_autofree char *written = g_strndup(first, *text - first);
    return value_unescape(g_strchomp(written));
}

// Whether an action follows a cell. One that comes first may be part of a level's name.
static bool has_action_word(char *text)
{
    WireAction action = WIRE_OPENS;
    for (text = strchr(text, ','); text && *text; text = after_word(text)) {
        if (take_action(&text, &action)) {
            return true;
        }
    }
    return false;
}

// "ACTION TARGET; [ACTION] TARGET". A target with no action has that of the one before it.
static bool read_wires(Reader *reader, Trigger *trigger, char *rest)
{
    WireAction action = WIRE_OPENS;
    for (bool has_action = false; rest;) {
        char *text = g_strstrip(text_cut(&rest, ";"));
        Spot target = spot_of_cell(trigger->spot.place);
        if (!*text) {
            continue;
        }
        has_action |= take_action(&text, &action);
        if (!has_action) {
            return reader_fail(
                reader, "expected opens, closes, toggles, holds or blocks, not \"%.40s\"", text);
        }
        if (has_action_word(text)) {
            return reader_fail(reader,
                               "put a semicolon between targets, as in \"opens 3,0; closes 5,0\"");
        }
        if (!links_read_target(reader, text, &target) ||
            !located(reader,
                     dungeon_add_wire(reader->dungeon, trigger, action, target, reader->error))) {
            return false;
        }
    }
    return true;
}

static bool read_trigger(Reader *reader, TriggerKind kind, Place place, char *text)
{
    const TriggerTraits *traits = &TRIGGER_TRAITS[kind];
    Spot spot = spot_of_cell(place);
    if (traits->on_wall && !take_side(&text, &spot)) {
        return reader_fail(reader, "say which wall the %s is on, as in \"%s: north %sopens 5,4\"",
                           traits->name, traits->name, traits->has_key ? "brass " : "");
    }
    bool hidden = kind == TRIGGER_PLATE && take_word(&text, "hidden");
    g_autofree char *key = kind == TRIGGER_KEY ? value_unescape(text)
                           : traits->has_key   ? take_name(&text)
                                               : NULL;
    if (key && !*key) {
        return reader_fail(reader, "the key has no name; write it as in \"%s\"",
                           traits->on_wall ? "keyhole: north brass opens 5,4" : "key: brass");
    }
    int index = 0;
    if (mechanisms_search_triggers(&reader->dungeon->mechanisms, spot, kind, &index) &&
        !reader->has_replaced_trigger) {
        reader->has_replaced_trigger = true;
        dungeon_warn(reader->dungeon,
                     "line %d replaces an earlier %s at %d,%d; for several targets, use one line "
                     "with semicolons",
                     reader->line,
                     TRIGGER_TRAITS[trigger_get(&reader->dungeon->mechanisms, index)->kind].name,
                     place.at.x, place.at.y);
    }
    Trigger *trigger = dungeon_add_trigger(reader->dungeon, kind, spot, key, reader->error);
    if (!trigger) {
        return located(reader, false);
    }
    trigger->hidden = hidden;
    return kind == TRIGGER_KEY || read_wires(reader, trigger, text);
}

// "[SIDE] NAME". In "west wing", the first word is part of the name if the door fills the cell.
static bool read_lock(Reader *reader, Place place, char *text)
{
    const Dungeon *dungeon = reader->dungeon;
    Spot spot = spot_of_cell(place);
    char *name = text;
    bool fills_cell = spot_door(dungeon, spot) != SIDE_OPEN;
    if (take_side(&name, &spot) &&
        (!*name || (fills_cell && spot_door(dungeon, spot) == SIDE_OPEN))) {
        spot = spot_of_cell(place);
        name = text;
    }
    g_autofree char *key = value_unescape(name);
    return located(reader, dungeon_add_lock(reader->dungeon, spot, key, reader->error));
}

// "[SIDE] open|shut, by hand", with either part or both.
static bool read_state(Reader *reader, Place place, char *text)
{
    Spot spot = spot_of_cell(place);
    take_side(&text, &spot);
    text = g_strchug(g_strdelimit(text, ",", ' '));
    GateStart start = take_word(&text, "open")                                 ? START_OPEN
                      : take_word(&text, "shut") || take_word(&text, "closed") ? START_SHUT
                                                                               : START_DEFAULT;
    char *rest = text;
    bool by_hand = take_word(&rest, "by") && take_word(&rest, "hand");
    if (*(by_hand ? rest : text) || (start == START_DEFAULT && !by_hand)) {
        return reader_fail(reader,
                           "expected open, shut or by hand, as in \"state: north open, by hand\"");
    }
    return located(reader, dungeon_set_gate(reader->dungeon, spot, start, by_hand, reader->error));
}

static bool resolve(Reader *reader, const PendingLine *pending)
{
    reader->line = pending->line.number;
    g_auto(Entry) entry = entry_from_line(pending->line);
    g_strchomp(entry.value);
    for (int kind = 0; kind < TRIGGER_KIND_COUNT; kind++) {
        if (g_str_equal(pending->key, TRIGGER_TRAITS[kind].name)) {
            return read_trigger(reader, (TriggerKind)kind, pending->from, entry.value);
        }
    }
    return (g_str_equal(pending->key, "lock") ? read_lock : read_state)(reader, pending->from,
                                                                        entry.value);
}

bool mechanisms_resolve(Reader *reader)
{
    for (guint i = 0; i < reader->mechanisms->len; i++) {
        if (!resolve(reader, &g_array_index(reader->mechanisms, PendingLine, i))) {
            return false;
        }
    }
    return true;
}
