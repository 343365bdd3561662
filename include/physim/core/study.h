/**
 * @file
 * What aim, fit and scatter have in common in all three modules.
 */
#ifndef PHYSIM_CORE_STUDY_H
#define PHYSIM_CORE_STUDY_H

#include <physim/core/base.h>

PHYSIM_BEGIN_DECLS

/** Output: how an aim or a fit went. */
typedef struct physim_search_report {
    uint32_t size;        /**< Bytes filled. */
    uint32_t simulations; /**< How much of the budget it used. */
    double residual;      /**< m. An aim's miss, or a fit's root-mean-square distance. */
} physim_search_report;

/** Limits of fits and scatter studies. */
enum physim_study_limit {
    PHYSIM_MAX_TRACK_POINTS = 1000000,      /**< Points in one fit. */
    PHYSIM_MAX_SCATTER_SAMPLES = 1000000000 /**< Samples in one scatter call. */
};

/** Input: one sighting, for a fit. They may come in any order. This struct never grows. */
typedef struct physim_track_point {
    double time; /**< s, within ±1e6. Times may repeat and leave gaps. */
    /** m, each within ±1e6, or NaN for a coordinate that was not seen. Of the centre. */
    physim_vec3 position;
    uint32_t ball;  /**< Which ball of a billiard shot it is; 0 in the other modules. */
    uint32_t trial; /**< Which shot or throw it is from, in a fit to several; else 0. */
} physim_track_point;

/** Input: which samples a scatter call draws. */
typedef struct physim_scatter_plan {
    uint32_t size;     /**< Set by physim_scatter_plan_init(). */
    uint32_t count;    /**< Samples, 1 to ::PHYSIM_MAX_SCATTER_SAMPLES. Default 1000. */
    uint64_t seed;     /**< Any value. A sample depends only on this and its index. Default 0. */
    uint64_t first;    /**< The first sample's index, to split a study up. Any value. Default 0. */
    double confidence; /**< Of the report's intervals, 0.5 to 0.999999. Default 0.95. */
} physim_scatter_plan;

/** Fills a plan of `size` bytes with the defaults. */
PHYSIM_API void physim_scatter_plan_init(physim_scatter_plan *plan, size_t size);

/** Output: one sample of a scatter study. This struct never grows. */
typedef struct physim_scatter_sample {
    physim_vec3 position; /**< m. Where the ball or the disc ended. */
    physim_status status; /**< ::PHYSIM_OK, or why this input could not be simulated. */
    uint32_t success;     /**< 1 if it met the target, else 0. */
} physim_scatter_sample;

/** Output: the chance of success and the spread of the outcomes. */
typedef struct physim_scatter_report {
    uint32_t size;           /**< Bytes filled. */
    uint32_t count;          /**< Samples drawn. */
    uint32_t successes;      /**< Samples that met the target. */
    uint32_t rejected;       /**< Samples not simulated. They are misses, and have no position. */
    double chance;           /**< `successes / count`. */
    double chance_low;       /**< The lower end of its Wilson interval. */
    double chance_high;      /**< The upper end of its Wilson interval. */
    physim_vec3 mean;        /**< m. The mean position. */
    physim_vec3 mean_margin; /**< m. The half-width of the mean's confidence interval. */
    physim_vec3 deviation;   /**< m. The positions' standard deviation. */
    double correlation;      /**< Of x with y, -1 to 1: with `deviation`, the spread's ellipse. */
} physim_scatter_report;

/**
 * Reports on `plan->count` samples gathered from several calls or machines.
 * Given in the order of their indices, they yield the same bits as one call would have.
 */
PHYSIM_API physim_status physim_scatter_summarize(const physim_scatter_plan *plan,
                                                  const physim_scatter_sample *samples,
                                                  physim_scatter_report *report, size_t report_size,
                                                  physim_error *error);

PHYSIM_END_DECLS

#endif
