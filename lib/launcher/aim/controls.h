/*
 * What aim, fit and scatter need to know of a mechanism: which fields of its input they may change,
 * and over what ranges. All else in them is written once, over a `setting`.
 */
#ifndef PHYSIM_LIB_LAUNCHER_CONTROLS_H
#define PHYSIM_LIB_LAUNCHER_CONTROLS_H

#include "core/maths/vec.h"
#include "core/search/space.h"
#include "launcher/release/mechanism.h"

enum {
    VARY_ALL = 2 * PHYSIM_LAUNCHER_VARY_SPIN - 1
};

typedef struct interval {
    double low, high;
} interval;

/* Disjoint ranges give the nearer end of the first. */
static inline void intersect(interval *range, double low, double high)
{
    *range = (interval){lane_clamp(low, range->low, range->high),
                        lane_clamp(high, range->low, range->high)};
}

/* A toss in the terms that a thrower sets. It begins as a physim_launcher_toss_noise does. */
typedef struct polar_toss {
    uint32_t size, bounces;
    double speed, elevation, heading;
    physim_vec3 position;
    physim_vec3 spin; /* in axes that turn with the heading */
    physim_vec3 wind, platform_velocity;
    double landing_height, time_limit, rolling_resistance;
} polar_toss;

/* A mechanism's input as it stands, but for a toss. */
typedef union setting {
    launch_input input;
    polar_toss polar;
} setting;

typedef struct controls {
    const mechanism *kind;
    const free_field *fields; /* A scale of 0 stands for a fifth of the field's value. */
    size_t field_count;
    uint32_t speed_bit; /* the usual way to set how hard it throws */
    /* Offsets in its setting, or 0 for what it lacks. */
    size_t angle, heading, landing_height, wind, platform_velocity, position, spin;
    double angle_sense;  /* 1 if a greater angle throws higher, and -1 if flatter */
    bool keeps_its_face; /* an aim may not turn it round to throw backward */
    /* Narrows a field's range to what is valid, or if `natural`, to what is worth searching. */
    void (*narrow)(const physim_launcher_rig *rig, const setting *guess, uint32_t bit, bool natural,
                   interval *range);
} controls;

extern const controls phy_launcher_swing_controls, phy_launcher_toss_controls,
    phy_launcher_flywheel_controls, phy_launcher_trebuchet_controls;

/* Of the fields of a setting. */
const schema *phy_launcher_setting_schema(const controls *machine);

/* Checks the caller's input, of up to `room` bytes, and its rig. */
physim_status phy_launcher_setting_read(const controls *machine, const physim_launcher_rig *rig,
                                        const void *given, size_t room, setting *read,
                                        physim_error *error);

/* Writes over the caller's input, which was read before. */
void phy_launcher_setting_write(const controls *machine, const setting *answer, void *given);

/* The input that a setting stands for, or null if that is not valid. It may be put in `spare`,
 * which may be the setting itself. */
const void *phy_launcher_setting_input(const controls *machine, const physim_launcher_rig *rig,
                                       const setting *chosen, launch_input *spare);

/* The first field that one bit of physim_launcher_vary stands for, or null. */
const free_field *phy_launcher_control(const controls *machine, uint32_t bit);

interval phy_launcher_control_range(const controls *machine, const physim_launcher_rig *rig,
                                    const setting *guess, const free_field *field, bool natural);

/* The last arguments of every aim and fit. The budget and the allocator are added later. */
static inline search_request request_of(physim_search_report *report, size_t report_size,
                                        const physim_runner *runner, physim_error *error)
{
    return (search_request){
        .report = report, .report_size = report_size, .runner = runner, .error = error};
}

static inline physim_status no_room_for_launch(physim_error *error)
{
    return FAIL(error, PHYSIM_OUT_OF_MEMORY, "", "there is no memory for a trial launch");
}

/* Zero for an offset of 0. */
static inline vec2 setting_vec2(const setting *chosen, size_t offset)
{
    return offset
               ? (vec2){field_value(chosen, offset), field_value(chosen, offset + sizeof(double))}
               : (vec2){0};
}

static inline vec3 setting_vec3(const setting *chosen, size_t offset)
{
    return vec3_from_xy(setting_vec2(chosen, offset),
                        offset ? field_value(chosen, offset + 2 * sizeof(double)) : 0.0);
}

/* The same direction as `heading`, within half a turn of `other` and an input's limits. */
static inline double heading_near(double heading, double other)
{
    return heading - 2.0 * PI * lane_round((heading - lane_clamp(other, -96.0, 96.0)) / (2.0 * PI));
}

/* The empty arm does not affect the ball, and braking it is cheaper than coasting. */
static inline void skip_follow_through(const controls *machine, setting *chosen)
{
    if (machine->kind == &phy_launcher_arm)
        chosen->input.swing.brake_angle = 1.0;
}

#endif
