#include "billiards/random_scene.h"

#include "billiards/table/layout.h"
#include "common/program.h"
#include "core/maths/random.h"

static bool one_in(random_stream *random, uint32_t count)
{
    return random_below(random, count) == 0;
}

/* Uniform in the logarithm. */
static double any_size(random_stream *random, double low, double high)
{
    return low * math_pow(high / low, random_uniform(random));
}

static vec3 any_vector(random_stream *random, double limit)
{
    vec3 v;
    v.x = random_between(random, -limit, limit);
    v.y = random_between(random, -limit, limit);
    v.z = random_between(random, -limit, limit);
    return v;
}

static void vary_materials(physim_billiards_table_def *def, random_stream *random)
{
    def->ball_restitution = one_in(random, 4) ? 1.0 : random_uniform(random);
    def->ball_contact_time = any_size(random, 5e-5, 1e-3);
    def->ball_friction_floor = one_in(random, 2) ? 0.0 : random_between(random, 0.0, 0.2);
    def->ball_friction_rise = one_in(random, 2) ? 0.0 : random_between(random, 0.0, 0.3);
    def->sliding_friction = any_size(random, 0.05, 0.5);
    def->rolling_friction = any_size(random, 0.003, 0.04);
    def->spin_deceleration = any_size(random, 3.0, 50.0);
    def->slate_restitution = random_between(random, 0.0, 0.8);
    def->nose_height = def->ball_radius * random_between(random, 1.0, 1.5);
    def->cushion_friction = random_between(random, 0.0, 0.4);
    def->cushion_restitution = one_in(random, 4) ? 1.0 : random_between(random, 0.2, 1.0);
    def->cushion_shear_restitution = random_between(random, 0.0, 0.5);
    def->cushion_twist_friction = square(random_uniform(random));
    def->gravity = one_in(random, 4) ? any_size(random, 1.6, 25.0) : 9.81;
}

/* Adds a closed loop. Each corner's z is the sweep of the edge that starts there. */
static void add_loop(scene *s, const vec3 *corners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        s->edges[s->edge_count++] = (physim_billiards_edge){
            sizeof(physim_billiards_edge), PHYSIM_BILLIARDS_EDGE_CUSHION, vec3_xy(corners[i]),
            vec3_xy(corners[(i + 1) % count]), corners[i].z};
}

static void draw_custom_outline(scene *s, random_stream *random)
{
    static const vec3 circle[] = {{0.7, 0, PI}, {-0.7, 0, PI}};
    static const vec3 stadium[] = {
        {-0.6, -0.5, 0}, {0.6, -0.5, PI}, {0.6, 0.5, 0}, {-0.6, 0.5, PI}};
    /* With a sharp wedge, a bulge, a jutting corner and a notch too tight for a ball. */
    static const vec3 ragged[] = {{-1, -0.6, 0},   {1.3, -0.6, 0},   {0.4, -0.1, -1.5},
                                  {0.4, 0.6, 0},   {0.02, 0.6, 3.0}, {-0.03, 0.6, 0},
                                  {-0.5, 0.6, 1.0}};
    static const vec3 bumper[] = {{-0.2, 0.2, -PI}, {-0.3, 0.2, -PI}};

    uint32_t shape = random_below(random, 3);
    if (shape == 0)
        add_loop(s, circle, COUNT_OF(circle));
    else if (shape == 1)
        add_loop(s, stadium, COUNT_OF(stadium));
    else
        add_loop(s, ragged, COUNT_OF(ragged));
    if (one_in(random, 2))
        add_loop(s, bumper, COUNT_OF(bumper));
    if (one_in(random, 2))
        s->pockets[s->pocket_count++] =
            (physim_billiards_pocket){sizeof(physim_billiards_pocket), 0, {0.1, -0.3}, 0.05};
}

physim_billiards_table *scene_table(const scene *s)
{
    physim_billiards_table *table;
    physim_error error;
    require(s->is_custom ? physim_billiards_table_create_custom(
                               &table, &s->def, s->edges, sizeof *s->edges, s->edge_count,
                               s->pockets, sizeof *s->pockets, s->pocket_count, NULL, &error)
                         : physim_billiards_table_create(&table, &s->def, NULL, &error),
            &error);
    return table;
}

static bool has_room(const scene *s, const physim_billiards_table *table,
                     const physim_billiards_state *ball)
{
    for (const physim_billiards_state *other = s->balls; other < ball; other++)
        if (vec3_length(vec3_sub(other->pose.position, ball->pose.position)) <
            other->radius + ball->radius - 2e-7)
            return false;
    for (size_t i = 0; i < table->wall_count; i++)
        if (wall_gap(&table->walls[i], ball->pose.position, ball->radius) < -2e-7)
            return false;
    return phy_check_placement(table, ball, NULL) == PHYSIM_OK;
}

