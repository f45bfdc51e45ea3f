#include "parts/corner/corner.h"
#include "parts/firework/firework.h"
#include "support.h"

#define SECONDS 32

static bool has_joint(const RpWorld *world, RpJointType type) {
    RpJointIds joints = {0};
    rp_world_list_joints(world, &joints);
    bool found = false;
    for (int i = 0; i < joints.count; i++) found |= rp_joint(world->physics, joints.items[i])->type == type;
    rp_array_free(&joints);
    return found;
}

static int fireworks_lit(const RpWorld *world) {
    const RpFirework *firework;
    int lit = 0;
    for (int i = 0; (firework = rp_part(world, RP_PART_FIREWORK, i)); i++) lit += firework->lit;
    return lit;
}

/* A kind that is added to the table later need not be worked into the chain. */
TEST(it_has_every_joint_and_every_part_up_to_the_firework) {
    RpSession *session = open_workshop("contraption");
    const RpWorld *world = session->play.world;
    run(session, 30); /* for the turret's first bullet */
    for (RpPartKindId kind = 0; kind <= RP_PART_FIREWORK; kind++)
        if (!rp_part_count(world, kind)) fail_msg("it has no %s", rp_part_kind(kind)->schema.name);
    for (RpJointType type = 0; type < RP_JOINT_TYPES; type++) assert_true(has_joint(world, type));
    rp_session_close(session);
}

TEST(each_stage_sets_off_the_next_up_to_the_fireworks) {
    static const RpEventType stages[] = {RP_EVENT_SNAP,   RP_EVENT_BLAST,  RP_EVENT_TARGET_DOWN,
                                         RP_EVENT_LAUNCH, RP_EVENT_BOUNCE, RP_EVENT_UPGRADE};
    RpSession *session = open_workshop("contraption");
    const RpWorld *world = session->play.world;
    int stage = 0;
    for (int step = 0; step < SECONDS * RP_STEPS_PER_SECOND; step++) {
        run(session, 1);
        for (int i = 0; i < world->events.count && stage < RP_COUNT(stages); i++)
            stage += world->events.items[i].type == stages[stage];
        const RpCorner *corner = rp_part(world, RP_PART_CORNER, 0);
        if (stage < RP_COUNT(stages) - 1)
            assert_true(!fireworks_lit(world) && rp_part_count(world, RP_PART_ENEMY) && corner->taken < 4);
    }
    assert_int_equal(stage, RP_COUNT(stages));
    assert_int_equal(rp_part_count(world, RP_PART_ENEMY), 0);
    assert_at_most(12, ((RpCorner *)rp_part(world, RP_PART_CORNER, 0))->taken);
    assert_int_equal(fireworks_lit(world), rp_part_count(world, RP_PART_FIREWORK));
    rp_session_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_every_joint_and_every_part_up_to_the_firework),
        cmocka_unit_test(each_stage_sets_off_the_next_up_to_the_fireworks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
