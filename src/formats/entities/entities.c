// Keeps the entities, and names them in messages.
#include "formats/entities/entities.h"

#include "base/text.h"
#include "formats/common/bounds.h"

enum { LONGEST_NAME = 200 }; // of a class or a layer, which many entities may share

static void free_entity(void *entity)
{
    g_clear_pointer(&((Entity *)entity)->wires, g_array_unref);
    g_free(entity);
}

static void free_level(void *level)
{
    g_ptr_array_unref(((EntityLevel *)level)->all);
    g_free(level);
}

Entities entities_new(Reading *reading)
{
    return (Entities){.reading = reading,
                      .levels = g_ptr_array_new_with_free_func(free_level),
                      .fields = g_array_new(FALSE, FALSE, sizeof(Field)),
                      .crossings = g_array_new(FALSE, FALSE, sizeof(Pose)),
                      .texts = g_string_chunk_new(4096),
                      .index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                     (GDestroyNotify)g_ptr_array_unref)};
}

void entities_clear(Entities *entities)
{
    g_ptr_array_unref(entities->levels);
    g_array_unref(entities->fields);
    g_array_unref(entities->crossings);
    g_string_chunk_free(entities->texts);
    g_hash_table_unref(entities->index);
}

const char *entities_keep(Entities *entities, const char *text)
{
    return text && *text ? g_string_chunk_insert_const(entities->texts, text) : "";
}

static const char *keep_shared_name(Entities *entities, const char *name)
{
    return name && strnlen(name, LONGEST_NAME) < LONGEST_NAME ? entities_keep(entities, name) : "";
}

void entities_begin_level(Entities *entities, Heights heights)
{
    Reading *reading = entities->reading;
    EntityLevel level = {reading->level, entities_keep(entities, reading->source->path),
                         .all = g_ptr_array_new_with_free_func(free_entity)};
    g_ptr_array_add(entities->levels, g_memdup2(&level, sizeof level));
    if (heights.has_ceiling) {
        reading->level->ceiling = heights.ceiling;
        heights.has_ceiling = false;
    }
    heights_apply(reading, (Area){{0, 0}, reading->level->width, reading->level->height}, heights,
                  "the map");
}

bool entities_add(Entities *entities, Entity entity)
{
    const EntityLevel *current = entities_current(entities);
    entity.id = entities_keep(entities, entity.id);
    entity.name = entities_keep(entities, entity.name);
    entity.class_name = entities_keep(entities, entity.class_name);
    entity.label = entities_keep(entities, entity.label);
    entity.tile_class = keep_shared_name(entities, entity.tile_class);
    entity.layer_name = keep_shared_name(entities, entity.layer_name);
    entity.cells = bounds_clip(entity.cells, current->level->width, current->level->height);
    entity.level = (int)entities->levels->len - 1;
    entity.first_field = entities->fields->len;
    g_ptr_array_add(current->all, g_memdup2(&entity, sizeof entity));
    entities->covered += entity.is_painted ? 0 : (gint64)entity.cells.width * entity.cells.height;
    return entities->covered <= DUNGEON_MAX_CELLS ||
           reading_fail(entities->reading, "the objects together are past the limit of %d cells",
                        DUNGEON_MAX_CELLS);
}

void entities_add_field(Entities *entities, const Field *field)
{
    const GPtrArray *all = entities_current(entities)->all;
    Entity *entity = all->pdata[all->len - 1];
    Field copy = {entities_keep(entities, field->name), entities_keep(entities, field->text),
                  field->is_reference};
    g_array_append_val(entities->fields, copy);
    entity->field_count++;
}

bool entity_can_lead(const Entity *entity)
{
    Meaning meaning = entity->meaning;
    return entity->is_placed && (meaning.role == ROLE_STAIRS || meaning.fixture == FIXTURE_PIT ||
                                 meaning.fixture == FIXTURE_TELEPORTER);
}

char *entity_describe(const Entities *entities, const Entity *entity)
{
    const char *name = *entity->name         ? entity->name
                       : *entity->class_name ? entity->class_name
                                             : entity->tile_class;
    g_autoptr(GString) text = g_string_new(NULL);
    if (*name) {
        g_string_append_printf(text, "\"%.40s\"", name);
    } else {
        g_string_append_printf(text, "one on the layer \"%.40s\"", entity->layer_name);
    }
    if (*entity->id && !entities->is_one_project) { // its ids are too long to help
        g_string_append_printf(text, " (object %.40s)", entity->id);
    }
    if (entity->cells.width > 0 && entity->cells.height > 0) {
        Point at = bounds_centre(entity->cells);
        g_string_append_printf(text, " at %d,%d", at.x, at.y);
    }
    if (entities->is_one_project && entities->levels->len > 1) {
        g_string_append_printf(text, " in %.40s",
                               entities_level(entities, entity->level)->level->name);
    } else if (entity->level > 0) {
        g_autofree char *file =
            g_filename_display_basename(entities_level(entities, entity->level)->path);
        g_string_append_printf(text, " in %.40s", file);
    }
    return text_printable(text->str);
}
