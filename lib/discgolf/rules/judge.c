/* The ruling on a throw. Numbers in the comments are those of the PDGA's Official Rules. */
#include "discgolf/aim/target.h"
#include "discgolf/rules/hole.h"

/* A flight, and the ruling so far. */
typedef struct judged_flight {
    site place;
    const physim_discgolf_flight *flight;
    path_cursor path;
    double radius; /* of the disc */
    vec3 lie;      /* the one it was thrown from, and then the next */
    physim_discgolf_ruling found;
} judged_flight;

static void note_moment(judged_flight *shot, double time)
{
    shot->found.time = time;
    shot->found.position = path_position(&shot->path, time);
}

/* Notes the first plane that the disc enters on a straight piece of its path. */
static bool enters_plane(judged_flight *shot, vec3 from, vec3 to, vec2 times, double radius)
{
    const physim_discgolf_hole *hole = shot->place.hole;
    double first = HUGE_VAL;
    for (size_t i = 0; i < hole->plane_count; i++) {
        double share = phy_disc_plane_entry(&hole->planes[i], from, to, radius);
        if (share < first) {
            first = share;
            shot->found.index = (int32_t)i;
        }
    }
    if (first <= 1.0)
        note_moment(shot, times.x + first * (times.y - times.x));
    return first <= 1.0;
}

/* 804.01. Reaching through a plane to release the disc is a miss too. */
static bool misses_mandatory(judged_flight *shot)
{
    const double longest_chord = 0.05; /* s, over which the path bows by about 3 mm */
    const frame_key *keys = shot->flight->keys.data;
    vec3 from = keys->motion.position;
    if (shot->place.hole->plane_count == 0)
        return false;
    if (enters_plane(shot, vec3_from_xy(vec3_xy(shot->lie), from.z), from, (vec2){0, 0}, 0.0))
        return true;
    double time = 0.0;
    for (const frame_key *next = keys + 1; next < keys + shot->flight->key_count; next++) {
        while (time < next->motion.time) {
            vec2 times = {time, lane_min(time + longest_chord, next->motion.time)};
            vec3 to = path_position(&shot->path, times.y);
            if (enters_plane(shot, from, to, times, shot->radius))
                return true;
            from = to;
            time = times.y;
        }
    }
    return false;
}

/* 806.02, 806.05. A disc is in an area only if all of it is, so the mildest under it counts. */
static zone zone_of_disc(const judged_flight *shot)
{
    static const int severity[] = {[PHYSIM_DISCGOLF_AREA_IN_BOUNDS] = 0,
                                   [PHYSIM_DISCGOLF_AREA_CASUAL] = 1,
                                   [PHYSIM_DISCGOLF_AREA_RELIEF] = 2,
                                   [PHYSIM_DISCGOLF_AREA_HAZARD] = 3,
                                   [PHYSIM_DISCGOLF_AREA_OUT_OF_BOUNDS] = 4};
    const int probes = 16;
    vec3 centre = shot->flight->summary.position;
    zone mildest = phy_disc_zone_at(shot->place, centre);
    /* Water ends a flight at the first touch, and the disc goes on in. */
    if (shot->flight->summary.outcome == PHYSIM_DISCGOLF_OUTCOME_IN_WATER)
        return mildest.index < 0 ? (zone){shot->place.hole->def.water, -1} : mildest;
    for (int i = 0; i < probes && severity[mildest.kind] > 0; i++) {
        vec3 way = vec3_from_xy(vec2_from_angle(2 * PI * i / probes), 0.0);
        zone rim = phy_disc_zone_at(shot->place, vec3_add_scaled(centre, shot->radius, way));
        if (severity[rim.kind] < severity[mildest.kind])
            mildest = rim;
    }
    return mildest;
}

/* Notes when the disc's centre was last over ground that is in play. False if it never was. */
static bool find_last_in_bounds(judged_flight *shot)
{
    const double step = 0.005;     /* s */
    const double shore_step = 0.2; /* m */
    double out = shot->flight->summary.duration;
    double in = out;
    double unchanged = 0.0; /* m about `tested`, within which all is off limits */
    vec3 tested = shot->flight->summary.position;
    for (;; out = in, in = lane_max(in - step, 0.0)) {
        vec3 point = path_position(&shot->path, in);
        if (vec2_length_squared(vec3_xy(vec3_sub(point, tested))) >= square(unchanged) ||
            in == 0.0) {
            zone under = phy_disc_zone_at(shot->place, point);
            if (!is_off_limits(under.kind))
                break;
            if (in == 0.0)
                return false;
            tested = point;
            unchanged = under.index < 0 ? shore_step
                                        : phy_disc_edge_distance(shot->place.hole, vec3_xy(point));
        }
    }
    for (int halvings = 0; halvings < 16; halvings++) {
        double middle = 0.5 * (in + out);
        zone under = phy_disc_zone_at(shot->place, path_position(&shot->path, middle));
        *(is_off_limits(under.kind) ? &out : &in) = middle;
    }
    note_moment(shot, in);
    return true;
}

