/*
 * What lies under a ball. The cloth is level at z = 0, and the rails' top is level with the nose
 * from the outline out to a rectangular frame. Each ends in a sharp rim: round a hole, and round
 * the frame.
 */
#ifndef PHYSIM_LIB_BILLIARDS_GROUND_H
#define PHYSIM_LIB_BILLIARDS_GROUND_H

#include "billiards/table/table.h"

typedef enum ground_kind {
    GROUND_CLOTH,
    GROUND_RAIL,
    GROUND_HOLE,
    GROUND_OUTSIDE
} ground_kind;

typedef struct ground {
    ground_kind kind;
    uint32_t pocket; /* whose hole it is */
} ground;

/* With `is_enclosed`, the caller knows that the point is inside the outline. */
ground phy_ground_under(const physim_billiards_table *table, vec2 point, bool is_enclosed);

/* How a ball stands to the rim of a hole or of the frame, or to the level beyond it. */
approach phy_rim_approach(const physim_billiards_table *table, ground under, const path *p,
                          double radius);

/* Its gap alone. */
double phy_rim_gap(const physim_billiards_table *table, ground under, vec3 position, double radius);

/* When a ball on a path first moves into that, as path_first_touch() gives it. */
double phy_rim_first_touch(const physim_billiards_table *table, ground under, const path *p,
                           double radius, double window);

static inline bool has_rim(ground under)
{
    return under.kind == GROUND_HOLE || under.kind == GROUND_OUTSIDE;
}

/* The radius on which a ball goes round inside a hole's rim, kept off zero; or else NEVER. */
static inline double rim_hollow(const physim_billiards_table *table, ground under, vec2 place,
                                double radius)
{
    if (under.kind != GROUND_HOLE)
        return NEVER;
    return lane_max(vec2_length(vec2_sub(place, table->pockets[under.pocket].position)),
                    0.1 * radius);
}

/* Of a ball's centre when it stands on a rail. A wall is never lower than the ball's equator. */
static inline double rail_level(const physim_billiards_table_def *def, double radius)
{
    return lane_max(def->nose_height, radius) + radius;
}

/* Of a ball's centre when it stands on the ground, or minus infinity if there is none. */
static inline double ground_level(const physim_billiards_table_def *def, ground under,
                                  double radius)
{
    return under.kind == GROUND_CLOTH  ? radius
           : under.kind == GROUND_RAIL ? rail_level(def, radius)
                                       : -NEVER;
}

#endif
