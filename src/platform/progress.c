#include "platform/progress.h"

#include "platform/process.h"

#define DELAY_SECONDS 1.0

enum { REDRAW_MICROSECONDS = 200000, NO_PERCENT = -1 };

struct Progress {
    FILE *stream;
    gint64 start_microseconds;
    gint64 due_microseconds;
    GThread *thread;
    GCond ending;

    GMutex lock; // guards the rest
    const char *task;
    int percent;
    bool has_ended;
};

// Spaces cover the rest of the line before, since not every console has escape codes. Returns the
// new width.
static int draw(const Progress *progress, gint64 now, int width)
{
    g_autoptr(GString) line = g_string_new(progress->task);
    if (progress->percent != NO_PERCENT) {
        g_string_append_printf(line, ": %d%%", progress->percent);
    }
    g_string_append_printf(line, " (%d s)",
                           (int)((now - progress->start_microseconds) / G_USEC_PER_SEC));
    fprintf(progress->stream, "\r%-*s", width, line->str);
    fflush(progress->stream);
    return (int)line->len;
}

static void *draw_until_ended(void *data)
{
    Progress *progress = data;
    int width = 0;
    g_mutex_lock(&progress->lock);
    while (!progress->has_ended) {
        gint64 now = g_get_monotonic_time();
        if (now >= progress->due_microseconds) {
            width = draw(progress, now, width);
            progress->due_microseconds = now + REDRAW_MICROSECONDS;
        }
        g_cond_wait_until(&progress->ending, &progress->lock, progress->due_microseconds);
    }
    g_mutex_unlock(&progress->lock);
    if (width > 0) {
        fprintf(progress->stream, "\r%*s\r", width, "");
        fflush(progress->stream);
    }
    return NULL;
}

Progress *progress_start(const char *task)
{
    return process_stderr_is_terminal() ? progress_start_on(stderr, DELAY_SECONDS, task) : NULL;
}

Progress *progress_start_on(FILE *stream, double delay_seconds, const char *task)
{
    gint64 now = g_get_monotonic_time();
    Progress *progress = g_new(Progress, 1);
    *progress = (Progress){stream, now, now + (gint64)(delay_seconds * G_USEC_PER_SEC),
                           .task = task, .percent = NO_PERCENT};
    g_mutex_init(&progress->lock);
    g_cond_init(&progress->ending);
    // Without a thread there is no line, and the work goes on.
    progress->thread = g_thread_try_new("progress", draw_until_ended, progress, NULL);
    return progress;
}

void progress_set_task(Progress *progress, const char *task)
{
    if (progress) {
        g_mutex_lock(&progress->lock);
        progress->task = task;
        progress->percent = NO_PERCENT;
        g_mutex_unlock(&progress->lock);
    }
}

void progress_count(Progress *progress, size_t done, size_t total)
{
    if (progress && total > 1) {
        g_mutex_lock(&progress->lock);
        progress->percent = (int)(100 * done / total);
        g_mutex_unlock(&progress->lock);
    }
}

void progress_end(Progress *progress)
{
    if (!progress) {
        return;
    }
    g_mutex_lock(&progress->lock);
    progress->has_ended = true;
    g_cond_signal(&progress->ending);
    g_mutex_unlock(&progress->lock);
    if (progress->thread) {
        g_thread_join(progress->thread);
    }
    g_cond_clear(&progress->ending);
    g_mutex_clear(&progress->lock);
    g_free(progress);
}
