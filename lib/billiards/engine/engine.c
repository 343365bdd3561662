/* The main loop, and the events that involve one ball alone. */
#include "billiards/engine/engine.h"

/* Contacts computed before a shot is given up: some seconds. A break takes a few thousand. */
#define MAX_WORK 2e8

/* An event with its forecasts costs about as much as this many contacts. */
#define WORK_PER_EVENT 100.0

static bool carve_storage(engine *e, size_t count)
{
    size_t each = sizeof(ball) + sizeof(box) + 2 * sizeof(uint16_t);
    if (!record_reserve(&e->record, &e->storage, count * each + agenda_bytes(count)))
        return false;
    e->balls = e->storage.data;
    e->swept = (box *)(e->balls + count);
    e->agenda = agenda_empty(e->swept + count, count);
    e->changed = (uint16_t *)((char *)e->agenda.nodes + agenda_bytes(count));
    e->found = e->changed + count;
    return true;
}

static void place_ball(engine *e, uint32_t index, const physim_billiards_state *state)
{
    bool in_play = is_in_play(state->phase);
    ball *b = &e->balls[index];
    b->motion = motion_still(state->pose.position,
                             in_play ? PHYSIM_BILLIARDS_PHASE_RESTING : state->phase, 0.0);
    b->radius = state->radius;
    b->inverse_mass = 1.0 / state->mass;
    b->spin_mobility = 2.5 / (state->mass * state->radius);
    b->alone = b->next = (forecast){NEVER, FORECAST_PHASE_END, NOBODY};
    b->version = b->other_version = b->rattle_count = 0;
    b->latest_motion = index;
    b->cluster_slot = b->press_slot = b->earlier_slot = NOBODY;
    b->last_impact = 0.0;
    b->awaits_forecast = b->went_over_nose = false;

    ((motion *)e->record.motions.data)[index] = b->motion;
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
    e->now = e->work = 0.0;
    e->ball_count = count;
    e->changed_count = e->press.member_count = e->press.contact_count = 0;
    e->press_is_stale = e->any_perched = false;
    for (uint32_t i = 0; i < count; i++)
        place_ball(e, i, &balls[i]);
    return true;
}

void phy_engine_release(engine *e)
{
    contact_set *sets[] = {&e->cluster, &e->press, &e->earlier_press};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        buffer_release(&sets[i]->members, &e->record.allocator);
        buffer_release(&sets[i]->contacts, &e->record.allocator);
    }
    buffer_release(&e->storage, &e->record.allocator);
    phy_record_release(&e->record);
}

static void await_forecast(engine *e, uint32_t index)
{
    if (!e->balls[index].awaits_forecast)
        e->changed[e->changed_count++] = (uint16_t)index;
    e->balls[index].awaits_forecast = true;
}

void phy_engine_adopt(engine *e, uint32_t index, double end)
{
    ball *b = &e->balls[index];
    b->version++;
    b->alone = (forecast){end, FORECAST_PHASE_END, NOBODY};
    await_forecast(e, index);
    phy_record_motion(&e->record, &b->latest_motion, &b->motion);
}

static void leave_press(engine *e, ball *b)
{
    e->press_is_stale |= b->press_slot != NOBODY;
    b->press_slot = NOBODY;
}

/* Takes a ball out of play, into a pocket or, for NOBODY, off the table. */
static void remove_ball(engine *e, uint32_t index, const body *last, uint32_t pocket)
{
    bool drops = pocket != NOBODY;
    ball *b = &e->balls[index];
    b->motion = motion_still(
        last->position, drops ? PHYSIM_BILLIARDS_PHASE_POCKETED : PHYSIM_BILLIARDS_PHASE_OFF_TABLE,
        e->now);
    leave_press(e, b);
    phy_engine_adopt(e, index, NEVER);
    engine_report(e, drops ? PHYSIM_BILLIARDS_EVENT_POCKET : PHYSIM_BILLIARDS_EVENT_OFF_TABLE,
                  index, pocket, vec3_length(last->velocity) / last->inverse_mass);
}

