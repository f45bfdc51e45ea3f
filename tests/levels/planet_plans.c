/* How to earn every star of each expedition. */
#include "planet_bot.h"

/* clang-format off */
#define GO(to) {PLAN_GO, .x = (to)}
#define PASS(to) {PLAN_PASS, .x = (to)}
#define JUMP(to) {PLAN_JUMP, .x = (to)}
#define LEAP(from, to) PASS(from), JUMP(to)
#define CLIMB(from, to) GO(from), JUMP(to)
#define POINT(across, up) {PLAN_POINT, .x = (across), .y = (up)}
#define THROW(across, up) {PLAN_THROW, .x = (across), .y = (up)}
#define BURN(across, up) {PLAN_BURN, .x = (across), .y = (up)}, WAIT(1.2), POINT(-40, 60)
#define FETCH(what) {PLAN_FETCH, .name = (what)}
#define TORCH FETCH(NULL), POINT(-40, 60)
#define DROP {.verb = PLAN_DROP}
#define FRIEND {.verb = PLAN_FRIEND}
#define WAIT(seconds) {PLAN_WAIT, .x = (seconds)}
#define AWAIT(phase, period) {PLAN_AWAIT, .x = (phase), .y = (period)}
#define FOLLOW(what, ahead, to) {PLAN_FOLLOW, .x = (to), .y = (ahead), .name = (what)}
/* Carries what he holds to `from`, and lets it go at a place. */
#define PLACE(from, across, up) POINT(-40, 60), GO(from), POINT(across, up), WAIT(0.6), DROP, WAIT(0.4)
#define PLAN(...) (const PlanStep[]){__VA_ARGS__, {PLAN_END}}

