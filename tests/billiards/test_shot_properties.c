/* Random shots, against what must always hold and against a slow reference. */
#include "billiards/audit.h"
#include "billiards/play.h"
#include "core/maths/random.h"

enum {
    REFERENCE_BALLS = 3,
    CUSHION_STEPS = 20000
};

/* s. */
#define REFERENCE_STEP 1e-5

/* The reference shares no physics with the library. Its spins are multiplied by the radius. */
typedef struct slow_ball {
    vec2 place, velocity;
    vec3 rim;
} slow_ball;

static double toward_zero(double value, double change)
{
    return copysign(fmax(fabs(value) - change, 0.0), value);
}

/* Cloth friction of up to `limit` m/s against the slip. False if there was less slip than that. */
static bool rub_on_cloth(slow_ball *b, double limit)
{
    vec2 slip = {b->velocity.x - b->rim.y, b->velocity.y + b->rim.x};
    vec2 change = vec2_scale(-fmin(limit, vec2_length(slip) / 3.5), vec2_unit(slip));
    b->velocity = vec2_add(b->velocity, change);
    b->rim.x += 2.5 * change.y;
    b->rim.y -= 2.5 * change.x;
    return limit < vec2_length(slip) / 3.5;
}

static void step_on_cloth(slow_ball *b, const physim_billiards_table_def *def, double step)
{
    b->place = vec2_add_scaled(b->place, 0.5 * step, b->velocity);
    if (!rub_on_cloth(b, def->sliding_friction * def->gravity * step)) {
        double speed =
            toward_zero(vec2_length(b->velocity), def->rolling_friction * def->gravity * step);
        b->velocity = vec2_scale(speed, vec2_unit(b->velocity));
        b->rim = (vec3){-b->velocity.y, b->velocity.x, b->rim.z};
    }
    b->rim.z = toward_zero(b->rim.z, def->spin_deceleration * def->ball_radius * step);
    b->place = vec2_add_scaled(b->place, 0.5 * step, b->velocity);
}

static void hit_ball(slow_ball *a, slow_ball *b, const physim_billiards_table_def *def)
{
    vec2 normal = vec2_unit(vec2_sub(b->place, a->place));
    vec2 tangent = vec2_left(normal);
    vec2 relative = vec2_sub(a->velocity, b->velocity);
    vec3 rims = vec3_add(a->rim, b->rim);
    double push = 0.5 * (1 + def->ball_restitution) * vec2_dot(relative, normal);
    /* Along the tangent, and upward. */
    vec2 slip = {vec2_dot(relative, tangent) + rims.z, -vec2_dot(vec3_xy(rims), tangent)};
    double friction = def->ball_friction_floor +
                      def->ball_friction_rise * exp(-def->ball_friction_decay * vec2_length(slip));
    vec2 rub = vec2_scale(fmin(friction * push, vec2_length(slip) / 7), vec2_unit(slip));

    vec2 kick = vec2_add_scaled(vec2_scale(push, normal), rub.x, tangent);
    vec3 turn = vec3_from_xy(vec2_scale(2.5 * rub.y, tangent), -2.5 * rub.x);
    a->velocity = vec2_sub(a->velocity, kick);
    b->velocity = vec2_add(b->velocity, kick);
    a->rim = vec3_add(a->rim, turn);
    b->rim = vec3_add(b->rim, turn);
    rub_on_cloth(rub.y > 0.0 ? a : b, def->sliding_friction * fabs(rub.y));
}

/* Mathavan, Jackson and Parkin's equations as vectors, in small steps of impulse. */
static void hit_cushion(slow_ball *b, vec2 into, const physim_billiards_table_def *def)
{
    double sine = def->nose_height / def->ball_radius - 1;
    vec3 nose = vec3_from_xy(vec2_scale(sqrt(1 - sine * sine), into), sine);
    double speed = vec2_dot(b->velocity, into);
    double e =
        def->cushion_restitution / (1 + def->cushion_slope * fmax(speed - def->cushion_knee, 0));
    double step = 2 * speed / CUSHION_STEPS;
    for (double work = 0.0, most = 0.0; work >= (1 - e * e) * most; most = fmax(most, work)) {
        vec3 surface = vec3_add(vec3_from_xy(b->velocity, 0.0), vec3_cross(b->rim, nose));
        vec3 rub =
            vec3_scale(-def->cushion_friction * step, vec3_unit(vec3_tangent_part(surface, nose)));
        vec3 kick = vec3_add_scaled(rub, -step, nose);
        b->velocity = vec2_add(b->velocity, vec3_xy(kick));
        b->rim = vec3_add_scaled(b->rim, 2.5, vec3_cross(nose, rub));
        rub_on_cloth(b, def->sliding_friction * fmax(-kick.z, 0.0));
        work += vec2_dot(b->velocity, into);
    }
}

