/* Thinking about a turn: reading it, and reporting on the search. */
#include "billiards/player/rounds.h"
#include "core/abi/output_list.h"

/* A choice must be better than playing by this much. */
#define CHOICE_MARGIN 0.02

struct physim_billiards_player {
    physim_allocator allocator;
    buffer mouths;
    uint64_t table_hash, turn_hash; /* of what was last thought about; 0 for nothing */
    uint32_t choice;
    double choice_value;
    move_search search;
};

physim_status physim_billiards_player_create(physim_billiards_player **player,
                                             const physim_allocator *allocator, physim_error *error)
{
    physim_allocator chosen;
    TRY(check_present(player, "player", error));
    TRY(phy_allocator_read(allocator, &chosen, error));
    physim_billiards_player *made = phy_allocate(&chosen, sizeof *made, error);
    if (!made)
        return PHYSIM_OUT_OF_MEMORY;
    memset(made, 0, sizeof *made);
    made->allocator = chosen;
    *player = made;
    return PHYSIM_OK;
}

void physim_billiards_player_destroy(physim_billiards_player *player)
{
    if (!player)
        return;
    buffer_release(&player->mouths, &player->allocator);
    memory_release(&player->allocator, player, sizeof *player);
}

/* Data structs have no padding, and sizes that are multiples of 8. The hash is never 0. */
static uint64_t hash_more(uint64_t hash, const void *data, size_t size)
{
    for (size_t i = 0; i < size; i += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)data + i, sizeof word);
        hash = random_mix(hash ^ word);
    }
    return hash | 1;
}

static physim_status learn_table(physim_billiards_player *player,
                                 const physim_billiards_table *table, physim_error *error)
{
    uint64_t hash = hash_more(0, &table->def, sizeof table->def);
    hash = hash_more(hash, table->edges, table->wall_count * sizeof *table->edges);
    hash = hash_more(hash, table->pockets, table->pocket_count * sizeof *table->pockets);
    for (const wall *w = table->walls; w < table->walls + table->wall_count; w++)
        hash = hash_more(hash, &w->scales, sizeof w->scales);
    if (hash == player->table_hash)
        return PHYSIM_OK;
    player->table_hash = player->turn_hash = 0;
    TRY(buffer_reserve(&player->mouths, table->pocket_count * sizeof(mouth), &player->allocator,
                       error));
    TRY(phy_measure_mouths(player->mouths.data, table, &player->allocator, error));
    player->table_hash = hash;
    return PHYSIM_OK;
}

static double measure_squirt(physim_billiards_strike cue, const physim_billiards_state *state)
{
    body struck = {.radius = state->radius,
                   .inverse_mass = 1.0 / state->mass,
                   .spin_mobility = 2.5 / (state->mass * state->radius)};
    cue.tip_left = 0.1;
    phy_strike_ball(&cue, &struck);
    return -vec2_angle(vec3_xy(struck.velocity)) / cue.tip_left;
}

static physim_status check_turn(const turn *t, physim_error *error)
{
    const game *g = &t->game;
    TRY(check_unfinished(&g->state, error));
    if (g->state.balls_on == 0 || !is_in_play(g->balls[g->state.cue_ball].phase))
        return FAIL(error, PHYSIM_INVALID, "balls",
                    "must have the cue ball and a ball to hit in play");
    for (uint32_t i = 0; i < g->count; i++)
        if (is_in_play(g->balls[i].phase) && vec3_length_squared(g->balls[i].pose.velocity) > 0.0)
            return FAIL(error, PHYSIM_INVALID, "balls", "has ball %u moving; all must be at rest",
                        (unsigned)i);
    /* A move puts the cue ball on the cloth, so one that is above it must have cloth below. */
    physim_billiards_state lowered = g->balls[g->state.cue_ball];
    if (lowered.pose.position.z > lowered.radius + ROUNDING_OVERLAP) {
        lowered.pose.position.z = lowered.radius;
        TRY_AT(g->state.cue_ball, error, phy_check_placement(g->table, &lowered, error));
    }
    return PHYSIM_OK;
}

/* Fills in the rest of a turn whose game, skill and cue have been read. Its seed is their hash. */
static void complete_turn(turn *t, const physim_billiards_player *player)
{
    const game *g = &t->game;
    const physim_billiards_table_def *def = &g->table->def;
    physim_billiards_strike *cue = &t->cue;
    cue->ball = g->state.cue_ball;
    cue->speed = 2.0;
    cue->heading = cue->elevation = cue->tip_left = cue->tip_up = cue->time_limit = 0.0;
    cue->max_events = cue->max_contacts = 0;
    t->squirt = measure_squirt(*cue, &g->balls[cue->ball]);
    stroke_error noise = phy_stroke_noise(&t->skill, cue);
    t->conditions = (conditions){
        .mouths = player->mouths.data,
        .mouth_count = g->table->pocket_count,
        .limits = {0.5 * def->length - def->ball_radius, 0.5 * def->width - def->ball_radius},
        .diameter = 2.0 * def->ball_radius,
        .aim_noise =
            sqrt(square(noise.heading) + square(t->squirt * noise.tip_left) + square(1e-4))};

    t->seed = hash_more(player->table_hash, &g->state, sizeof g->state);
    t->seed = hash_more(t->seed, &t->skill, sizeof t->skill);
    t->seed = hash_more(t->seed, cue, sizeof *cue);
    for (const physim_billiards_state *b = g->balls; b < g->balls + g->count; b++) {
        const double known[] = {b->pose.position.x, b->pose.position.y, b->radius, b->mass};
        t->seed = is_in_play(b->phase) ? hash_more(t->seed, known, sizeof known)
                                       : random_mix(t->seed) | 1;
    }
}

