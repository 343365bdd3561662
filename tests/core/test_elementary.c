#include "support/check.h"

#include "core/maths/elementary.h"
#include "core/maths/random.h"

enum {
    DRAWS = 100000
};

static double ulps(double value, double exact)
{
    return fabs(value - exact) / (nextafter(fabs(exact), INFINITY) - fabs(exact));
}

static double worst_ulps(double (*ours)(double), double (*libm)(double), double low, double high)
{
    random_stream random = random_open(1, 0);
    double worst = 0;
    for (int i = 0; i < DRAWS; i++) {
        double x = random_between(&random, low, high);
        double error = ulps(ours(x), libm(x));
        worst = error <= worst ? worst : error;
    }
    return worst;
}

static double arctangent(double x)
{
    return math_atan2(x, 1.0);
}

TEST(trigonometry_is_within_a_few_ulp)
{
    const double ranges[] = {1e-8, 1, 10, 1e6};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        assert_between(worst_ulps(math_sin, sin, -ranges[i], ranges[i]), 0, 2);
        assert_between(worst_ulps(math_cos, cos, -ranges[i], ranges[i]), 0, 2);
        assert_between(worst_ulps(math_tan, tan, -ranges[i], ranges[i]), 0, 4);
        assert_between(worst_ulps(arctangent, atan, -ranges[i], ranges[i]), 0, 3);
    }
    assert_between(worst_ulps(math_asin, asin, -1, 1), 0, 4);
    assert_between(worst_ulps(math_acos, acos, -1, 1), 0, 4);
}

TEST(exp_and_log_are_within_a_few_ulp)
{
    assert_between(worst_ulps(math_exp, exp, -1, 1), 0, 2);
    assert_between(worst_ulps(math_exp, exp, -708, 709), 0, 2);
    assert_between(worst_ulps(math_log, log, 0.5, 2), 0, 3);
    assert_between(worst_ulps(math_log, log, 0, 1e-300), 0, 2);
    assert_between(worst_ulps(math_log, log, 1, 1e300), 0, 2);
    assert_near(math_pow(2.5, 1.5), pow(2.5, 1.5), 4e-15);
    assert_true(math_pow(0, 0.2) == 0);
}

TEST(atan2_covers_every_quadrant_and_mirrors_exactly)
{
    random_stream random = random_open(2, 0);
    for (int i = 0; i < DRAWS; i++) {
        double x = random_between(&random, -9, 9);
        double y = random_between(&random, -9, 9);
        assert_between(ulps(math_atan2(y, x), atan2(y, x)), 0, 3);
        assert_true(math_atan2(-y, x) == -math_atan2(y, x));
        assert_true(math_sin(-x) == -math_sin(x) && math_cos(-x) == math_cos(x));
    }
}

TEST(edges_are_exact_and_nan_passes_through)
{
    assert_true(math_atan2(0, 0) == 0 && math_atan2(0, -1) == PI && math_atan2(1, 0) == PI / 2);
    assert_true(math_sin(0) == 0 && math_cos(0) == 1 && math_exp(0) == 1 && math_log(1) == 0);
    assert_true(math_asin(1 + 1e-15) == PI / 2);
    assert_true(math_exp(-1e9) > 0 && isfinite(math_exp(1e9)));
    assert_true(isnan(math_sin(NAN)) && isnan(math_exp(NAN)));
    assert_true(isnan(math_atan2(NAN, 1)) && isnan(math_atan2(1, NAN)));
    assert_true(lane_floor(-0.5) == -1 && lane_floor(2.5) == 2 && lane_floor(3) == 3);
    assert_true(lane_clamp(NAN, 1, 2) == 1);
}

TEST(random_streams_are_independent_with_the_right_moments)
{
    double sum = 0, squares = 0, fourths = 0, products = 0;
    for (uint64_t i = 0; i < DRAWS; i++) {
        random_stream stream = random_open(7, i);
        random_stream neighbour = random_open(7, i + 1);
        double x = phy_random_normal(&stream);
        sum += x;
        squares += x * x;
        fourths += x * x * x * x;
        products += x * phy_random_normal(&neighbour);
        assert_in_range(random_below(&stream, 6), 0, 5);
    }
    assert_near(sum / DRAWS, 0, 0.012);
    assert_near(squares / DRAWS, 1, 0.02);
    assert_near(fourths / DRAWS, 3, 0.12);
    assert_near(products / DRAWS, 0, 0.012);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_is_within_a_few_ulp),
        cmocka_unit_test(exp_and_log_are_within_a_few_ulp),
        cmocka_unit_test(atan2_covers_every_quadrant_and_mirrors_exactly),
        cmocka_unit_test(edges_are_exact_and_nan_passes_through),
        cmocka_unit_test(random_streams_are_independent_with_the_right_moments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
