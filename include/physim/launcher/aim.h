/**
 * @file
 * Finding the swing that lands on a target.
 */
#ifndef PHYSIM_LAUNCHER_AIM_H
#define PHYSIM_LAUNCHER_AIM_H

#include <physim/core/study.h>
#include <physim/launcher/launch.h>

PHYSIM_BEGIN_DECLS

/** The fields of a swing that an aim or a fit may change. They are bits, to be combined. */
enum physim_launcher_vary {
    PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE = 1, /**< `release_angle`. */
    PHYSIM_LAUNCHER_VARY_START_ANGLE = 2,   /**< `start_angle`, such as a spring's draw. */
    PHYSIM_LAUNCHER_VARY_TORQUE = 4,        /**< `torque`, of an ideal drive. */
    PHYSIM_LAUNCHER_VARY_MAX_SPEED = 8,     /**< `max_speed`, of an ideal drive. */
    PHYSIM_LAUNCHER_VARY_THROTTLE = 16,     /**< `throttle`. */
    PHYSIM_LAUNCHER_VARY_HEADING = 32       /**< `heading`. */
};

/** Which swing an aim looks for. */
enum physim_launcher_goal {
    PHYSIM_LAUNCHER_GOAL_HIT = 0,      /**< Any that hits, trying those near the guess first. */
    PHYSIM_LAUNCHER_GOAL_LOW_ARC = 1,  /**< Of those that hit, the one with the shortest flight. */
    PHYSIM_LAUNCHER_GOAL_HIGH_ARC = 2, /**< Of those that hit, the one with the longest flight. */
    /**
     * The hit that an error in the release angle moves least. When that angle varies, this is the
     * better of the two arcs. When another field does, the release angle is chosen with it, so that
     * the target lies at the longest range and a small error does not move the landing at all.
     * If no value of the field puts it there, the angle varies alone, and then the field.
     */
    PHYSIM_LAUNCHER_GOAL_FORGIVING = 3,
    PHYSIM_LAUNCHER_GOAL_LONGEST = 4 /**< The farthest along the heading, at the target's height. */
};

/** Input: where the ball should come down, and what may change to get it there. */
typedef struct physim_launcher_target {
    uint32_t size;   /**< Set by physim_launcher_target_init(). */
    uint32_t budget; /**< The most simulations, 1 to 1e9. Default 5000. */
    uint32_t goal;   /**< One of ::physim_launcher_goal. Default hit. */
    /** One of ::physim_launcher_vary, with or without the heading. Default the release angle and
     * the heading. */
    uint32_t vary;
    /** m at the start of the swing; z is the landing height. x and y -1e6 to 1e6, z -1e4 to 1e4.
     * Default (1, 0, 0). */
    physim_vec3 position;
    physim_vec2 velocity; /**< m/s of a moving target, each -1000 to 1000. Default 0. */
    double radius;        /**< m within which a scatter sample succeeds, 0 to 1e6. Default 0.05. */
    double tolerance;     /**< m within which an aim succeeds, 1e-7 to 1e6. Default 5e-5. */
    double lowest;        /**< The least value of the field that varies, -1e9 to 1e9. Default 0. */
    /**
     * Its greatest value, `lowest` to 1e9. Default 0. When both are 0, the release angle spans the
     * half turn near the guess in which the ball moves forward, the start angle spans the half turn
     * before release, and a torque or a speed runs from a thousandth to 1000 times the guess.
     */
    double highest;
} physim_launcher_target;

/** Fills a target of `size` bytes with the defaults. */
PHYSIM_API void physim_launcher_target_init(physim_launcher_target *target, size_t size);

/**
 * Changes `swing` to meet the target's goal, and sets its landing height to the target's.
 * The swing keeps its direction, and `report` may be null. ::PHYSIM_UNREACHABLE leaves the nearest
 * miss in it. A ball that stays below the target's height is measured from its apex.
 */
PHYSIM_API physim_status physim_launcher_aim(const physim_launcher_rig *rig,
                                             physim_launcher_swing *swing,
                                             const physim_launcher_target *target,
                                             physim_search_report *report, size_t report_size,
                                             const physim_runner *runner, physim_error *error);

PHYSIM_END_DECLS

#endif
