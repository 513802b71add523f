// The first Dungeon Scrawl saved a list of layers, each with all its undo history.
#include "formats/common/json_text.h"
#include "formats/scrawl/document.h"

enum { LAYER_BACKGROUND, LAYER_DUNGEON };

bool document_read_old_layers(Reading *reading, const json_t *root, gint64 *points_left,
                              GArray *pages)
{
    const json_t *controller = json_object_get(root, "layerController");
    const json_t *layers = json_object_get(controller, "layers");
    if (!json_is_array(layers)) {
        return false;
    }
    Transform transform =
        transform_of_grid(member_number(json_object_get(controller, "config"), "gridCellSize"));
    Page page = page_new(reading, points_left, "");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const json_t *shape = json_object_get(layer, "shape");
        const json_t *polygons = json_array_get(json_object_get(shape, "shapeMemory"),
                                                (size_t)member_int(shape, "currentShapeIndex"));
        int type = member_int(layer, "type");
        if (json_is_false(json_object_get(layer, "visible"))) {
            page_warn(&page, PAGE_HIDDEN, member_text(layer, "name"));
        } else if (type == LAYER_DUNGEON) {
            page_add_layer(&page, transform, polygons, NULL);
        } else if (type != LAYER_BACKGROUND) {
            page_warn(&page, "left out: layers of an old file that are not floor",
                      member_text(layer, "name"));
        }
    }
    g_array_append_val(pages, page);
    return true;
}