/* Returns how many impacts there were. */
static int resolve_overlaps(slow_ball *balls, const physim_billiards_table_def *def)
{
    static const vec2 sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int impacts = 0;
    for (slow_ball *a = balls; a < balls + REFERENCE_BALLS; a++) {
        for (slow_ball *b = balls; b < a; b++) {
            vec2 apart = vec2_sub(b->place, a->place);
            if (vec2_length_squared(apart) < square(2 * def->ball_radius) &&
                vec2_dot(apart, vec2_sub(a->velocity, b->velocity)) > 0.0) {
                hit_ball(a, b, def);
                impacts++;
            }
        }
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            double limit = 0.5 * (i < 2 ? def->length : def->width) - def->ball_radius;
            if (vec2_dot(a->place, sides[i]) > limit && vec2_dot(a->velocity, sides[i]) > 0.0) {
                hit_cushion(a, sides[i], def);
                impacts++;
            }
        }
    }
    return impacts;
}

TEST(short_shots_match_a_slow_reference)
{
    int impacts = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        random_stream random = random_open(seed, 0);
        scene s = open_scene();
        s.def.length = 1.0;
        s.def.width = 0.5;
        s.def.cushion_shear_restitution = s.def.cushion_twist_friction = 0.0;
        slow_ball balls[REFERENCE_BALLS] = {0};
        for (int i = 0; i < REFERENCE_BALLS; i++) {
            balls[i].place = (vec2){0.2 * (i - 1), random_between(&random, -0.03, 0.03)};
            add_ball(&s, balls[i].place.x, balls[i].place.y);
        }
        double speed = random_between(&random, 0.9, 1.4);
        balls->velocity = vec2_scale(speed, vec2_from_angle(random_between(&random, -0.2, 0.2)));
        balls->rim.x = random_between(&random, -0.5, 0.5);
        balls->rim.y = random_between(&random, -1.0, 1.0);
        balls->rim.z = random_between(&random, -1.0, 1.0);
        s.balls->pose.velocity = vec3_from_xy(balls->velocity, 0.0);
        s.balls->pose.spin = vec3_scale(1 / s.def.ball_radius, balls->rim);

        const play *p = play_scene(&s);
        for (int step = 0; step < 100000; step++) {
            for (int i = 0; i < REFERENCE_BALLS; i++)
                step_on_cloth(&balls[i], &s.def, REFERENCE_STEP);
            impacts += resolve_overlaps(balls, &s.def);
        }
        for (size_t i = 0; i < REFERENCE_BALLS; i++)
            assert_vec3_near(state_at(p, i, 1.0).pose.position,
                             vec3_from_xy(balls[i].place, s.def.ball_radius), 1e-3);
    }
    assert_in_range(impacts, 100, 1000);
}

TEST(random_shots_pass_the_audit)
{
    /*
     * Rare kinds: a ball over a tight hollow, elastic packs with balls unpushed, a jam,
     * a path past two holes, and a ball that tips into a hole little wider than itself.
     */
    static const uint64_t rare[] = {42323, 84272, 121498, 206786, 646378, 18240, 689792};
    physim_billiards_shot *shot;
    assert_ok(physim_billiards_shot_create(&shot, NULL, NULL));
    for (uint64_t i = 0; i < 3000; i++) {
        uint64_t seed = i < COUNT_OF(rare) ? rare[i] : i;
        scene s = random_scene(seed);
        audit result = audit_scene(shot, &s);
        if (result.fault)
            fail_msg("seed %u: %s at %g s", (unsigned)seed, result.fault, result.time);
    }
    physim_billiards_shot_destroy(shot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(short_shots_match_a_slow_reference),
        cmocka_unit_test(random_shots_pass_the_audit),
    };
    return cmocka_run_group_tests(tests, NULL, end_play);
}
