// A shadow is drawn by each cell that it falls on, as a quad on that cell's floor. So it stops at a
// wall, and shows whether or not the thing that casts it is in view. shaders/shadow.vert has the
// shape that is bounded here.
#include "scene/streaming/build_lights.h"

#include "scene/dressing/prop_place.h"
#include "scene/lighting/light_sources.h"
#include "scene/lighting/wall_rays.h"

enum { CASTING_RANGE = 2 }; // cells

#define SWAY 0.02F // of a shadow, with its flame

typedef struct Shadow {
    vec2s foot; // of what casts it
    float radius;
    float height;
    vec2s low; // its bounds
    vec2s high;
} Shadow;

static void widen(Shadow *shadow, vec2s middle, vec2s reach)
{
    shadow->low = glms_vec2_minv(shadow->low, glms_vec2_sub(middle, reach));
    shadow->high = glms_vec2_maxv(shadow->high, glms_vec2_add(middle, reach));
}

// With no light, it is the shade around the foot of the thing.
static void add_shadow(CellSite *site, const Shadow *shadow, const PointLight *light, int *room)
{
    vec2s low = glms_vec2_clamp(shadow->low, -0.5F, 0.5F);
    vec2s high = glms_vec2_clamp(shadow->high, -0.5F, 0.5F);
    if (*room == 0 || low.x >= high.x || low.y >= high.y) {
        return;
    }
    --*room;
    Instance *quad = &site_add(site, MESH_SHADOW, NORTH)->instance;
    for (Direction corner = NORTH; !site->shape->warped && corner <= WEST; corner++) {
        quad->cage.x[corner] = corner == EAST || corner == SOUTH ? high.x : low.x;
        quad->cage.z[corner] = corner == SOUTH || corner == WEST ? high.y : low.y;
    }
    quad->theme = 0;
    quad->light.lights[0] = light ? *light : (PointLight){0};
    quad->shift[0] = shadow->foot.x;
    quad->shift[1] = shadow->foot.y;
    quad->floor = shadow->radius;
    quad->ceiling = shadow->height;
}

static void add_cast_shadow(CellSite *site, Shadow shadow, const PointLight *light, int *room)
{
    vec2s away = glms_vec2_sub(
        shadow.foot, (vec2s){{(float)light->x / LIGHT_UNITS, (float)light->z / LIGHT_UNITS}});
    float distance = glms_vec2_norm(away);
    if (distance < shadow.radius + 0.1F) {
        return;
    }
    away = glms_vec2_divs(away, distance);
    float above = (float)light->y / LIGHT_UNITS - site->heights->floor - shadow.height;
    float length =
        fminf(shadow.radius + distance * shadow.height / fmaxf(above, 0.01F), SHADOW_MAX_LENGTH);
    // The stretch of the shadow that lies level with the cell, whose middle is at 0,0.
    float extent = site->shape->warped ? 0.71F : 0.5F * (fabsf(away.x) + fabsf(away.y));
    float middle = -glms_vec2_dot(shadow.foot, away);
    const float ends[] = {fmaxf(middle - extent, 0), fminf(middle + extent, length)};
    float half_width = 0;
    shadow.low = (vec2s){{INFINITY, INFINITY}};
    shadow.high = glms_vec2_negate(shadow.low);
    for (int i = 0; i < 2; i++) {
        half_width = shadow.radius * (1 + ends[i] / distance) + 0.05F + 0.1F * ends[i];
        widen(&shadow, glms_vec2_muladds(away, ends[i], shadow.foot),
              (vec2s){{half_width * fabsf(away.y) + SWAY, half_width * fabsf(away.x) + SWAY}});
    }
    if (ends[0] < ends[1] && fabsf(glms_vec2_cross(shadow.foot, away)) < half_width + extent) {
        add_shadow(site, &shadow, light, room);
    }
}

static void add_shadows_from(CellSite *site, const CellLighting *lighting, Point offset, int *room)
{
    Point from = point_add(site->at, offset);
    const Level *level = site->known->level;
    const LightCell *cell = light_grid_at(site->light_grid, from);
    for (int i = 0; i < cell->occluders.count && cell->heights.floor == site->heights->floor; i++) {
        Occluder occluder = cell->occluders.of[i];
        vec2s foot = {
            {(float)offset.x + (float)occluder.x / 100, (float)offset.y + (float)occluder.z / 100}};
        Shadow shadow = {foot, (float)occluder.radius / 100, (float)occluder.height / 100, foot,
                         foot};
        if (level->fitting &&
            wall_rays_stop_light(
                site->light_grid, site->at,
                (Segment){foot, drawn_place(fitting_stand(level, site->at), site->at)})) {
            continue;
        }
        widen(&shadow, foot, glms_vec2_fill(shadow.radius + SHADOW_SKIRT));
        if (!occluder.is_jamb && abs(offset.x) <= 1 && abs(offset.y) <= 1 &&
            lighting_shines_on(site->light_grid, from, site->at)) {
            add_shadow(site, &shadow, NULL, room);
        }
        for (int light = 0; light < lighting->count; light++) {
            if (lighting_shines_on(site->light_grid, lighting->cells[light], from)) {
                add_cast_shadow(site, shadow, &lighting->lights[light], room);
            }
        }
    }
}

static void add_shadows(CellSite *site, const CellLighting *lighting)
{
    int room = CELL_MAX_SHADOWS;
    for (int ring = 0; ring <= CASTING_RANGE; ring++) {
        for (Point offset = {0, -ring}; offset.y <= ring; offset.y++) {
            for (offset.x = -ring; offset.x <= ring;
                 offset.x += abs(offset.y) == ring ? 1 : 2 * ring) {
                add_shadows_from(site, lighting, offset, &room);
            }
        }
    }
}

static Instance *add_at(CellSite *site, MeshId mesh, vec2s place, float height)
{
    Instance *instance = &site_add(site, mesh, NORTH)->instance;
    instance->cage = cage_square(height, height + 1);
    instance->shift[0] = place.x;
    instance->shift[1] = place.y;
    instance->theme = 0;
    return instance;
}

void build_lights(CellSite *site, const CellLighting *lighting)
{
    const LightCell *own = light_grid_at(site->light_grid, site->at);
    if (!mesh_model(mesh_of_floor(site->cell.floor))->replaces_floor &&
        !floor_is_stairs(site->cell.floor)) {
        add_shadows(site, lighting);
    }
    for (const CellProp *prop = own->props.of; prop < own->props.of + own->props.count; prop++) {
        if (PROP_TRAITS[prop->kind].light.flame > 0) {
            Instance *flame = add_at(site, MESH_EFFECT, place_of_prop(&site->shape->cage, *prop),
                                     light_sources_prop_height(prop->kind, site->heights));
            flame->variant = EFFECT_FIRE;
            flame->size = PROP_TRAITS[prop->kind].light.flame;
        }
    }
    for (const PointLight *light = own->sources.of; light < own->sources.of + own->sources.count;
         light++) {
        Instance *halo =
            add_at(site, MESH_HALO,
                   (vec2s){{(float)light->x / LIGHT_UNITS, (float)light->z / LIGHT_UNITS}},
                   (float)light->y / LIGHT_UNITS);
        halo->variant = EFFECT_HALO;
        halo->light.lights[0] = *light;
    }
    int figure = known_figure(site->known, site->at);
    if (figure >= 0) {
        Instance *standing =
            add_at(site, MESH_FIGURE, cage_warp(&site->shape->cage, (vec2s){{0, 0}}),
                   site->heights->floor);
        standing->variant = figure;
    }
}
