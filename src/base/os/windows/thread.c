#include "base/os/thread.h"

#include "base/memory.h"

#include <stdlib.h>
#include <windows.h>

struct RpThread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

struct RpCondVar {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
};

static DWORD WINAPI enter(void *argument) {
    RpThread *thread = argument;
    thread->run(thread->context);
    return 0;
}

RpThread *rp_thread_start(void (*run)(void *context), void *context) {
    RpThread *thread = rp_allocate(1, sizeof *thread);
    *thread = (RpThread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, 0, enter, thread, 0, NULL);
    if (thread->handle) return thread;
    free(thread);
    return NULL;
}

void rp_thread_join(RpThread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void rp_thread_yield(void) { SwitchToThread(); }

int rp_processor_count(void) {
    DWORD_PTR allowed, all;
    if (!GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) || !allowed) return 1;
    return __builtin_popcountll(allowed);
}

RpCondVar *rp_cond_var_create(void) {
    RpCondVar *cond = rp_allocate(1, sizeof *cond);
    InitializeSRWLock(&cond->lock);
    InitializeConditionVariable(&cond->changed);
    return cond;
}

void rp_cond_var_destroy(RpCondVar *cond) { free(cond); }

void rp_cond_var_wait(RpCondVar *cond, const _Atomic uint32_t *watched, uint32_t value) {
    AcquireSRWLockExclusive(&cond->lock);
    while (atomic_load(watched) == value) SleepConditionVariableSRW(&cond->changed, &cond->lock, INFINITE, 0);
    ReleaseSRWLockExclusive(&cond->lock);
}

void rp_cond_var_broadcast(RpCondVar *cond) {
    AcquireSRWLockExclusive(&cond->lock);
    WakeAllConditionVariable(&cond->changed);
    ReleaseSRWLockExclusive(&cond->lock);
}
