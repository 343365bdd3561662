/* Balls that leave play, and how they come to rest in a pocket or on the floor. */
#include "billiards/engine/events.h"
#include "billiards/engine/slate.h"

/* In units of sqrt(R / g), about 3 s. No ball that fits a pocket stays on its rim for so long. */
#define LONGEST_ON_RIM 60.0

/* Radii. A ball that is this low in a pocket and slow enough to press on it will not come out. */
#define WEDGED_HEIGHT 0.7

/* m. Only the caller can put a ball this deep in a rail. */
#define BURIED_DEPTH 1e-4

static void set_motion(engine *e, uint32_t index, uint32_t phase, double end)
{
    e->balls[index].motion.phase = phase;
    engine_adopt(e, index, end);
}

/* A carpet, which stops a ball within a second or two. */
static void move_on_floor(engine *e, uint32_t index, body b)
{
    physim_billiards_table_def carpet = {.sliding_friction = 0.6,
                                         .rolling_friction = 0.4,
                                         .spin_deceleration = 500.0,
                                         .gravity = e->table->def.gravity};
    double level = b.radius - FLOOR_DEPTH * e->table->def.ball_radius;
    motion *m = &e->balls[index].motion;
    if (stands_at(&b, level))
        meet_slate(&carpet, &b, 0.25);
    double end = phy_motion_free(m, &b, level, e->now, &carpet);
    set_motion(e, index, PHYSIM_BILLIARDS_PHASE_OFF_TABLE,
               m->phase == PHYSIM_BILLIARDS_PHASE_AIRBORNE ? phy_motion_landing(m, level) : end);
}

/* How low a ball's centre can drop in a pocket, on the balls that lie there or are falling. */
static double pile_level(const engine *e, const body *b)
{
    double level = b->radius - POCKET_DEPTH * e->table->def.ball_radius;
    for (const ball *under = e->balls; under < e->balls + e->ball_count; under++) {
        if (under->motion.phase != PHYSIM_BILLIARDS_PHASE_POCKETED)
            continue;
        double end = under->alone.time < NEVER ? under->alone.time : e->now;
        vec3 rest = motion_position(&under->motion, end);
        double rise_squared = square(b->radius + under->radius) -
                              vec2_length_squared(vec3_xy(vec3_sub(b->position, rest)));
        if (rise_squared > 0.0 && rest.z < 0.0)
            level = lane_max(level, rest.z + sqrt(rise_squared));
    }
    /* A full pocket still takes a ball out of the way of those on the cloth. */
    return lane_min(level, -b->radius);
}

/* The pocket's net takes its sideways speed, and it drops. */
static void drop_in_pocket(engine *e, uint32_t index, body b)
{
    motion *m = &e->balls[index].motion;
    b.velocity.x = b.velocity.y = 0.0;
    phy_motion_free(m, &b, -NEVER, e->now, &e->table->def);
    set_motion(e, index, PHYSIM_BILLIARDS_PHASE_POCKETED, phy_motion_landing(m, pile_level(e, &b)));
}

static void stay(engine *e, uint32_t index, vec3 position, uint32_t phase)
{
    e->balls[index].motion = motion_still(position, phase, e->now);
    engine_adopt(e, index, NEVER);
}

void phy_remove_ball(engine *e, uint32_t index, const body *last)
{
    ground under = e->balls[index].ground;
    bool drops = under.kind == GROUND_HOLE;
    leave_press(e, &e->balls[index]);
    if (drops)
        drop_in_pocket(e, index, *last);
    else if (under.kind == GROUND_OUTSIDE)
        move_on_floor(e, index, *last);
    else
        stay(e, index, last->position, PHYSIM_BILLIARDS_PHASE_OFF_TABLE);
    engine_report(e, drops ? PHYSIM_BILLIARDS_EVENT_POCKET : PHYSIM_BILLIARDS_EVENT_OFF_TABLE,
                  index, drops ? under.pocket : NOBODY,
                  vec3_length(last->velocity) / last->inverse_mass);
}

bool phy_remove_if_stuck(engine *e, uint32_t index, const body *b, bool is_pressing)
{
    const physim_billiards_table_def *def = &e->table->def;
    const ball *found = &e->balls[index];
    bool is_stuck = false;
    if (found->ground.kind == GROUND_RAIL) {
        is_stuck = b->position.z < rail_level(def, b->radius) - BURIED_DEPTH;
    } else if (found->ground.kind == GROUND_HOLE) {
        double wait = (e->now - found->ground_since) * sqrt(def->gravity / b->radius);
        is_stuck = is_pressing && b->position.z < WEDGED_HEIGHT * b->radius;
        is_stuck |= wait > LONGEST_ON_RIM && b->position.z < b->radius;
    }
    if (is_stuck)
        phy_remove_ball(e, index, b);
    return is_stuck;
}

void phy_move_out_of_play(engine *e, uint32_t index)
{
    body b = ball_now(e, index);
    if (e->balls[index].motion.phase == PHYSIM_BILLIARDS_PHASE_POCKETED)
        stay(e, index, b.position, PHYSIM_BILLIARDS_PHASE_POCKETED);
    else
        move_on_floor(e, index, b);
}
