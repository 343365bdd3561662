#include "billiards/cue/strike.h"

#include "billiards/engine/motion.h"

/* Of the tip's grip, what is left once it has begun to slide. */
#define SLIDING_GRIP_SHARE 0.5

/* Between these elevations the cue comes to stand over the ball, and smothers its bounce. */
#define HIGHEST_JUMP (60.0 * DEGREE)
#define LOWEST_MASSE (72.0 * DEGREE)

#define STRIKE_FIELD(...) REAL_FIELD(physim_billiards_strike, __VA_ARGS__)

static const schema_field strike_fields[] = {
    UINT_FIELD(physim_billiards_strike, ball, 0, PHYSIM_BILLIARDS_MAX_BALLS - 1, 0),
    STRIKE_FIELD(speed, "m/s", 0, 30, 2),
    STRIKE_FIELD(heading, "rad", -1000, 1000, 0),
    STRIKE_FIELD(elevation, "rad", 0, PI / 2, 0),
    STRIKE_FIELD(tip_left, "radii", -MAX_TIP_OFFSET, MAX_TIP_OFFSET, 0),
    STRIKE_FIELD(tip_up, "radii", -MAX_TIP_OFFSET, MAX_TIP_OFFSET, 0),
    STRIKE_FIELD(cue_mass, "kg", 0.05, 10, 0.54),
    STRIKE_FIELD(end_mass, "kg", 0, 0.05, 0.0085),
    STRIKE_FIELD(tip_restitution, "", 0, 1, 0.75),
    STRIKE_FIELD(tip_friction, "", 0, 3, 0.7),
    STRIKE_FIELD(cue_length, "m", 0.1, 5, 1.47),
    STRIKE_FIELD(tip_radius, "m", 0, 0.05, 0.0065),
    STRIKE_FIELD(butt_radius, "m", 0, 0.05, 0.015),
    STRIKE_FIELD(time_limit, "s", 0, PHYSIM_BILLIARDS_MAX_SECONDS, PHYSIM_BILLIARDS_MAX_SECONDS),
};
const schema phy_strike_schema = SCHEMA("strike", physim_billiards_strike, strike_fields);

void physim_billiards_strike_init(physim_billiards_strike *strike, size_t size)
{
    schema_init(&phy_strike_schema, strike, size);
}

physim_status phy_strike_read(const physim_billiards_strike *given, size_t room,
                              const layout *balls, physim_billiards_strike *strike,
                              physim_error *error)
{
    if (!given) {
        schema_init(&phy_strike_schema, strike, sizeof *strike);
        strike->speed = 0.0;
        return PHYSIM_OK;
    }
    const physim_billiards_strike *view =
        schema_view(&phy_strike_schema, given, room, strike, error);
    if (!view)
        return PHYSIM_INVALID;
    *strike = *view;

    TRY(check_count(strike->ball, 0, balls->count - 1, "strike.ball", error));
    if (strike->speed > 0.0 && !is_in_play(balls->balls[strike->ball].phase))
        return FAIL(error, PHYSIM_INVALID, "strike.ball",
                    "is %u, which is out of play; it must be a ball on the table",
                    (unsigned)strike->ball);
    double highest = sqrt(square(MAX_TIP_OFFSET) - square(strike->tip_left));
    return check_range(strike->tip_up, -highest, highest, "strike.tip_up", "radii", error);
}

cue_line phy_cue_line(const physim_billiards_strike *strike)
{
    vec2 heading = vec2_from_angle(strike->heading);
    sin_cos slope = math_sincos(strike->elevation);
    cue_line line = {.forward = vec3_from_xy(vec2_scale(slope.cos, heading), -slope.sin),
                     .left = vec3_from_xy(vec2_left(heading), 0.0),
                     .depth = sqrt(1.0 - square(strike->tip_left) - square(strike->tip_up))};
    vec3 up = vec3_from_xy(vec2_scale(slope.sin, heading), slope.cos);
    vec3 offset = vec3_add_scaled(vec3_scale(strike->tip_left, line.left), strike->tip_up, up);
    line.inward = vec3_sub(vec3_scale(line.depth, line.forward), offset);
    return line;
}

/*
 * A tip that grips is carried sideways as the ball starts to turn. The shaft's end mass resists,
 * and that pushes the ball the other way (Alciatore, TP A.31). The bridge stops it doing so up or
 * down.
 */
static vec3 gripping_direction(const physim_billiards_strike *strike, const cue_line *line,
                               double inverse_mass)
{
    double end_share = strike->end_mass * inverse_mass;
    double squirt = 2.5 * strike->tip_left * line->depth * end_share /
                    (1.0 + end_share * (1.0 + 2.5 * square(line->depth)));
    return vec3_add_scaled(line->forward, -squirt, line->left);
}

/* A tip that slides pushes along the edge of its friction cone. */
static vec3 sliding_direction(const physim_billiards_strike *strike, const cue_line *line)
{
    vec3 across = vec3_unit(vec3_tangent_part(line->forward, line->inward));
    return vec3_add_scaled(line->inward, SLIDING_GRIP_SHARE * strike->tip_friction, across);
}

strike_result phy_strike_ball(const physim_billiards_strike *strike, body *b)
{
    cue_line line = phy_cue_line(strike);
    bool miscued = square(line.depth) * (1.0 + square(strike->tip_friction)) < 1.0;
    vec3 direction = miscued ? sliding_direction(strike, &line)
                             : gripping_direction(strike, &line, b->inverse_mass);
    /* The tip rebounds along the cue if it grips, and along the ball's normal if it slides. */
    vec3 rebound = miscued ? line.inward : line.forward;

    /* The cue moves along its own line only, and has no radius and no spin. */
    body cue = {.velocity = vec3_scale(strike->speed, line.forward)};
    double closing = vec3_dot(contact_velocity(&cue, b, line.inward), rebound);
    vec3 ball_yield = vec3_add_scaled(direction, 2.5, vec3_tangent_part(direction, line.inward));
    double mobility =
        b->inverse_mass * vec3_dot(ball_yield, rebound) +
        vec3_dot(direction, line.forward) * vec3_dot(line.forward, rebound) / strike->cue_mass;

    vec3 impulse =
        vec3_scale((1.0 + strike->tip_restitution) * lane_max(closing, 0.0) / mobility, direction);
    exchange_impulse(&cue, b, line.inward, impulse);
    return (strike_result){vec3_length(impulse), miscued};
}

double phy_strike_freedom(const physim_billiards_strike *strike)
{
    double share = (LOWEST_MASSE - strike->elevation) / (LOWEST_MASSE - HIGHEST_JUMP);
    return lane_min(lane_max(share, 0.0), 1.0);
}
