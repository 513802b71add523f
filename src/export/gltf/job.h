// What the parts of a glTF export share.
#pragma once

#include "export/export.h"
#include "export/gltf/document.h"
#include "export/secrets.h"
#include "scene/architecture/architecture.h"
#include "theme/theme.h"

typedef struct Job {
    Document document;
    ExportOptions options; // its area is the one to write, within the level
    Architecture architecture;
    Secrets *secrets; // NULL with `reveal`
    Theme *themes[THEME_SLOTS];
    MeshBuilder models[STYLE_COUNT][MESH_COUNT]; // each built on first use
    GHashTable *made; // what is written once and used again, from a description to its index
    json_t *notes;    // arrays of text, by "x,y"
    json_t *doors;    // the nodes that have several pieces, by a description
    GError *error;    // the first failure; later work may go on, and is thrown away
} Job;

static inline bool job_recall(const Job *job, const char *description, int *index)
{
    void *value = NULL;
    bool found = g_hash_table_lookup_extended(job->made, description, NULL, &value);
    *index = GPOINTER_TO_INT(value);
    return found;
}

static inline int job_remember(Job *job, const char *description, int index)
{
    g_hash_table_insert(job->made, g_strdup(description), GINT_TO_POINTER(index));
    return index;
}

static inline Place job_place(const Job *job, Point at)
{
    return (Place){job->options.level, at};
}

static inline bool job_includes(const Job *job, Point at)
{
    return area_contains(job->options.area, at) && !secrets_hide(job->secrets, job_place(job, at));
}

// In cells from the level's corner, of a place that counts from the middle of a cell.
static inline vec3s job_world(Point cell, vec3s place)
{
    return glms_vec3_add(place, AT((float)cell.x + 0.5F, 0, (float)cell.y + 0.5F));
}
