/* The constants of a table that are being fitted, and the tables that they make. */
#ifndef PHYSIM_LIB_BILLIARDS_CONSTANTS_H
#define PHYSIM_LIB_BILLIARDS_CONSTANTS_H

#include "billiards/fit/trial.h"

enum {
    MAX_CONSTANTS = 13,
    ALL_CONSTANTS = 2 * PHYSIM_BILLIARDS_CONSTANT_CUSHION_TWIST - 1
};

typedef struct constant {
    size_t offset; /* in the table's definition */
    search_variable range;
    physim_billiards_table probe; /* the table with this constant nudged */
    double nudge;                 /* scales */
} constant;

/* The tables share their shape with the caller's, but for the walls, which know the nose's height.
 */
typedef struct constant_set {
    physim_billiards_table table;
    constant items[MAX_CONSTANTS];
    size_t count;
    size_t wall_bytes; /* of the block at `table.walls`, which holds the probes' too */
} constant_set;

/* `chosen` is any of physim_billiards_constant. Close the set even if this fails. */
physim_status phy_constants_open(constant_set *set, const physim_billiards_table *table,
                                 uint32_t chosen, physim_error *error);

static inline void constants_close(constant_set *set)
{
    memory_release(&set->table.allocator, set->table.walls, set->wall_bytes);
}

static inline double constant_value(const constant_set *set, size_t index)
{
    return *(const double *)((const char *)&set->table.def + set->items[index].offset);
}

/* Moves each by `step` scales, as far as its range allows, and leaves in `step` how far that was.
 */
void phy_constants_move(constant_set *set, double *step);

#endif
