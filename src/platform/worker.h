// Runs one slow job on a second thread while the calling thread stays responsive.
#pragma once

#include <glib.h>

typedef struct Worker Worker;

typedef struct Task {
    void (*run)(void *context);
    void *context;
} Task;

typedef void WorkerJob(Worker *worker, void *context);

// Returns when the job has. Until then it runs `waiting` on this thread, once in each interval.
void worker_run(WorkerJob *job, void *context, Task waiting, double interval_seconds);

// From within the job: runs a task on the thread that called worker_run, and waits for it.
void worker_call_back(Worker *worker, Task task);
