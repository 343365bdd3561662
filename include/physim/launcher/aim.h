/**
 * @file
 * Finding the setting of any mechanism that meets a target.
 */
#ifndef PHYSIM_LAUNCHER_AIM_H
#define PHYSIM_LAUNCHER_AIM_H

#include <physim/core/study.h>
#include <physim/launcher/flywheel.h>
#include <physim/launcher/hoop.h>
#include <physim/launcher/trebuchet.h>

PHYSIM_BEGIN_DECLS

/** The fields of an input that an aim or a fit may change. They are bits, to be combined. */
enum physim_launcher_vary {
    /** A swing's or a trebuchet's `release_angle`, and the elevation of a flywheel or a toss. */
    PHYSIM_LAUNCHER_VARY_RELEASE_ANGLE = 1,
    PHYSIM_LAUNCHER_VARY_START_ANGLE = 2,     /**< `start_angle`, such as a spring's draw. */
    PHYSIM_LAUNCHER_VARY_TORQUE = 4,          /**< `torque`, of an ideal drive. */
    PHYSIM_LAUNCHER_VARY_MAX_SPEED = 8,       /**< `max_speed`, of an ideal drive. */
    PHYSIM_LAUNCHER_VARY_THROTTLE = 16,       /**< A swing's `throttle`. */
    PHYSIM_LAUNCHER_VARY_HEADING = 32,        /**< The heading. A toss's spin turns with it. */
    PHYSIM_LAUNCHER_VARY_SPEED = 64,          /**< A toss's speed, or a flywheel's `wheel_speed`. */
    PHYSIM_LAUNCHER_VARY_COUNTERWEIGHT = 128, /**< A trebuchet's `counterweight`. */
    PHYSIM_LAUNCHER_VARY_SLING = 256,         /**< A trebuchet's `sling`. */
    PHYSIM_LAUNCHER_VARY_POSITION = 512,      /**< A toss's or a flywheel's `position`, in a fit. */
    PHYSIM_LAUNCHER_VARY_SPIN = 1024          /**< A toss's or a swing's `spin`, in a fit. */
};

/** Which setting an aim looks for. */
enum physim_launcher_goal {
    PHYSIM_LAUNCHER_GOAL_HIT = 0,      /**< Any that hits, trying those near the guess first. */
    PHYSIM_LAUNCHER_GOAL_LOW_ARC = 1,  /**< Of those that hit, the one with the shortest flight. */
    PHYSIM_LAUNCHER_GOAL_HIGH_ARC = 2, /**< Of those that hit, the one with the longest flight. */
    /**
     * The hit that an error in the release angle moves least. When that angle varies, this is the
     * better of the two arcs. When another field does, the release angle is chosen with it, so that
     * the target lies at the longest range and a small error does not move the landing at all.
     * If no value of the field puts it there, the angle varies alone, and then the field. With
     * a hoop or any limit, it is instead the most forgiving point of the window that scores.
     */
    PHYSIM_LAUNCHER_GOAL_FORGIVING = 3,
    PHYSIM_LAUNCHER_GOAL_LONGEST =
        4, /**< The farthest along the heading, at the target's height. */
    /** The quickest path through the target, rising or falling. */
    PHYSIM_LAUNCHER_GOAL_DIRECT = 5
};

/** Input: where the ball should go, and what may change to get it there. */
typedef struct physim_launcher_target {
    uint32_t size;   /**< Set by physim_launcher_target_init(). */
    uint32_t budget; /**< The most simulations, or fewer if slow, 1 to 1e9. Default 5000. */
    uint32_t goal;   /**< One of ::physim_launcher_goal. Default hit. */
    /** Of ::physim_launcher_vary: the release angle, one other field or both, with or without the
     * heading. Default the release angle and the heading. */
    uint32_t vary;
    /** m at time zero; z is where the ball's underside should be, or the centre of a hoop. x and y
     * -1e6 to 1e6, z -1e4 to 1e4. Default (1, 0, 0). */
    physim_vec3 position;
    physim_vec2 velocity; /**< m/s of a moving target, each -1000 to 1000. Default 0. */
    double radius;        /**< m within which a ball scores with no hoop, 0 to 1e6. Default 0.05. */
    double tolerance;     /**< m within which an aim succeeds, 1e-7 to 1e6. Default 5e-5. */
    /** The least value of the field that varies; of two, the one that is not the release angle.
     * -1e9 to 1e9. Default 0. */
    double lowest;
    /**
     * Its greatest value, `lowest` to 1e9. Default 0. When both are 0, the release angle spans the
     * throws that go forward, and a swing's start angle the half turn before release. A torque or a
     * speed runs from a thousandth to 1000 times the guess, a counterweight from a tenth to ten
     * times, and a sling from a fifth to twice the long arm.
     */
    double highest;
    double climb;              /**< m/s at which a moving target rises, -1000 to 1000. Default 0. */
    physim_launcher_hoop hoop; /**< An opening about `position`. Default none. */
    physim_launcher_path_limits limits; /**< What the ball must keep to on its way. Default none. */
} physim_launcher_target;

/** Fills a target of `size` bytes with the defaults. */
PHYSIM_API void physim_launcher_target_init(physim_launcher_target *target, size_t size);

/**
 * Changes `swing` to meet the target's goal. It keeps its direction, and `report` may be null.
 *
 * The landing height becomes the target's; for a hoop or a direct shot it is only lowered, if it is
 * in the way. ::PHYSIM_UNREACHABLE leaves the nearest miss. A ball that stays below the height that
 * it should land on is measured from its apex.
 */
PHYSIM_API physim_status physim_launcher_aim(const physim_launcher_rig *rig,
                                             physim_launcher_swing *swing,
                                             const physim_launcher_target *target,
                                             physim_search_report *report, size_t report_size,
                                             const physim_runner *runner, physim_error *error);

/** The same for a toss, whose speed, elevation and heading are those of its `velocity`. */
PHYSIM_API physim_status physim_launcher_aim_toss(const physim_launcher_rig *rig,
                                                  physim_launcher_toss *toss,
                                                  const physim_launcher_target *target,
                                                  physim_search_report *report, size_t report_size,
                                                  const physim_runner *runner, physim_error *error);

/** The same for a flywheel. */
PHYSIM_API physim_status
physim_launcher_aim_flywheel(const physim_launcher_rig *rig, physim_launcher_flywheel *flywheel,
                             const physim_launcher_target *target, physim_search_report *report,
                             size_t report_size, const physim_runner *runner, physim_error *error);

/** The same for a trebuchet. */
PHYSIM_API physim_status
physim_launcher_aim_trebuchet(const physim_launcher_rig *rig, physim_launcher_trebuchet *trebuchet,
                              const physim_launcher_target *target, physim_search_report *report,
                              size_t report_size, const physim_runner *runner, physim_error *error);

/**
 * The version of the searches. It changes whenever an aim or a fit may answer differently for the
 * same simulation.
 */
PHYSIM_API uint32_t physim_launcher_search_version(void);

PHYSIM_END_DECLS

#endif