/* Compares the positions that the choices on offer lead to. */
static void make_choice(physim_billiards_player *player)
{
    const turn *t = &player->search.turn;
    uint32_t offered = t->game.state.choices | PHYSIM_BILLIARDS_CHOICE_PLAY;
    player->choice = PHYSIM_BILLIARDS_CHOICE_PLAY;
    if (offered == PHYSIM_BILLIARDS_CHOICE_PLAY)
        return;
    evaluator e = {&t->conditions, .caution = t->skill.caution};
    double to_beat = -1.0;
    for (uint32_t choice = 1; choice < PHYSIM_BILLIARDS_CHOICE_CONCEDE; choice *= 2) {
        game after = t->game;
        if (!(offered & choice) || phy_game_choose(&after, choice, NULL) != PHYSIM_OK)
            continue;
        double value = phy_position_value(&e, &after, t->game.state.player, 0.0);
        /* Spotting is offered only as a relief from balls that cannot be played at. */
        if (value <= to_beat && choice != PHYSIM_BILLIARDS_CHOICE_SPOT)
            continue;
        player->choice = choice;
        player->choice_value = value;
        to_beat = value + CHOICE_MARGIN;
    }
}

/* With no samples, it is a firm stroke down at the ball on. */
static physim_billiards_move describe(const physim_billiards_player *player, const candidate *c)
{
    const move_search *s = &player->search;
    const game *g = &s->turn.game;
    physim_billiards_move move;
    physim_billiards_move_init(&move, sizeof move);
    move.choice = player->choice;
    move.cue_ball = g->state.cue_ball;
    move.place = place_of(g, move.cue_ball);
    if (move.choice != PHYSIM_BILLIARDS_CHOICE_PLAY) {
        move.value = player->choice_value;
        move.progress = 1.0;
        return move;
    }
    move.progress = phy_move_search_progress(s);
    move.simulations = s->used;
    if (!is_tried(c)) {
        move.heading =
            vec2_angle(vec2_sub(place_of(g, lowest_of((ball_set)g->state.balls_on)), move.place));
        move.elevation = 80.0 * DEGREE;
        return move;
    }
    move.intent = c->call.intent;
    move.ball = c->call.ball;
    move.pocket = c->call.pocket;
    move.place = c->place;
    move.speed = c->stroke.speed;
    move.heading = vec2_angle(vec2_from_angle(c->heading));
    move.elevation = c->elevation;
    move.tip_left = c->stroke.tip_left;
    move.tip_up = c->stroke.tip_up;
    move.chance = lane_clamp(c->chance, 0.0, 1.0);
    move.value = lane_clamp(c->value, 0.0, 1.0);
    return move;
}

physim_status physim_billiards_think(physim_billiards_player *player,
                                     const physim_billiards_table *table,
                                     const physim_billiards_game_state *state,
                                     const physim_billiards_state *balls, size_t ball_stride,
                                     size_t ball_count, const physim_billiards_skill *skill,
                                     const physim_billiards_strike *cue, uint32_t limit,
                                     physim_billiards_move *move, size_t size,
                                     const physim_runner *runner, physim_error *error)
{
    turn t;
    search job;
    TRY(check_present(player, "player", error));
    TRY(check_output(move, size, "move", error));
    TRY(phy_game_read(&t.game, table, state, balls, ball_stride, ball_count, error));
    TRY(schema_read_optional(&phy_skill_schema, skill, &t.skill, error));
    TRY(schema_read_optional(&phy_strike_schema, cue, &t.cue, error));
    TRY(check_turn(&t, error));
    TRY(phy_search_begin(&job, (search_request){t.skill.budget, "skill.budget", .runner = runner,
                                                .allocator = &player->allocator, .error = error}));
    TRY(learn_table(player, table, error));
    complete_turn(&t, player);

    move_search *s = &player->search;
    s->turn = t;
    if (player->turn_hash != t.seed) {
        player->turn_hash = t.seed;
        make_choice(player);
        phy_move_search_start(s);
    }
    physim_status status = PHYSIM_OK;
    if (player->choice == PHYSIM_BILLIARDS_CHOICE_PLAY)
        status = phy_move_search_run(s, &job, limit);
    if (search_has_answer(status)) {
        physim_billiards_move best = describe(player, &s->finalists[0]);
        output_write(move, size, &best, sizeof best);
    }
    return phy_search_end(&job, status, 0.0);
}

physim_status physim_billiards_get_ideas(const physim_billiards_player *player,
                                         physim_billiards_move *moves, size_t stride,
                                         size_t capacity, size_t *count, physim_error *error)
{
    TRY(check_present(player, "player", error));
    if (player->turn_hash == 0)
        return FAIL(error, PHYSIM_INVALID, "player", "is empty; it must think first");
    const move_search *s = &player->search;
    physim_billiards_move found[PHYSIM_BILLIARDS_MAX_IDEAS] = {describe(player, &s->finalists[0])};
    size_t total = 1;
    for (const candidate *c = s->ideas;
         c < s->ideas + COUNT_OF(s->ideas) && total < COUNT_OF(found); c++)
        if (is_tried(c) && !has_same_call(c, &s->finalists[0])) {
            /* It had fewer samples than the move that beat it. */
            found[total] = describe(player, c);
            found[total].value = lane_min(found[total].value, found[total - 1].value);
            total++;
        }
    return output_list(moves, stride, capacity, count, "moves", found, sizeof *found, total, error);
}
