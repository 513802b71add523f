#include "formats/donjon/donjon.h"

#include "dungeon/finish/start.h"
#include "formats/props/note_props.h"
#include "formats/readers.h"

// Starts on the stairs up, unless they are cut off from most of the dungeon.
static void start_on_stairs_up(Level *level)
{
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            if (level_cell(level, at).floor == FLOOR_STAIRS_UP) {
                level->start = start_choose(level, &at);
                level->has_start = true;
                return;
            }
        }
    }
}

bool donjon_recognizes(const Source *source)
{
    if (!json_text_recognizes(source->text)) {
        return donjon_tsv_recognizes(source->text);
    }
    return json_text_has_member(source->text, "cells") &&
           (json_text_has_member(source->text, "cell_bit") ||
            json_text_has_member(source->text, "rooms"));
}

static bool read_json(Reading *reading)
{
    json_auto_t *root =
        json_text_parse(reading->source->path, reading->source->text, reading->error);
    if (!root || !donjon_json_read(reading, root)) {
        return false;
    }
    donjon_read_shapes(reading, root);
    return donjon_read_key(reading, root);
}

bool donjon_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    if (!(json_text_recognizes(source->text) ? read_json(&reading) : donjon_tsv_read(&reading))) {
        return false;
    }
    start_on_stairs_up(reading.level);
    note_props_add(&reading);
    tally_report(&reading.tally, dungeon);
    return true;
}
