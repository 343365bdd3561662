/* The air's loads along a flight, found again from its states by the simulation's own equations. */
#include "core/abi/sample_time.h"
#include "discgolf/flight/fly.h"
#include "discgolf/motion/rigid.h"

static physim_discgolf_loads loads_at(simulation *run, const physim_discgolf_flight *flight,
                                      double time)
{
    time = lane_clamp(time, 0.0, flight->summary.duration);
    key at = motion_at(flight, time);
    body disc = body_of(&at);
    run->world.patches = flight->patches.list;
    run->world.patch_count = 0;
    for (int i = 0; i < flight->patches.count; i++)
        run->world.patch_count += flight->patches.list[i].time <= time;
    local_wind air = local_wind_of(run);
    vec3 wind = local_wind_at(&air, disc.position, time);

    const curve_piece *piece = run->disc->level;
    body_loads load = rigid_loads(run, &disc, wind, true, &piece);
    airflow flow = airflow_past(vec3_sub(disc.velocity, wind), disc.axis);
    double mass = flight->toss.mass > 0.0 ? flight->toss.mass : run->disc->def.mass;
    vec3 weight = {0.0, 0.0, -mass * run->course->def.gravity};
    vec3 force = vec3_sub(vec3_scale(mass, load.acceleration), weight);
    vec3 lift = vec3_tangent_part(force, vec3_unit(flow.velocity));
    return (physim_discgolf_loads){.attack = math_atan2(-flow.axial, vec3_length(flow.nose_up)),
                                   .airspeed = vec3_length(flow.velocity),
                                   .wind = wind,
                                   .lift = lift,
                                   .drag = vec3_sub(force, lift),
                                   .weight = weight,
                                   .moment =
                                       vec3_scale(mass * run->world.shape.gyration, load.torque)};
}

physim_status physim_discgolf_sample_loads_many(const physim_discgolf_flight *flight,
                                                const physim_discgolf_disc *disc,
                                                const physim_discgolf_course *course,
                                                const double *times, size_t count,
                                                physim_discgolf_loads *loads, size_t stride,
                                                physim_error *error)
{
    TRY(phy_disc_check_flight(flight, error));
    TRY(check_present(disc, "disc", error));
    TRY(check_times(times, count, error));
    TRY(check_array(loads, stride, count, "loads", error));
    simulation run;
    phy_disc_simulation_begin(&run, disc, course_or_default(course), &flight->toss, NULL, error);
    for (size_t i = 0; i < count; i++) {
        physim_discgolf_loads full = loads_at(&run, flight, times[i]);
        TRY(run.summary.status);
        output_write_at(loads, stride, i, &full, sizeof full);
    }
    return PHYSIM_OK;
}

physim_status physim_discgolf_sample_loads(const physim_discgolf_flight *flight,
                                           const physim_discgolf_disc *disc,
                                           const physim_discgolf_course *course, double time,
                                           physim_discgolf_loads *loads, size_t size,
                                           physim_error *error)
{
    TRY(check_time(time, error));
    return physim_discgolf_sample_loads_many(flight, disc, course, &time, 1, loads, size, error);
}
