#include "base/os/thread.h"

#include "base/memory.h"
#include "base/os/windows/win32.h"

#include <stdlib.h>

struct RpThread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

struct RpCondVar {
    SRWLOCK lock;
    CONDITION_VARIABLE rung;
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
    RpCondVar *bell = rp_allocate(1, sizeof *bell);
    InitializeSRWLock(&bell->lock);
    InitializeConditionVariable(&bell->rung);
    return bell;
}

void rp_cond_var_destroy(RpCondVar *bell) { free(bell); }

void rp_cond_var_wait(RpCondVar *bell, const _Atomic uint32_t *watched, uint32_t value) {
    AcquireSRWLockExclusive(&bell->lock);
    while (atomic_load(watched) == value) SleepConditionVariableSRW(&bell->rung, &bell->lock, INFINITE, 0);
    ReleaseSRWLockExclusive(&bell->lock);
}

void rp_cond_var_broadcast(RpCondVar *bell) {
    AcquireSRWLockExclusive(&bell->lock);
    WakeAllConditionVariable(&bell->rung);
    ReleaseSRWLockExclusive(&bell->lock);
}
