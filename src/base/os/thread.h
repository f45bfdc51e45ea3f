/* Threads, and a condition variable for them to sleep on. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

typedef struct RpThread RpThread;
typedef struct RpCondVar RpCondVar;

/* NULL if the system has no thread to give. */
RpThread *rp_thread_start(void (*run)(void *context), void *context);
void rp_thread_join(RpThread *thread);
void rp_thread_yield(void);
/* How many processors this process may use. */
int rp_processor_count(void);

RpCondVar *rp_cond_var_create(void);
void rp_cond_var_destroy(RpCondVar *cond);
/* Sleeps while `*watched` is `value`. Whoever changes it broadcasts afterwards. */
void rp_cond_var_wait(RpCondVar *cond, const _Atomic uint32_t *watched, uint32_t value);
void rp_cond_var_broadcast(RpCondVar *cond);
