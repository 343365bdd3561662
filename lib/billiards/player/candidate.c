#include "billiards/player/candidate.h"

/* Errors of aim are drawn this much too wide and weighted back, to measure rare misses better. */
#define AIM_INFLATION 1.4

/* The samples that the prior chance counts for. */
#define PRIOR_WEIGHT 5.0

/* Standard errors by which a candidate may trail and still be tried further. */
#define BENEFIT_OF_DOUBT 1.2

/* The value of merely not fouling, which settles ties between shots that all lose the table. */
#define FAIR_VALUE 1e-4

void phy_simulator_open(simulator *sim, const turn *t)
{
    sim->turn = t;
    sim->before = t->game;
    sim->scene = (scene){
        t->game.table, {.balls = sim->before.balls, .count = t->game.count}, .guess = t->cue};
    physim_billiards_target *limits = &sim->scene.target;
    physim_billiards_target_init(limits, sizeof *limits);
    limits->min_speed = 0.1 + 2.0 * t->skill.speed_noise;
    limits->max_speed = t->skill.max_speed;
    limits->max_tip_offset = t->skill.max_tip_offset;
    limits->max_elevation = 85.0 * DEGREE;
    sim->evaluator.conditions = &t->conditions;
    sim->evaluator.caution = t->skill.caution;
    sim->evaluator.lists[0].balls = sim->evaluator.lists[1].balls = 0;
}

physim_billiards_strike phy_set_up(simulator *sim, const candidate *c)
{
    physim_vec3 *position = &sim->before.balls[sim->scene.guess.ball].pose.position;
    *position = vec3_from_xy(c->place, position->z);
    sim->scene.guess.elevation = c->jump;
    physim_billiards_strike strike = strike_of(&sim->scene, c->stroke, c->heading);
    strike.elevation = c->elevation;
    return strike;
}

shot_outcome phy_judge_latest(simulator *sim, const physim_billiards_call *call)
{
    game after = sim->before;
    ruling r = phy_game_judge(&after, sim->task.shot, call);
    double value =
        phy_position_value(&sim->evaluator, &after, r.player, (double)r.points - r.penalty);
    return (shot_outcome){r, r.fouls ? value : lane_max(value, FAIR_VALUE)};
}

/* A normal deviate, to 1%, from its quantile (Tukey's lambda distribution). */
static double normal_at(double share)
{
    share = lane_clamp(share, 1e-4, 1.0 - 1e-4);
    return 4.91 * (math_pow(share, 0.14) - math_pow(1.0 - share, 0.14));
}

/*
 * Every candidate meets the same errors, so that luck cancels when they are compared. They are
 * multiples of irrationals, of which any first few are evenly spread. `heading` is the whole error
 * of the cue ball's direction, and `tip_left` the mix of the two that leaves that direction alone.
 */
static stroke_error error_of_pair(uint32_t pair)
{
    static const double steps[] = {GOLDEN_STEP, 0.4142135624, 0.7320508076, 0.6457513111,
                                   0.3166247904};
    static const double starts[] = {0.1, 0.5, 0.84, 0.3, 0.5};
    double shares[COUNT_OF(steps)];
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        double turns = starts[i] + pair * steps[i];
        shares[i] = turns - lane_floor(turns);
    }
    return (stroke_error){AIM_INFLATION * normal_at(0.5 + 0.5 * shares[0]), normal_at(shares[1]),
                          normal_at(shares[2]), normal_at(shares[3]), normal_at(shares[4])};
}

static void add_sample(sample_sums *sums, double weight, double value, double aim_error)
{
    sums->count++;
    sums->weight += weight;
    sums->value += weight * value;
    sums->squares += weight * square(value);
    sums->aim_error += weight * value * aim_error;
}

static void estimate(candidate *c, double caution)
{
    double count = c->made.count + c->missed.count;
    double weight = c->made.weight + c->missed.weight;
    c->chance =
        (count * c->made.weight / weight + PRIOR_WEIGHT * c->prior_chance) / (count + PRIOR_WEIGHT);
    double if_missed = c->missed.count ? c->missed.value / c->missed.weight : 0.2 * caution;
    double if_made =
        c->made.count ? c->made.value / c->made.weight : lane_max(c->seen_value, if_missed);
    c->value = if_missed + c->chance * (if_made - if_missed);
    double spread = c->made.count ? c->made.squares / c->made.weight - square(if_made) : 0.0;
    double variance = c->chance * (spread + (1.0 - c->chance) * square(if_made - if_missed));
    c->doubt = sqrt((lane_max(variance, 0.0) + square(0.1 * if_made) / count) / count);
}

bool phy_try_candidate(simulator *sim, candidate *c, uint32_t depth, double to_beat)
{
    const turn *t = sim->turn;
    physim_billiards_strike meant = phy_set_up(sim, c);
    stroke_error noise = phy_stroke_noise(&t->skill, &meant);
    vec2 mix = vec2_unit((vec2){noise.heading + 1e-12, -t->squirt * noise.tip_left});
    for (uint32_t pair = (c->made.count + c->missed.count) / 2; 2 * pair < depth; pair++) {
        if (sim->task.allowance - sim->task.used < 2)
            return false;
        stroke_error drawn = error_of_pair(pair);
        double weight =
            math_exp(-0.5 * square(drawn.heading) * (1.0 - 1.0 / square(AIM_INFLATION)));
        vec2 aim = vec2_add_scaled(vec2_scale(drawn.heading, mix), drawn.tip_left, vec2_left(mix));
        for (int sign = -1; sign <= 1; sign += 2) {
            stroke_error error = {sign * aim.x, sign * aim.y, sign * drawn.speed,
                                  sign * drawn.tip_up, sign * drawn.elevation};
            physim_billiards_strike strike = phy_stroke_with_error(meant, &noise, &error);
            shot_outcome result = {.ruling.fouls = PHYSIM_BILLIARDS_FOUL_NO_CONTACT};
            if (phy_play(&sim->task, &strike, 0))
                result = phy_judge_latest(sim, &c->call);
            bool is_made = c->call.intent == PHYSIM_BILLIARDS_INTENT_SCORE
                               ? has_scored(&result)
                               : result.ruling.fouls == 0;
            c->scores += has_scored(&result);
            add_sample(is_made ? &c->made : &c->missed, weight, result.value, sign * drawn.heading);
        }
        estimate(c, t->skill.caution);
        if (c->value + BENEFIT_OF_DOUBT * c->doubt < to_beat)
            return false;
    }
    return true;
}
