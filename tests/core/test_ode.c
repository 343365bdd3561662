#include "core/integration/ode_curve.h"
#include "core/maths/elementary.h"
#include "support/check.h"

/* The harmonic oscillator, driven so that time matters: y = (sin t, cos t, sin² t). */
static void oscillator_rate(const void *model, lane time, const lane *state, lane *rate)
{
    double frequency = *(const double *)model;
    rate[0] = frequency * state[1];
    rate[1] = -frequency * state[0];
    rate[2] = 2.0 * frequency * state[0] * math_cos(frequency * time);
}

static const ode_system oscillator = {3, oscillator_rate};
static const double unit_frequency = 1.0;

static ode_step tried_step(const double *frequency, double length)
{
    ode_step step = {.time = 0.7, .length = length};
    step.start[0] = sin(0.7);
    step.start[1] = cos(0.7);
    step.start[2] = sin(0.7) * sin(0.7);
    ode_begin(&oscillator, frequency, &step);
    ode_try(&oscillator, frequency, &step);
    return step;
}

static double miss(const double *state, double time)
{
    return fabs(state[0] - sin(time)) + fabs(state[1] - cos(time)) +
           fabs(state[2] - sin(time) * sin(time));
}

TEST(halving_the_step_shows_each_order)
{
    double end[2];
    double dense[2];
    double estimate[2];
    for (int i = 0; i < 2; i++) {
        double length = i ? 0.02 : 0.04;
        ode_step step = tried_step(&unit_frequency, length);
        double inside[3];
        ode_state_at(&oscillator, &step, 0.4, inside);
        end[i] = miss(step.end, 0.7 + length);
        dense[i] = miss(inside, 0.7 + 0.4 * length);
        estimate[i] = ode_error(&step, 0);
    }
    assert_true(end[0] / end[1] > 55.0);
    assert_true(dense[0] / dense[1] > 27.0);
    assert_true(fabs(estimate[0] / estimate[1] - 32.0) < 3.0);
}

TEST(interleaving_changes_no_bits)
{
    const double frequencies[] = {1.0, 3.0};
    ode_step alone[] = {tried_step(&frequencies[0], 0.3), tried_step(&frequencies[1], 0.1)};
    ode_step together[] = {alone[0], alone[1]};
    together[0].end[0] = together[1].end[0] = 0.0;
    ode_try_many(&oscillator, frequencies, sizeof frequencies[0], together, 2);
    assert_memory_equal(alone, together, sizeof alone);
}

TEST(growth_follows_the_fifth_root)
{
    for (int i = -70; i <= 50; i++) {
        double error_squared = pow(10.0, 0.1 * i);
        assert_true(fabs(ode_growth(error_squared) / (0.85 * pow(error_squared, -0.1)) - 1) < 0.1);
    }
    assert_true(ode_growth(0.0) < 6.0);
    assert_true(ode_growth(NAN) < 0.25 && ode_growth(NAN) == ode_growth(INFINITY));
}

TEST(adaptive_steps_and_their_curves_follow_the_solution)
{
    const double weights[] = {1e8, 1e8, 1e8};
    int steps = 0;
    ode_step step = tried_step(&unit_frequency, 5.0);
    while (step.time < 10.0) {
        ode_try(&oscillator, &unit_frequency, &step);
        double error = ode_error_squared(&oscillator, &step, weights);
        for (int tenths = 0; tenths < 10 && error <= 1.0; tenths++) {
            double time = step.time + 0.1 * tenths * step.length;
            ode_curve curves[3];
            double state[3];
            for (int i = 0; i < 3; i++) {
                curves[i] = ode_curve_of(&step, i);
                state[i] = ode_curve_at(&curves[i], 0.1 * tenths);
            }
            assert_true(miss(state, time) < 1e-7);
            assert_true(fabs(ode_curve_slope(&curves[0], 0.1 * tenths) / step.length - cos(time)) <
                        1e-6);
        }
        steps += error <= 1.0;
        ode_advance(&oscillator, &step, error <= 1.0);
        step.length *= ode_growth(error);
    }
    assert_in_range(steps, 50, 200);
}

TEST(exits_are_located)
{
    /* 4f(1 - f) rises to 1 and comes back. */
    ode_curve arch = ode_curve_between(0.0, 4.0, 0.0, -4.0, 0.0);
    assert_true(fabs(ode_curve_exit(&arch, 0.75, 1.0, true) - 0.25) < 1e-12);
    assert_true(ode_curve_exit(&arch, 1.01, 1.0, true) == ODE_NEVER);
    assert_true(ode_curve_exit(&arch, 0.75, 1.0, false) == ODE_NEVER);

    /* A curve that starts on the level leaves at once if it heads out, and else on its return. */
    ode_curve hop = ode_curve_between(0.0, 1.0, -1.0, -3.0, 0.0);
    assert_true(ode_curve_exit(&hop, 0.0, 1.0, true) == 0.0);
    assert_true(fabs(ode_curve_exit(&hop, 0.0, -1.0, true) - 0.5) < 1e-12);

    /* Newton's method alone would leave the bracket on f⁴. */
    ode_curve flat = {{0.0, 0.0, 0.0, 0.0, 1.0}};
    assert_true(fabs(ode_curve_root(&flat, 1e-8, 0.0, 1.0, true) - 0.01) < 1e-12);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_the_step_shows_each_order),
        cmocka_unit_test(interleaving_changes_no_bits),
        cmocka_unit_test(growth_follows_the_fifth_root),
        cmocka_unit_test(adaptive_steps_and_their_curves_follow_the_solution),
        cmocka_unit_test(exits_are_located),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
