// Reads an LDtk project, with a level for each of its levels.
#include "dungeon/finish/start.h"
#include "formats/ldtk/project.h"
#include "formats/readers.h"

// A level's own file is claimed too, in order to say what to open instead.
bool ldtk_recognizes(const Source *source)
{
    return json_text_has_member(source->text, "jsonVersion") ||
           json_text_has_member(source->text, "layerInstances");
}

static bool check_guess(const Reading *reading)
{
    const Dungeon *dungeon = reading->dungeon;
    double connected = 0;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        connected += level_largest_share(level) * (double)level_cell_count(level);
    }
    return 2 * connected >= (double)dungeon->cell_count ||
           error_set(reading->error, ERROR_WALLS,
                     "%s: nothing in this LDtk project is called a wall, and the likeliest guess "
                     "leaves most of the floor unreachable",
                     reading->source->path);
}

bool ldtk_read(const Source *source, Dungeon *dungeon, GError **error)
{
    Reading reading = {.source = source, .dungeon = dungeon, .error = error};
    g_auto(Entities) entities = entities_new(&reading);
    entities.is_one_project = true;
    g_auto(Project) project;
    bool is_doubtful = false;
    if (!project_load(&project, &reading) || !ldtk_choose_walls(&project, &is_doubtful)) {
        return false;
    }
    ldtk_find_exits(&project);
    if (!ldtk_build_levels(&project, &entities) || (is_doubtful && !check_guess(&reading))) {
        return false;
    }
    ldtk_follow_level_names(&project, &entities);
    if (!ldtk_join_levels(&project, &entities) || !entities_connect(&entities)) {
        return false;
    }
    tally_report(&reading.tally, dungeon);
    return true;
}

bool ldtk_list_walls(const Source *source, WallChoices *choices, GError **error)
{
    g_autoptr(Dungeon) scratch = dungeon_new();
    Reading reading = {.source = source, .dungeon = scratch, .error = error};
    g_auto(Project) project;
    if (!project_load(&project, &reading)) {
        return false;
    }
    reading.error = NULL; // if there is no guess, nothing is ticked
    bool is_doubtful = false;
    ldtk_choose_walls(&project, &is_doubtful);
    ldtk_list_choices(&project, choices);
    return true;
}