/* Removes a ball that has come down from a height where there is no cloth to catch it. */
static bool falls_through(engine *e, uint32_t index, const body *b)
{
    const physim_billiards_table *table = e->table;
    e->balls[index].went_over_nose = false;
    int32_t pocket = phy_table_pocket_under(table, vec3_xy(b->position), 0.0);
    if (pocket < 0 && phy_walls_enclose(table->walls, table->wall_count, vec3_xy(b->position)))
        return false;
    remove_ball(e, index, b, pocket < 0 ? NOBODY : (uint32_t)pocket);
    return true;
}

void phy_engine_launch(engine *e, uint32_t index, const body *b)
{
    const physim_billiards_table_def *def = &e->table->def;
    ball *launched = &e->balls[index];
    if (launched->went_over_nose && is_on_cloth(b) && falls_through(e, index, b))
        return;
    leave_press(e, launched);
    phy_engine_adopt(e, index, phy_motion_free(&launched->motion, b, e->now, def));
    if (launched->motion.phase == PHYSIM_BILLIARDS_PHASE_AIRBORNE) {
        double apex = b->position.z + square(b->velocity.z) / (2.0 * def->gravity);
        launched->went_over_nose |= apex > def->nose_height;
        launched->alone.kind = FORECAST_LANDING;
    }
}

static void land(engine *e, uint32_t index)
{
    body b = ball_now(e, index);
    b.position.z = b.radius;
    if (e->balls[index].went_over_nose && falls_through(e, index, &b))
        return;
    double impulse = phy_meet_slate(&e->table->def, &b, e->table->def.slate_restitution);
    phy_engine_launch(e, index, &b);
    engine_report(e, PHYSIM_BILLIARDS_EVENT_LANDING, index, NOBODY, impulse);
}

static void end_phase(engine *e, uint32_t index)
{
    const motion *m = &e->balls[index].motion;
    if (m->phase == PHYSIM_BILLIARDS_PHASE_PRESSING) {
        phy_press_step(e, NULL);
        return;
    }
    body b = ball_now(e, index);
    phy_engine_launch(e, index, &b);
    if (m->phase == PHYSIM_BILLIARDS_PHASE_ROLLING)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_ROLL, index, NOBODY, 0.0);
    else if (m->phase == PHYSIM_BILLIARDS_PHASE_RESTING)
        engine_report(e, PHYSIM_BILLIARDS_EVENT_STOP, index, NOBODY, 0.0);
}

static void drop(engine *e, uint32_t index, uint32_t pocket)
{
    body b = ball_now(e, index);
    remove_ball(e, index, &b, pocket);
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
    case FORECAST_LANDING:
        land(e, index);
        break;
    case FORECAST_WALL:
        phy_meet_wall(e, index, other);
        break;
    case FORECAST_POCKET:
        drop(e, index, other);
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
    physim_billiards_ball_summary *fates = e->record.fates.data;
    e->record.summary.duration = e->now;
    for (size_t i = 0; i < e->ball_count; i++) {
        fates[i].phase = e->balls[i].motion.phase;
        fates[i].position = motion_position(&e->balls[i].motion, e->now);
    }
}

void phy_engine_run(engine *e, double time_limit)
{
    while (record_is_open(&e->record)) {
        phy_forecast_changed(e);
        appointment soonest = agenda_soonest(&e->agenda);
        if (soonest.time == NEVER)
            break;
        if (soonest.time > time_limit) {
            e->now = time_limit;
            e->record.summary.outcome = PHYSIM_BILLIARDS_OUTCOME_TIME_LIMIT;
            break;
        }
        e->now = soonest.time;
        fulfil_forecast(e, (uint32_t)soonest.ball);
        if (e->press_is_stale)
            phy_press_step(e, NULL);
        e->work += WORK_PER_EVENT;
        if (e->work > MAX_WORK)
            record_give_up(&e->record);
    }
    note_fates(e);
}
