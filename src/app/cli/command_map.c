#include "app/cli/commands.h"
#include "app/playthrough/saved_walk.h"
#include "app/settings/settings.h"
#include "ui/plan/plan.h"
#include "ui/print/sheet.h"

static bool read_paper_options(const Options *options, SheetRequest *request, GError **error)
{
    if (options->paper && !paper_parse(options->paper, &request->paper)) {
        g_autofree char *names = paper_list_names();
        return error_set(error, ERROR_USAGE,
                         "--paper takes %s, or a size with its unit such as 24x36in or 50x70cm, "
                         "from %d to %d mm a side; not \"%s\"",
                         names, PAPER_MIN_MM, PAPER_MAX_MM, options->paper);
    }
    if (options->cell && !paper_parse_cell(options->cell, &request->cell)) {
        return error_set(error, ERROR_USAGE,
                         "--cell takes a length with its unit, such as 1in, 25mm or 2.5cm, "
                         "from %d to %d mm; not \"%s\"",
                         PAPER_CELL_MIN_MM, PAPER_CELL_MAX_MM, options->cell);
    }
    return request->width == 0 || (!options->paper && !options->cell) ||
           error_set(error, ERROR_USAGE, "give --size or --%s, not both",
                     options->paper ? "paper" : "cell");
}

static bool open_saved_walk(Walk *walk, const Options *options, SheetRequest *request,
                            GError **error)
{
    if (options->at.given || options->moves || options->lurd) {
        return error_set(
            error, ERROR_USAGE,
            "--walk draws the saved walk as it is; leave out --at, --moves and --lurd");
    }
    if (!saved_walk_open(walk, options, error)) {
        return false;
    }
    if (!walk_find_start(walk->dungeon, options, &(Pose){0}, error)) { // checks --level
        return false;
    }
    request->game = walk->game;
    request->level = MAX(0, options->level);
    Plan plan = sheet_request_plan(request);
    return plan_known_area(&plan).width > 0 ||
           error_at(error, options->map, 0,
                    "the saved walk has explored nothing of level %d; it is on level %d",
                    plan.level + 1, walk->game->walker.pose.place.level + 1);
}

bool command_map(const Options *options, GError **error)
{
    SheetRequest request = {.reveal = options->reveal,
                            .width = options->size.width,
                            .height = options->size.height,
                            .is_plain = options->plain};
    if (!sheet_format_of(options->out, &request.format)) {
        return error_set(error, ERROR_USAGE, "--out %s must end in .png, .svg or .pdf",
                         options->out);
    }
    if (!read_paper_options(options, &request, error)) {
        return false;
    }
    g_autoptr(Progress) progress = walk_start_progress(options);
    g_auto(Walk) walk = {0};
    if (options->walk ? !open_saved_walk(&walk, options, &request, error)
                      : !walk_open_and_play(&walk, options, error)) {
        return false;
    }
    if (!options->plain) {
        walk_decode_pictures(walk.dungeon, options);
    }
    Settings settings = settings_default();
    g_autoptr(Input) input = input_new(&settings.input);
    Prompts prompts = input_prompts(input);
    request.game = walk.game;
    request.prompts = &prompts;
    request.progress = progress;
    bool lacks_glyphs = false;
    if (!sheet_write(&request, options->out, &lacks_glyphs, error)) {
        return false;
    }
    g_clear_pointer(&progress, progress_end);
    if (lacks_glyphs) {
        error_report("some characters are drawn as boxes: install a font for their script, or "
                     "write an .svg file, which uses the viewer's fonts");
    }
    return true;
}
