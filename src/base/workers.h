/* The worker pool. A job is a loop whose iterations do not touch each other's data, so who runs which changes no
 * result. */
#pragma once

#define RP_MAX_WORKERS 64

typedef struct RpWorkers RpWorkers;

/* Does iterations `first` to `end - 1`. `worker`, below rp_workers_count, picks scratch space that is its alone. */
typedef void RpJob(void *context, int first, int end, int worker);

/* `threads` counts the caller; 0 suits the machine. Threads start with the first job that is worth sharing. */
RpWorkers *rp_workers_create(int threads);
void rp_workers_destroy(RpWorkers *workers);

/* Below, NULL stands for the calling thread alone. */
int rp_workers_count(const RpWorkers *workers);
/* Runs `count` iterations, and returns when all are done. `grain` is the fewest that are worth handing over. */
void rp_workers_run(RpWorkers *workers, RpJob *job, void *context, int count, int grain);
