/* Times a pendulum's swing. */
#include <rumpus/rumpus.h>

#include <math.h>
#include <stdio.h>

int main(void) {
    RumpusWorld *world = rumpus_create();
    RumpusShape ball = rumpus_circle(0.05);
    RumpusBodyDef held_aside = {.position = {sin(0.2), -cos(0.2)}, .shapes = &ball, .shape_count = 1};
    RumpusBody bob = rumpus_add_body(world, &held_aside);
    RumpusJointDef pivot = {.type = RUMPUS_HINGE, .a = bob, .anchor = {0, 0}};
    if (!bob.id || !rumpus_add_joint(world, &pivot).id) {
        fprintf(stderr, "%s\n", rumpus_error(world));
        rumpus_destroy(world);
        return 1;
    }

    RumpusBodyState before = {0}, now;
    int swings = 0;
    while (swings < 10 && rumpus_step(world, 1) && rumpus_read_body(world, bob, &now)) {
        if (before.velocity.x > 0 && now.velocity.x <= 0) swings++;
        before = now;
    }
    printf("A 1 m pendulum swings to and fro in %.2f s\n", rumpus_time(world) / swings);
    rumpus_destroy(world);
    return 0;
}
