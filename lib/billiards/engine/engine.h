/*
 * The state of the event-driven engine, which loop.c runs.
 *
 * Each ball keeps its current motion and a forecast of its next event. The soonest forecast comes
 * true, the balls that it changes get new motions, and only they are forecast again. A forecast
 * about a ball that has since changed is found stale when its time comes (Lubachevsky's scheme).
 *
 * Contacts are of three kinds: an instant impact (impact.c), one that reaches several balls at once
 * (cluster.c), and a lasting push (press.c).
 */
#ifndef PHYSIM_LIB_BILLIARDS_ENGINE_H
#define PHYSIM_LIB_BILLIARDS_ENGINE_H

#include "billiards/cue/tip.h"
#include "billiards/engine/cushion.h"
#include "billiards/engine/event_queue.h"
#include "billiards/engine/record.h"

/* For the index of a ball, a wall or a slot. */
#define NOBODY UINT32_MAX

/* For a wall's index: the rim of the ground under the ball. */
#define RIM (NOBODY - 1)

/* m. A forecast that leaves a wider gap came early. */
#define WIDEST_CONTACT (10.0 * TOUCHING_GAP)

typedef enum forecast_kind {
    FORECAST_PHASE_END,
    FORECAST_DESCENT,  /* the centre comes down to a level */
    FORECAST_CROSSING, /* it comes to other ground, or a step over a rim ends */
    FORECAST_RIM,
    FORECAST_WALL,
    FORECAST_BALL,
    FORECAST_CUE
} forecast_kind;

/* The heights of a ball's centre at which something may happen, from the top. */
enum {
    LEVEL_RAIL,
    LEVEL_CLOTH,
    LEVEL_SUNK
};

typedef struct forecast {
    double time;
    forecast_kind kind;
    uint32_t other; /* the level, the wall or the ball */
} forecast;

/* What a ball keeps from its last step of lasting contact. Those that shared it form a ring. */
typedef struct island_link {
    uint32_t next;                   /* or NOBODY */
    uint32_t first_hold, hold_count; /* in the engine's `holds` */
    bool is_pressing;                /* its motion is still that step's */
    bool is_held;                    /* by a force from a ball or a wall */
    bool is_loose;                   /* it is in the engine's `loosened` */
} island_link;

typedef struct ball {
    motion motion;
    double radius, inverse_mass, spin_mobility;

    forecast alone; /* if there were no other balls */
    forecast next;
    uint32_t version;       /* counts its motions */
    uint32_t other_version; /* of the ball that `next` is about */
    record_cursor latest_motion;

    uint32_t cluster_slot, press_slot; /* in the sets below while they are worked on, or NOBODY */
    uint32_t rattle_count;             /* its impacts in quick succession */
    island_link island;
    double last_impact;
    bool awaits_forecast;
    bool left_cloth;     /* so `ground` may be out of date */
    bool went_over_nose; /* so it may be outside the outline */
    ground ground;       /* under it when its motion began */
    double ground_since; /* s */
} ball;

/* A set of balls and the contacts among them. The file that uses one defines their types. */
typedef struct contact_set {
    buffer members, contacts;
    size_t member_count, contact_count;
} contact_set;

/* The cue after the strike, while the arm brings it to a stop. */
typedef struct follow_through {
    physim_billiards_strike strike;
    cue_line line;
    path tip; /* of its centre, from `start` */
    double start, end;
    uint32_t hit_count;
    uint32_t contacts_before; /* it cannot catch the cue ball until the record has more */
} follow_through;

typedef struct engine {
    const physim_billiards_table *table;
    record record;
    double now;
    double work; /* contacts computed so far */

    size_t ball_count;
    buffer storage; /* of the next six, and of the record's fates */
    ball *balls;
    box *swept; /* what each ball covers until `alone` */
    event_queue queue;
    uint16_t *changed;  /* the balls that await a forecast */
    uint16_t *found;    /* the answer to the latest search of `swept` */
    uint16_t *loosened; /* the balls of the islands that a step has taken apart */
    size_t changed_count, loosened_count;

    double time_limit;
    cushion_hit hit;
    bool awaits_solver; /* of the hit's problem */

    follow_through cue;
    contact_set cluster;
    contact_set press;
    buffer holds, spare_holds; /* the contacts of every island */
    size_t hold_count;
    bool press_is_stale; /* a pressing ball has been knocked or has left play */
    bool any_perched;    /* a ball rests on top of others */
} engine;