/* Exactly touching, overlapping by rounding, or a hair apart. */
static double awkward_gap(random_stream *random)
{
    uint32_t kind = random_below(random, 4);
    return kind < 2    ? 0.0
           : kind == 2 ? -any_size(random, 1e-12, 1e-7)
                       : any_size(random, 1e-10, 1e-3);
}

static vec2 against_ball(const scene *s, double radius, random_stream *random)
{
    const physim_billiards_state *other = &s->balls[random_below(random, (uint32_t)s->ball_count)];
    double angle =
        one_in(random, 2) ? PI / 6 * random_below(random, 12) : random_between(random, -PI, PI);
    double distance = 2.0 * sqrt(radius * other->radius) + awkward_gap(random);
    return vec2_add_scaled(vec3_xy(other->pose.position), distance, vec2_from_angle(angle));
}

static vec2 against_wall(const physim_billiards_table *table, vec2 place, double radius,
                         random_stream *random)
{
    const wall *w = &table->walls[random_below(random, (uint32_t)table->wall_count)];
    approach near = approach_wall(w, &(path){.position = vec3_from_xy(place, radius)}, radius).near;
    return vec2_add_scaled(place, awkward_gap(random) - near.gap, vec3_xy(near.away));
}

static void scatter_balls(scene *s, const physim_billiards_table *table, random_stream *random)
{
    size_t wanted = 1 + random_below(random, one_in(random, 4) ? SCENE_MAX_BALLS : 6);
    bool are_unequal = one_in(random, 4);
    bool are_frozen = !one_in(random, 3);
    while (s->ball_count < wanted) {
        physim_billiards_state *ball = &s->balls[s->ball_count];
        physim_billiards_state_init(ball, sizeof *ball);
        ball->radius = s->def.ball_radius * (are_unequal ? any_size(random, 0.7, 1.4) : 1.0);
        ball->mass = s->def.ball_mass * (are_unequal ? any_size(random, 0.3, 3.0) : 1.0);

        vec3 share = any_vector(random, 0.5);
        vec2 place = {share.x * s->def.length, share.y * s->def.width};
        if (are_frozen && s->ball_count > 0 && !one_in(random, 4))
            place = against_ball(s, ball->radius, random);
        else if (are_frozen && one_in(random, 2))
            place = against_wall(table, place, ball->radius, random);
        ball->pose.position = vec3_from_xy(place, ball->radius);
        s->ball_count += has_room(s, table, ball);
    }
}

static void choose_strike(scene *s, random_stream *random)
{
    physim_billiards_strike *strike = &s->strike;
    vec3 toward = vec3_sub(s->balls[s->ball_count > 1].pose.position, s->balls[0].pose.position);
    strike->speed = any_size(random, 0.05, 10.0);
    strike->heading = vec2_angle(vec3_xy(toward));
    if (!one_in(random, 4))
        strike->heading += one_in(random, 2) ? random_between(random, -0.03, 0.03)
                                             : random_between(random, -PI, PI);
    if (one_in(random, 2))
        strike->elevation = random_between(random, 0.0, one_in(random, 2) ? 0.2 : PI / 2);
    vec3 tip = any_vector(random, one_in(random, 8) ? 0.63 : 0.4);
    strike->tip_left = one_in(random, 4) ? 0.0 : tip.x;
    strike->tip_up = tip.y;
}

/* Slow balls with heavy spin press on what they meet; dropped ones land on each other. */
static void set_moving(scene *s, const physim_billiards_table *table, random_stream *random)
{
    s->strike.speed = 0.0;
    for (size_t i = 0; i < s->ball_count; i++) {
        physim_pose *pose = &s->balls[i].pose;
        if (i > 0 && !one_in(random, 5))
            continue;
        pose->velocity = any_vector(random, any_size(random, 1e-4, 4.0));
        pose->velocity.z = one_in(random, 8) ? pose->velocity.z : 0.0;
        pose->spin = any_vector(random, any_size(random, 1.0, 200.0));
    }
    physim_billiards_state *last = &s->balls[s->ball_count - 1];
    if (one_in(random, 4)) {
        vec3 before = last->pose.position;
        vec3 above = vec3_add(s->balls[0].pose.position, any_vector(random, 0.03));
        last->pose.position = vec3_from_xy(vec3_xy(above), random_between(random, 0.08, 0.2));
        if (!has_room(s, table, last))
            last->pose.position = before;
    }
}

