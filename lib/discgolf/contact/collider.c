#include "discgolf/contact/collider.h"

void phy_disc_choose_colliders(collision_world *world)
{
    const physim_discgolf_course *course = world->course;
    const collider **next = world->colliders;
    if (course->def.ground == PHYSIM_DISCGOLF_GROUND_PLANE)
        *next++ = &phy_disc_plane_collider;
    if (course->def.ground == PHYSIM_DISCGOLF_GROUND_HEIGHT_FIELD)
        *next++ = &phy_disc_field_collider;
    /* A disc with no size meets only the ground. */
    bool has_size = world->shape.radius > 0.0;
    if (has_size && course->obstacle_count > 0)
        *next++ = &phy_disc_obstacle_collider;
    if (has_size && world->patch_count > 0)
        *next++ = &phy_disc_patch_collider;
    if (has_size && course->sweep)
        *next++ = &phy_disc_engine_collider;
    if (has_size ? course->meshes.roles : course->meshes.roles & MESH_GROUND)
        *next++ = &phy_disc_mesh_collider;
    world->collider_count = (int)(next - world->colliders);
}

const collider *phy_disc_cast(shape_cast *cast, const key *from, const key *to)
{
    double fastest =
        lane_max(vec3_length_squared(from->velocity), vec3_length_squared(to->velocity));
    cast->step = span_between(from, to);
    cast->travel = cast->step.length * (1.02 * sqrt(fastest) + 0.1);
    const collider *first = NULL;
    for (int i = 0; i < cast->world->collider_count; i++) {
        const collider *kind = cast->world->colliders[i];
        double fraction =
            kind->cast ? kind->cast(cast) : phy_disc_cast_chords(cast, kind->sweep, 0.0, cast->end);
        if (fraction < (first ? cast->end : NO_HIT)) {
            first = kind;
            cast->end = fraction;
        }
    }
    return first;
}

double phy_disc_cast_chords(shape_cast *cast, chord_sweep sweep, double first, double last)
{
    const double shortest_chord = 0.4; /* m */
    const double margin = 0.01;
    collision_world *world = cast->world;
    const vector_curve *path = &cast->step.position;
    vec3 turn = vec3_sub(vector_curve_slope(path, last), vector_curve_slope(path, first));
    double sag = 0.25 * (last - first) * vec3_length(turn);
    chord line = {vector_curve_at(path, first), vector_curve_at(path, last),
                  world->shape.radius + sag + margin};
    world->steps++;
    double entry = sweep(world, &line);
    if (entry == NO_HIT)
        return NO_HIT;
    first += entry * (last - first);
    if ((last - first) * cast->travel < shortest_chord || world_is_spent(world))
        return first;
    /* A sweep that tells where it met something is most likely right. */
    double middle = entry > 0.0 && sag < 0.1 ? first + 0.9 * shortest_chord / cast->travel
                                             : 0.5 * (first + last);
    double found = phy_disc_cast_chords(cast, sweep, first, middle);
    return found < NO_HIT || world->status != PHYSIM_OK
               ? found
               : phy_disc_cast_chords(cast, sweep, middle, last);
}
