/* The surfaces that a caller has reported to physim_discgolf_deflect(), as a collider. */
#include "discgolf/contact/collider.h"

static void collide_patches(collision_world *world, const body *disc, double time,
                            contact_set *around)
{
    const disc_shape *shape = &world->shape;
    double reach = reach_in(shape, disc, time);
    for (const patch *flat = world->patches; flat < world->patches + world->patch_count; flat++) {
        vec3 normal = flat->surface.normal;
        vec3 offset = vec3_sub(disc->position, flat->surface.position);
        double height = vec3_dot(offset, normal);
        if (fabs(height) > reach ||
            vec3_length(vec3_tangent_part(offset, normal)) > flat->reach + reach)
            continue;
        contact_point at = plane_contact(shape, disc->position, disc->axis, &flat->surface,
                                         PHYSIM_DISCGOLF_EVENT_ENGINE);
        vec3 across = vec3_tangent_part(at.face ? offset : vec3_add(offset, at.arm), normal);
        if (vec3_length(across) <= flat->reach && height > -shape->radius)
            contacts_add(around, &at);
        else
            around->stride = lane_min(around->stride, 0.5 * shape->radius);
        around->crowded = true;
    }
}

static double sweep_patches(collision_world *world, const chord *line)
{
    double earliest = NO_HIT;
    for (int i = 0; i < world->patch_count; i++) {
        const patch *flat = &world->patches[i];
        vec3 from = vec3_sub(line->from, flat->surface.position);
        vec3 to = vec3_sub(line->to, flat->surface.position);
        vec2 range = slab_range(vec3_dot(from, flat->surface.normal),
                                vec3_dot(to, flat->surface.normal), line->radius);
        double nearest = vec3_length(from) - vec3_length(vec3_sub(to, from));
        if (range.x <= range.y && nearest <= flat->reach + line->radius)
            earliest = lane_min(earliest, range.x);
    }
    return earliest;
}

const collider phy_disc_patch_collider = {collide_patches, .sweep = sweep_patches};
