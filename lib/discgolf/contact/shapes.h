/* Where a disc is nearest to a line, a solid or a basket, for the colliders made of those. */
#ifndef PHYSIM_DISCGOLF_CONTACT_SHAPES_H
#define PHYSIM_DISCGOLF_CONTACT_SHAPES_H

#include "discgolf/contact/contact.h"
#include "discgolf/course/solids.h"

/* m. A shape that is further than this from the disc only limits how far it may move. */
#define NEAR_SHAPE 0.05

/* Whether a gap of at least `room` needs a contact. If not, it limits the stride. */
ALWAYS_INLINE bool is_near(double room, contact_set *around)
{
    if (room > NEAR_SHAPE)
        around->stride = lane_min(around->stride, room - 0.5 * NEAR_SHAPE);
    return room <= NEAR_SHAPE;
}

/* A line with a thickness, measured from the disc's centre. */
typedef struct segment_query {
    const disc_shape *shape;
    vec3 axis;
    vec3 start, along;
    double radius;
} segment_query;

/* Writes a contact that has no event's fields yet, and returns true, if the segment is near. Its
 * normal is 0 if the line cuts the core. */
bool phy_disc_segment_contact(const segment_query *segment, contact_point *at, contact_set *around);

/* A disc in an obstacle's own axes. */
typedef struct local_disc {
    const disc_shape *shape;
    vec3 position, axis;
    const obstacle *thing;
    uint32_t index;
} local_disc;

/* Gives a contact in the world's axes the obstacle's kind, material and index, and adds it. */
void phy_disc_add_obstacle_contact(const local_disc *disc, contact_point at, contact_set *around);

void phy_disc_collide_solid(const local_disc *disc, const solid *part, double reach,
                            contact_set *around);

void phy_disc_collide_basket(const local_disc *disc, double reach, contact_set *around);

/* The blow of the first strands that a disc meets. */
void phy_disc_strike_chains(body *disc, const disc_shape *shape, const obstacle *basket);

/* Drags a disc through the rest of them for `time` seconds. */
void phy_disc_drag_chains(body *disc, const disc_shape *shape, const contact_set *around,
                          double time);

/* Whether a centre is in a basket's tray, or leaning there. */
bool phy_disc_in_tray(const obstacle *basket, vec3 position);

#endif