scene random_scene(uint64_t seed)
{
    random_stream random = random_open(seed, 0);
    scene s = {.is_custom = one_in(&random, 5)};
    uint32_t kind = random_below(&random, PHYSIM_BILLIARDS_TABLE_CAROM + 1);
    physim_billiards_table_def_preset(&s.def, sizeof s.def, kind, NULL);
    physim_billiards_strike_init(&s.strike, sizeof s.strike);
    if (one_in(&random, 4))
        vary_materials(&s.def, &random);
    if (s.is_custom)
        draw_custom_outline(&s, &random);

    physim_billiards_table *table = scene_table(&s);
    physim_billiards_table_get_edges(table, s.edges, sizeof *s.edges, SCENE_MAX_EDGES,
                                     &s.edge_count, NULL);
    physim_billiards_table_get_pockets(table, s.pockets, sizeof *s.pockets, SCENE_MAX_POCKETS,
                                       &s.pocket_count, NULL);
    if (!s.is_custom && one_in(&random, 6)) {
        physim_billiards_rack_def rack = {sizeof rack, .seed = seed};
        rack.game = random_below(&random, PHYSIM_BILLIARDS_GAME_THREE_CUSHION + 1);
        rack.gap = lane_max(awkward_gap(&random), 0.0);
        physim_billiards_rack(table, &rack, s.balls, sizeof *s.balls, SCENE_MAX_BALLS,
                              &s.ball_count, NULL);
    }
    if (s.ball_count == 0)
        scatter_balls(&s, table, &random);
    if (one_in(&random, 3))
        set_moving(&s, table, &random);
    else
        choose_strike(&s, &random);
    physim_billiards_table_destroy(table);
    return s;
}

scene random_rim_scene(uint64_t seed)
{
    random_stream random = random_open(seed, 1);
    scene s = random_scene(seed);
    physim_billiards_table *table = scene_table(&s);
    bool is_at_pocket = s.pocket_count > 0 && !one_in(&random, 3);
    vec2 target = is_at_pocket ? s.pockets[random_below(&random, (uint32_t)s.pocket_count)].position
                               : s.edges[random_below(&random, (uint32_t)s.edge_count)].start;
    size_t wanted = 1 + random_below(&random, 4);
    s.strike.speed = 0.0;
    for (s.ball_count = 0; s.ball_count < wanted;) {
        physim_billiards_state *ball = &s.balls[s.ball_count];
        physim_billiards_state_init(ball, sizeof *ball);
        ball->radius = s.def.ball_radius * (one_in(&random, 8) ? any_size(&random, 0.7, 1.4) : 1.0);
        ball->mass = s.def.ball_mass;
        vec2 place = vec2_add(target, vec3_xy(any_vector(&random, 0.18)));
        double lift =
            is_at_pocket && !one_in(&random, 6) ? 0.0 : 0.06 + any_size(&random, 1e-4, 0.2);
        ball->pose.position = vec3_from_xy(place, ball->radius + lift);
        vec2 way = vec2_unit(vec2_add(vec2_sub(target, place), vec3_xy(any_vector(&random, 0.05))));
        double speed = one_in(&random, 3) ? 0.0 : any_size(&random, 0.03, 6.0);
        ball->pose.velocity = vec3_from_xy(vec2_scale(speed, way), 0.0);
        ball->pose.spin = one_in(&random, 3)
                              ? any_vector(&random, any_size(&random, 1.0, 100.0))
                              : vec3_from_xy(vec2_scale(speed / ball->radius, vec2_left(way)), 0.0);
        s.ball_count += has_room(&s, table, ball);
    }
    physim_billiards_table_destroy(table);
    return s;
}

scene mirror_scene(const scene *s)
{
    scene m = *s;
    for (size_t i = 0; i < m.edge_count; i++) {
        m.edges[i].start.y *= -1.0;
        m.edges[i].end.y *= -1.0;
        m.edges[i].sweep *= -1.0;
    }
    for (size_t i = 0; i < m.pocket_count; i++)
        m.pockets[i].position.y *= -1.0;
    for (size_t i = 0; i < m.ball_count; i++) {
        physim_pose *pose = &m.balls[i].pose;
        pose->position.y *= -1.0;
        pose->velocity.y *= -1.0;
        pose->spin.x *= -1.0;
        pose->spin.z *= -1.0;
    }
    m.strike.heading *= -1.0;
    m.strike.tip_left *= -1.0;
    return m;
}

physim_status simulate_scene(physim_billiards_shot *shot, const scene *s)
{
    physim_billiards_table *table = scene_table(s);
    physim_status status = physim_billiards_simulate(shot, table, s->balls, sizeof *s->balls,
                                                     s->ball_count, &s->strike, NULL);
    physim_billiards_table_destroy(table);
    return status;
}
