/* A bare toss as a mechanism. */
#include "launcher/release/mechanism.h"

static const schema_field toss_fields[] = {
    UINT_FIELD(physim_launcher_toss, bounces, 0, PHYSIM_LAUNCHER_MAX_BOUNCES, 0),
    VEC2_FIELDS(physim_launcher_toss, position, "m", 1e6),
    REAL_FIELD(physim_launcher_toss, position.z, "m", -1e6, 1e6, 1),
    REAL_FIELD(physim_launcher_toss, velocity.x, "m/s", -1e4, 1e4, 5),
    REAL_FIELD(physim_launcher_toss, velocity.y, "m/s", -1e4, 1e4, 0),
    REAL_FIELD(physim_launcher_toss, velocity.z, "m/s", -1e4, 1e4, 5),
    VEC3_FIELDS(physim_launcher_toss, spin, "rad/s", 1e5),
    VEC3_FIELDS(physim_launcher_toss, wind, "m/s", 1000),
    REAL_FIELD(physim_launcher_toss, landing_height, "m", -1e4, 1e4, 0),
    REAL_FIELD(physim_launcher_toss, time_limit, "s", 0.001, PHYSIM_LAUNCHER_MAX_SECONDS, 60),
    REAL_FIELD(physim_launcher_toss, rolling_resistance, "", 0, 1, 0.05),
    VEC3_FIELDS(physim_launcher_toss, platform_velocity, "m/s", 1000),
};
static const schema toss_schema =
    GROWN_SCHEMA("toss", physim_launcher_toss, toss_fields, rolling_resistance);

void physim_launcher_toss_init(physim_launcher_toss *toss, size_t size)
{
    schema_init(&toss_schema, toss, size);
}

static const void *view(const physim_launcher_rig *rig, const void *given, size_t room, void *spare,
                        physim_error *error)
{
    (void)rig;
    return schema_view(&toss_schema, given, room, spare, error);
}

const mechanism phy_launcher_toss = {.schema = &toss_schema,
                                     .plural = "tosses",
                                     .view = view,
                                     .kernels = LANE_TABLE(phy_launcher_release_tosses)};
