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
    pthread_cond_t rung;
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
    RpCondVar *bell = rp_allocate(1, sizeof *bell);
    pthread_mutex_init(&bell->lock, NULL);
    pthread_cond_init(&bell->rung, NULL);
    return bell;
}

void rp_cond_var_destroy(RpCondVar *bell) {
    pthread_cond_destroy(&bell->rung);
    pthread_mutex_destroy(&bell->lock);
    free(bell);
}

void rp_cond_var_wait(RpCondVar *bell, const _Atomic uint32_t *watched, uint32_t value) {
    pthread_mutex_lock(&bell->lock);
    while (atomic_load(watched) == value) pthread_cond_wait(&bell->rung, &bell->lock);
    pthread_mutex_unlock(&bell->lock);
}

void rp_cond_var_broadcast(RpCondVar *bell) {
    pthread_mutex_lock(&bell->lock);
    pthread_cond_broadcast(&bell->rung);
    pthread_mutex_unlock(&bell->lock);
}
