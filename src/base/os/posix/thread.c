#include "base/os/thread.h"

#include "base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

struct RpThread {
    pthread_t handle;
    void (*run)(void *context);
    void *context;
};

struct RpCondVar {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void *enter(void *argument) {
    RpThread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

RpThread *rp_thread_start(void (*run)(void *context), void *context) {
    RpThread *thread = rp_allocate(1, sizeof *thread);
    thread->run = run;
    thread->context = context;
    if (pthread_create(&thread->handle, NULL, enter, thread) == 0) return thread;
    free(thread);
    return NULL;
}

void rp_thread_join(RpThread *thread) {
    pthread_join(thread->handle, NULL);
    free(thread);
}

void rp_thread_yield(void) { sched_yield(); }

int rp_processor_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

RpCondVar *rp_cond_var_create(void) {
    RpCondVar *cond = rp_allocate(1, sizeof *cond);
    pthread_mutex_init(&cond->lock, NULL);
    pthread_cond_init(&cond->changed, NULL);
    return cond;
}

void rp_cond_var_destroy(RpCondVar *cond) {
    pthread_cond_destroy(&cond->changed);
    pthread_mutex_destroy(&cond->lock);
    free(cond);
}

void rp_cond_var_wait(RpCondVar *cond, const _Atomic uint32_t *watched, uint32_t value) {
    pthread_mutex_lock(&cond->lock);
    while (atomic_load(watched) == value) pthread_cond_wait(&cond->changed, &cond->lock);
    pthread_mutex_unlock(&cond->lock);
}

void rp_cond_var_broadcast(RpCondVar *cond) {
    pthread_mutex_lock(&cond->lock);
    pthread_cond_broadcast(&cond->changed);
    pthread_mutex_unlock(&cond->lock);
}
