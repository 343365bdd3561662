#include "core/scatter/scatter.h"

#include "core/abi/memory.h"
#include "core/scatter/noise.h"
#include "core/scatter/tally.h"
#include "core/threads/runner.h"

enum {
    BLOCK_SAMPLES = 16384 /* simulated between two tallies, which bounds the memory */
};

struct scatter_source {
    const scatter_study *study;
    physim_scatter_plan plan;
    physim_runner runner;
    struct_noise noise;
    size_t done, block_count;       /* samples before the current block, and in it */
    physim_scatter_sample *samples; /* the current block's */
};

static const schema_field plan_fields[] = {
    UINT_FIELD(physim_scatter_plan, count, 1, PHYSIM_MAX_SCATTER_SAMPLES, 1000),
    REAL_FIELD(physim_scatter_plan, confidence, "", 0.5, 0.999999, 0.95),
};
static const schema plan_schema = SCHEMA("plan", physim_scatter_plan, plan_fields);

void physim_scatter_plan_init(physim_scatter_plan *plan, size_t size)
{
    schema_init(&plan_schema, plan, size);
}

random_stream phy_scatter_draw(const scatter_source *source, size_t row, void *input)
{
    random_stream stream = random_open(source->plan.seed, source->plan.first + source->done + row);
    memcpy(input, source->study->input, source->study->type->size);
    phy_noise_add(&source->noise, &stream, input);
    return stream;
}

static physim_status run_trials(void *context, size_t first, size_t end, physim_error *error)
{
    const scatter_source *source = context;
    memset(&source->samples[first], 0, (end - first) * sizeof *source->samples);
    return source->study->trials(source->study->context, source, first, end, source->samples,
                                 error);
}

static int32_t report_block_progress(void *user, double fraction)
{
    const scatter_source *source = user;
    double done = (double)source->done + fraction * (double)source->block_count;
    return source->runner.progress(source->runner.user, done / source->plan.count);
}

/* Fills `samples`: with the whole study if `keep`, and otherwise with each block in turn. */
static physim_status run_blocks(scatter_source *source, physim_scatter_sample *samples, bool keep,
                                tally *totals, physim_error *error)
{
    physim_runner runner = source->runner;
    if (runner.progress) {
        runner.progress = report_block_progress;
        runner.user = source;
    }
    for (; source->done < source->plan.count; source->done += source->block_count) {
        size_t left = source->plan.count - source->done;
        source->block_count = left < BLOCK_SAMPLES ? left : BLOCK_SAMPLES;
        source->samples = keep ? &samples[source->done] : samples;
        TRY(phy_run_rows(&runner, source->block_count, source->study->grain, run_trials, source,
                         error));
        phy_tally_add(totals, source->samples, source->block_count);
    }
    return PHYSIM_OK;
}

static void write_report(const tally *totals, const physim_scatter_plan *plan,
                         physim_scatter_report *report, size_t report_size)
{
    physim_scatter_report full = phy_tally_report(totals, plan->confidence);
    output_write(report, report_size, &full, sizeof full);
}

physim_status phy_scatter_run(const scatter_study *study, const physim_scatter_plan *plan,
                              physim_scatter_sample *samples, physim_scatter_report *report,
                              size_t report_size, const physim_runner *runner, physim_error *error)
{
    scatter_source source = {.study = study};
    TRY(phy_noise_read(&source.noise, study->type, "noise", study->noise, STRUCT_MAX_SIZE, error));
    TRY(schema_read(&plan_schema, plan, &source.plan, error));
    TRY(check_output(report, report_size, "report", error));
    TRY(phy_runner_read(runner, &source.runner, error));

    buffer block = {0};
    size_t block_count = source.plan.count < BLOCK_SAMPLES ? source.plan.count : BLOCK_SAMPLES;
    if (!samples)
        TRY(phy_buffer_grow(&block, block_count * sizeof *samples, study->allocator, error));
    tally totals = {0};
    physim_status status =
        run_blocks(&source, samples ? samples : block.data, samples != NULL, &totals, error);
    buffer_release(&block, study->allocator);
    if (status == PHYSIM_OK)
        write_report(&totals, &source.plan, report, report_size);
    return status;
}

static physim_status check_sample(const physim_scatter_sample *sample, physim_error *error)
{
    const double limit = 1e100; /* whose squares still add up */
    if (sample->status != PHYSIM_OK)
        return PHYSIM_OK;
    TRY(check_range(sample->position.x, -limit, limit, "samples.position.x", "m", error));
    TRY(check_range(sample->position.y, -limit, limit, "samples.position.y", "m", error));
    return check_range(sample->position.z, -limit, limit, "samples.position.z", "m", error);
}

physim_status physim_scatter_summarize(const physim_scatter_plan *plan,
                                       const physim_scatter_sample *samples,
                                       physim_scatter_report *report, size_t report_size,
                                       physim_error *error)
{
    physim_scatter_plan full;
    TRY(schema_read(&plan_schema, plan, &full, error));
    TRY(check_present(samples, "samples", error));
    TRY(check_output(report, report_size, "report", error));
    for (size_t i = 0; i < full.count; i++)
        TRY_AT(i, error, check_sample(&samples[i], error));
    tally totals = {0};
    phy_tally_add(&totals, samples, full.count);
    write_report(&totals, &full, report, report_size);
    return PHYSIM_OK;
}
