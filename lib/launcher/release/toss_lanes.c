/* A bare toss, which is its own release. */
#include "launcher/release/group.h"

void LANE_NAME(phy_launcher_release_tosses)(void *lane_groups, size_t count,
                                            physim_launcher_launch *record)
{
    (void)record;
    launch_group *groups = lane_groups;
    for (launch_group *group = groups; group < groups + count; group++) {
        group->toss.position = INPUT_VEC3(group->rows, physim_launcher_toss, position);
        group->toss.velocity =
            vec3_add(INPUT_VEC3(group->rows, physim_launcher_toss, velocity),
                     INPUT_VEC3(group->rows, physim_launcher_toss, platform_velocity));
        group->toss.spin = INPUT_VEC3(group->rows, physim_launcher_toss, spin);
        group->origin = vec3_xy(group->toss.position);
        TAKE_SURROUNDINGS(group, physim_launcher_toss);
    }
}