/* Offers the lie a metre in from the line by the noted position. */
static void offer_boundary(judged_flight *shot, double usual_height)
{
    vec3 point = shot->found.position;
    if (phy_disc_move_in_from_boundary(shot->place, &point)) {
        point = phy_disc_floor_below(shot->place.course, point, usual_height);
        if (phy_disc_find_lie(shot->place, point, point.z, &shot->found.boundary))
            shot->found.options |= PHYSIM_DISCGOLF_OPTION_BOUNDARY;
    }
}

/* Moves the lie to the best of some options. The previous lie stands in if none can be had. */
static void relocate(judged_flight *shot, uint32_t options, vec3 drop_zone)
{
    physim_discgolf_ruling *found = &shot->found;
    if (options & PHYSIM_DISCGOLF_OPTION_BOUNDARY && find_last_in_bounds(shot))
        offer_boundary(shot, shot->lie.z);
    found->options |= options & ~(uint32_t)PHYSIM_DISCGOLF_OPTION_BOUNDARY;
    if (found->options == 0)
        found->options = PHYSIM_DISCGOLF_OPTION_PREVIOUS_LIE;
    if (options & PHYSIM_DISCGOLF_OPTION_DROP_ZONE)
        found->drop_zone = drop_zone;
    const vec3 lies[] = {found->boundary, found->previous_lie, found->drop_zone};
    double least = HUGE_VAL;
    for (size_t i = 0; i < COUNT_OF(lies); i++) {
        double way = found->options >> i & 1 ? phy_disc_way_left(shot->place.hole, lies[i]) : least;
        if (way < least) {
            least = way;
            shot->lie = lies[i];
        }
    }
}

/* 806.02 and 806.04. */
static uint32_t rule_off_limits(judged_flight *shot, zone under)
{
    physim_discgolf_area water;
    physim_discgolf_area_init(&water, sizeof water);
    const physim_discgolf_area *area =
        under.index < 0 ? &water : &shot->place.hole->areas[under.index].def;
    relocate(shot, area->options, area->drop_zone);
    return under.kind == PHYSIM_DISCGOLF_AREA_RELIEF ? PHYSIM_DISCGOLF_VERDICT_RELIEF
                                                     : PHYSIM_DISCGOLF_VERDICT_OUT_OF_BOUNDS;
}

/* 805, 806.03 and 806.05. */
static uint32_t rule_in_play(judged_flight *shot, zone under)
{
    const double highest = 2.0; /* m */
    vec3 centre = shot->found.position;
    vec3 floor = phy_disc_floor_below(shot->place.course, centre, centre.z);
    offer_boundary(shot, floor.z);
    /* A disc that is in bounds only by its rim leaves no room to stand behind it. */
    if (shot->found.options && is_off_limits(phy_disc_zone_at(shot->place, centre).kind))
        shot->lie = shot->found.boundary;
    else
        (void)phy_disc_find_lie(shot->place, centre, floor.z, &shot->lie);

    if (under.kind == PHYSIM_DISCGOLF_AREA_HAZARD)
        return PHYSIM_DISCGOLF_VERDICT_HAZARD;
    if (shot->place.hole->def.two_metre_rule && centre.z - floor.z > highest)
        return PHYSIM_DISCGOLF_VERDICT_ABOVE_TWO_METRES;
    return under.kind == PHYSIM_DISCGOLF_AREA_CASUAL ? PHYSIM_DISCGOLF_VERDICT_RELIEF
                                                     : PHYSIM_DISCGOLF_VERDICT_IN_BOUNDS;
}

