#include "app/window/window_export.h"

#include "app/window/window_loading.h"
#include "export/export.h"

typedef bool Exporter(const Game *game, ExportOptions options, const char *path, GError **error);

typedef struct ExportJob {
    Exporter *exporter;
    const Window *window;
    const char *path;
    GError *error;
} ExportJob;

static void export_job(G_GNUC_UNUSED Worker *worker, void *context)
{
    ExportJob *job = context;
    const Playthrough *playthrough = job->window->playthrough;
    const Game *game = playthrough->walk.game;
    ExportOptions options = {.level = game->walker.pose.place.level,
                             .reveal = job->window->options.reveal,
                             .map_path = playthrough->path};
    job->exporter(game, options, job->path, &job->error);
}

static void export_level(Window *window, Exporter *exporter, const char *extension)
{
    g_autofree char *path = screen_output_path(extension);
    ExportJob job = {exporter, window, path, NULL};
    Loading loading = window_loading_begin(window, window->playthrough->path);
    loading.verb = "Exporting";
    window_loading_run(&loading, export_job, &job);
    if (job.error) {
        window_report_error(window, job.error);
    } else {
        hud_show_saved(window->screen.hud, path);
    }
}

void window_export_gltf(Window *window)
{
    export_level(window, export_gltf, ".glb");
}

void window_export_uvtt(Window *window)
{
    export_level(window, export_uvtt, ".dd2vtt");
}
