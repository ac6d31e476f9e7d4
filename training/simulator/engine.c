/* The rules of play, as in maumau_qt/engine. A game's number gives the same cards as there. */
#include "simulator.h"

enum { MOVE_LIMIT = 1000, LARGEST_DEBT = 999 };

static uint64_t next_number(uint64_t *chance) {
    uint64_t mixed = *chance += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
}

int below(uint64_t *chance, int bound) { return (__uint128_t)next_number(chance) * bound >> 64; }

void shuffle(uint64_t *chance, int8_t *cards, int count) {
    for (int last = count - 1; last > 0; last--) {
        int other = below(chance, last + 1), card = cards[last];
        cards[last] = cards[other], cards[other] = card;
    }
}

static void shuffle_for(const Game *game, int reshuffles, int8_t *cards, int count) {
    uint64_t chance = 0, keys[] = {game->number, game->round_number, reshuffles};
    for (int i = 0; i < 3; i++) chance = next_number(&chance) ^ keys[i];
    shuffle(&chance, cards, count);
}

int points_of(const Rules *rules, const Hand *hand, Set cards) {
    int points = 0;
    EACH(card, hand->set & cards) points += hand->copies[card] * rules->points[card];
    return points;
}

/* Seats */

int plays_on(const Rules *rules) { return rules->scoring == PLACES || rules->play_on; }

static int players_left(const Game *game) { return game->rules->players - game->out; }

static int neighbour(const Game *game, int seat, int step) {
    do {
        seat += step * game->direction;
        seat = seat < 0 ? game->rules->players - 1 : seat == game->rules->players ? 0 : seat;
    } while (game->place[seat] != NONE);
    return seat;
}

int after(const Game *game, int seat) { return neighbour(game, seat, 1); }

static void give_turn(Game *game, int seat, int phase) {
    game->turn = seat, game->phase = phase, game->covering = game->draws = 0;
}

static void end_turn(Game *game) { give_turn(game, after(game, game->turn), TURN); }

/* Drawing */

static int refill(Game *game) {
    int count = game->discard_size - 1, way = game->rules->empty_stock;
    game->stock_ran_out = way == END_ROUND;
    if (way == END_ROUND || way == STAYS_EMPTY || !count) return 0;
    if (way == RESHUFFLE) shuffle_for(game, ++game->reshuffles, game->discard, count);
    for (int i = 0; i < count; i++) game->stock[count - 1 - i] = game->discard[i];
    game->discard[0] = TOP(game);
    game->stock_size = count, game->discard_size = 1;
    note_refill(game);
    return 1;
}

static int take(Game *game, int seat, int due) {
    int taken = 0;
    for (; taken < due && (game->stock_size || refill(game)); taken++) {
        game->last_drawn = game->stock[--game->stock_size];
        note_card_drawn(game, seat, game->last_drawn);
        add_card(game->hands + seat, game->last_drawn);
    }
    return taken;
}

static void pay(Game *game) {
    const Rules *rules = game->rules;
    int seat = game->turn;
    Set answers = answering(rules, TOP(game), game->lead) & ~rules->having[WILD];
    note_lack(game, seat, game->hands[seat].size, answers);
    int anew = take(game, seat, game->owed) || rules->empty_stock == STAYS_EMPTY;
    game->owed = 0, game->empty_draws = anew ? 0 : game->empty_draws + 1;
    give_turn(game, rules->after_penalty ? seat : after(game, seat), TURN);
}

static void draw(Game *game) {
    const Rules *rules = game->rules;
    Set fits = fitting(rules, game->lead);
    int seat = game->turn, taken = take(game, seat, 1);
    while (taken && (game->covering || rules->draw_until_playable) && !HAS(fits, game->last_drawn))
        if (!take(game, seat, 1)) break;
    note_lack(game, seat, game->hands[seat].size - taken, fits);
    game->empty_draws = taken ? 0 : game->empty_draws + 1;
    if (taken && (game->covering ? HAS(fits, game->last_drawn) : rules->after_draw != TURN_ENDS))
        game->phase = DRAWN, game->draws++;
    else
        end_turn(game);
}

static void pass(Game *game) {
    const Rules *rules = game->rules;
    Set declined = game->phase == SKIPPING ? rules->having[SKIP] : fitting(rules, game->lead);
    note_lack(game, game->turn, game->hands[game->turn].size, declined);
    game->empty_draws = 0;
    end_turn(game);
}

/* Playing a card */

