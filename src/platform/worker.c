#include "platform/worker.h"

struct Worker {
    WorkerJob *job;
    void *context;
    GAsyncQueue *requests; // Tasks for the calling thread, and last the Worker itself
    GAsyncQueue *replies;
};

static void *run_job(void *data)
{
    Worker *worker = data;
    worker->job(worker, worker->context);
    g_async_queue_push(worker->requests, worker);
    return NULL;
}

void worker_run(WorkerJob *job, void *context, Task waiting, double interval_seconds)
{
    g_autoptr(GAsyncQueue) requests = g_async_queue_new();
    g_autoptr(GAsyncQueue) replies = g_async_queue_new();
    Worker worker = {job, context, requests, replies};
    GThread *thread = g_thread_new("worker", run_job, &worker);
    guint64 interval_us = (guint64)(interval_seconds * G_USEC_PER_SEC);
    for (void *request; (request = g_async_queue_timeout_pop(requests, interval_us)) != &worker;) {
        const Task *task = request ? request : &waiting;
        task->run(task->context);
        if (request) {
            g_async_queue_push(replies, request);
        }
    }
    g_thread_join(thread);
}

void worker_call_back(Worker *worker, Task task)
{
    g_async_queue_push(worker->requests, &task);
    g_async_queue_pop(worker->replies);
}
