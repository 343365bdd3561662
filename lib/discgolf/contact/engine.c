/* An engine's own world as a collider, through its sweep callback. */
#include "discgolf/contact/collider.h"
#include "discgolf/course/ground.h"

#define RAY_RADIUS 0.002 /* m */

static physim_status check_hits(physim_discgolf_hit *hits, uint32_t count, physim_error *error)
{
    const double far_away = 10 * COURSE_EXTENT;
    if (count > PHYSIM_DISCGOLF_MAX_SWEEP_HITS)
        return FAIL(error, PHYSIM_INVALID, "scenery.sweep",
                    "returned %u hits; it must return no more than %d", (unsigned)count,
                    PHYSIM_DISCGOLF_MAX_SWEEP_HITS);
    for (physim_discgolf_hit *hit = hits; hit < hits + count; hit++) {
        TRY(check_range(hit->position.x, -far_away, far_away, "hit.position.x", "m", error));
        TRY(check_range(hit->position.y, -far_away, far_away, "hit.position.y", "m", error));
        TRY(check_range(hit->position.z, -far_away, far_away, "hit.position.z", "m", error));
        TRY(check_count(hit->material, 0, MATERIAL_COUNT - 1, "hit.material", error));
        TRY(read_direction(hit->normal, &hit->normal, "hit.normal", error));
    }
    return PHYSIM_OK;
}

/* Asks the engine what a sphere would touch. A bad answer fails the world and gives 0. */
static uint32_t sweep(collision_world *world, vec3 from, vec3 to, double radius,
                      physim_discgolf_hit *hits)
{
    memset(hits, 0, PHYSIM_DISCGOLF_MAX_SWEEP_HITS * sizeof *hits);
    const physim_discgolf_course *course = world->course;
    physim_discgolf_sweep ask = course->sweep ? course->sweep : course->terrain_sweep;
    uint32_t count = ask(course->user, &from, &to, radius, hits);
    if (check_hits(hits, count, world->error) == PHYSIM_OK)
        return count;
    world->status = PHYSIM_INVALID;
    world->error = NULL;
    return 0;
}

static bool has_surface(const physim_discgolf_hit *hits, uint32_t count, vec3 normal)
{
    for (uint32_t i = 0; i < count; i++)
        if (vec3_dot(hits[i].normal, normal) > 0.9)
            return true;
    return false;
}

/*
 * Most engines' casts leave out what the sphere starts in. So a surface that was met last,
 * and is not reported now, is looked for again from further out.
 */
static uint32_t find_again(collision_world *world, vec3 centre, double radius,
                           physim_discgolf_hit *hits, uint32_t count)
{
    for (uint32_t i = 0; i < world->engine_normal_count && world->status == PHYSIM_OK; i++) {
        vec3 normal = world->engine_normals[i];
        if (count == PHYSIM_DISCGOLF_MAX_SWEEP_HITS || has_surface(hits, count, normal))
            continue;
        /* A small sphere starts clear of the other side of a corner too. */
        physim_discgolf_hit again[PHYSIM_DISCGOLF_MAX_SWEEP_HITS];
        uint32_t found = sweep(world, vec3_add_scaled(centre, radius, normal),
                               vec3_add_scaled(centre, -radius, normal), RAY_RADIUS, again);
        for (uint32_t j = 0; j < found && count < PHYSIM_DISCGOLF_MAX_SWEEP_HITS; j++)
            if (vec3_dot(again[j].normal, normal) > 0.0 &&
                !has_surface(hits, count, again[j].normal))
                hits[count++] = again[j];
    }
    return count;
}

static void remember(collision_world *world, const physim_discgolf_hit *hits, uint32_t count)
{
    if (count > 0)
        world->engine_normal_count = count;
    for (uint32_t i = 0; i < count; i++)
        world->engine_normals[i] = hits[i].normal;
}

static void collide_engine(collision_world *world, const body *disc, double time,
                           contact_set *around)
{
    double radius = world->shape.radius + 0.03;
    physim_discgolf_hit hits[PHYSIM_DISCGOLF_MAX_SWEEP_HITS];
    vec3 ahead = vec3_add_scaled(disc->position, time, disc->velocity);
    uint32_t count = sweep(world, disc->position, ahead, radius, hits);
    count = find_again(world, disc->position, radius + vec3_length(vec3_sub(ahead, disc->position)),
                       hits, count);
    remember(world, hits, count);
    for (uint32_t i = 0; i < count; i++) {
        contact_point at = plane_contact(&world->shape, disc->position, disc->axis, &hits[i],
                                         PHYSIM_DISCGOLF_EVENT_ENGINE);
        contacts_add(around, &at);
        around->crowded = true;
    }
}

/* A wide sphere may start in a surface unreported, which a narrow one then meets. */
static double sweep_chord(collision_world *world, const chord *line)
{
    physim_discgolf_hit hits[PHYSIM_DISCGOLF_MAX_SWEEP_HITS];
    uint32_t count = sweep(world, line->from, line->to, line->radius, hits);
    if (count == 0 && world->status == PHYSIM_OK)
        count = sweep(world, line->from, line->to, RAY_RADIUS, hits);
    if (count == 0)
        return NO_HIT;
    remember(world, hits, count);
    return 0.0;
}

const collider phy_disc_engine_collider = {collide_engine, .sweep = sweep_chord};

/* Sweeps down between two heights over a point, for the level of the best floor there. */
static bool find_floor(collision_world *world, vec3 point, double top, double bottom, double *level)
{
    const double least_upward = 0.1;
    physim_discgolf_hit hits[PHYSIM_DISCGOLF_MAX_SWEEP_HITS];
    vec2 place = vec3_xy(point);
    uint32_t count = sweep(world, vec3_from_xy(place, point.z + top),
                           vec3_from_xy(place, point.z + bottom), RAY_RADIUS, hits);
    bool found = false;
    for (uint32_t i = 0; i < count; i++) {
        if (hits[i].normal.z < least_upward)
            continue;
        double height = point.z - height_over_surface(&hits[i], point);
        if (!found || is_better_ground(height, *level, point.z))
            *level = height;
        found = true;
    }
    return found;
}

bool phy_disc_engine_height(collision_world *world, vec3 point, double *height)
{
    const double deepest = 500.0; /* m */
    /* The integrator's last step goes a little way under the ground. */
    const double highest = 10.0;
    double level = 0.0;
    if (!find_floor(world, point, 0.0, -deepest, &level) &&
        !find_floor(world, point, highest, 0.0, &level))
        return false;
    *height = point.z - level;
    return true;
}
