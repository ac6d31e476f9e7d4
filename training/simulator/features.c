/* maumau_qt/players/features.py, number for number. */
#include "simulator.h"

typedef struct {
    const Game *game;
    const Rules *rules;
    const Belief *belief;
    Set hand;
    int rivals[SEATS], rival_count, neighbours[2];
    float neighbours_suits[SUITS][4], *next;
} Writer;

static void put(Writer *w, float number) { *w->next++ = number; }
static void put_at_most(Writer *w, float number, float most) { put(w, MIN(number, most)); }
static void put_bounded(Writer *w, float number) { put_at_most(w, MAX(number, -3), 3); }

static void put_absent_rivals(Writer *w, int each) {
    for (int i = each * w->rival_count; i < each * (SEATS - 1); i++) put(w, 0);
}

static int size_of(const Writer *w, int seat) { return COUNT(w->game->hands[seat]); }

static float sum(const float *values, Set cards) {
    float total = 0;
    EACH(card, cards) total += values[card];
    return total;
}

static float count_of(const Writer *w, int seat, Set cards) {
    return sum(w->belief->hands[seat], cards & w->belief->hidden);
}

static float worth_of(const Writer *w, int seat, Set cards) {
    float total = 0;
    EACH(card, cards & w->belief->hidden) total += w->belief->hands[seat][card] * w->rules->worth[card];
    return total;
}

static float any_of(const Writer *w, int seat, Set cards) {
    const float *chances = w->belief->hands[seat];
    float count = 0, by_card = 1, by_place = 1, size = size_of(w, seat);
    EACH(card, cards & w->belief->hidden) count += chances[card], by_card *= 1 - chances[card];
    for (int i = 0; i < size; i++) by_place *= MAX(0, 1 - count / size);
    return 1 - MIN(by_card, by_place);
}

/* The position */

static void own_hand(Writer *w) {
    for (int size = 1; size < 7; size++) put(w, COUNT(w->hand) == size);
    put_at_most(w, COUNT(w->hand) / 8.0f, 2);
    for (int effect = DRAW; effect <= WILD; effect++)
        for (int least = 1; least <= 3; least++)
            put(w, COUNT(w->hand & w->rules->having[effect]) >= least);
    for (int effect = REVERSE; effect < EFFECTS; effect++)
        put(w, COUNT(w->hand & w->rules->having[effect]) / 2.0f);
    put_at_most(w, sum(w->rules->worth, w->hand) / 3, 3);
}

static void standing(Writer *w, const Stakes *stakes, int seat, const double *held) {
    put(w, nearness(stakes, seat));
    for (int doubled = 0; doubled < 2; doubled++) put_bounded(w, if_out(stakes, seat, held, doubled));
}

static void seats(Writer *w) {
    const Game *game = w->game;
    const Set *having = w->rules->having;
    Stakes stakes = stakes_of(game, game->turn);
    double held[SEATS] = {0};
    for (int seat = 0; seat < w->rules->players; seat++)
        EACH(card, w->belief->hidden) held[seat] += w->belief->hands[seat][card] * w->rules->points[card];
    held[game->turn] = points_of(w->rules, w->hand);
    put(w, stakes.chance), put(w, 1 / stakes.horizon), standing(w, &stakes, game->turn, held);
    for (int i = 0; i < w->rival_count; i++) {
        int seat = w->rivals[i];
        for (int size = 1; size < 6; size++) put(w, size_of(w, seat) == size);
        put_at_most(w, size_of(w, seat) / 8.0f, 2);
        put_at_most(w, worth_of(w, seat, w->rules->deck) / 3, 3);
        put(w, any_of(w, seat, having[WILD])), put(w, count_of(w, seat, having[WILD]) / 2);
        put(w, any_of(w, seat, having[DRAW])), put(w, count_of(w, seat, having[DRAW]) / 2);
        put(w, any_of(w, seat, having[SKIP]));
        put(w, game->memory->belied_lack[seat]), put(w, game->memory->belied_doubt[seat]);
        put_bounded(w, lead_over(&stakes, seat));
        standing(w, &stakes, seat, held);
    }
    put_absent_rivals(w, 18);
}

static void table(Writer *w) {
    const Game *game = w->game;
    const Set *having = w->rules->having;
    const float *coming = w->belief->next_card;
    int stock = game->stock_size;
    float worth = 0;
    for (int card = 0; card < CARDS; card++) worth += coming[card] * w->rules->worth[card];
    put_at_most(w, stock / 10.0f, 2), put(w, stock <= 0), put(w, stock <= 2), put(w, stock <= 5);
    put_at_most(w, game->discard_size / 10.0f, 2), put(w, stock + game->discard_size <= 3);
    put(w, sum(coming, having[WILD])), put(w, sum(coming, having[DRAW]));
    put(w, sum(coming, having[SKIP])), put(w, worth);
    put(w, sum(coming, fitting(w->rules, TOP(game), game->suit)));
    for (int phase = DEBT; phase <= DRAWN; phase++) put(w, game->phase == phase);
    put_at_most(w, game->owed / 4.0f, 3), put(w, game->empty_draws / 2.0f);
    put_at_most(w, game->moves / 100.0f, 2);
}

/* A move, by what it leaves behind */

