#include "discgolf/aim/throw_batch.h"

#include "discgolf/aim/path_query.h"
#include "discgolf/course/ground.h"
#include "discgolf/motion/simulation.h"

void phy_disc_throws_close(throw_batch *batch)
{
    for (size_t i = 0; batch->flights && i < BATCH_SIZE; i++)
        phy_disc_flight_clear(&batch->flights[i]);
    memory_release(&batch->disc->allocator, batch->flights, BATCH_SIZE * sizeof *batch->flights);
}

/* Lanes keep no messages, so a throw that a callback failed is flown again alone for its own. */
static physim_status explain(const throw_batch *batch, const physim_discgolf_course *course,
                             size_t i, physim_error *error)
{
    phy_error_set(error, PHYSIM_INVALID, "scenery", "has a callback that gave a bad value");
    if (error)
        (void)phy_disc_fly(NULL, batch->disc, course, &batch->throws[i], error);
    return PHYSIM_INVALID;
}

/* Batches are short-lived, so each record starts at a whole flight's size. */
static physim_status make_room(throw_batch *batch, size_t count, physim_error *error)
{
    const size_t usual_keys = 32;
    const physim_allocator *allocator = &batch->disc->allocator;
    if (!batch->flights) {
        batch->flights = phy_allocate(allocator, BATCH_SIZE * sizeof *batch->flights, error);
        if (!batch->flights)
            return PHYSIM_OUT_OF_MEMORY;
        for (size_t i = 0; i < BATCH_SIZE; i++)
            batch->flights[i] = (physim_discgolf_flight){.allocator = *allocator};
    }
    for (size_t i = 0; i < count; i++)
        TRY(buffer_reserve(&batch->flights[i].keys, usual_keys * sizeof(frame_key), allocator,
                           error));
    return PHYSIM_OK;
}

static bool is_rugged_at(const physim_discgolf_course *course, vec3 point)
{
    return course->field.heights && field_tile(course, vec3_xy(point))->rugged;
}

/* The rates, in µs, were fitted to the times of aims on all kinds of course. */
static double effort_of(const simulation *run, const physim_discgolf_throw *toss, bool shares_lanes)
{
    const physim_discgolf_course *course = run->course;
    const physim_discgolf_summary *summary = &run->summary;
    bool is_mesh = course->terrain == PHYSIM_DISCGOLF_GROUND_MESH;
    double per_step = is_mesh ? 0.18 : course->sweep ? 0.155 : 0.125;
    double per_second_aloft = (shares_lanes ? 0.05 : 1.0) + (toss->wobble > 0.0 ? 1.1 : 0.0);
    /* A sheared wind asks for the ground's height at every stage of a step. */
    if (is_mesh && run->air.per_roughness > 0.0) {
        per_step += 0.35;
        per_second_aloft += 4.0;
    }
    if (run->air.gusty || course->wind)
        per_step += course->wind ? 0.14 : 0.07;
    if (is_rugged_at(course, summary->landing) || is_rugged_at(course, summary->position))
        per_step += 0.18;
    return per_step * run->world.steps + 0.07 * run->world.obstacles_examined +
           per_second_aloft * summary->flight_time +
           2.1 * (summary->duration - summary->flight_time);
}

/* A batch's throws on their way through the lanes. */
typedef struct pending_throws {
    throw_batch *batch;
    const physim_discgolf_course *course;
    size_t next, count;
    physim_discgolf_flight *flights; /* or null */
    double efforts[BATCH_SIZE];      /* added up afterwards, since they finish in any order */
} pending_throws;

static bool begin_throw(void *context, simulation *run)
{
    pending_throws *waiting = context;
    if (waiting->next == waiting->count)
        return false;
    size_t i = waiting->next++;
    const physim_discgolf_throw *toss = &waiting->batch->throws[i];
    physim_discgolf_flight *flight = waiting->flights ? &waiting->flights[i] : NULL;
    if (flight)
        record_restart(flight, toss);
    phy_disc_simulation_begin(run, waiting->batch->disc, waiting->course, toss, flight, NULL);
    run->row = i;
    return true;
}

static void finish_throw(void *context, const simulation *run)
{
    pending_throws *waiting = context;
    waiting->batch->summaries[run->row] = phy_disc_simulation_close(run, run->record);
    waiting->efforts[run->row] =
        effort_of(run, &waiting->batch->throws[run->row], waiting->count > 2);
}

physim_status phy_disc_throws_fly(throw_batch *batch, const physim_discgolf_course *course,
                                  size_t count, bool record, physim_error *error)
{
    if (record)
        TRY(make_room(batch, count, error));
    pending_throws waiting = {batch, course, 0, count, .flights = record ? batch->flights : NULL};
    simulation_queue queue = {begin_throw, finish_throw, &waiting};
    LANE_PICK(phy_disc_run_queue, count > 1 ? batch->lanes : 1)(&queue, course);
    for (size_t i = 0; i < count; i++)
        batch->effort += waiting.efforts[i];
    for (size_t i = 0; i < count; i++)
        if (batch->summaries[i].status == PHYSIM_OUT_OF_MEMORY)
            return no_room_for_flight(error);
    for (size_t i = 0; i < count; i++)
        if (batch->summaries[i].status == PHYSIM_INVALID)
            return explain(batch, course, i, error);
    return PHYSIM_OK;
}
