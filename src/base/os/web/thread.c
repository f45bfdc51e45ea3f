/* There is one thread, as more would need headers that a plain file server does not send. So none ever waits. */
#include "base/os/thread.h"

#include <stddef.h>

RpThread *rp_thread_start(void (*run)(void *context), void *context) {
    (void)run, (void)context;
    return NULL;
}

void rp_thread_join(RpThread *thread) { (void)thread; }

void rp_thread_yield(void) {}

int rp_processor_count(void) { return 1; }

RpCondVar *rp_cond_var_create(void) { return NULL; }

void rp_cond_var_destroy(RpCondVar *cond) { (void)cond; }

void rp_cond_var_wait(RpCondVar *cond, const _Atomic uint32_t *watched, uint32_t value) {
    (void)cond, (void)watched, (void)value;
}

void rp_cond_var_broadcast(RpCondVar *cond) { (void)cond; }
