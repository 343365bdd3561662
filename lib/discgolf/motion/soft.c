/* Foliage and chains, which give way to a disc and only ever take energy from it. */
#include "core/maths/random.h"
#include "discgolf/course/solids.h"
#include "discgolf/motion/rigid_stepper.h"

/* Each entry and each twig is an event, so the count of events gives each a stream of its own. */
static random_stream next_stream(const simulation *run, uint64_t skipped)
{
    random_stream stream = random_open(run->seed, 1 + (uint64_t)run->summary.event_count);
    stream.counter = skipped;
    return stream;
}

static void log_soft(simulation *run, uint32_t kind, const obstacle *thing)
{
    contact_point at = {.material = thing->material,
                        .index = (uint32_t)(thing - run->course->obstacles)};
    phy_disc_simulation_log(run, &at, kind, vec3_length(run->now.velocity));
}

static void draw_next_twig(rigid_stepper *t, uint64_t skipped)
{
    random_stream stream = next_stream(t->run, skipped);
    t->to_twig = -math_log(random_uniform(&stream));
}

/* A twig meets the leading edge from a random side, and bends before it has stopped that point. */
static void hit_twig(simulation *run)
{
    const double friction = 0.3;
    random_stream stream = next_stream(run, 1);
    double heading = random_between(&stream, -PI, PI);
    double elevation = math_asin(random_between(&stream, -1.0, 1.0));
    double stiffness = random_between(&stream, 0.1, 0.7);
    vec3 side = vec3_from_angles(heading, elevation);
    physim_discgolf_hit twig = {.normal = vec3_unit(vec3_sub(side, vec3_unit(run->now.velocity)))};
    contact_point at = plane_contact(&run->world.shape, run->now.position, run->now.axis, &twig, 0);
    (void)phy_disc_push(&run->now, &run->world.shape, &at,
                        &(push_rule){friction, 0.0, stiffness, NUTATING});
}

bool phy_disc_meet_soft(rigid_stepper *t)
{
    simulation *run = t->run;
    const contact_set *around = &t->around;
    uint32_t events = run->summary.event_count;
    /* A glide ends outside foliage, so a disc that starts inside it was released there. */
    run->under_foliage = around->foliage && (t->has_moved ? run->under_foliage : !run->touched);
    if (around->foliage && !t->in_foliage) {
        draw_next_twig(t, run->under_foliage ? 4 : 0);
        if (!run->under_foliage)
            log_soft(run, PHYSIM_DISCGOLF_EVENT_FOLIAGE, around->foliage);
    }
    t->in_foliage = around->foliage != NULL;
    bool enters_chains = around->chain_overlap > 0.0 && !t->in_chains;
    if (enters_chains)
        log_soft(run, PHYSIM_DISCGOLF_EVENT_CHAINS, around->basket);
    /* A disc that brushes in and out of the chains has still entered them only once. */
    t->in_chains = around->basket && (enters_chains || t->in_chains);

    bool meets_twig = around->foliage && t->to_twig <= 0.0;
    if (meets_twig || run->summary.event_count > events)
        record_body(t, &run->now);
    if (meets_twig) {
        hit_twig(run);
        draw_next_twig(t, 0);
        log_soft(run, PHYSIM_DISCGOLF_EVENT_FOLIAGE, around->foliage);
    }
    if (enters_chains && !run->ended)
        phy_disc_strike_chains(&run->now, &run->world.shape, around->basket);
    return meets_twig || enters_chains;
}

void phy_disc_drag_soft(rigid_stepper *t, double time)
{
    /* The share of its speed that leaves take from a disc in one mean free path between twigs. */
    const double leaf_drag = 0.15;
    body *disc = &t->run->now;
    if (t->around.chain_overlap > 0.0)
        phy_disc_drag_chains(disc, &t->run->world.shape, &t->around, time);
    if (t->around.foliage) {
        double depth = t->around.foliage->density * vec3_length(disc->velocity) * time;
        body_slow(disc, 1.0 / (1.0 + leaf_drag * depth));
        t->to_twig -= depth;
    }
}
