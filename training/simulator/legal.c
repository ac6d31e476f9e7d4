/* What is legal, as in maumau_qt/engine, and the candidates of players/plays.py. */
#include "simulator.h"

Lead lead_after(const Rules *rules, Lead lead, int card, int wish) {
    if (HAS(rules->clear, card)) return lead;
    lead.follow = card;
    lead.suit = HAS(rules->open, card) ? NONE : wish != NONE ? wish : SUIT_OF(card);
    return lead;
}

static Set following(Lead lead) { return lead.suit == NONE ? ~(Set)0 : OF_SUIT(lead.suit); }

static Set fitting_wilds(const Rules *rules, Lead lead) {
    Set wild = rules->having[WILD];
    if (HAS(wild, lead.follow)) return rules->wild_on_wild ? wild : 0;
    return rules->wild_must_match ? wild & (following(lead) | rules->having[ANYTIME]) : wild;
}

Set fitting(const Rules *rules, Lead lead) {
    if (lead.rank != NONE) return rules->deck & (OF_RANK(lead.rank) | rules->demand);
    Set wild = rules->having[WILD], by_rank = HAS(wild, lead.follow) ? 0 : OF_RANK(lead.follow);
    Set matching = following(lead) | by_rank | rules->having[ANYTIME] | rules->clear;
    return (rules->deck & ~wild & matching) | fitting_wilds(rules, lead);
}

/* The draw cards that raise a debt. */
Set stacking(const Rules *rules, int top) {
    Set draw = rules->draw_stacking == NO_STACKING ? 0 : rules->having[DRAW];
    if (rules->draw_answer == BY_RANK) return draw & OF_RANK(top);
    if (rules->draw_answer == BY_ANY || top == JOKER) return draw;
    return draw & (OF_RANK(top) | OF_SUIT(top / RANKS) | BIT(JOKER));
}

Set answering(const Rules *rules, int top, Lead lead) {
    Set wilds = rules->wild_answers_draw ? fitting_wilds(rules, lead) : 0;
    return stacking(rules, top) | rules->cancel | (rules->ward & OF_RANK(top)) | wilds;
}

static Set barred_last(const Rules *rules) { return rules->finish_penalty ? 0 : rules->banned_last; }

Set playable(const Game *game) {
    const Rules *rules = game->rules;
    const Hand *hand = game->hands + game->turn;
    Set cards = game->phase == NAMING     ? 0
                : game->phase == ADDING   ? rules->group[TOP(game)]
                : game->phase == SKIPPING ? rules->having[SKIP]
                : game->phase == DEBT     ? answering(rules, TOP(game), game->lead)
                                          : fitting(rules, game->lead);
    if (game->phase == DRAWN && (rules->after_draw == DRAWN_CARD || game->covering))
        cards &= BIT(game->last_drawn);
    return hand->set & (hand->size == 1 ? cards & ~barred_last(rules) : cards);
}

int ends_round(const Game *game, int card) {
    const Rules *rules = game->rules;
    return game->hands[game->turn].size == 1 && !HAS(rules->banned_last, card) &&
           (!plays_on(rules) || rules->players - game->out == 2);
}

int may_add(const Game *game, int card) {
    const Hand *hand = game->hands + game->turn;
    return held(hand, game->rules->group[card]) > 1 &&
           !(hand->size == 2 && HAS(barred_last(game->rules), card));
}

typedef struct { Play *plays; int count; } List;

static void list(List *all, Move move, int last, int wish, int count) {
    if (all->count < MOST_PLAYS) all->plays[all->count++] = (Play){move, last, wish, count};
}

static void list_single(List *all, const Game *game, Set cards, int card) {
    const Rules *rules = game->rules;
    if (HAS(rules->having[WILD], card) && !ends_round(game, card)) {
        if (FIRST(cards & rules->alike[card]) != card) return;
        for (int suit = 0; suit < SUITS; suit++) list(all, (Move){card, suit, NONE, 0}, card, suit, 1);
        return;
    }
    list(all, (Move){card, NONE, NONE, 0}, card, NONE, 1);
    for (int rank = 0; HAS(rules->demand, card) && rank < RANKS; rank++)
        if (rules->nameable & game->hands[game->turn].set & OF_RANK(rank))
            list(all, (Move){card, NONE, rank, 0}, card, NONE, 1);
}

static void list_groups(List *all, const Game *game, Set cards) {
    const Rules *rules = game->rules;
    const Hand *hand = game->hands + game->turn;
    Set done = 0;
    EACH(last, hand->set) {
        Set firsts = cards & rules->group[last] & ~(hand->copies[last] == 1 ? BIT(last) : 0);
        if (!firsts || HAS(done, last) || !may_add(game, FIRST(firsts))) continue;
        Move move = {FIRST(firsts), NONE, NONE, 1};
        int count = held(hand, rules->group[last]), wild = HAS(rules->having[WILD], last);
        for (int suit = wild ? 0 : NONE; suit < wild * SUITS; suit++) list(all, move, last, suit, count);
        if (wild) done |= rules->group[last];
    }
}

int candidates(const Game *game, Play *plays) {
    List all = {plays, 0};
    Set cards = playable(game);
    int phase = game->phase, forced = game->rules->must_play || (phase == DRAWN && game->covering);
    if (phase == NAMING)
        for (int suit = 0; suit < SUITS; suit++)
            list(&all, (Move){NONE, suit, NONE, 0}, TOP(game), suit, 0);
    else if (phase == DEBT || phase == SKIPPING || (phase != ADDING && !(forced && cards)))
        list(&all, NO_CARD, NONE, NONE, 0);
    EACH(card, cards) list_single(&all, game, cards, card);
    list_groups(&all, game, cards);
    return all.count;
}
