// A status line for work that turns out to be slow: "Drawing the plan: 40% (3 s)". A thread of its
// own draws it, so the work need not report to be seen, and erases it at the end.
// Every function accepts NULL, and then does nothing.
#pragma once

#include <glib.h>
#include <stdio.h>

typedef struct Progress Progress;

// Shows the line on standard error after a second. Returns NULL if that is not a terminal.
// A task is not copied, so it should be a literal.
Progress *progress_start(const char *task);
Progress *progress_start_on(FILE *stream, double delay_seconds, const char *task);

void progress_set_task(Progress *progress, const char *task);

// Adds a percentage to the line, until the next task.
void progress_count(Progress *progress, size_t done, size_t total);

// Erases the line. Call this before printing anything.
void progress_end(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_end)
