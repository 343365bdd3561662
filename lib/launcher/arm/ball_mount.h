/* The motion of a ball that the arm carries. */
#ifndef PHYSIM_LIB_LAUNCHER_BALL_MOUNT_H
#define PHYSIM_LIB_LAUNCHER_BALL_MOUNT_H

#include "launcher/release/group.h"

/* Where the ball sits on the arm, and where the arm is mounted. */
typedef struct ball_mount {
    lane along, ahead, pivot_height;
    vec2 forward; /* the heading */
    vec2 platform_velocity;
} ball_mount;

ALWAYS_INLINE ball_mount ball_mount_of(const launch_row *rows)
{
    return (ball_mount){RIG(rows, def.ball_along), RIG(rows, def.ball_ahead),
                        RIG(rows, def.pivot_height), heading_vector(SWING(rows, heading)),
                        INPUT_VEC2(rows, physim_launcher_swing, platform_velocity)};
}

ALWAYS_INLINE ball_motion carry_ball(const ball_mount *mount, lane time, lane angle, lane speed)
{
    sin_cos arm = math_sincos(angle);
    lane out = mount->along * arm.sin + mount->ahead * arm.cos;
    lane up = mount->along * arm.cos - mount->ahead * arm.sin;
    vec2 foot = vec2_scale(time, mount->platform_velocity);
    return (ball_motion){
        .position =
            vec3_from_xy(vec2_add_scaled(foot, out, mount->forward), mount->pivot_height + up),
        .velocity = vec3_from_xy(
            vec2_add_scaled(mount->platform_velocity, speed * up, mount->forward), -speed * out),
        .spin = vec3_from_xy(vec2_scale(speed, vec2_left(mount->forward)), lane_of(0.0)),
    };
}

#endif
