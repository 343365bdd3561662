/* Giving a ball its next motion, over whatever ground is under it. */
#include "billiards/engine/events.h"
#include "billiards/engine/slate.h"

/* m. A still ball no further over a hole than this is on the cloth, as it would be for a new shot.
 */
#define HANGING_DEPTH 1e-6

static double height_of_level(const engine *e, uint32_t level, double radius)
{
    return level == LEVEL_RAIL    ? rail_level(&e->table->def, radius)
           : level == LEVEL_CLOTH ? radius
                                  : 0.0;
}

static bool stands_on(ground under, uint32_t level)
{
    return level != LEVEL_SUNK && under.kind == (level == LEVEL_RAIL ? GROUND_RAIL : GROUND_CLOTH);
}

void phy_forecast_descent(engine *e, uint32_t index)
{
    ball *b = &e->balls[index];
    for (uint32_t level = LEVEL_RAIL; level <= LEVEL_SUNK; level++) {
        double height = height_of_level(e, level, b->radius);
        double time = stands_on(b->ground, level) || level == LEVEL_SUNK
                          ? phy_motion_landing(&b->motion, height)
                          : phy_motion_descent(&b->motion, height);
        if (time < b->alone.time) {
            b->alone = (forecast){time, FORECAST_DESCENT, level};
            b->went_over_nose |= level == LEVEL_RAIL;
            return;
        }
    }
}

static void launch_at(engine *e, uint32_t index, const body *b, double level)
{
    ball *launched = &e->balls[index];
    if (launched->left_cloth && phy_remove_if_stuck(e, index, b, false))
        return;
    leave_press(e, launched);
    engine_adopt(e, index, phy_motion_free(&launched->motion, b, level, e->now, &e->table->def));
    if (launched->motion.phase == PHYSIM_BILLIARDS_PHASE_AIRBORNE) {
        launched->left_cloth = true;
        phy_forecast_descent(e, index);
    } else if (launched->ground.kind == GROUND_CLOTH) {
        launched->left_cloth = launched->went_over_nose = false;
    } else if (!is_travelling(launched->motion.phase)) {
        phy_remove_ball(e, index, b);
    }
}

void phy_engine_launch(engine *e, uint32_t index, const body *b)
{
    launch_at(e, index, b, engine_locate(e, index, b));
}

void phy_rebound(engine *e, uint32_t index, body *b)
{
    double level = engine_locate(e, index, b);
    if (stands_at(b, level))
        meet_slate(&e->table->def, b, e->table->def.slate_restitution);
    launch_at(e, index, b, level);
}

static bool hangs_on_rim(const engine *e, ground under, const body *b)
{
    return under.kind == GROUND_HOLE &&
           vec3_length_squared(b->velocity) + vec2_length_squared(cloth_slip(b)) <
               square(STILL_SPEED) &&
           phy_table_pocket_under(e->table, vec3_xy(b->position), HANGING_DEPTH) < 0;
}

void phy_tip_over(engine *e, uint32_t index, body *b)
{
    ball *tipped = &e->balls[index];
    tipped->left_cloth = true;
    double level = engine_locate(e, index, b);
    if (hangs_on_rim(e, tipped->ground, b)) {
        b->velocity = (vec3){0};
        b->spin = (vec3){.z = b->spin.z};
        b->position.z = level = b->radius;
        tipped->ground.kind = GROUND_CLOTH;
    }
    if (!has_rim(tipped->ground)) {
        if (stands_at(b, level))
            meet_slate(&e->table->def, b, 0.0);
        launch_at(e, index, b, level);
        return;
    }
    if (phy_remove_if_stuck(e, index, b, false))
        return;
    double end = phy_motion_tipping(&tipped->motion, b, tipped->ground, e->now, e->table);
    if (end == NEVER) {
        launch_at(e, index, b, level);
        return;
    }
    leave_press(e, tipped);
    engine_adopt(e, index, end);
    tipped->alone.kind = FORECAST_CROSSING;
    phy_forecast_descent(e, index);
}

void phy_descend(engine *e, uint32_t index, uint32_t level)
{
    body b = ball_now(e, index);
    b.position.z = height_of_level(e, level, b.radius);
    /* Rounding may leave a ball that only grazes the level still rising, to meet it for ever. */
    b.velocity.z = lane_min(b.velocity.z, 0.0);
    double standing = engine_locate(e, index, &b);
    ground under = e->balls[index].ground;
    if (stands_on(under, level)) {
        double impulse = meet_slate(&e->table->def, &b, e->table->def.slate_restitution);
        engine_report(
            e, level == LEVEL_RAIL ? PHYSIM_BILLIARDS_EVENT_RAIL : PHYSIM_BILLIARDS_EVENT_LANDING,
            index, NOBODY, impulse);
        launch_at(e, index, &b, standing);
    } else if (level == LEVEL_SUNK || (level == LEVEL_CLOTH && under.kind == GROUND_OUTSIDE)) {
        phy_remove_ball(e, index, &b);
    } else {
        launch_at(e, index, &b, standing);
    }
}