static void end_round(Game *game, int doubled) {
    const Rules *rules = game->rules;
    int least = 1 << 30, lost = 0, won[SEATS];
    for (int seat = 0; seat < rules->players; seat++) {
        game->held[seat] = points_of(rules, game->hands + seat, rules->deck);
        least = MIN(least, game->held[seat]);
    }
    for (int seat = 0; seat < rules->players; seat++) {
        won[seat] = game->out ? game->place[seat] == 0 : game->held[seat] == least;
        lost += won[seat] ? 0 : game->held[seat];
    }
    for (int seat = 0; seat < rules->players; seat++) {
        int place = game->place[seat] == NONE ? game->out : game->place[seat];
        int by_scoring[] = {game->held[seat], won[seat] * lost, won[seat], place};
        game->points[seat] = (1 + doubled) * by_scoring[rules->scoring] - game->bonus[seat];
    }
    game->phase = OVER;
}

static void skip(Game *game, int victim) {
    if (game->rules->skip_counter)
        give_turn(game, victim, SKIPPING);
    else
        give_turn(game, after(game, victim), TURN);
}

static void make_draw_at_once(Game *game, int card) {
    const Rules *rules = game->rules;
    int seat = game->turn, others = players_left(game) - (game->place[seat] == NONE);
    take(game, after(game, seat), rules->to_next[card]);
    take(game, neighbour(game, seat, -1), rules->to_previous[card]);
    while (rules->to_others[card] && others--)
        take(game, seat = after(game, seat), rules->to_others[card]);
}

/* All that a card does before the turn passes on. `raises`: a debt stays for it to add to. */
static void act(Game *game, int card, int raises, int makes_draw) {
    const Rules *rules = game->rules;
    int owed = raises && makes_draw ? game->owed : 0;
    if (rules->draws[card] && makes_draw)
        owed += owed && rules->draw_stacking == DOUBLE ? owed : rules->draws[card];
    game->owed = MIN(owed, LARGEST_DEBT);
    if (HAS(rules->having[REVERSE], card)) game->direction *= -1;
    if (makes_draw) make_draw_at_once(game, card);
}

static void move_on(Game *game, int card, int may_repeat) {
    const Rules *rules = game->rules;
    int seat = game->turn, again = HAS(rules->having[AGAIN], card);
    int stays = again ? may_repeat : HAS(rules->having[REVERSE], card) && players_left(game) == 2;
    if (game->owed)
        give_turn(game, after(game, seat), DEBT);
    else if (HAS(rules->having[SKIP], card))
        skip(game, after(game, seat));
    else
        give_turn(game, stays && game->place[seat] == NONE ? seat : after(game, seat), TURN);
    game->covering = game->turn == seat && again && rules->again_cover;
}

static void go_out(Game *game, int card, int raises) {
    const Rules *rules = game->rules;
    game->place[game->turn] = game->out++, game->bonus[game->turn] = rules->bonus[card];
    act(game, card, raises, !rules->last_draw);
    if (plays_on(rules) && players_left(game) > 1) {
        move_on(game, card, 1);
        return;
    }
    take(game, after(game, game->turn), game->owed);
    end_round(game, HAS(rules->doubling, card));
}

static void play_card(Game *game, Move move) {
    const Rules *rules = game->rules;
    Hand *hand = game->hands + game->turn;
    int card = move.card, raises = game->phase == ADDING || HAS(stacking(rules, TOP(game)), card);
    note_play(game, move);
    remove_card(hand, card);
    game->discard[game->discard_size++] = card, game->empty_draws = 0;
    game->lead = lead_after(rules, game->lead, card, move.wish);
    int fined = !hand->size && HAS(rules->banned_last, card);
    if (fined) take(game, game->turn, rules->finish_penalty);
    if (game->stock_ran_out) return;
    if (!hand->size) {
        go_out(game, card, raises);
    } else {
        act(game, card, raises, 1);
        if (move.more)
            give_turn(game, game->turn, ADDING);
        else
            move_on(game, card, !fined || rules->again_cover);
    }
    if (HAS(rules->demand, card) && !move.more)
        game->lead.rank = move.rank, game->demand_turns = move.rank == NONE ? 0 : players_left(game);
}

static void act_for_dealer(Game *game) {
    act(game, TOP(game), 0, 1);
    move_on(game, TOP(game), 1);
}

