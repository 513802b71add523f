#include "app/saver.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "app/data.h"
#include "app/save_file.h"
#include "base/file.h"
#include "game/logbook_merge.h"

enum { SAVE_DELAY_MS = 2000, NAME_LENGTH = 48, DIGEST_LENGTH = 16 };

struct Saver {
    char *path;
    uint64_t game_revision; // as last seen
    uint64_t logbook_revision;
    bool unsaved;
    bool has_played;
    int64_t due_ms;
    char *reported; // the failure that the player already knows of

    // While there is a worker, the rest is its alone.
    GThread *worker;
    atomic_bool done;
    Snapshot *snapshot;
    Logbook *base; // ours as last loaded or saved; what differs in the file is another copy's work
    GError *failure;
};

static char *real_path(const char *path)
{
    char *resolved = realpath(path, NULL);
    return resolved ? resolved : g_canonicalize_filename(path, NULL);
}

char *saver_path_for_map(const char *map_path)
{
    g_autofree char *map = real_path(map_path);
    g_autofree char *folder = g_path_get_dirname(map);
    g_autofree char *name = g_path_get_basename(map);
    g_autofree char *data = data_folder();
    g_autofree char *bundled = g_build_filename(data, "dungeons", NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, map, -1);
    g_strcanon(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "._-", '_');
    g_autofree char *file = g_strdup_printf("%.*s-%.*s.save", NAME_LENGTH, name, DIGEST_LENGTH,
                                            file_is_same(folder, bundled) ? "bundled" : digest);
    return g_build_filename(g_get_user_data_dir(), "dungeonwalk", "saves", file, NULL);
}

Saver *saver_new(const char *save_path)
{
    Saver *saver = g_new0(Saver, 1);
    saver->path = g_strdup(save_path);
    return saver;
}

static void *store_snapshot(void *data)
{
    Saver *saver = data;
    g_autoptr(Snapshot) snapshot = g_steal_pointer(&saver->snapshot);
    Logbook *ours = logbook_copy(snapshot->logbook);
    bool stored = save_file_store(saver->path, snapshot, saver->base, &saver->failure);
    logbook_free(stored ? saver->base : ours);
    saver->base = stored ? ours : saver->base;
    saver->done = true;
    return NULL;
}

static void start_saving(Saver *saver, const Game *game, const Logbook *logbook)
{
    saver->unsaved = false;
    saver->done = false;
    saver->snapshot = snapshot_take(game, logbook);
    saver->worker = g_thread_new("saver", store_snapshot, saver);
}

// Returns the worker's failure, if it had one.
static GError *finish_saving(Saver *saver)
{
    if (saver->worker) {
        g_thread_join(g_steal_pointer(&saver->worker));
    }
    return g_steal_pointer(&saver->failure);
}

static void finish_quietly(Saver *saver)
{
    GError *failure = finish_saving(saver);
    g_clear_error(&failure);
}

void saver_free(Saver *saver)
{
    if (!saver) {
        return;
    }
    finish_quietly(saver);
    logbook_free(saver->base);
    g_free(saver->reported);
    g_free(saver->path);
    g_free(saver);
}

// Takes the failure, which may be NULL, and passes it on unless it is the last one again.
static bool report_news(Saver *saver, GError *failure, GError **error)
{
    bool is_news = failure && g_strcmp0(failure->message, saver->reported) != 0;
    g_free(saver->reported);
    saver->reported = failure ? g_strdup(failure->message) : NULL;
    if (failure) {
        g_propagate_error(is_news ? error : NULL, failure);
    }
    return !is_news;
}

static bool has_changed(Saver *saver, const Game *game, const Logbook *logbook)
{
    bool changed =
        game->revision != saver->game_revision || logbook->revision != saver->logbook_revision;
    saver->game_revision = game->revision;
    saver->logbook_revision = logbook->revision;
    return changed;
}

bool saver_resume(Saver *saver, Game *game, Logbook *logbook, GError **error)
{
    GError *failure = NULL;
    g_autoptr(Snapshot) snapshot = NULL;
    if (save_file_load(saver->path, &snapshot, &failure) && snapshot) {
        snapshot_restore(snapshot, game, logbook);
        saver->base = logbook_copy(logbook);
    }
    has_changed(saver, game, logbook);
    return report_news(saver, failure, error);
}

static void schedule(Saver *saver, int64_t now_ms)
{
    saver->due_ms = saver->unsaved ? saver->due_ms : now_ms + SAVE_DELAY_MS;
    saver->unsaved = saver->has_played = true;
}

bool saver_tick(Saver *saver, const Game *game, const Logbook *logbook, int64_t now_ms,
                GError **error)
{
    if (has_changed(saver, game, logbook)) {
        schedule(saver, now_ms);
    }
    if (saver->worker && saver->done) {
        GError *failure = finish_saving(saver);
        if (failure) {
            schedule(saver, now_ms);
        }
        if (!report_news(saver, failure, error)) {
            return false;
        }
    }
    if (saver->unsaved && !saver->worker && now_ms >= saver->due_ms) {
        start_saving(saver, game, logbook);
    }
    return true;
}

bool saver_flush(Saver *saver, const Game *game, const Logbook *logbook, GError **error)
{
    // The clock has run since the last save, so there is always something new. But a copy that was
    // only looked at must not put back the position that another has walked on from.
    saver->has_played |= has_changed(saver, game, logbook);
    if (!saver->has_played) {
        return true;
    }
    finish_quietly(saver);
    start_saving(saver, game, logbook);
    GError *failure = finish_saving(saver);
    if (failure) {
        saver->unsaved = true;
        g_propagate_error(error, failure);
    }
    return !failure;
}
