/* The rules of play, as in maumau_qt/engine. A game's number gives the same cards as there. */
#include "simulator.h"

enum { MOVE_LIMIT = 1000 };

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

/* What is legal */

Set fitting(const Rules *rules, int top, int suit) {
    Set following = suit == NONE ? ~(Set)0 : OF_SUIT(suit), wild = rules->having[WILD];
    Set plain = rules->plain & (following | OF_RANK(top) | rules->having[ANYTIME]);
    if (HAS(wild, top)) return rules->wild_on_wild ? plain | wild : plain;
    return plain | (rules->wild_must_match ? wild & following : wild);
}

static Set fitting_now(const Game *game) { return fitting(game->rules, TOP(game), game->suit); }

int effect_of(const Rules *rules, int card) {
    for (int effect = 0; effect < EFFECTS; effect++)
        if (HAS(rules->having[effect], card)) return effect;
    return NONE;
}

int points_of(const Rules *rules, Set cards) {
    int points = 0;
    EACH(card, cards) points += rules->points[card];
    return points;
}

static int players_left(const Game *game) { return game->rules->players - game->out; }

int after(const Game *game, int seat) {
    do {
        seat += game->direction;
        seat = seat < 0 ? game->rules->players - 1 : seat == game->rules->players ? 0 : seat;
    } while (game->place[seat] != NONE);
    return seat;
}

Set playable(const Game *game) {
    const Rules *rules = game->rules;
    Set hand = game->hands[game->turn], cards = hand & fitting_now(game);
    if (game->phase == DEBT) cards &= rules->answers;
    if (game->phase == SKIPPING) cards &= rules->having[SKIP];
    if (game->phase == DRAWN && rules->after_draw == DRAWN_CARD) cards &= BIT(game->last_drawn);
    return COUNT(hand) == 1 ? cards & ~rules->banned_last : cards;
}

int names_suit(const Game *game, int card) {
    int ends_round = COUNT(game->hands[game->turn]) == 1 &&
                     (game->rules->scoring != PLACES || players_left(game) == 2);
    return HAS(game->rules->having[WILD], card) && !ends_round;
}

int candidates(const Game *game, Move *moves) {
    Set cards = playable(game);
    int count = 0, wished = 0;
    if (!(game->rules->must_play && cards) || game->phase == DEBT || game->phase == SKIPPING)
        moves[count++] = (Move){NONE, NONE};
    EACH(card, cards) {
        if (!names_suit(game, card))
            moves[count++] = (Move){card, NONE};
        else if (!wished++)
            for (int suit = 0; suit < SUITS; suit++) moves[count++] = (Move){card, suit};
    }
    return count;
}

/* Drawing */

static int refill(Game *game) {
    int count = game->discard_size - 1;
    game->stock_ran_out = game->rules->empty_stock == END_ROUND;
    if (game->stock_ran_out || !count) return 0;
    if (game->rules->empty_stock == RESHUFFLE)
        shuffle_for(game, ++game->reshuffles, game->discard, count);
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
        game->hands[seat] |= BIT(game->last_drawn);
    }
    return taken;
}

static void draw(Game *game) {
    const Rules *rules = game->rules;
    int seat = game->turn, taken, goes_on;
    if (game->phase == DEBT) {
        note_lack(game, seat, COUNT(game->hands[seat]), rules->answers & rules->having[DRAW]);
        taken = take(game, seat, game->owed);
        game->owed = 0, game->phase = TURN;
        goes_on = rules->after_penalty;
    } else {
        Set fits = fitting_now(game);
        taken = take(game, seat, 1);
        while (taken && rules->draw_until_playable && !HAS(fits, game->last_drawn))
            if (!take(game, seat, 1)) break;
        note_lack(game, seat, COUNT(game->hands[seat]) - taken, fits);
        goes_on = taken && rules->after_draw != TURN_ENDS;
        game->phase = goes_on ? DRAWN : TURN;
    }
    game->empty_draws = taken ? 0 : game->empty_draws + 1;
    if (!goes_on) game->turn = after(game, seat);
}

static void pass(Game *game) {
    Set declined = game->phase == SKIPPING ? game->rules->having[SKIP] : fitting_now(game);
    note_lack(game, game->turn, COUNT(game->hands[game->turn]), declined);
    game->turn = after(game, game->turn), game->phase = TURN, game->empty_draws = 0;
}

/* Playing a card */

static void end_round(Game *game, int on_wild) {
    const Rules *rules = game->rules;
    int least = 1 << 30, lost = 0, won[SEATS], factor = on_wild && rules->wild_finish_doubles ? 2 : 1;
    for (int seat = 0; seat < rules->players; seat++) {
        game->held[seat] = points_of(rules, game->hands[seat]);
        least = MIN(least, game->held[seat]);
    }
    for (int seat = 0; seat < rules->players; seat++) {
        won[seat] = game->out ? game->place[seat] == 0 : game->held[seat] == least;
        lost += won[seat] ? 0 : game->held[seat];
    }
    for (int seat = 0; seat < rules->players; seat++) {
        int place = game->place[seat] == NONE ? game->out : game->place[seat];
        int by_scoring[] = {game->held[seat], won[seat] * lost, won[seat]};
        game->points[seat] = rules->scoring == PLACES ? place : factor * by_scoring[rules->scoring];
    }
    game->phase = OVER;
}

