// The parts of the reader for donjon's random dungeons, which come as JSON or as TSV.
#pragma once

#include "formats/common/json_text.h"
#include "formats/common/reading.h"

bool donjon_tsv_recognizes(const char *text);
bool donjon_tsv_read(Reading *reading);

bool donjon_json_read(Reading *reading, const json_t *root);

// Caverns and circular rooms.
void donjon_read_shapes(Reading *reading, const json_t *root);

// The title, the story, and the text of rooms, doors and corridors.
bool donjon_read_key(Reading *reading, const json_t *root);

// `bleed` is the margin that the grid has and most coordinates leave out.
static inline int donjon_bleed(const json_t *root)
{
    return member_int(json_object_get(root, "settings"), "bleed");
}

static inline Point donjon_point(const json_t *object, int bleed)
{
    return (Point){member_int(object, "col") + bleed, member_int(object, "row") + bleed};
}

static inline Area donjon_area(const json_t *room, int bleed)
{
    Point at = {member_int(room, "west"), member_int(room, "north")};
    return (Area){{at.x + bleed, at.y + bleed},
                  member_int(room, "east") - at.x + 1,
                  member_int(room, "south") - at.y + 1};
}
