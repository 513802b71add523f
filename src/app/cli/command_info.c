#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/walk.h"

// --level and --at override the start of the level that they select.
static Pose start_of(const Dungeon *dungeon, int level, Pose chosen)
{
    return level == chosen.place.level ? chosen : dungeon_start(dungeon, level);
}

static json_t *describe_level(const Level *level, Pose start)
{
    LevelCounts counts = level->counts;
    return json_pack("{ss si si si si si si si si si s{si si ss}}", "name", level->name, "width",
                     level->width, "height", level->height, "floor_cells", counts.floor_cells,
                     "doors", counts.doors, "secret_doors", counts.secret_doors, "crates",
                     counts.crates, "goals", counts.goals, "exits", counts.exits, "notes",
                     (int)level->notes->len, "start", "x", start.place.at.x, "y", start.place.at.y,
                     "facing", direction_letter(start.facing));
}

static void print_json(const Dungeon *dungeon, Pose chosen)
{
    json_t *warnings = json_array();
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        json_array_append_new(warnings, json_string(g_ptr_array_index(dungeon->warnings, i)));
    }
    json_t *levels = json_array();
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        json_array_append_new(
            levels, describe_level(dungeon_level(dungeon, i), start_of(dungeon, i, chosen)));
    }
    g_autofree char *story = dungeon_whole_story(dungeon);
    output_json(json_pack("{ss ss ss? so so}", "format", dungeon->format, "title", dungeon->title,
                          "story", story, "warnings", warnings, "levels", levels));
}

// The name is the last column, so that wide characters or a long name cannot break the alignment.
static void print_table(const Dungeon *dungeon, Pose chosen)
{
    output_line("Title   %s", dungeon->title);
    output_line("Format  %s", dungeon->format);
    g_autofree char *story = dungeon_whole_story(dungeon);
    if (story) {
        output_line("Story   %s", story);
    }
    output_line("%s", "");
    output_line("Level  Size          Floor  Doors  Secret  Crates  Goals  Exits  Notes  "
                "Start        Name");
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        const Level *level = dungeon_level(dungeon, i);
        Pose pose = start_of(dungeon, i, chosen);
        g_autofree char *size = g_strdup_printf("%dx%d", level->width, level->height);
        g_autofree char *start = g_strdup_printf("%d,%d,%s", pose.place.at.x, pose.place.at.y,
                                                 direction_letter(pose.facing));
        LevelCounts counts = level->counts;
        output_line("%5d  %-9s  %8d  %5d  %6d  %6d  %5d  %5d  %5u  %-11s  %s", i + 1, size,
                    counts.floor_cells, counts.doors, counts.secret_doors, counts.crates,
                    counts.goals, counts.exits, level->notes->len, start, level->name);
    }
    for (guint i = 0; i < dungeon->warnings->len; i++) {
        if (i == 0) {
            output_line("%s", "");
        }
        output_line("Warning: %s", (const char *)g_ptr_array_index(dungeon->warnings, i));
    }
}

bool command_info(const Options *options, GError **error)
{
    g_autoptr(Progress) progress = walk_start_progress(options);
    g_autoptr(Dungeon) dungeon = walk_load(options, error);
    Pose chosen;
    if (!dungeon || !walk_find_start(dungeon, options, &chosen, error)) {
        return false;
    }
    g_clear_pointer(&progress, progress_end);
    (options->json ? print_json : print_table)(dungeon, chosen);
    return true;
}