static void charge(Game *game, int victim, int debt) {
    int doubles = debt && game->rules->draw_stacking == DOUBLE;
    game->owed = doubles ? 2 * debt : debt + game->rules->draw_count;
    game->turn = victim, game->phase = DEBT;
}

static void skip(Game *game, int victim) {
    if (game->rules->skip_counter)
        game->turn = victim, game->phase = SKIPPING;
    else
        game->turn = after(game, victim);
}

static void act(Game *game, int effect, int debt) {
    int seat = game->turn;
    if (effect == DRAW) {
        charge(game, after(game, seat), debt);
    } else if (effect == SKIP) {
        skip(game, after(game, seat));
    } else {
        if (effect == REVERSE) game->direction *= -1;
        int again = effect == AGAIN || (effect == REVERSE && players_left(game) == 2);
        if (!again || game->place[seat] != NONE) game->turn = after(game, seat);
    }
}

static void play_card(Game *game, Move move) {
    int seat = game->turn, debt = game->owed, effect = effect_of(game->rules, move.card);
    note_play(game, move);
    game->hands[seat] &= ~BIT(move.card);
    game->discard[game->discard_size++] = move.card;
    game->suit = move.wish == NONE ? move.card / RANKS : move.wish;
    game->owed = 0, game->phase = TURN, game->empty_draws = 0;
    if (!game->hands[seat]) {
        game->place[seat] = game->out++;
        if (effect == DRAW && game->rules->last_draw) effect = NONE;
    }
    if (game->hands[seat] || (game->rules->scoring == PLACES && players_left(game) > 1)) {
        act(game, effect, debt);
        return;
    }
    if (effect == DRAW) {
        charge(game, after(game, seat), debt);
        take(game, game->turn, game->owed);
    }
    end_round(game, effect == WILD);
}

void play(Game *game, Move move) {
    game->moves++;
    if (move.card != NONE)
        play_card(game, move);
    else if (game->phase == SKIPPING || game->phase == DRAWN)
        pass(game);
    else
        draw(game);
    int blocked = game->empty_draws && game->empty_draws >= players_left(game);
    if (game->phase != OVER && (game->stock_ran_out || blocked || game->moves >= MOVE_LIMIT))
        end_round(game, 0);
}

/* Round after round */

static void deal(Game *game) {
    const Rules *rules = game->rules;
    int8_t cards[CARDS];
    int count = 0, dealt = rules->players * rules->hand_size, first = 0;
    EACH(card, rules->deck) cards[count++] = card;
    shuffle_for(game, 0, cards, count);
    for (int seat = 0; seat < SEATS; seat++) game->hands[seat] = 0, game->place[seat] = NONE;
    for (int i = 0; i < dealt; i++) game->hands[i % rules->players] |= BIT(cards[i]);

    int8_t *pile = cards + dealt;
    int size = count - dealt;
    if (rules->first_card == REPLACE)
        while (first < size && effect_of(rules, pile[first]) != NONE) first++;
    for (int i = 0; i < size; i++) game->stock[size - 1 - i] = pile[(first + i) % size];
    game->stock_size = size - 1, game->discard_size = 1, game->discard[0] = game->stock[size - 1];

    game->turn = game->starter, game->suit = TOP(game) / RANKS, game->phase = TURN;
    game->owed = game->out = game->moves = game->empty_draws = game->reshuffles = 0;
    game->direction = 1, game->stock_ran_out = 0;
    note_deal(game);
    switch (rules->first_card == ACTS ? effect_of(rules, TOP(game)) : NONE) {
    case DRAW: charge(game, game->turn, 0); break;
    case SKIP: skip(game, game->turn); break;
    case REVERSE: game->direction = -1; break;
    case WILD: game->suit = NONE; break;
    }
}

void new_game(Game *game, const Rules *rules, Memory *memory, uint64_t number) {
    *game = (Game){.rules = rules, .memory = memory, .number = number, .round_number = 1};
    deal(game);
}

/* Add the round's points and deal again. Returns 0 instead if the game is over. */
int next_round(Game *game) {
    const Rules *rules = game->rules;
    const int *standing = rules->scoring == PLACES ? game->points : game->held;
    int highest = 0, chosen = 0, sign = rules->starter == WINNER ? 1 : -1;
    for (int seat = 0; seat < rules->players; seat++) {
        game->totals[seat] += game->points[seat];
        highest = MAX(highest, game->totals[seat]);
        if (sign * standing[seat] < sign * standing[chosen]) chosen = seat;
    }
    if (rules->game_end ? game->round_number >= rules->round_limit : highest >= rules->point_limit)
        return 0;
    game->starter = rules->starter == ROTATE ? (game->starter + 1) % rules->players : chosen;
    game->round_number++;
    deal(game);
    return 1;
}