static void end_if_stuck(Game *game) {
    int blocked = game->empty_draws && game->empty_draws >= players_left(game);
    if (game->phase != OVER && (game->stock_ran_out || blocked || game->moves >= MOVE_LIMIT))
        end_round(game, 0);
}

void play(Game *game, Move move) {
    int seat = game->turn, phase = game->phase;
    game->moves++;
    if (move.wish != NONE && game->memory) game->memory->wishes[seat] = move.wish;
    if (move.card != NONE)
        play_card(game, move);
    else if (phase == NAMING)
        game->lead.suit = move.wish, act_for_dealer(game);
    else if (phase == DEBT)
        pay(game);
    else if (phase == TURN || (phase == DRAWN && game->draws < game->rules->draw_limit))
        draw(game);
    else
        pass(game);
    if (game->demand_turns && move.rank == NONE && game->turn != seat && !--game->demand_turns)
        game->lead.rank = NONE;
    end_if_stuck(game);
}

/* Round after round */

static void act_as_first_card(Game *game) {
    const Rules *rules = game->rules;
    int card = TOP(game), wild = HAS(rules->having[WILD], card);
    if (wild || HAS(rules->open | rules->clear, card)) game->lead.suit = NONE;
    if (rules->first_card == DEALER) {
        give_turn(game, neighbour(game, game->turn, -1), NAMING);
        if (!wild) act_for_dealer(game);
        end_if_stuck(game);
        return;
    }
    if (HAS(rules->having[REVERSE], card)) game->direction = -1;
    if (rules->draws[card]) game->owed = rules->draws[card], game->phase = DEBT;
    if (HAS(rules->having[SKIP], card)) skip(game, game->turn);
}

static void deal(Game *game) {
    const Rules *rules = game->rules;
    int8_t cards[MOST_CARDS];
    int count = 0, dealt = rules->players * rules->hand_size, first = 0;
    for (int pack = 0; pack < rules->packs; pack++)
        EACH(card, rules->deck & ~BIT(JOKER)) cards[count++] = card;
    for (int i = 0; i < rules->copies[JOKER]; i++) cards[count++] = JOKER;
    shuffle_for(game, 0, cards, count);
    for (int seat = 0; seat < SEATS; seat++)
        game->hands[seat] = (Hand){0}, game->place[seat] = NONE, game->bonus[seat] = 0;
    for (int i = 0; i < dealt; i++) add_card(game->hands + i % rules->players, cards[i]);

    int8_t *pile = cards + dealt;
    int size = count - dealt;
    if (rules->first_card == REPLACE)
        while (first < size && HAS(rules->special, pile[first])) first++;
    for (int i = 0; i < size; i++) game->stock[size - 1 - i] = pile[(first + i) % size];
    game->stock_size = size - 1, game->discard_size = 1, game->discard[0] = game->stock[size - 1];

    game->lead = (Lead){TOP(game), SUIT_OF(TOP(game)), NONE};
    game->owed = game->out = game->moves = game->empty_draws = game->reshuffles = 0;
    game->direction = 1, game->stock_ran_out = game->demand_turns = 0;
    give_turn(game, game->starter, TURN);
    note_deal(game);
    if (rules->first_card == ACTS || rules->first_card == DEALER) act_as_first_card(game);
}

void new_game(Game *game, const Rules *rules, Memory *memory, uint64_t number) {
    *game = (Game){.rules = rules, .memory = memory, .number = number, .round_number = 1};
    deal(game);
}

/* How badly the seat did in the round that is over. */
static int standing(const Game *game, int seat) {
    if (game->rules->scoring == PLACES) return game->points[seat];
    return game->place[seat] == NONE ? game->held[seat] : game->place[seat] - SEATS;
}

/* Add the round's points and deal again. Returns 0 instead if the game is over. */
int next_round(Game *game) {
    const Rules *rules = game->rules;
    int highest = 0, chosen = 0, sign = rules->starter == WINNER ? 1 : -1;
    for (int seat = 0; seat < rules->players; seat++) {
        game->totals[seat] += game->points[seat];
        if (rules->limit_reset && game->totals[seat] == rules->point_limit) game->totals[seat] = 0;
        highest = MAX(highest, game->totals[seat]);
        if (sign * standing(game, seat) < sign * standing(game, chosen)) chosen = seat;
    }
    if (rules->game_end ? game->round_number >= rules->round_limit : highest >= rules->point_limit)
        return 0;
    game->starter = rules->starter == ROTATE ? (game->starter + 1) % rules->players : chosen;
    game->round_number++;
    deal(game);
    return 1;
}
