/* Checking a trebuchet, and the calls that simulate one. */
#include "launcher/trebuchet/trebuchet.h"

#include "launcher/launch/launch.h"

#define FIELD(member, ...) REAL_FIELD(physim_launcher_trebuchet, member, __VA_ARGS__)

static const schema_field trebuchet_fields[] = {
    UINT_FIELD(physim_launcher_trebuchet, bounces, 0, PHYSIM_LAUNCHER_MAX_BOUNCES, 0),
    FIELD(long_arm, "m", 0.01, 100, 0.4),
    FIELD(short_arm, "m", 0.001, 100, 0.1),
    FIELD(pivot_height, "m", 0.001, 1000, 0.35),
    FIELD(arm_mass, "kg", 1e-6, 1e6, 0.15),
    FIELD(arm_inertia, "kg m^2", 0, 1e9, 0),
    FIELD(arm_centre, "m", -100, 100, 0),
    FIELD(counterweight, "kg", 1e-6, 1e7, 2),
    FIELD(counterweight_inertia, "kg m^2", 0, 1e9, 0),
    FIELD(hanger, "m", 0, 100, 0.12),
    FIELD(sling, "m", 0.001, 100, 0.35),
    FIELD(start_angle, "rad", -PI, 0, -2.4),
    FIELD(release_angle, "rad", -PI, PI, -0.7),
    FIELD(bearing_friction, "N m", 0, 1e9, 0),
    FIELD(ground_friction, "", 0, 2, 0),
    FIELD(heading, "rad", -100, 100, 0),
    FIELD(landing_height, "m", -1e4, 1e4, 0),
    FIELD(time_limit, "s", 0.001, PHYSIM_LAUNCHER_MAX_SECONDS, 60),
    FIELD(rolling_resistance, "", 0, 1, 0.05),
    VEC3_FIELDS(physim_launcher_trebuchet, wind, "m/s", 1000),
};
static const schema trebuchet_schema =
    SCHEMA("trebuchet", physim_launcher_trebuchet, trebuchet_fields);

void physim_launcher_trebuchet_init(physim_launcher_trebuchet *trebuchet, size_t size)
{
    schema_init(&trebuchet_schema, trebuchet, size);
}

/* What the table cannot check. */
static physim_status check_design(const physim_launcher_rig *rig,
                                  const physim_launcher_trebuchet *design, physim_error *error)
{
    if (design->hanger > 0.0 && design->hanger < 0.01 * design->short_arm)
        return FAIL(error, PHYSIM_INVALID, "trebuchet.hanger",
                    "is %g m; it must be 0, or at least %g", design->hanger,
                    0.01 * design->short_arm);
    double least_inertia = lane_max(design->arm_mass * square(design->arm_centre), 1e-12);
    if (design->arm_inertia > 0.0 && design->arm_inertia < least_inertia)
        return FAIL(error, PHYSIM_INVALID, "trebuchet.arm_inertia",
                    "is %g kg m^2; with that mass and centre it must be 0, or at least %g",
                    design->arm_inertia, least_inertia);

    double rise = math_cos(design->start_angle);
    double tip = design->pivot_height + design->long_arm * rise;
    if (tip < 0.0)
        return FAIL(error, PHYSIM_INVALID, "trebuchet.start_angle",
                    "is %g rad; it must be at least %g, to keep the tip above the ground",
                    design->start_angle, -math_acos(-design->pivot_height / design->long_arm));
    double hinge = design->pivot_height - design->short_arm * rise;
    if (design->hanger > hinge)
        return FAIL(error, PHYSIM_INVALID, "trebuchet.hanger",
                    "is %g m; it must be at most the hinge's height at the start, %g",
                    design->hanger, hinge);
    if (design->sling <= rig->def.ball_radius)
        return FAIL(error, PHYSIM_INVALID, "trebuchet.sling",
                    "is %g m; it must be more than the ball's radius, %g", design->sling,
                    rig->def.ball_radius);
    return PHYSIM_OK;
}

static const void *view(const physim_launcher_rig *rig, const void *given, size_t room, void *spare,
                        physim_error *error)
{
    const void *design = schema_view(&trebuchet_schema, given, room, spare, error);
    return design && check_design(rig, design, error) == PHYSIM_OK ? design : NULL;
}

const mechanism phy_launcher_trebuchet = {
    .schema = &trebuchet_schema,
    .plural = "trebuchets",
    .view = view,
    .kernels = LANE_TABLE(phy_launcher_release_trebuchets),
    .record_size = sizeof(trebuchet_record),
    .sample = phy_launcher_sample_sling,
    .find_loads = phy_launcher_find_sling_loads,
    .account = phy_launcher_account_trebuchet,
};

physim_status physim_launcher_simulate_trebuchet(physim_launcher_launch *launch,
                                                 const physim_launcher_rig *rig,
                                                 const physim_launcher_trebuchet *trebuchet,
                                                 physim_error *error)
{
    return phy_launcher_simulate(launch, &phy_launcher_trebuchet, rig, trebuchet, error);
}

physim_status physim_launcher_batch_trebuchet(const physim_launcher_rig *rig,
                                              const physim_launcher_trebuchet *trebuchets,
                                              size_t trebuchet_stride, size_t count,
                                              physim_launcher_summary *summaries,
                                              size_t summary_stride, const physim_runner *runner,
                                              physim_error *error)
{
    TRY(check_present(rig, "rig", error));
    launch_batch call = {&phy_launcher_trebuchet, trebuchets, trebuchet_stride, count, summaries,
                         summary_stride,          .rig = rig};
    return phy_launcher_batch(&call, runner, error);
}

physim_status physim_launcher_batch_trebuchet_mixed(
    const physim_launcher_rig *const *rigs, const physim_launcher_trebuchet *trebuchets,
    size_t trebuchet_stride, size_t count, physim_launcher_summary *summaries,
    size_t summary_stride, const physim_runner *runner, physim_error *error)
{
    if (count > 0)
        TRY(check_present(rigs, "rigs", error));
    launch_batch call = {&phy_launcher_trebuchet, trebuchets,  trebuchet_stride, count, summaries,
                         summary_stride,          .rigs = rigs};
    return phy_launcher_batch(&call, runner, error);
}
