/**
 * @file
 * Finding the strike that pots a ball, escapes a snooker or scores a carom.
 */
#ifndef PHYSIM_BILLIARDS_AIM_H
#define PHYSIM_BILLIARDS_AIM_H

#include <physim/billiards/shot.h>
#include <physim/core/study.h>

PHYSIM_BEGIN_DECLS

/** The fields of a strike that an aim or a fit may change. They are bits, to be combined. */
enum physim_billiards_vary {
    PHYSIM_BILLIARDS_VARY_HEADING = 1,  /**< `heading`. */
    PHYSIM_BILLIARDS_VARY_SPEED = 2,    /**< `speed`. */
    PHYSIM_BILLIARDS_VARY_TIP_UP = 4,   /**< `tip_up`: follow and draw. */
    PHYSIM_BILLIARDS_VARY_TIP_LEFT = 8, /**< `tip_left`: side spin. */
    /** `elevation`. An aim raises it until the cue has room, and without this bit does not look. */
    PHYSIM_BILLIARDS_VARY_ELEVATION = 16
};

/**
 * What a shot must do. With any goal it must hit a legal ball first, and must not miscue, hit
 * twice, pocket the cue ball or drive a ball off the table. The exception is a pot of the struck
 * ball itself.
 */
enum physim_billiards_goal {
    PHYSIM_BILLIARDS_GOAL_POT = 0, /**< Pocket the target's ball. */
    PHYSIM_BILLIARDS_GOAL_HIT = 1, /**< No more than that, as in an escape or a safety. */
    /** Hit a second ball. With 3 `cushions`, a three-cushion point. */
    PHYSIM_BILLIARDS_GOAL_CAROM = 2
};

/** Limits of a target. */
enum physim_billiards_target_limit {
    PHYSIM_BILLIARDS_MAX_CUSHIONS = 16 /**< Cushions that it may ask of one ball. */
};

/** Input: what the shot should do, and what may change to do it. */
typedef struct physim_billiards_target {
    uint32_t size; /**< Set by physim_billiards_target_init(). */
    /**
     * The most simulations, 1 to 1e9. The search ends by itself after 6,250 of them, or a 16th of a
     * larger budget. A crowded shot counts as several. Default 100000.
     */
    uint32_t budget;
    uint32_t goal; /**< One of ::physim_billiards_goal. Default pot. */
    uint32_t vary; /**< Any of ::physim_billiards_vary, or none. Default all. */
    /**
     * The ball to pot, or with another goal to hit first. If it is the struck ball, that must go in
     * off one of `legal`, or with `legal` 0 in any way. Default -1: any legal ball.
     */
    int32_t ball;
    int32_t pocket; /**< Where to pot it. Default -1: any pocket. */
    /**
     * Bit i is set if ball i may be hit first. A `ball` outside this set is potted by a
     * combination. Default 0: `ball` alone, or every ball if that is -1.
     */
    uint64_t legal;
    /** Bit i is set if ball i must stay out of the pockets, as the eight must. Default 0. */
    uint64_t keep;
    /**
     * The fewest cushions that the cue ball meets before its first hit (a kick), or in a carom
     * before its second. 0 to ::PHYSIM_BILLIARDS_MAX_CUSHIONS. Default 0.
     */
    uint32_t cushions;
    /**
     * The fewest cushions that the potted ball meets (a bank), not counting those at the mouth of
     * its pocket. 0 to ::PHYSIM_BILLIARDS_MAX_CUSHIONS. Default 0.
     */
    uint32_t banks;
    physim_vec2 position;  /**< m, each -100 to 100. Where the cue ball should stop. Default 0. */
    double radius;         /**< m from `position`, 0 to 1000. Default 0: it may stop anywhere. */
    double min_speed;      /**< m/s, 0.01 to 30. The softest stroke to try. Default 0.3. */
    double max_speed;      /**< m/s, `min_speed` to 30. The hardest. Default 6. */
    double max_tip_offset; /**< Radii from the centre, 0 to 0.9, if the tip moves. Default 0.5. */
    double max_elevation;  /**< rad, 0 to π/2. The most that the cue is raised to. Default 45°. */
    /**
     * 0 or 1. With 1, a shot that pockets nothing must drive a ball to a cushion after the first
     * hit. A ball frozen to a cushion does not count for that one. Default 0.
     */
    uint32_t rail;
    uint32_t reserved; /**< 0. */
} physim_billiards_target;

/**
 * The version of the searches. It changes whenever an aim, a fit or the player may answer
 * differently for the same simulation.
 */
PHYSIM_API uint32_t physim_billiards_search_version(void);

/** Fills a target of `size` bytes with the defaults. */
PHYSIM_API void physim_billiards_target_init(physim_billiards_target *target, size_t size);

/** Output: the shot that an aim chose. It begins as a ::physim_search_report does. */
typedef struct physim_billiards_aim_report {
    uint32_t size;        /**< Bytes filled. */
    uint32_t simulations; /**< How much of the budget it used. */
    /** m. 0 if it meets the target; else the gap that it missed by, plus 1 per broken rule. */
    double residual;
    int32_t ball;      /**< The ball that it pots, or with another goal hits first; or -1. */
    int32_t pocket;    /**< Where that ball drops, or -1. */
    uint32_t cushions; /**< The cue ball's, counted as the target's are. */
    uint32_t banks;    /**< The potted ball's, counted as the target's are. */
    /**
     * rad. With the rest of the strike held, headings from this to `heading_high` still meet the
     * goal with that ball and pocket, wherever the cue ball stops. Both are the strike's own
     * heading if it does not meet the goal.
     */
    double heading_low;
    double heading_high;  /**< rad. The other end of that window. */
    physim_vec2 position; /**< m. Where the cue ball stops. */
} physim_billiards_aim_report;

/**
 * Changes `strike` to meet the target.
 *
 * Of the shots that it finds, it takes the one with the widest window of headings for the least
 * change of speed and tip, and aims at the middle of that window. If nothing may vary, it reports
 * on the strike as given. Shots are judged at rest, whatever the strike's limits of time and
 * events.
 *
 * ::PHYSIM_UNREACHABLE, ::PHYSIM_BUDGET_SPENT and ::PHYSIM_CANCELLED leave the best so far in
 * `strike` and `report`. The report may be null. Working memory comes from the table's allocator.
 */
PHYSIM_API physim_status
physim_billiards_aim(const physim_billiards_table *table, const physim_billiards_state *balls,
                     size_t ball_stride, size_t ball_count, physim_billiards_strike *strike,
                     const physim_billiards_target *target, physim_billiards_aim_report *report,
                     size_t report_size, const physim_runner *runner, physim_error *error);

PHYSIM_END_DECLS

#endif
