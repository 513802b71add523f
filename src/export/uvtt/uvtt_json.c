// The members of the file, in the order that Dungeondraft writes them. Units are cells.
#include <math.h>

#include "export/uvtt/uvtt_sheet.h"
#include "formats/drawn/walls.h"

// An area is moved to 0,0, since not every tabletop heeds `map_origin`.
static json_t *describe_point(const UvttSheet *sheet, Point point)
{
    Point origin = sheet->area.at;
    return json_pack("{sfsf}", "x", (double)(point.x - origin.x * OUTLINE_UNITS) / OUTLINE_UNITS,
                     "y", (double)(point.y - origin.y * OUTLINE_UNITS) / OUTLINE_UNITS);
}

static json_t *describe_walls(const UvttSheet *sheet)
{
    json_t *list = json_array();
    g_autoptr(GPtrArray) lines = drawn_walls_chain(sheet->walls);
    for (guint i = 0; i < lines->len; i++) {
        const GArray *line = lines->pdata[i];
        json_t *points = json_array();
        for (guint n = 0; n < line->len; n++) {
            json_array_append_new(points, describe_point(sheet, g_array_index(line, Point, n)));
        }
        json_array_append_new(list, points);
    }
    return list;
}

// A portal that is not `closed` lets light through.
static json_t *describe_portals(const UvttSheet *sheet)
{
    json_t *list = json_array();
    for (guint i = 0; i < sheet->portals->len; i++) {
        Portal portal = g_array_index(sheet->portals, Portal, i);
        Point middle = {(portal.from.x + portal.to.x) / 2, (portal.from.y + portal.to.y) / 2};
        json_array_append_new(
            list,
            json_pack("{sos[oo]sfsbsb}", "position", describe_point(sheet, middle), "bounds",
                      describe_point(sheet, portal.from), describe_point(sheet, portal.to),
                      "rotation", atan2(portal.to.y - portal.from.y, portal.to.x - portal.from.x),
                      "closed", !SIDE_TRAITS[portal.kind].solid, "freestanding", false));
    }
    return list;
}

static json_t *describe_lights(const UvttSheet *sheet)
{
    json_t *list = json_array();
    for (guint i = 0; i < sheet->lights->len; i++) {
        SheetLight light = g_array_index(sheet->lights, SheetLight, i);
        json_array_append_new(
            list, json_pack("{sosfsfsosb}", "position", describe_point(sheet, light.at), "range",
                            (double)light.reach / OUTLINE_UNITS, "intensity", 1.0, "color",
                            json_sprintf("ff%06x", light.colour), "shadows", true));
    }
    return list;
}

json_t *uvtt_describe(const UvttSheet *sheet)
{
    const LevelPicture *picture = &sheet->known.level->picture;
    return json_pack("{sf s{s{sisi}s{sisi}si} so s[] so s{sbss} so}", "format", 0.3, "resolution",
                     "map_origin", "x", 0, "y", 0, "map_size", "x", sheet->area.width, "y",
                     sheet->area.height, "pixels_per_grid", sheet->cell_pixels, "line_of_sight",
                     describe_walls(sheet), "objects_line_of_sight", "portals",
                     describe_portals(sheet), "environment", "baked_lighting",
                     picture->pixels && picture->is_lit, "ambient_light", "ffffffff", "lights",
                     describe_lights(sheet));
}
