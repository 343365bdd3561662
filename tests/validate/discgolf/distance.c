/* The best driver and angles beside players' rules of thumb for distance. */
#include "discgolf/kit.h"
#include "validate/figure.h"

static const double metres_per_foot = 0.3048;
static const double metres_per_second_per_mph = 0.44704;

static double best_carry(physim_discgolf_flight *flight, flight_numbers numbers, double speed)
{
    physim_discgolf_disc *disc = make_disc(numbered_def(numbers));
    double best = 0;
    for (int launch = 4; launch <= 20; launch += 2) {
        for (int hyzer = -20; hyzer <= 40; hyzer += 2) {
            for (int nose = -8; nose <= 2; nose += 2) {
                physim_discgolf_throw toss = backhand(speed, launch, hyzer);
                toss.nose = nose * DEGREES;
                best = fmax(best, fly(flight, disc, NULL, toss).carry);
            }
        }
    }
    physim_discgolf_disc_destroy(disc);
    return best;
}

int main(void)
{
    static const flight_numbers drivers[] = {{9, 5, -4, 1},  {9, 7, -1, 1},  {11, 5, -1, 3},
                                             {11, 6, -3, 2}, {12, 5, -1, 3}, {12, 6, -2, 2},
                                             {13, 6, -2, 2}, {14, 5, -1, 2}, {14, 6, -3, 2}};
    static const struct {
        double mph, feet;
    } rules[] = {{50, 300}, {60, 390}, {70, 510}};

    physim_discgolf_flight *flight = make_flight();
    bool holds = true;
    for (size_t r = 0; r < LENGTH(rules); r++) {
        double best = 0;
        for (size_t d = 0; d < LENGTH(drivers); d++)
            best = fmax(best,
                        best_carry(flight, drivers[d], rules[r].mph * metres_per_second_per_mph));
        double feet = best / metres_per_foot;
        printf("      at %g mph: %.0f ft, against %g\n", rules[r].mph, feet, rules[r].feet);
        holds &=
            figure_at_most("share by which the carry is off", fabs(feet / rules[r].feet - 1), 0.15);
    }
    physim_discgolf_flight_destroy(flight);
    return !holds;
}
