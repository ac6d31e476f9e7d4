/* maumau_qt/players/features.py and more_features.py, number for number. */
#include "simulator.h"

typedef struct {
    const Game *game;
    const Rules *rules;
    const Belief *belief;
    const Hand *hand;
    int rivals[SEATS], rival_count, shown[RIVALS_SHOWN], shown_count, neighbours[2];
    float neighbours_suits[SUITS][4], *next;
} Writer;

static void put(Writer *w, float number) { *w->next++ = number; }
static void put_at_most(Writer *w, float number, float most) { put(w, MIN(number, most)); }
static void put_bounded(Writer *w, float number) { put_at_most(w, MAX(number, -3), 3); }

static void put_absent_rivals(Writer *w, int each) {
    for (int i = each * w->shown_count; i < each * RIVALS_SHOWN; i++) put(w, 0);
}

static int size_of(const Writer *w, int seat) { return w->game->hands[seat].size; }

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
    EACH(card, cards & w->belief->hidden) count += chances[card], by_card *= MAX(0, 1 - chances[card]);
    for (int i = 0; i < size; i++) by_place *= MAX(0, 1 - count / size);
    return 1 - MIN(by_card, by_place);
}

/* The position */

static void own_hand(Writer *w) {
    for (int size = 1; size < 7; size++) put(w, w->hand->size == size);
    put_at_most(w, w->hand->size / 8.0f, 2);
    for (int effect = DRAW; effect <= WILD; effect++)
        for (int least = 1; least <= 3; least++)
            put(w, held(w->hand, w->rules->having[effect]) >= least);
    for (int effect = REVERSE; effect < EFFECTS; effect++)
        put(w, held(w->hand, w->rules->having[effect]) / 2.0f);
    float worth = 0;
    EACH(card, w->hand->set) worth += w->hand->copies[card] * w->rules->worth[card];
    put_at_most(w, worth / 3, 3);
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
    held[game->turn] = points_of(w->rules, w->hand, w->hand->set);
    put(w, stakes.chance), put(w, 1 / stakes.horizon), standing(w, &stakes, game->turn, held);
    for (int i = 0; i < w->shown_count; i++) {
        int seat = w->shown[i];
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
    put(w, sum(coming, fitting(w->rules, game->lead)));
    for (int phase = DEBT; phase <= DRAWN; phase++) put(w, game->phase == phase);
    put_at_most(w, game->owed / 4.0f, 3), put(w, game->empty_draws / 2.0f);
    put_at_most(w, game->moves / 100.0f, 2);
}

/* A move, by what it leaves behind */

static void rest_of_hand(Writer *w, const Hand *rest, int top, Set fits) {
    Set plain = rest->set & w->rules->plain, ranks = 0;
    int loners = 0, suits = 0;
    float dearest = 0, dearest_following = 0;
    for (int suit = 0; suit < SUITS; suit++)
        suits += !!(plain & OF_SUIT(suit)), ranks |= plain >> RANKS * suit & OF_SUIT(0);
    EACH(card, plain) {
        float worth = w->rules->worth[card];
        loners += rest->copies[card] * COUNT(plain & (OF_SUIT(card / RANKS) | OF_RANK(card))) == 1;
        dearest = MAX(dearest, worth);
        dearest_following = MAX(dearest_following, worth * HAS(fits, card));
    }
    put(w, rest->size == 1 && !plain), put(w, rest->size && !plain);
    put(w, rest->size && !(rest->set & ~w->rules->banned_last));
    put(w, loners / 2.0f), put(w, suits / 4.0f);
    put_at_most(w, (held(rest, plain) - COUNT(ranks)) / 2.0f, 3), put(w, dearest);
    put_at_most(w, held(rest, plain & fits) / 3.0f, 3), put(w, !!(rest->set & fits));
    put(w, dearest_following), put(w, held(rest, plain & OF_RANK(top)) / 2.0f);
}

static void suits(Writer *w, const Hand *rest, int top, int demanded) {
    const Rules *rules = w->rules;
    int points[SUITS] = {0}, keys[SUITS];
    float worth[SUITS] = {0}, *start = w->next;
    EACH(card, rest->set & rules->plain) {
        points[card / RANKS] += rest->copies[card] * rules->points[card];
        worth[card / RANKS] += rest->copies[card] * rules->worth[card];
    }
    for (int suit = 0; suit < SUITS; suit++) {
        int length = held(rest, rules->plain & OF_SUIT(suit));
        keys[suit] = (suit == demanded) << 24 | length << 16 | points[suit] << 2 | (3 - suit);
    }
    for (int suit = 0; suit < SUITS; suit++) {
        Set own = rest->set & rules->plain & OF_SUIT(suit);
        int bridge = top == JOKER ? JOKER : suit * RANKS + top % RANKS;
        int is_plain = HAS(rules->plain, bridge), place = 0;
        for (int other = 0; other < SUITS; other++) place += keys[other] > keys[suit];
        w->next = start + 12 * place;
        put_at_most(w, held(rest, own) / 3.0f, 2), put(w, !!own), put(w, worth[suit]);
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
    for (int i = 0; i < w->shown_count; i++) {
        int seat = w->shown[i];
        put(w, any_of(w, seat, fits & rules->plain)), put(w, any_of(w, seat, fits));
        put(w, count_of(w, seat, fits & rules->having[DRAW]));
        put(w, count_of(w, seat, fits & rules->having[SKIP]));
        put_at_most(w, worth_of(w, seat, fits & rules->plain), 3);
        put(w, count_of(w, seat, followed & rules->plain) / size_of(w, seat));
        put(w, suit != NONE && w->game->memory->wishes[seat] == suit);
    }
    put_absent_rivals(w, 7);
}

static int next_to_move(const Writer *w, int card) {
    const Rules *rules = w->rules;
    int own = w->game->turn, count = w->rival_count;
    if (card == NONE) return w->rivals[0];
    int reverses = HAS(rules->having[REVERSE], card), skips = HAS(rules->having[SKIP], card);
    if (HAS(rules->having[AGAIN], card)) return own;
    if (reverses && count == 1 && !skips && !rules->draws[card]) return own;
    int step = skips && !rules->skip_counter;
    return step == count ? own : w->rivals[reverses ? count - 1 - step : step];
}

static void next_move(Writer *w, int card, Lead lead, Set fits) {
    const Rules *rules = w->rules;
    int own = w->game->turn, seat = next_to_move(w, card);
    if (card != NONE && rules->draws[card]) fits = answering(rules, card, lead);
    if (card != NONE && HAS(rules->having[SKIP], card) && rules->skip_counter)
        fits = rules->having[SKIP];
    float plays = seat == own ? 0 : any_of(w, seat, fits);
    put(w, seat == own), put(w, plays), put(w, plays * (size_of(w, seat) == 1));
}

/* What only the extended network gets */

static int turns_needed(const Rules *rules, const Hand *hand) {
    int turns = 0;
    EACH(card, hand->set) {
        Set group = hand->set & rules->group[card];
        turns += group ? FIRST(group) == card : hand->copies[card];
    }
    return turns;
}

static int most(const int *values, Set cards) {
    int found = 0;
    EACH(card, cards) found = MAX(found, values[card]);
    return found;
}

static void more_of_position(Writer *w) {
    const Game *game = w->game;
    const Rules *rules = w->rules;
    for (int i = 0; i < MORE_RULES; i++) put(w, rules->features[RULE_FEATURES + i]);
    put(w, (w->rival_count - w->shown_count) / 2.0f);
    put(w, game->phase == ADDING), put(w, game->phase == NAMING), put(w, game->covering);
    put(w, game->lead.rank != NONE), put(w, game->demand_turns / 3.0f);
    put_at_most(w, turns_needed(rules, w->hand) / 4.0f, 2);
    put_at_most(w, held(w->hand, rules->demand) / 2.0f, 2);
    put_at_most(w, held(w->hand, rules->cancel | rules->ward) / 2.0f, 2);
    put(w, most(rules->draws, w->hand->set) / 4.0f);
    put(w, most(rules->bonus, w->hand->set) / 40.0f);
}

static void more_of_card(Writer *w, int card) {
    const Rules *rules = w->rules;
    int to_next = rules->to_next[card] + rules->to_others[card];
    int to_previous = rules->to_previous[card] + rules->to_others[card];
    put(w, rules->draws[card] / 4.0f), put(w, to_next / 4.0f), put(w, to_previous / 4.0f);
    put(w, (rules->draws[card] + to_next) * (size_of(w, w->neighbours[0]) <= 2) / 4.0f);
    put(w, to_previous * (size_of(w, w->neighbours[1]) <= 2) / 4.0f);
    put(w, HAS(rules->demand, card)), put(w, HAS(rules->clear, card));
    put(w, HAS(rules->cancel | rules->ward, card)), put(w, rules->bonus[card] / 40.0f);
}

static void more_of_play(Writer *w, Play play, const Hand *rest, Lead lead, Set fits) {
    const Rules *rules = w->rules;
    int turns = turns_needed(rules, rest), largest = 1;
    EACH(card, rest->set & fits) largest = MAX(largest, held(rest, rules->group[card]));
    if (play.last != NONE) more_of_card(w, play.last);
    for (int i = 0; play.last == NONE && i < 9; i++) put(w, 0);
    put_at_most(w, MAX(0, play.count - 1) / 2.0f, 2), put(w, lead.suit == NONE);
    put(w, lead.rank != NONE);
    put_at_most(w, lead.rank == NONE ? 0 : held(rest, OF_RANK(lead.rank)) / 2.0f, 2);
    put_at_most(w, turns / 4.0f, 2), put(w, turns == 1), put_at_most(w, (largest - 1) / 2.0f, 2);
    put(w, most(rules->bonus, rest->set) / 40.0f), put(w, most(rules->draws, rest->set) / 4.0f);
    put(w, !!(rest->set & (rules->cancel | rules->ward)));
    put_at_most(w, held(rest, rules->having[AGAIN]) / 2.0f, 2);
    put(w, !!(rest->set & fits & rules->having[AGAIN]));
    put(w, !!(rest->set & fits & ~rules->special));
}

static void of_play(Writer *w, Play play, int extended) {
    const Rules *rules = w->rules;
    int card = play.last;
    Hand rest = *w->hand;
    if (play.count == 1) remove_card(&rest, card);
    if (play.count > 1)
        EACH(each, rules->group[card]) while (rest.copies[each]) remove_card(&rest, each);
    Lead lead = w->game->lead;
    if (w->game->demand_turns <= 1) lead.rank = NONE;
    if (card != NONE) lead = lead_after(rules, lead, card, play.wish);
    if (card != NONE && HAS(rules->demand, card)) lead.rank = play.move.rank;
    Set fits = fitting(rules, lead);
    put(w, card == NONE);
    for (int each = 0; each < EFFECTS; each++) put(w, card != NONE && HAS(rules->having[each], card));
    put(w, play.count ? rules->worth[card] : 0), put(w, !rest.size);
    put(w, lead.suit != w->game->lead.suit);
    rest_of_hand(w, &rest, lead.follow, fits);
    suits(w, &rest, lead.follow, lead.suit);
    replies(w, rest.set, lead.suit, fits);
    next_move(w, card, lead, fits);
    if (extended) more_of_play(w, play, &rest, lead, fits);
}

/* Of more rivals than there is room for: both neighbours, and of the others who holds least. */
static void find_rivals(Writer *w) {
    const Game *game = w->game;
    for (int seat = after(game, game->turn); seat != game->turn; seat = after(game, seat))
        w->rivals[w->rival_count++] = seat;
    w->neighbours[0] = w->rivals[0], w->neighbours[1] = w->rivals[w->rival_count - 1];
    w->shown_count = MIN(w->rival_count, RIVALS_SHOWN);
    for (int i = 0; i < w->shown_count; i++) w->shown[i] = w->rivals[i];
    for (int i = 2; i < w->rival_count - 1; i++)
        if (size_of(w, w->rivals[i]) < size_of(w, w->shown[1])) w->shown[1] = w->rivals[i];
    w->shown[w->shown_count - 1] = w->neighbours[1];
}

void describe(const Game *game, const Belief *belief, const Play *plays, int count, int extended,
              float *position, float *rows) {
    const Rules *rules = game->rules;
    Writer w = {game, rules, belief, game->hands + game->turn, .next = position};
    find_rivals(&w);
    for (int suit = 0; suit < SUITS; suit++)
        for (int i = 0; i < 2; i++) {
            float *pair = w.neighbours_suits[suit] + 2 * i;
            float plain = count_of(&w, w.neighbours[i], OF_SUIT(suit) & rules->plain);
            pair[0] = MIN(plain / 2, 3);
            pair[1] = count_of(&w, w.neighbours[i], OF_SUIT(suit) & rules->having[DRAW]);
        }
    own_hand(&w), seats(&w), table(&w);
    put(&w, w.rival_count == 1), put(&w, w.rival_count >= RIVALS_SHOWN);
    for (int i = 0; i < RULE_FEATURES; i++) put(&w, rules->features[i]);
    if (extended) more_of_position(&w);
    w.next = rows;
    for (int i = 0; i < count; i++) of_play(&w, plays[i], extended);
}
