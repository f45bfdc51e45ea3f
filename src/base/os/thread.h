/* Threads, and a bell for them to sleep on. */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

typedef struct RpThread RpThread;
typedef struct RpBell RpBell;

/* NULL if the system has no thread to give. */
RpThread *rp_thread_start(void (*run)(void *context), void *context);
void rp_thread_join(RpThread *thread);
void rp_thread_yield(void);
/* How many processors this process may use. */
int rp_processor_count(void);

RpBell *rp_bell_create(void);
void rp_bell_destroy(RpBell *bell);
/* Sleeps while `*watched` is `value`. Whoever changes it rings afterwards. */
void rp_bell_wait(RpBell *bell, const _Atomic uint32_t *watched, uint32_t value);
void rp_bell_ring(RpBell *bell);
