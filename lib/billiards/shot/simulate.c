/* Simulating a shot, and reading its summary and events. */
#include "billiards/cushion/impact.h"
#include "billiards/engine/events.h"
#include "billiards/shot/shot.h"
#include "core/abi/output_list.h"

uint32_t physim_billiards_model_version(void)
{
    return 2;
}

physim_status physim_billiards_shot_create(physim_billiards_shot **shot,
                                           const physim_allocator *allocator, physim_error *error)
{
    physim_allocator chosen;
    TRY(check_present(shot, "shot", error));
    TRY(phy_allocator_read(allocator, &chosen, error));
    physim_billiards_shot *made = phy_allocate(&chosen, sizeof *made, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    shot_init(made, &chosen);
    *shot = made;
    return PHYSIM_OK;
}

void phy_shot_release(physim_billiards_shot *shot)
{
    const physim_allocator *allocator = &shot->engine.record.allocator;
    layout_release(&shot->input, allocator);
    buffer_release(&shot->tracks, allocator);
    buffer_release(&shot->keys, allocator);
    phy_engine_release(&shot->engine);
}

void physim_billiards_shot_destroy(physim_billiards_shot *shot)
{
    if (!shot)
        return;
    phy_shot_release(shot);
    memory_release(&shot->engine.record.allocator, shot, sizeof *shot);
}

static void set_going(engine *e, uint32_t index, const physim_billiards_state *state)
{
    const physim_pose *pose = &state->pose;
    bool is_still = pose->position.z == state->radius &&
                    vec3_length_squared(pose->velocity) + vec3_length_squared(pose->spin) == 0.0;
    if (!is_in_play(state->phase) || is_still)
        return;

    body b = ball_now(e, index);
    b.velocity = pose->velocity;
    b.spin = pose->spin;
    /* One that starts in the air may be outside the outline already. */
    e->balls[index].left_cloth = e->balls[index].went_over_nose = b.position.z != b.radius;
    phy_engine_launch(e, index, &b);
}

static void keep_tracks(physim_billiards_shot *shot, const physim_billiards_state *balls,
                        size_t count)
{
    if (!record_reserve(&shot->engine.record, &shot->tracks, count * sizeof(track)))
        return;
    track *tracks = shot->tracks.data;
    for (size_t i = 0; i < count; i++)
        tracks[i] = (track){balls[i].pose.orientation, balls[i].radius, .mass = balls[i].mass};
}

static void begin_shot(physim_billiards_shot *shot, const physim_billiards_table *table,
                       const physim_billiards_state *balls, size_t count,
                       const physim_billiards_strike *strike)
{
    engine *e = &shot->engine;
    shot->has_keys = shot->is_simulated = false;
    if (!phy_engine_start(e, table, balls, count, strike))
        return;
    if (!e->record.is_brief)
        keep_tracks(shot, balls, count);
    for (uint32_t i = 0; i < count; i++)
        set_going(e, i, &balls[i]);
    if (strike->speed > 0.0 && is_in_play(e->balls[strike->ball].motion.phase))
        phy_strike(e, strike);
}

cushion_problem *phy_shot_advance(physim_billiards_shot *shot)
{
    const physim_billiards_summary *summary = shot_summary(shot);
    cushion_problem *problem =
        summary->status == PHYSIM_OUT_OF_MEMORY ? NULL : phy_engine_run(&shot->engine);
    shot->is_simulated = !problem && summary->status != PHYSIM_OUT_OF_MEMORY;
    return problem;
}

physim_status phy_shot_status(const physim_billiards_shot *shot, physim_error *error)
{
    const physim_billiards_summary *summary = shot_summary(shot);
    if (summary->status == PHYSIM_BUDGET_SPENT)
        return FAIL(error, PHYSIM_BUDGET_SPENT, "",
                    "the shot was given up after %g s and %u events, at the limit of work",
                    summary->duration, (unsigned)summary->event_count);
    if (summary->status == PHYSIM_OUT_OF_MEMORY)
        return FAIL(error, PHYSIM_OUT_OF_MEMORY, "allocator", "ran out of memory for the shot");
    return PHYSIM_OK;
}

static physim_status finish_shot(physim_billiards_shot *shot, physim_error *error)
{
    for (cushion_problem *problem; (problem = phy_shot_advance(shot)) != NULL;)
        phy_cushion_solve(problem);
    return phy_shot_status(shot, error);
}

physim_status phy_shot_run(physim_billiards_shot *shot, const physim_billiards_table *table,
                           const physim_billiards_state *balls, size_t count,
                           const physim_billiards_strike *strike, physim_error *error)
{
    begin_shot(shot, table, balls, count, strike);
    return finish_shot(shot, error);
}

physim_status phy_shot_check_and_begin(physim_billiards_shot *shot, const shot_input *given,
                                       physim_error *error)
{
    physim_status status =
        phy_layout_read(&shot->input, given->table, given->balls, given->ball_stride,
                        given->ball_count, &shot->engine.record.allocator, error);
    if (status == PHYSIM_OUT_OF_MEMORY)
        shot->is_simulated = false;
    TRY(status);
    physim_billiards_strike full;
    TRY(phy_strike_read(given->strike, given->strike_room, &shot->input, &full, error));
    begin_shot(shot, given->table, shot->input.balls, given->ball_count, &full);
    return PHYSIM_OK;
}

physim_status physim_billiards_simulate(physim_billiards_shot *shot,
                                        const physim_billiards_table *table,
                                        const physim_billiards_state *balls, size_t ball_stride,
                                        size_t ball_count, const physim_billiards_strike *strike,
                                        physim_error *error)
{
    TRY(check_present(shot, "shot", error));
    shot_input given = {table, balls, ball_stride, ball_count, strike, STRUCT_MAX_SIZE};
    TRY(phy_shot_check_and_begin(shot, &given, error));
    return finish_shot(shot, error);
}

physim_status phy_check_simulated(const physim_billiards_shot *shot, physim_error *error)
{
    TRY(check_present(shot, "shot", error));
    if (!shot->is_simulated)
        return FAIL(error, PHYSIM_INVALID, "shot", "is empty; it must be simulated first");
    return PHYSIM_OK;
}

physim_status physim_billiards_get_summary(const physim_billiards_shot *shot,
                                           physim_billiards_summary *summary, size_t size,
                                           physim_error *error)
{
    TRY(phy_check_simulated(shot, error));
    TRY(check_output(summary, size, "summary", error));
    output_write(summary, size, shot_summary(shot), sizeof *summary);
    return PHYSIM_OK;
}

physim_status physim_billiards_get_ball_summaries(const physim_billiards_shot *shot,
                                                  physim_billiards_ball_summary *balls,
                                                  size_t stride, size_t capacity, size_t *count,
                                                  physim_error *error)
{
    TRY(phy_check_simulated(shot, error));
    return output_list(balls, stride, capacity, count, "balls", shot_fates(shot), sizeof *balls,
                       shot_summary(shot)->ball_count, error);
}

physim_status physim_billiards_get_events(const physim_billiards_shot *shot,
                                          physim_billiards_event *events, size_t stride,
                                          size_t capacity, size_t *count, physim_error *error)
{
    TRY(phy_check_simulated(shot, error));
    return output_list(events, stride, capacity, count, "events", shot_events(shot), sizeof *events,
                       shot_summary(shot)->event_count, error);
}