/* A ball meeting another ball or a wall. */
typedef struct meeting {
    uint32_t ball;
    uint32_t other_ball, wall; /* one is NOBODY */
    approach near;
} meeting;

/* Readies the engine for checked balls, which are all still. False if memory ran out. */
bool phy_engine_start(engine *e, const physim_billiards_table *table,
                      const physim_billiards_state *balls, size_t count,
                      const physim_billiards_strike *strike);
/*
 * Runs until the balls are still, the record closes or the time limit comes, and gives null. Before
 * that it may give a cushion impact, for the caller to solve and call again.
 */
cushion_problem *phy_engine_run(engine *e);
void phy_engine_release(engine *e);

ALWAYS_INLINE body ball_now(const engine *e, uint32_t index)
{
    const ball *b = &e->balls[index];
    path now = motion_path(&b->motion, e->now);
    return (body){now.position, now.velocity,    motion_spin(&b->motion, e->now),
                  b->radius,    b->inverse_mass, b->spin_mobility};
}

/* How a ball stands to another now. */
ALWAYS_INLINE approach balls_approach(const engine *e, uint32_t index, uint32_t other)
{
    const ball *a = &e->balls[index];
    const ball *b = &e->balls[other];
    path mine = motion_path(&a->motion, e->now);
    path theirs = motion_path(&b->motion, e->now);
    path relative = path_relative(&mine, &theirs);
    return approach_point(&relative, (vec3){0}, a->radius + b->radius);
}

/* Lists in `found` the balls that may be within `margin` of a body, itself included. */
static inline size_t engine_find_near(engine *e, const body *b, double margin)
{
    box around = box_of_circle(&e->table->grid, vec3_xy(b->position), b->radius + margin);
    return box_find_overlaps(around, e->swept, e->ball_count, e->found);
}

/* Brings a ball's `ground` up to date, and returns the level of its centre on that. */
ALWAYS_INLINE double engine_locate(engine *e, uint32_t index, const body *b)
{
    ball *located = &e->balls[index];
    if (!located->left_cloth)
        return b->radius;
    ground under = phy_ground_under(e->table, vec3_xy(b->position), !located->went_over_nose);
    if (under.kind != located->ground.kind)
        located->ground_since = e->now;
    located->ground = under;
    return ground_level(&e->table->def, under, b->radius);
}

static inline void await_forecast(engine *e, uint32_t index)
{
    if (!e->balls[index].awaits_forecast)
        e->changed[e->changed_count++] = (uint16_t)index;
    e->balls[index].awaits_forecast = true;
}

/* Starts a ball on the motion just written to it, which lasts until `end` if nothing intervenes. */
ALWAYS_INLINE void engine_adopt(engine *e, uint32_t index, double end)
{
    ball *b = &e->balls[index];
    b->version++;
    b->alone = (forecast){end, FORECAST_PHASE_END, NOBODY};
    await_forecast(e, index);
    record_motion(&e->record, &b->latest_motion, &b->motion);
}

static inline void leave_press(engine *e, ball *b)
{
    e->press_is_stale |= b->island.is_pressing;
    b->island.is_pressing = false;
}

ALWAYS_INLINE void engine_report(engine *e, uint32_t kind, uint32_t index, uint32_t other,
                                 double impulse)
{
    record *r = &e->record;
    if (!record_is_open(r))
        return;
    size_t count = r->summary.event_count;
    int32_t signed_other = other == NOBODY ? -1 : (int32_t)other;
    if (!r->is_brief && record_reserve(r, &r->events, (count + 1) * sizeof(physim_billiards_event)))
        ((physim_billiards_event *)r->events.data)[count] =
            (physim_billiards_event){sizeof(physim_billiards_event),
                                     kind,
                                     e->now,
                                     motion_position(&e->balls[index].motion, e->now),
                                     index,
                                     signed_other,
                                     impulse};
    record_count_event(r, &(physim_billiards_event){.kind = kind, .ball = index, signed_other});
}

/* Reports two balls' contact as the doing of the faster into it, before their motions change. */
static inline void engine_report_hit(engine *e, uint32_t a, uint32_t b, vec3 normal, double impulse)
{
    vec3 both = vec3_add(motion_path(&e->balls[a].motion, e->now).velocity,
                         motion_path(&e->balls[b].motion, e->now).velocity);
    bool a_leads = vec3_dot(both, normal) >= 0.0;
    engine_report(e, PHYSIM_BILLIARDS_EVENT_BALL, a_leads ? a : b, a_leads ? b : a, impulse);
}

#endif