static const PlanStep *const plans[] = {
    /* First Light */
    PLAN(TORCH, POINT(-2.5, 2), GO(-1), WAIT(0.3), LEAP(7.3, 11), LEAP(16.1, 21), GO(24.4), LEAP(30.4, 33), GO(34),
         LEAP(32.3, 28.5), CLIMB(27.4, 27.2), LEAP(29.6, 33.3), THROW(44.8, 6.1)),
    /* Stone's Throw */
    PLAN(GO(1), DROP, FETCH("pebble"), THROW(6.5, 6.5), TORCH, GO(13.8), DROP, FETCH("cobble"), THROW(19.3, 7.2), TORCH,
         WAIT(1), GO(27.6), DROP, FETCH("shard"), THROW(38.5, 6.2), TORCH, WAIT(1.6), LEAP(32.8, 38), GO(46)),
    /* Cargo */
    PLAN(GO(3.6), DROP, FETCH("crate_1"), PLACE(8.4, 9.6, 0.6), TORCH, GO(4), CLIMB(7.7, 9.3), JUMP(11), GO(12.6), DROP,
         FETCH("crate_3"), PLACE(19.55, 21.5, 5), CLIMB(19, 20.5), JUMP(18.2), FETCH("crate_3"), POINT(-40, 60),
         WAIT(0.3), CLIMB(19.4, 21.8), PLACE(22.2, 23.3, 3.4), FETCH("crate_2"), PLACE(22.2, 24, 5), TORCH, GO(13),
         CLIMB(21.6, 23.3), JUMP(25), GO(33.4)),
    /* Drawbridge */
    PLAN(BURN(4.5, 2), POINT(-2.5, 2), PASS(-0.5), WAIT(0.4), POINT(60, 60), GO(17.2), THROW(20.4, 7.8), WAIT(2.8),
         TORCH, GO(33), BURN(39.1, 2), WAIT(1.4), CLIMB(37.6, 36), CLIMB(36, 36), GO(44.4)),
    /* Catch! */
    PLAN(GO(-0.7), THROW(16.7, 1.4), WAIT(2), FRIEND, POINT(30.4, 3.2), GO(28.7), WAIT(0.2), POINT(60, 60), GO(22.4),
         POINT(30.4, 3.2), GO(28.7), WAIT(0.2), POINT(60, 60), LEAP(27.8, 24), LEAP(21.8, 16.6), JUMP(16.4), GO(15.5),
         THROW(-0.5, 5.4), WAIT(1.8), FRIEND, GO(-9.6)),
    /* Cloudburst */
    PLAN(GO(10), AWAIT(2.4, 5.5), GO(20.7), AWAIT(2.8, 5.5), LEAP(26.8, 29.6), GO(30), AWAIT(9.2, 12), LEAP(31, 34.5),
         JUMP(35), WAIT(0.2), LEAP(34.2, 30.6), GO(30), AWAIT(11, 12), FOLLOW("ferry", 0, 45), GO(49), THROW(50.2, 7)),
    /* Heavy Lifting */
    PLAN(LEAP(3.5, 8), GO(9), DROP, FETCH("stone_1"), GO(8.5), THROW(5.8, -0.5), FETCH("stone_2"), GO(8.5),
         THROW(5.8, -0.5), FETCH("stone_3"), GO(8.5), THROW(5.8, -0.5), FETCH("stone_4"), GO(8.5), THROW(5.8, -0.5),
         TORCH, WAIT(0.6), LEAP(20.9, 24), CLIMB(23.7, 26), GO(27.5), DROP, FETCH("stone_5"), WAIT(0.3), THROW(24, 6),
         WAIT(0.3), CLIMB(35.7, 35.8), TORCH, GO(27.5), THROW(35, 16.6)),
    /* Wobble */
    PLAN(LEAP(6.8, 9.2), GO(11.6), POINT(60, 27), WAIT(1.8), POINT(-40, 60), WAIT(2), GO(10.2), LEAP(14.6, 18.5),
         LEAP(19.1, 23.9), LEAP(24.6, 28.4), GO(30.4), PASS(33.4), WAIT(0.3), GO(37.6), WAIT(0.4), LEAP(36.4, 33.8),
         GO(40.6), THROW(46, 13.1)),
    /* High Water */
    PLAN(GO(6.6), THROW(14.7, 4.5), WAIT(16), TORCH, POINT(-2.5, 2), PASS(-0.9), WAIT(0.8), POINT(60, 60),
         LEAP(7.6, 12.5), LEAP(17, 20), GO(22), BURN(24.6, 3), GO(22), WAIT(4), GO(31.6), POINT(34.9, -1.3), GO(33.6),
         WAIT(0.6), POINT(60, 60), GO(32.5), GO(19.8), THROW(14.7, 4.5)),
    /* Looking Glass */
    PLAN(FETCH("mirror"), PLACE(8.1, 7.1, 0.4), WAIT(0.5), FETCH("mirror"), PLACE(13.3, 12.5, 0.4), WAIT(0.5),
         FETCH("mirror"), POINT(30, 9), CLIMB(14.4, 16.6), PLACE(18.9, 18, 0.4), FETCH("crate"), PLACE(25, 24, 0.6),
         CLIMB(25.6, 24), JUMP(24), GO(25.4), FETCH("crate"), PLACE(21.2, 20, 0.6), CLIMB(21.2, 20.2), FETCH("mirror"),
         POINT(-40, 60), CLIMB(18.8, 19.9), GO(20), POINT(23, 3.4), WAIT(1.5)),
    /* After You */
    PLAN(FRIEND, GO(4), FRIEND, GO(16.6), GO(13.2), FRIEND, GO(11.6), FRIEND, GO(16.6), WAIT(1.2), GO(20.5), FRIEND,
         GO(13.2), FRIEND, WAIT(3), GO(25.5), LEAP(19.4, 15), LEAP(16.2, 20.5), GO(25.5), FRIEND, GO(16), WAIT(1.6),
         GO(37.5), FRIEND, GO(33.8), POINT(39, 9), GO(36.5), DROP, WAIT(1.4), FRIEND, TORCH, GO(41.3)),
    /* The Summit */
    PLAN(POINT(2, -0.2), GO(0.6), WAIT(0.3), DROP, LEAP(0.9, 3.4), GO(5.5), FRIEND, GO(18.6), WAIT(3.2), FRIEND,
         GO(6.4), LEAP(4.4, -1), JUMP(-1.2), GO(-1.6), LEAP(0.5, 5.5), GO(13.5), FRIEND, POINT(15, 1.2), GO(16.4),
         WAIT(0.3), POINT(-40, 60), CLIMB(19.2, 21), JUMP(23), BURN(25.5, 4.6), POINT(15, 1.2),
         GO(16.6), THROW(14, 9.6), WAIT(1.6), FRIEND, TORCH, GO(10.5), LEAP(13.6, 18), GO(25.6), AWAIT(2.5, 5.6),
         GO(33.4), AWAIT(2.8, 5.6), LEAP(39, 41.8), JUMP(44), THROW(46, 18)),
};
/* clang-format on */

const PlanStep *expedition_plan(int level) { return plans[level - 1]; }
