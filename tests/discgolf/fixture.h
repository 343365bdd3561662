/* A flight and two discs for a whole test program, and questions about the flight's events. */
#ifndef PHYSIM_TESTS_DISCGOLF_FIXTURE_H
#define PHYSIM_TESTS_DISCGOLF_FIXTURE_H

#include "discgolf/kit.h"
#include "support/check.h"

static physim_discgolf_flight *flight;
static physim_discgolf_disc *driver;
static physim_discgolf_disc *putter;

static inline int set_up(void **state)
{
    (void)state;
    flight = make_flight();
    driver = preset_disc(PHYSIM_DISCGOLF_DISC_FAIRWAY_DRIVER);
    putter = preset_disc(PHYSIM_DISCGOLF_DISC_PUTTER);
    return 0;
}

static inline int tear_down(void **state)
{
    (void)state;
    physim_discgolf_flight_destroy(flight);
    physim_discgolf_disc_destroy(driver);
    physim_discgolf_disc_destroy(putter);
    return 0;
}

/* How many of the flight's events are of a kind. The first of them goes in `first`, if given. */
static inline size_t count_events(uint32_t kind, physim_discgolf_event *first)
{
    static physim_discgolf_event events[PHYSIM_DISCGOLF_MAX_EVENTS];
    size_t total;
    size_t count = 0;
    if (first)
        *first = (physim_discgolf_event){0};
    assert_ok(
        physim_discgolf_get_events(flight, events, sizeof *events, LENGTH(events), &total, NULL));
    for (size_t i = 0; i < total; i++)
        if (events[i].kind == kind && count++ == 0 && first)
            *first = events[i];
    return count;
}

/* Throws the driver on a course that is made for the purpose. */
static inline physim_discgolf_summary fly_on(layout plan, physim_discgolf_throw toss)
{
    physim_discgolf_course *course = make_course(plan);
    physim_discgolf_summary summary = fly(flight, driver, course, toss);
    physim_discgolf_course_destroy(course);
    return summary;
}

static inline physim_discgolf_throw to_rest(physim_discgolf_throw toss)
{
    toss.stop_at = PHYSIM_DISCGOLF_STOP_AT_REST;
    return toss;
}

#endif
