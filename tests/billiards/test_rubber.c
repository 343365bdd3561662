/* The cushion's recoil in shear and its grip on twist. */
#include "billiards/cushion/impact.h"
#include "billiards/cushion/rubber.h"
#include "core/maths/random.h"
#include "support/check.h"

static const cushion_law level_nose = {
    .restitution = 1.0, .cushion_friction = 0.5, .cos_nose = 1.0};

static cushion_motion rebound(const cushion_law *law, double shear, double twist, cushion_motion m)
{
    const cushion_motion before = m;
    cushion_problem problem = {*law, .motion = m};
    phy_cushion_solve(&problem);
    m = problem.motion;
    double impulse = problem.impulse;
    rubber_recoil(law, shear, impulse, &before, &m);
    rubber_resist_twist(law, twist, impulse, &m);
    return m;
}

TEST(a_slip_that_is_gripped_comes_back_reversed)
{
    cushion_motion m =
        rebound(&level_nose, 0.2, 0.0, (cushion_motion){.velocity.x = 0.7, .velocity.y = 1.0});
    assert_near(m.velocity.x - m.spin.z, -0.2 * 0.7, 1e-5);
}

TEST(a_slip_that_lasts_has_no_recoil)
{
    cushion_motion m =
        rebound(&level_nose, 0.2, 0.0, (cushion_motion){.velocity.x = 10.0, .velocity.y = 1.0});
    assert_near(m.velocity.x, 10.0 - 0.5 * 2.0, 1e-12);
}

TEST(twist_loses_a_share_when_slow_and_a_fixed_amount_when_fast)
{
    cushion_motion slow =
        rebound(&level_nose, 0.0, 0.1, (cushion_motion){.velocity.y = 1.0, .spin.y = 1e-3});
    cushion_motion fast =
        rebound(&level_nose, 0.0, 0.1, (cushion_motion){.velocity.y = 1e-3, .spin.y = 1.0});
    assert_near(slow.spin.y, 0.9e-3, 1e-9);
    assert_near(fast.spin.y, 1.0 - 0.1 * 2e-3, 1e-9);
}

TEST(rubber_never_adds_energy)
{
    random_stream random = random_open(6, 0);
    for (int i = 0; i < 200000; i++) {
        cushion_law law = {.restitution = 1.0};
        law.sin_nose = random_between(&random, 0.0, 0.5);
        law.cos_nose = math_cosine_from_sine(law.sin_nose);
        law.cloth_friction = 0.5 * square(random_uniform(&random));
        law.cushion_friction = square(random_uniform(&random));
        double parts[5];
        for (int k = 0; k < 5; k++) {
            parts[k] = math_exp(random_between(&random, -6.0, 1.0));
            parts[k] *= k == 1 ? 1.0 : (double)random_below(&random, 3) - 1.0;
        }
        cushion_motion before = {{parts[0], parts[1], 0.0}, {parts[2], parts[3], parts[4]}};
        cushion_motion after = rebound(&law, 0.5, i % 2 ? 1.0 : 0.0, before);
        assert_between(cushion_motion_energy(&after), 0.0,
                       cushion_motion_energy(&before) * (1.0 + 1e-14));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_that_is_gripped_comes_back_reversed),
        cmocka_unit_test(a_slip_that_lasts_has_no_recoil),
        cmocka_unit_test(twist_loses_a_share_when_slow_and_a_fixed_amount_when_fast),
        cmocka_unit_test(rubber_never_adds_energy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
