/* Each worker has its own share of a job's chunks, the same from job to job so that its data stays in its cache, and
 * takes from the others' when it runs out. Nobody waits for a worker to turn up, only for chunks already taken, so a
 * busy machine slows the pool to one thread's speed and no further. */
#include "base/workers.h"

#include "base/memory.h"
#include "base/os/thread.h"
#include "base/vec.h"

#include <stdlib.h>

enum {
    CACHE_LINE = 64,
    CHUNKS_PER_WORKER = 4,
    DEFAULT_MOST_THREADS = 8,
    SPINS_BEFORE_YIELD = 256,
    YIELDS_BEFORE_SLEEP = 400,
};

typedef struct Worker {
    _Atomic int chunks_left;
    char gap[CACHE_LINE]; /* like the pool's, so that threads do not fight over a line */
    RpWorkers *pool;
    RpThread *thread;
    int index;
} Worker;

struct RpWorkers {
    RpJob *job;
    void *context;
    int iterations, chunks_each;
    _Atomic uint32_t jobs_posted;
    _Atomic bool closing;
    char gap[CACHE_LINE];
    _Atomic int chunks_unfinished;
    _Atomic int sleepers;
    char second_gap[CACHE_LINE];
    RpCondVar *cond;
    int count;
    bool started;
    Worker workers[RP_MAX_WORKERS];
};

static void relax(int spins) {
    if (spins >= SPINS_BEFORE_YIELD) rp_thread_yield();
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#endif
}

/* Returns how many of the owner's chunks were left, the one taken included. */
static int take_chunk(Worker *owner) {
    int left = atomic_load(&owner->chunks_left);
    while (left > 0 && !atomic_compare_exchange_weak(&owner->chunks_left, &left, left - 1)) {
    }
    return left;
}

static void work(RpWorkers *pool, int index) {
    int done = 0;
    for (int i = 0; i < pool->count; i++) {
        int owner = (index + i) % pool->count;
        for (int left; (left = take_chunk(&pool->workers[owner])) > 0; done++) {
            int64_t chunks = pool->count * pool->chunks_each, chunk = (owner + 1) * pool->chunks_each - left;
            int first = (int)(pool->iterations * chunk / chunks), end = (int)(pool->iterations * (chunk + 1) / chunks);
            if (first < end) pool->job(pool->context, first, end, index);
        }
    }
    if (done) atomic_fetch_sub(&pool->chunks_unfinished, done);
}

static void await_job(RpWorkers *pool, uint32_t seen) {
    for (int spins = 0; spins < SPINS_BEFORE_YIELD + YIELDS_BEFORE_SLEEP; spins++) {
        if (atomic_load(&pool->jobs_posted) != seen) return;
        relax(spins);
    }
    atomic_fetch_add(&pool->sleepers, 1);
    rp_cond_var_wait(pool->cond, &pool->jobs_posted, seen);
    atomic_fetch_sub(&pool->sleepers, 1);
}

static void worker_main(void *context) {
    Worker *worker = context;
    RpWorkers *pool = worker->pool;
    for (;;) {
        uint32_t seen = atomic_load(&pool->jobs_posted);
        if (atomic_load(&pool->closing)) return;
        work(pool, worker->index);
        await_job(pool, seen);
    }
}

static void post_job(RpWorkers *pool) {
    atomic_fetch_add(&pool->jobs_posted, 1);
    if (atomic_load(&pool->sleepers)) rp_cond_var_broadcast(pool->cond);
}

static void start_threads(RpWorkers *pool) {
    pool->started = true;
    for (int i = 1; i < pool->count; i++) {
        Worker *worker = &pool->workers[i];
        worker->pool = pool;
        worker->index = i;
        worker->thread = rp_thread_start(worker_main, worker);
    }
}

RpWorkers *rp_workers_create(int threads) {
    RpWorkers *pool = rp_allocate(1, sizeof *pool);
    pool->count =
        threads > 0 ? rp_min_int(threads, RP_MAX_WORKERS) : rp_min_int(rp_processor_count(), DEFAULT_MOST_THREADS);
    pool->cond = rp_cond_var_create();
    return pool;
}

void rp_workers_destroy(RpWorkers *workers) {
    if (!workers) return;
    atomic_store(&workers->closing, true);
    post_job(workers);
    for (int i = 1; i < workers->count; i++)
        if (workers->workers[i].thread) rp_thread_join(workers->workers[i].thread);
    rp_cond_var_destroy(workers->cond);
    free(workers);
}

int rp_workers_count(const RpWorkers *workers) { return workers ? workers->count : 1; }

void rp_workers_run(RpWorkers *workers, RpJob *job, void *context, int count, int grain) {
    if (rp_workers_count(workers) == 1 || count < 2 * grain) {
        if (count > 0) job(context, 0, count, 0);
        return;
    }
    if (!workers->started) start_threads(workers);
    workers->job = job;
    workers->context = context;
    workers->iterations = count;
    workers->chunks_each = rp_clamp_int(count / (grain * workers->count), 1, CHUNKS_PER_WORKER);
    atomic_store(&workers->chunks_unfinished, workers->chunks_each * workers->count);
    for (int i = 0; i < workers->count; i++) atomic_store(&workers->workers[i].chunks_left, workers->chunks_each);
    post_job(workers);
    work(workers, 0);
    for (int spins = 0; atomic_load(&workers->chunks_unfinished); spins += spins < SPINS_BEFORE_YIELD) relax(spins);
}
