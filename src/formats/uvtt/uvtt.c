// Universal VTT (.dd2vtt, .uvtt, .df2vtt): a painted battle map with its walls, doors and lights.
#include "formats/uvtt/uvtt.h"

#include <math.h>

#include "formats/common/bounds.h"
#include "formats/common/json_text.h"
#include "formats/readers.h"
#include "image/image.h"

// In cells. The format has one kind of portal; Dungeondraft's windows are 0.77 wide and its
// doors 1.
static const double MAX_WINDOW_WIDTH = 0.85;

static const char BAD_POINT[] = "left out: walls, doors and windows that lack a point's x or y";

bool uvtt_point(const json_t *object, DrawnPoint *point)
{
    *point = (DrawnPoint){member_number(object, "x"), member_number(object, "y")};
    return member_is_number(object, "x") && member_is_number(object, "y");
}

// The points at `first` and after it.
static bool read_ends(const json_t *points, size_t first, DrawnPoint origin, DrawnPoint ends[2])
{
    for (size_t i = 0; i < 2; i++) {
        if (!uvtt_point(json_array_get(points, first + i), &ends[i])) {
            return false;
        }
        ends[i] = uvtt_shifted(ends[i], origin);
    }
    return true;
}

static void read_walls(Drawn *drawn, const json_t *lines, DrawnPoint origin)
{
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        bool is_whole = json_is_array(line);
        for (size_t n = 0; n + 1 < json_array_size(line); n++) {
            DrawnPoint ends[2];
            if (read_ends(line, n, origin, ends)) {
                drawn_add_wall(drawn, ends, 2);
            } else {
                is_whole = false;
            }
        }
        if (!is_whole) {
            tally_add(&drawn->reading->tally, BAD_POINT);
        }
    }
}

static void read_portals(Drawn *drawn, const json_t *portals, DrawnPoint origin)
{
    Tally *tally = &drawn->reading->tally;
    for (size_t i = 0; i < json_array_size(portals); i++) {
        const json_t *portal = json_array_get(portals, i);
        DrawnPoint ends[2];
        if (!read_ends(json_object_get(portal, "bounds"), 0, origin, ends)) {
            tally_add(tally, BAD_POINT);
            continue;
        }
        bool is_window = hypot(ends[1].x - ends[0].x, ends[1].y - ends[0].y) <= MAX_WINDOW_WIDTH;
        drawn_add_portal(drawn, ends[0], ends[1], is_window ? SIDE_WINDOW : SIDE_DOOR);
        if (is_window) {
            tally_add(tally, "narrow portals were taken for windows, which cannot be passed");
        } else if (json_is_false(json_object_get(portal, "closed"))) {
            tally_add(tally, "doors that the map leaves open start shut");
        }
    }
}

static bool begin_level(Drawn *drawn, Reading *reading, const json_t *resolution)
{
    DrawnPoint size;
    if (!uvtt_point(json_object_get(resolution, "map_size"), &size)) {
        return reading_fail(reading, "a Universal VTT map gives its size in cells, as \"x\" and "
                                     "\"y\" in resolution.map_size; export it again");
    }
    // A size that was worked out from pixels may be a hair over.
    if (!drawn_begin(drawn, reading, bounds_clamp(ceil(size.x - 0.01)),
                     bounds_clamp(ceil(size.y - 0.01)))) {
        return false;
    }
    Level *level = reading->level;
    level->exact = true;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    return true;
}

static void set_picture(Reading *reading, GBytes *picture, const json_t *environment)
{
    Level *level = reading->level;
    if (!picture) {
        dungeon_warn(reading->dungeon, "the file has no picture, so the floor is the theme's");
        return;
    }
    level->picture.bytes = g_bytes_ref(picture);
    const char *ambient = member_text(environment, "ambient_light");
    bool is_tinted = ambient[strspn(ambient, "#fF")];
    // In white ambient light too, a tabletop shows the picture just as it was painted.
    level->picture.is_lit =
        json_is_true(json_object_get(environment, "baked_lighting")) || (*ambient && !is_tinted);
    int width = 0;
    int height = 0;
    image_measure(g_bytes_get_data(picture, NULL), g_bytes_get_size(picture), &width, &height);
    if (fabs((double)height * level->width / width - level->height) > 0.1) {
        dungeon_warn(reading->dungeon, "the picture of %dx%d was stretched over %dx%d cells", width,
                     height, level->width, level->height);
    }
    if (!level->picture.is_lit && is_tinted) {
        dungeon_warn(reading->dungeon, "left out: the colour of the ambient light");
    }
}

bool uvtt_recognizes(const Source *source)
{
    // The plain search spares other large JSON files a scan.
    const char *text = source->text;
    return json_text_recognizes(text) &&
           ((strstr(text, "\"line_of_sight\"") && json_text_find_member(text, "line_of_sight")) ||
            (strstr(text, "\"pixels_per_grid\"") && json_text_find_member(text, "resolution")));
}

bool uvtt_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Reading reading = {source, dungeon, error, .level = NULL};
    g_autoptr(GBytes) picture = NULL;
    json_auto_t *root = uvtt_parse(&reading, &picture);
    const json_t *resolution = json_object_get(root, "resolution");
    g_auto(Drawn) drawn = {0};
    if (!root || !begin_level(&drawn, &reading, resolution)) {
        return false;
    }
    set_picture(&reading, picture, json_object_get(root, "environment"));
    DrawnPoint origin;
    uvtt_point(json_object_get(resolution, "map_origin"), &origin);
    read_walls(&drawn, json_object_get(root, "line_of_sight"), origin);
    read_walls(&drawn, json_object_get(root, "objects_line_of_sight"), origin);
    read_portals(&drawn, json_object_get(root, "portals"), origin);
    if (!drawn_finish(&drawn)) {
        return false;
    }
    uvtt_add_lights(&reading, json_object_get(root, "lights"), origin);
    uvtt_add_ceilings(&reading);
    uvtt_choose_start(reading.level);
    tally_report(&reading.tally, dungeon);
    return true;
}