static void rest_of_hand(Writer *w, Set rest, int top, Set fits) {
    Set plain = rest & w->rules->plain, ranks = 0;
    int loners = 0, suits = 0;
    float dearest = 0, dearest_following = 0;
    for (int suit = 0; suit < SUITS; suit++)
        suits += !!(plain & OF_SUIT(suit)), ranks |= plain >> RANKS * suit & OF_SUIT(0);
    EACH(card, plain) {
        float worth = w->rules->worth[card];
        loners += COUNT(plain & (OF_SUIT(card / RANKS) | OF_RANK(card))) == 1;
        dearest = MAX(dearest, worth);
        dearest_following = MAX(dearest_following, worth * HAS(fits, card));
    }
    put(w, COUNT(rest) == 1 && !plain), put(w, rest && !plain);
    put(w, rest && !(rest & ~w->rules->banned_last));
    put(w, loners / 2.0f), put(w, suits / 4.0f);
    put_at_most(w, (COUNT(plain) - COUNT(ranks)) / 2.0f, 3), put(w, dearest);
    put_at_most(w, COUNT(plain & fits) / 3.0f, 3), put(w, !!(rest & fits));
    put(w, dearest_following), put(w, COUNT(plain & OF_RANK(top)) / 2.0f);
}

static void suits(Writer *w, Set rest, int top, int demanded) {
    const Rules *rules = w->rules;
    int points[SUITS] = {0}, keys[SUITS];
    float worth[SUITS] = {0}, *start = w->next;
    EACH(card, rest & rules->plain)
        points[card / RANKS] += rules->points[card], worth[card / RANKS] += rules->worth[card];
    for (int suit = 0; suit < SUITS; suit++) {
        int length = COUNT(rest & rules->plain & OF_SUIT(suit));
        keys[suit] = (suit == demanded) << 24 | length << 16 | points[suit] << 2 | (3 - suit);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        Set own = rest & rules->plain & OF_SUIT(suit);
        int bridge = suit * RANKS + top % RANKS, is_plain = HAS(rules->plain, bridge), place = 0;
        for (int other = 0; other < SUITS; other++) place += keys[other] > keys[suit];
        w->next = start + 12 * place;
        put_at_most(w, COUNT(own) / 3.0f, 2), put(w, !!own), put(w, worth[suit]);
        put(w, !!(own & rules->having[DRAW])), put(w, !!(own & rules->having[SKIP]));
        put(w, HAS(own, bridge));
        for (int i = 0; i < 4; i++) put(w, w->neighbours_suits[suit][i]);
        for (int i = 0; i < 2; i++) put(w, is_plain * w->belief->hands[w->neighbours[i]][bridge]);
    }
    w->next = start + 12 * SUITS;
}

static void replies(Writer *w, Set rest, int suit, Set fits) {
    const Rules *rules = w->rules;
    Set followed = 0;
    EACH(card, rest & rules->plain) followed |= OF_SUIT(card / RANKS) | OF_RANK(card);
    for (int i = 0; i < w->rival_count; i++) {
        int seat = w->rivals[i];
        put(w, any_of(w, seat, fits & rules->plain)), put(w, any_of(w, seat, fits));
        put(w, count_of(w, seat, fits & rules->having[DRAW]));
        put(w, count_of(w, seat, fits & rules->having[SKIP]));
        put_at_most(w, worth_of(w, seat, fits & rules->plain), 3);
        put(w, count_of(w, seat, followed & rules->plain) / size_of(w, seat));
        put(w, suit != NONE && w->game->memory->wishes[seat] == suit);
    }
    put_absent_rivals(w, 7);
}

static void next_move(Writer *w, int effect, Set fits) {
    int own = w->game->turn, alone = w->rival_count == 1, seat = w->rivals[0];
    if (effect == SKIP && !w->rules->skip_counter) seat = alone ? own : w->rivals[1];
    if (effect == REVERSE) seat = alone ? own : w->neighbours[1];
    if (effect == AGAIN) seat = own;
    if (effect == DRAW) fits &= w->rules->answers;
    if (effect == SKIP && w->rules->skip_counter) fits = w->rules->having[SKIP];
    float plays = seat == own ? 0 : any_of(w, seat, fits);
    put(w, seat == own), put(w, plays), put(w, plays * (size_of(w, seat) == 1));
}

static void of_move(Writer *w, Move move) {
    int plays = move.card != NONE, top = plays ? move.card : TOP(w->game);
    int suit = !plays ? w->game->suit : move.wish == NONE ? top / RANKS : move.wish;
    int effect = plays ? effect_of(w->rules, top) : NONE;
    Set rest = w->hand & ~BIT(top), fits = fitting(w->rules, top, suit);
    put(w, !plays);
    for (int each = 0; each < EFFECTS; each++) put(w, each == effect);
    put(w, plays * w->rules->worth[top]), put(w, !rest), put(w, suit != w->game->suit);
    rest_of_hand(w, rest, top, fits);
    suits(w, rest, top, suit);
    replies(w, rest, suit, fits);
    next_move(w, effect, fits);
}

void describe(const Game *game, const Belief *belief, const Move *moves, int count,
              float *position, float *rows) {
    const Rules *rules = game->rules;
    Writer w = {game, rules, belief, game->hands[game->turn], .next = position};
    for (int seat = after(game, game->turn); seat != game->turn; seat = after(game, seat))
        w.rivals[w.rival_count++] = seat;
    w.neighbours[0] = w.rivals[0], w.neighbours[1] = w.rivals[w.rival_count - 1];
    for (int suit = 0; suit < SUITS; suit++)
        for (int i = 0; i < 2; i++) {
            float *pair = w.neighbours_suits[suit] + 2 * i;
            float plain = count_of(&w, w.neighbours[i], OF_SUIT(suit) & rules->plain);
            pair[0] = MIN(plain / 2, 3);
            pair[1] = count_of(&w, w.neighbours[i], OF_SUIT(suit) & rules->having[DRAW]);
        }
    own_hand(&w), seats(&w), table(&w);
    put(&w, w.rival_count == 1), put(&w, w.rival_count == 3);
    for (int i = 0; i < RULE_FEATURES; i++) put(&w, rules->features[i]);
    w.next = rows;
    for (int i = 0; i < count; i++) of_move(&w, moves[i]);
}
