/* The main loop. */
#include "billiards/engine/events.h"

/* Contacts computed before a shot is given up: some seconds. A break takes a few thousand. */
#define MAX_WORK 2e8

/* An event with its forecasts costs about as much as this many contacts. */
#define WORK_PER_EVENT 100.0

static bool carve_storage(engine *e, size_t count)
{
    size_t each = sizeof(ball) + sizeof *e->record.fates + sizeof(box) + 3 * sizeof(uint16_t);
    if (!record_reserve(&e->record, &e->storage, count * each + queue_bytes(count)))
        return false;
    e->balls = e->storage.data;
    e->record.fates = (physim_billiards_ball_summary *)(e->balls + count);
    e->swept = (box *)(e->record.fates + count);
    e->queue = queue_empty(e->swept + count, count);
    e->changed = (uint16_t *)((char *)e->queue.nodes + queue_bytes(count));
    e->found = e->changed + count;
    e->loosened = e->found + count;
    return true;
}

/* The ball starts as all zeros. */
static void place_ball(engine *e, uint32_t index, const physim_billiards_state *state)
{
    bool in_play = is_in_play(state->phase);
    ball *b = &e->balls[index];
    b->motion.path.position = state->pose.position;
    b->motion.phase = in_play ? PHYSIM_BILLIARDS_PHASE_RESTING : state->phase;
    b->radius = state->radius;
    b->inverse_mass = 1.0 / state->mass;
    b->spin_mobility = 2.5 / (state->mass * state->radius);
    b->alone.time = b->next.time = NEVER;
    b->latest_motion.index = index;
    b->cluster_slot = b->press_slot = b->island.next = NOBODY;
    e->record.fates[index] =
        (physim_billiards_ball_summary){.size = sizeof *e->record.fates, .pocket = -1};

    if (!e->record.is_brief) {
        motion *first = memset((motion *)e->record.motions.data + index, 0, sizeof *first);
        first->path.position = state->pose.position;
        first->phase = b->motion.phase;
    }
    e->swept[index] =
        in_play ? box_of_circle(&e->table->grid, vec3_xy(state->pose.position), state->radius)
                : EMPTY_BOX;
}

bool phy_engine_start(engine *e, const physim_billiards_table *table,
                      const physim_billiards_state *balls, size_t count,
                      const physim_billiards_strike *strike)
{
    if (!phy_record_open(&e->record, count, strike) || !carve_storage(e, count))
        return false;
    e->table = table;
    e->now = e->work = e->cue.end = 0.0;
    e->ball_count = count;
    e->changed_count = e->hold_count = 0;
    e->press_is_stale = e->any_perched = e->awaits_solver = false;
    e->time_limit = strike->time_limit;
    memset(e->balls, 0, count * sizeof *e->balls);
    for (uint32_t i = 0; i < count; i++)
        place_ball(e, i, &balls[i]);
    return true;
}

void phy_engine_release(engine *e)
{
    buffer *blocks[] = {
        &e->cluster.members, &e->cluster.contacts, &e->press.members, &e->press.contacts,
        &e->holds,           &e->spare_holds,      &e->storage,       &e->record.motions,
        &e->record.events};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        buffer_release(blocks[i], &e->record.allocator);
}

static void end_phase(engine *e, uint32_t index)
{
    const motion *m = &e->balls[index].motion;
    if (m->phase == PHYSIM_BILLIARDS_PHASE_PRESSING) {
        phy_press_step(e, index, NULL);
        return;
    }
    if (!is_in_play(m->phase)) {
        phy_move_out_of_play(e, index);
        return;
    }
    body b = ball_now(e, index);
    phy_engine_launch(e, index, &b);
    if (m->phase == PHYSIM_BILLIARDS_PHASE_ROLLING)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_ROLL, index, NOBODY, 0.0);
    else if (m->phase == PHYSIM_BILLIARDS_PHASE_RESTING)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, index, NOBODY, 0.0);
}

static void cross(engine *e, uint32_t index)
{
    body b = ball_now(e, index);
    phy_tip_over(e, index, &b);
}

static bool moves_freely(const ball *b)
{
    return b->motion.phase != PHYSIM_BILLIARDS_PHASE_RESTING &&
           b->motion.phase != PHYSIM_BILLIARDS_PHASE_PRESSING;
}

/* Any knock may take a perched ball's support away, so it must find its balance again. */
static void wake_perched(engine *e)
{
    e->any_perched = false;
    for (uint32_t i = 0; i < e->ball_count; i++) {
        body b = ball_now(e, i);
        if (e->balls[i].motion.phase == PHYSIM_BILLIARDS_PHASE_RESTING && !is_on_cloth(&b))
            phy_engine_launch(e, i, &b);
    }
}

static void fulfil_forecast(engine *e, uint32_t index)
{
    const ball *b = &e->balls[index];
    uint32_t other = b->next.other;
    /* Even a forecast that is stale or early, and so changes nothing, must be replaced. */
    await_forecast(e, index);
    switch (b->next.kind) {
    case FORECAST_PHASE_END:
        end_phase(e, index);
        break;
    case FORECAST_DESCENT:
        phy_descend(e, index, other);
        break;
    case FORECAST_WALL:
        phy_meet_wall(e, index, other);
        break;
    case FORECAST_CROSSING:
        cross(e, index);
        break;
    case FORECAST_RIM:
        phy_meet_rim(e, index);
        break;
    case FORECAST_CUE:
        phy_meet_cue(e);
        break;
    case FORECAST_BALL:
        if (e->balls[other].version != b->other_version)
            break;
        phy_meet_ball(e, index, other);
        if (e->any_perched && (moves_freely(b) || moves_freely(&e->balls[other])))
            wake_perched(e);
        break;
    }
}

static void note_fates(engine *e)
{
    physim_billiards_ball_summary *fates = e->record.fates;
    e->record.summary.duration = e->now;
    for (size_t i = 0; i < e->ball_count; i++) {
        fates[i].phase = e->balls[i].motion.phase;
        fates[i].position = motion_position(&e->balls[i].motion, e->now);
    }
}

static void finish_event(engine *e)
{
    if (e->press_is_stale)
        phy_press_refresh(e);
    e->work += WORK_PER_EVENT;
    if (e->work > MAX_WORK)
        record_give_up(&e->record);
}

cushion_problem *phy_engine_run(engine *e)
{
    if (e->awaits_solver) {
        phy_leave_cushion(e);
        finish_event(e);
    }
    while (record_is_open(&e->record)) {
        phy_forecast_changed(e);
        queue_entry soonest = queue_soonest(&e->queue);
        double time = lane_from_bits(soonest.time);
        if (time == NEVER)
            break;
        if (time > e->time_limit) {
            e->now = e->time_limit;
            e->record.summary.outcome = PHYSIM_BILLIARDS_OUTCOME_TIME_LIMIT;
            break;
        }
        e->now = time;
        fulfil_forecast(e, (uint32_t)soonest.ball);
        if (e->awaits_solver)
            return &e->hit.problem;
        finish_event(e);
    }
    note_fates(e);
    return NULL;
}