/* A throw has one penalty at most. A mandatory is missed before the disc stops, so it is first. */
static uint32_t find_verdict(judged_flight *shot)
{
    const physim_discgolf_summary *summary = &shot->flight->summary;
    if (misses_mandatory(shot)) {
        const physim_discgolf_mandatory *missed = &shot->place.hole->planes[shot->found.index].def;
        relocate(shot, missed->has_drop_zone ? PHYSIM_DISCGOLF_OPTION_DROP_ZONE : 0,
                 missed->drop_zone);
        return PHYSIM_DISCGOLF_VERDICT_MISSED_MANDATORY;
    }
    if (is_holed_at(summary, shot->place.hole->def.basket)) {
        shot->lie = shot->place.hole->def.basket;
        return PHYSIM_DISCGOLF_VERDICT_HOLED;
    }
    zone under = zone_of_disc(shot);
    if (summary->outcome == PHYSIM_DISCGOLF_OUTCOME_TIME_LIMIT ||
        summary->outcome == PHYSIM_DISCGOLF_OUTCOME_UNFINISHED ||
        (summary->outcome == PHYSIM_DISCGOLF_OUTCOME_OFF_COURSE && !is_off_limits(under.kind))) {
        shot->found.options = PHYSIM_DISCGOLF_OPTION_PREVIOUS_LIE;
        return PHYSIM_DISCGOLF_VERDICT_LOST;
    }
    shot->found.index = under.index;
    return is_off_limits(under.kind) ? rule_off_limits(shot, under) : rule_in_play(shot, under);
}

physim_discgolf_ruling phy_disc_rule_on(site place, const physim_discgolf_disc *disc,
                                        const physim_discgolf_flight *flight, vec3 *lie)
{
    judged_flight shot = {place,
                          flight,
                          path_cursor_of(flight),
                          0.5 * disc->def.diameter,
                          *lie,
                          .found = {.index = -1, .previous_lie = *lie}};
    shot.found.time = flight->summary.duration;
    shot.found.position = flight->summary.position;
    uint32_t verdict = find_verdict(&shot);
    shot.found.verdict = verdict;
    shot.found.penalty = verdict != PHYSIM_DISCGOLF_VERDICT_IN_BOUNDS &&
                         verdict != PHYSIM_DISCGOLF_VERDICT_HOLED &&
                         verdict != PHYSIM_DISCGOLF_VERDICT_RELIEF;
    *lie = shot.lie;
    return shot.found;
}

static physim_status check_flight(const physim_discgolf_flight *flight, vec3 lie,
                                  physim_error *error)
{
    const double longest_reach = 5.0; /* m */
    TRY(phy_disc_check_flight(flight, error));
    if (flight->toss.stop_at != PHYSIM_DISCGOLF_STOP_AT_REST)
        return FAIL(error, PHYSIM_INVALID, "throw.stop_at",
                    "was %u; it must be 0, so that the flight goes on to rest",
                    (unsigned)flight->toss.stop_at);
    double reach = vec2_length(vec3_xy(vec3_sub(flight->toss.position, lie)));
    if (reach > longest_reach)
        return FAIL(error, PHYSIM_INVALID, "throw.position",
                    "was %.3g m from play.lie; it must be within %g m", reach, longest_reach);
    return PHYSIM_OK;
}

physim_status physim_discgolf_judge(const physim_discgolf_hole *hole,
                                    const physim_discgolf_disc *disc,
                                    const physim_discgolf_course *course,
                                    const physim_discgolf_flight *flight,
                                    physim_discgolf_play *play, physim_discgolf_ruling *ruling,
                                    size_t size, physim_error *error)
{
    physim_discgolf_play now;
    TRY(phy_disc_read_play(hole, play, &now, error));
    TRY(check_present(disc, "disc", error));
    TRY(check_flight(flight, now.lie, error));
    if (ruling)
        TRY(check_output(ruling, size, "ruling", error));
    physim_discgolf_ruling found =
        phy_disc_rule_on((site){hole, course_or_default(course)}, disc, flight, &now.lie);
    now.strokes += 1 + found.penalty;
    now.penalties += found.penalty;
    now.is_holed = found.verdict == PHYSIM_DISCGOLF_VERDICT_HOLED;
    schema_write_back(&phy_disc_play_schema, play, &now);
    if (ruling)
        output_write(ruling, size, &found, sizeof found);
    return PHYSIM_OK;
}

const char *physim_discgolf_verdict_name(uint32_t verdict)
{
    static const char names[][20] = {"In bounds",        "Holed",    "Out of bounds",
                                     "Missed mandatory", "Hazard",   "Free relief",
                                     "Above two metres", "Lost disc"};
    return verdict < COUNT_OF(names) ? names[verdict] : "Unknown verdict";
}
