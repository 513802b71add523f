#include "ui/plan/plan_picture.h"

#include <math.h>

#include "image/jpeg_encode.h"
#include "image/pyramid.h"
#include "ui/plan/picture_mask.h"

enum {
    MIN_PICTURE_CELL = 2,
    CROP_MARGIN = 3,       // in the mip's pixels, for the filter and the mask to read
    MAX_SIDE = 16384,      // well within what Cairo can scale
    EMBEDDED_CELL = 128,   // pixels a cell that an SVG or PDF file holds, for zooming and printing
    MAX_EMBEDDED = 1 << 24 // and in all
};

// A mip is stretched a little before the next larger is taken, which is four times the work.
#define LEAST_SHARPNESS 0.85

// The part of a mip that a plan needs.
typedef struct Crop {
    const Mip *mip;
    Area area;
    cairo_matrix_t from_plan;
} Crop;

bool plan_has_picture(const Plan *plan)
{
    const Level *level = plan_level(plan).level;
    return plan_wants_picture(plan) && plan->cell >= MIN_PICTURE_CELL &&
           !(plan->repeats && (level->wraps_x || level->wraps_y));
}

static Box bounds_of_path_in_view(cairo_t *cr)
{
    double path[4];
    double view[4];
    cairo_path_extents(cr, &path[0], &path[1], &path[2], &path[3]);
    cairo_clip_extents(cr, &view[0], &view[1], &view[2], &view[3]);
    double x = MAX(path[0], view[0]);
    double y = MAX(path[1], view[1]);
    return (Box){x, y, MIN(path[2], view[2]) - x, MIN(path[3], view[3]) - y};
}

static Crop crop_of(const Plan *plan, const Mip *mip, Box bounds)
{
    const Level *level = plan_level(plan).level;
    double across = mip->exact_width / (level->width * plan->cell);
    double down = mip->exact_height / (level->height * plan->cell);
    double x = (bounds.x - plan->origin_x) * across;
    double y = (bounds.y - plan->origin_y) * down;
    Point first = {MAX(0, (int)x - CROP_MARGIN), MAX(0, (int)y - CROP_MARGIN)};
    Point end = {MIN(mip->width, (int)ceil(x + bounds.width * across) + CROP_MARGIN),
                 MIN(mip->height, (int)ceil(y + bounds.height * down) + CROP_MARGIN)};
    return (Crop){mip,
                  {first, end.x - first.x, end.y - first.y},
                  {.xx = across,
                   .yy = down,
                   .x0 = -plan->origin_x * across - first.x,
                   .y0 = -plan->origin_y * down - first.y}};
}

static Crop choose_crop(cairo_t *cr, const Plan *plan, Box bounds, bool is_embedded)
{
    const Level *level = plan_level(plan).level;
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double embedded = plan->embedded_cell > 0 ? plan->embedded_cell : EMBEDDED_CELL;
    double cell = is_embedded ? embedded : plan->cell * matrix.xx * LEAST_SHARPNESS;
    Crop crop = crop_of(plan, pyramid_mip_for(level->picture.pixels, cell * level->width), bounds);
    while (MAX(crop.area.width, crop.area.height) > MAX_SIDE ||
           (is_embedded && crop.area.width * crop.area.height > MAX_EMBEDDED)) {
        crop = crop_of(plan, crop.mip + 1, bounds);
    }
    return crop;
}

// Opaque: paper shows wherever the picture is clear.
static cairo_surface_t *copy_of(const Crop *crop)
{
    Area area = crop->area;
    uint32_t *corner = crop->mip->pixels + (size_t)area.at.y * crop->mip->width + area.at.x;
    g_autoptr(cairo_surface_t) source =
        cairo_image_surface_create_for_data((unsigned char *)corner, CAIRO_FORMAT_ARGB32,
                                            area.width, area.height, 4 * crop->mip->width);
    cairo_surface_t *copy = cairo_image_surface_create(CAIRO_FORMAT_RGB24, area.width, area.height);
    g_autoptr(cairo_t) cr = cairo_create(copy);
    paint_colour(cr, COLOUR_PAPER);
    cairo_paint(cr);
    cairo_set_source_surface(cr, source, 0, 0);
    cairo_paint(cr);
    return copy;
}

// How much of each pixel of the crop the context's path covers.
static cairo_surface_t *coverage_of(cairo_t *cr, const Crop *crop)
{
    cairo_surface_t *coverage =
        cairo_image_surface_create(CAIRO_FORMAT_A8, crop->area.width, crop->area.height);
    g_autoptr(cairo_t) pen = cairo_create(coverage);
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_set_matrix(pen, &crop->from_plan);
    cairo_append_path(pen, path);
    cairo_fill(pen);
    cairo_path_destroy(path);
    return coverage;
}

// Without loss, a painting would take about ten times the room.
static void attach_jpeg(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    paint_attach_file(image, CAIRO_MIME_TYPE_JPEG,
                      jpeg_encode((const uint32_t *)cairo_image_surface_get_data(image),
                                  cairo_image_surface_get_width(image),
                                  cairo_image_surface_get_height(image)));
}

void plan_picture_fill(cairo_t *cr, const Plan *plan)
{
    const Level *level = plan_level(plan).level;
    if (plan->reveal) {
        cairo_new_path(cr);
        cairo_rectangle(cr, plan->origin_x, plan->origin_y, level->width * plan->cell,
                        level->height * plan->cell);
    }
    Box bounds = bounds_of_path_in_view(cr);
    if (bounds.width <= 0 || bounds.height <= 0) {
        cairo_new_path(cr);
        return;
    }
    bool is_embedded = cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE;
    Crop crop = choose_crop(cr, plan, bounds, is_embedded);
    g_autoptr(cairo_surface_t) copy = copy_of(&crop);
    if (!plan->reveal) {
        g_autoptr(cairo_surface_t) coverage = coverage_of(cr, &crop);
        Size file = level->picture.pixels->file_size;
        picture_mask_apply(copy, coverage, crop.mip->exact_width < file.width);
    }
    cairo_save(cr);
    cairo_set_source_surface(cr, copy, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(cr), &crop.from_plan);
    if (is_embedded) {
        attach_jpeg(copy);
        cairo_clip(cr);
        cairo_paint(cr);
    } else {
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_fill(cr);
    }
    cairo_restore(cr);
}
