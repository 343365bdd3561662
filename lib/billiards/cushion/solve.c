/* The public calls that set up an impact, and solve one or many. */
#include "billiards/cushion/impact.h"
#include "billiards/cushion/input.h"
#include "core/threads/runner.h"

enum {
    FEW_ROWS = 8,      /* fewer would leave lanes idle for most of the time */
    ROWS_PER_SLOT = 3, /* past one vector: more slots would only wait for the slowest impact */
    GRAIN = 512        /* rows: enough that lanes spend little of their time idling at the end */
};

void physim_billiards_impact_init(physim_billiards_impact *impact, size_t size)
{
    schema_init(&impact_schema, impact, size);
}

physim_status physim_billiards_impact_set_approach(physim_billiards_impact *impact, double speed,
                                                   double angle, double topspin, double sidespin,
                                                   physim_error *error)
{
    physim_billiards_impact full;
    schema_init(&impact_schema, &full, sizeof full);
    TRY(phy_schema_widen(&impact_schema, impact, STRUCT_MAX_SIZE, &full, error));
    TRY(check_range(speed, 0.0, IMPACT_MAX_SPEED, "speed", "m/s", error));
    TRY(check_range(angle, 0.0, PI, "angle", "rad", error));
    if (speed == 0.0)
        return FAIL(error, PHYSIM_INVALID, "speed", "is 0 m/s; it must be above 0");
    if (angle == 0.0 || angle == PI)
        return FAIL(error, PHYSIM_INVALID, "angle",
                    "is %g rad, along the cushion; it must be between 0 and pi", angle);
    TRY(check_range(topspin, -IMPACT_MAX_SPIN, IMPACT_MAX_SPIN, "topspin", "rad/s", error));
    TRY(check_range(sidespin, -IMPACT_MAX_SPIN, IMPACT_MAX_SPIN, "sidespin", "rad/s", error));

    vec2 direction = vec2_from_angle(angle);
    full.velocity = vec2_scale(speed, direction);
    full.spin = vec3_from_xy(vec2_scale(topspin, vec2_left(direction)), sidespin);
    schema_write_back(&impact_schema, impact, &full);
    return PHYSIM_OK;
}

ALWAYS_INLINE void write_rebound(const impact_input *solved, void *rebounds, size_t stride,
                                 size_t row)
{
    physim_billiards_rebound rebound =
        rebound_of(solved->problem.motion, solved->problem.impulse, solved->ball);
    output_write_at(rebounds, stride, row, &rebound, sizeof rebound);
}

physim_status physim_billiards_impact_solve(const physim_billiards_impact *impact,
                                            physim_billiards_rebound *rebound, size_t size,
                                            physim_error *error)
{
    impact_input in;
    TRY(impact_read(impact, STRUCT_MAX_SIZE, &in, error));
    TRY(check_output(rebound, size, "rebound", error));
    phy_cushion_solve(&in.problem);
    write_rebound(&in, rebound, size, 0);
    return PHYSIM_OK;
}

typedef struct impact_rows {
    const physim_billiards_impact *impacts;
    size_t impact_stride;
    physim_billiards_rebound *rebounds;
    size_t rebound_stride;
    size_t next, end;    /* the rows not yet begun */
    physim_error *error; /* null after the first failure */
    physim_status status;
    size_t lanes;
} impact_rows;

/* Reads the next valid row, which is then `next - 1`. False if there is none. */
ALWAYS_INLINE bool read_next(impact_rows *r, impact_input *in)
{
    static const physim_billiards_rebound failed = {.status = PHYSIM_INVALID};
    size_t stride = r->impact_stride;
    while (r->next < r->end) {
        size_t row = r->next++;
        if (impact_read(strided_at(r->impacts, stride, row), stride, in, r->error) == PHYSIM_OK)
            return true;
        output_write_at(r->rebounds, r->rebound_stride, row, &failed, sizeof failed);
        phy_error_in_row(r->error, row);
        r->error = NULL;
        r->status = PHYSIM_INVALID;
    }
    return false;
}

ALWAYS_INLINE physim_status solve_singly(impact_rows rows)
{
    for (impact_input in; read_next(&rows, &in);) {
        phy_cushion_solve(&in.problem);
        write_rebound(&in, rows.rebounds, rows.rebound_stride, rows.next - 1);
    }
    return rows.status;
}

typedef struct impact_slots {
    impact_rows rows;
    size_t row_ends[MAX_IMPACT_SLOTS]; /* after the row in each, or 0 */
    impact_input inputs[MAX_IMPACT_SLOTS];
} impact_slots;

static cushion_problem *refill_slot(void *context, size_t slot)
{
    impact_slots *s = context;
    impact_input *in = &s->inputs[slot];
    if (s->row_ends[slot] > 0)
        write_rebound(in, s->rows.rebounds, s->rows.rebound_stride, s->row_ends[slot] - 1);
    if (!read_next(&s->rows, in))
        return NULL;
    s->row_ends[slot] = s->rows.next;
    return &in->problem;
}

static physim_status solve_range(void *context, size_t first, size_t end, physim_error *error)
{
    impact_rows rows = *(const impact_rows *)context;
    rows.next = first;
    rows.end = end;
    rows.error = error;
    size_t slot_count = (end - first) / ROWS_PER_SLOT;
    slot_count = slot_count > rows.lanes ? slot_count : rows.lanes;
    if (end - first < FEW_ROWS || slot_count < FEWEST_FOR_LANES)
        return solve_singly(rows);
    impact_slots slots;
    slots.rows = rows;
    memset(slots.row_ends, 0, sizeof slots.row_ends);
    phy_cushion_solve_all(refill_slot, &slots, slot_count, rows.lanes);
    return slots.rows.status;
}

physim_status physim_billiards_impact_batch(const physim_billiards_impact *impacts,
                                            size_t impact_stride, size_t count,
                                            physim_billiards_rebound *rebounds,
                                            size_t rebound_stride, const physim_runner *runner,
                                            physim_error *error)
{
    TRY(check_array(impacts, impact_stride, count, "impacts", error));
    TRY(check_array(rebounds, rebound_stride, count, "rebounds", error));
    impact_rows rows = {impacts, impact_stride, rebounds, rebound_stride, 0, count, .error = error};
    physim_runner workers;
    if (runner || count >= FEW_ROWS)
        TRY(phy_runner_read(runner, &workers, error));
    if (count < FEW_ROWS && !(runner && workers.progress))
        return solve_singly(rows);
    rows.lanes = workers.max_lanes;
    return phy_run_rows(&workers, count, GRAIN, solve_range, &rows, error);
}
