/**
 * @file
 * Finding the swing or the rig that explains measurements.
 */
#ifndef PHYSIM_LAUNCHER_FIT_H
#define PHYSIM_LAUNCHER_FIT_H

#include <physim/launcher/aim.h>

PHYSIM_BEGIN_DECLS

/** The constants of a rig that a fit may change. They are bits, to be combined. */
enum physim_launcher_constant {
    PHYSIM_LAUNCHER_CONSTANT_BALL_DRAG = 1,        /**< `ball_drag`. */
    PHYSIM_LAUNCHER_CONSTANT_EFFICIENCY = 2,       /**< `efficiency`. */
    PHYSIM_LAUNCHER_CONSTANT_BALL_LIFT = 4,        /**< `ball_lift`. */
    PHYSIM_LAUNCHER_CONSTANT_BEARING_FRICTION = 8, /**< `bearing_friction`. */
    PHYSIM_LAUNCHER_CONSTANT_SPRING_STIFFNESS = 16 /**< `spring_stiffness`. */
};

/** Input: what a fit may change, and how long it may take. */
typedef struct physim_launcher_fit_options {
    uint32_t size;   /**< Set by physim_launcher_fit_options_init(). */
    uint32_t budget; /**< The most simulations, 1 to 1e9. Default 1e7. */
    /** For a swing: one or more of ::physim_launcher_vary. Default the release angle, the speed
     * limit, the throttle and the heading. */
    uint32_t vary;
    /** For a rig: one or more of ::physim_launcher_constant. Default the ball's drag and the
     * efficiency. */
    uint32_t constants;
} physim_launcher_fit_options;

/** Fills options of `size` bytes with the defaults. */
PHYSIM_API void physim_launcher_fit_options_init(physim_launcher_fit_options *options, size_t size);

/**
 * Changes `swing`, from the guess that it holds, to pass nearest to `count` sightings of the ball.
 * Their times count from the release, so those on the arm are negative.
 */
PHYSIM_API physim_status physim_launcher_fit(const physim_launcher_rig *rig,
                                             physim_launcher_swing *swing,
                                             const physim_track_point *points, size_t count,
                                             const physim_launcher_fit_options *options,
                                             physim_search_report *report, size_t report_size,
                                             const physim_runner *runner, physim_error *error);

/**
 * Finds the constants with which `count` swings best give their measured `ranges`, and writes the
 * rig's definition with them to `fitted`. The rig is the guess. A range is 0 to 1e6 m from the
 * origin, or NaN for a throw that was not measured.
 *
 * To tell drag from efficiency, include both gentle and hard throws, or both flat and high ones.
 */
PHYSIM_API physim_status physim_launcher_fit_rig(
    const physim_launcher_rig *rig, physim_launcher_rig_def *fitted, size_t fitted_size,
    const physim_launcher_swing *swings, size_t stride, const double *ranges, size_t count,
    const physim_launcher_fit_options *options, physim_search_report *report, size_t report_size,
    const physim_runner *runner, physim_error *error);

PHYSIM_END_DECLS

#endif
