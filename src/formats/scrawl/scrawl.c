// Dungeon Scrawl's .ds files: polygons of floor, with doors, stairs and pictures drawn over them.
// Each page is a level.
#include "base/text_decode.h"
#include "formats/common/json_text.h"
#include "formats/readers.h"
#include "formats/scrawl/archive.h"
#include "formats/scrawl/document.h"
#include "formats/scrawl/site.h"

enum { MAX_POINTS = 500000 };

static bool fail_as_intricate(Reading *reading)
{
    return reading_fail(reading, "the drawing is past the limit on lines that crowd or cross each "
                                 "other; erase some of them, or split the map");
}

static bool add_level(Reading *reading, const Page *page, Point size, gint64 *work)
{
    g_auto(Drawn) drawn = {0};
    if (!drawn_begin(&drawn, reading, size.x, size.y)) {
        return false;
    }
    if (reading->dungeon->cell_count > DUNGEON_MAX_FITTED_CELLS) {
        return reading_fail(reading, "the pages together are past the limit of %d cells",
                            DUNGEON_MAX_FITTED_CELLS);
    }
    Level *level = reading->level;
    level->name = g_strstrip(g_strdup(page->name));
    g_auto(Floor) floor = floor_new(page->edges, size.y, *work);
    g_autofree bool *is_cut = g_new0(bool, level_cell_count(level));
    g_autoptr(GArray) ways_in = g_array_new(FALSE, FALSE, sizeof(Pose));
    Site site = {page, reading, level, &drawn, &floor, is_cut, ways_in};
    site_build(&site);
    site_add_flights(&site);
    if (floor_is_too_intricate(&floor)) {
        return fail_as_intricate(reading);
    }
    level->is_fitted = drawn.walls->len > 0 || drawn.portals->len > 0;
    if (level->is_fitted && !drawn_finish(&drawn)) {
        return false;
    }
    site_add_things(&site);
    site_choose_start(&site);
    *work = floor.work;
    return !floor_is_too_intricate(&floor) || fail_as_intricate(reading);
}

static bool read_pages(Reading *reading, const json_t *root)
{
    g_autoptr(GArray) pages = g_array_new(FALSE, FALSE, sizeof(Page));
    g_array_set_clear_func(pages, (GDestroyNotify)page_clear);
    gint64 points_left = MAX_POINTS;
    if (!document_read_old_layers(reading, root, &points_left, pages) &&
        !document_read_nodes(reading, root, &points_left, pages)) {
        return reading_fail(reading, "no pages or layers found, so this is not a map as Dungeon "
                                     "Scrawl saves it");
    }
    if (points_left < 0) {
        return reading_fail(reading, "the drawing is past the limit of %d points", MAX_POINTS);
    }
    gint64 work = 0;
    for (guint i = 0; i < pages->len; i++) {
        Page *page = &g_array_index(pages, Page, i);
        Point size = page_crop(page);
        if (size.x == 0) {
            page_warn(page, "left out: pages with no floor", page->name);
        } else if (!add_level(reading, page, size, &work)) {
            return false;
        }
    }
    tally_report(&reading->tally, reading->dungeon);
    return reading->level ||
           reading_fail(reading, "no visible layer has any floor; draw rooms on a dungeon layer, "
                                 "or show the layer that has them");
}

bool scrawl_recognizes(const Source *source)
{
    return archive_has_map(source) ||
           (source->text && (json_text_has_member(source->text, "layerController") ||
                             (json_text_has_member(source->text, "state") &&
                              strstr(source->text, "\"documentNodeId\""))));
}

bool scrawl_read(const Source *source, Dungeon *dungeon, GError **error)
{
    size_t size = source->size;
    g_autofree char *unpacked = NULL;
    if (archive_is_zip(source) && !(unpacked = archive_unpack_map(source, &size, error))) {
        return false;
    }
    const char *text = text_decode(source->path, unpacked ? unpacked : source->bytes, size, error);
    json_auto_t *root = text ? json_text_parse(source->path, text, error) : NULL;
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    return root && read_pages(&reading, root);
}
