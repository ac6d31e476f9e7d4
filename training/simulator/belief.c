/* maumau_qt/players/memory.py and belief.py. The memory is kept up as the round goes on. */
#include <string.h>

#include "simulator.h"

enum { SWEEPS = 5, STOCK = SEATS };

void note_deal(Game *game) {
    Memory *memory = game->memory;
    memset(memory->batch_of, 0, sizeof memory->batch_of);
    memory->batches = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        memset(memory->hands[seat], 0, game->hands[seat].size * sizeof(Back));
        memory->wishes[seat] = NONE, memory->belied_lack[seat] = memory->belied_doubt[seat] = 0;
    }
}

void note_play(Game *game, Move move) {
    Memory *memory = game->memory;
    if (!memory) return;
    int seat = game->turn, card = move.card, size = game->hands[seat].size, least = 8, place = 0;
    Back *hand = memory->hands[seat];
    for (int i = 0; i < size; i++) {
        int against = 4 * (hand[i].batch != memory->batch_of[card]) + 2 * HAS(hand[i].lacks, card) +
                      HAS(hand[i].doubts, card);
        if (against < least) least = against, place = i;
    }
    memmove(hand + place, hand + place + 1, (--size - place) * sizeof(Back));
    memory->belied_lack[seat] |= least >> 1 & 1, memory->belied_doubt[seat] |= least & 1;
    const Rules *rules = game->rules;
    if (HAS(OF_RANK(card), TOP(game)) && HAS(rules->special, card)) return;
    if (game->phase == ADDING || (game->phase == DEBT && !HAS(rules->having[WILD], card))) return;
    Set passed_over = fitting(rules, game->lead) & rules->sooner[card];
    for (int i = 0; i < size; i++) hand[i].doubts |= passed_over;
}

void note_lack(Game *game, int seat, int backs, Set cards) {
    for (int i = 0; game->memory && i < backs; i++) game->memory->hands[seat][i].lacks |= cards;
}

void note_card_drawn(Game *game, int seat, int card) {
    Memory *memory = game->memory;
    if (memory) memory->hands[seat][game->hands[seat].size] = (Back){0, 0, memory->batch_of[card]};
}

static int parts_equal_cards(const Game *game) {
    Hand refill = {0};
    int together = game->rules->empty_stock == RESHUFFLE;
    for (int i = 0; i < game->stock_size; i++) add_card(&refill, game->stock[i]);
    EACH(card, refill.set)
        if (game->rules->copies[card] != (together ? refill.copies[card] : 1)) return 1;
    return 0;
}

void note_refill(Game *game) {
    Memory *memory = game->memory;
    if (memory && parts_equal_cards(game)) {
        memset(memory->batch_of, 0, sizeof memory->batch_of);
        for (int seat = 0; seat < SEATS; seat++)
            for (int i = 0; i < game->hands[seat].size; i++) memory->hands[seat][i].batch = 0;
        return;
    }
    for (int i = 0; memory && i < game->stock_size; i++) {
        memory->batches += i == 0 || game->rules->empty_stock == TURN_OVER;
        memory->batch_of[game->stock[i]] = memory->batches;
    }
}

float likelihood(const Memory *memory, int seat, const Back *back, int card) {
    float lacked = memory->belied_lack[seat] ? 0.4f : 0.03f;
    float doubted = memory->belied_doubt[seat] ? 0.7f : 0.2f;
    return HAS(back->lacks, card) ? lacked : HAS(back->doubts, card) ? doubted : 1;
}

/* Sixteen cards at a time; the compiler splits that up for a narrower processor. */
typedef float Lanes __attribute__((vector_size(64)));
typedef union { Lanes lanes[4]; float each[64]; } Row;

static void share_out(const Game *game, const Hand *unseen, int batch, Set set,
                      float chances[][CARDS]) {
    const Memory *memory = game->memory;
    Row rows[MOST_CARDS], copies = {0}, present = {0};
    float counts[MOST_CARDS], by_kind[MOST_CARDS];
    int cards[CARDS], holders[MOST_CARDS], size = 0, kinds = 0;
    EACH(card, set) present.each[size] = 1, copies.each[size] = unseen->copies[card], cards[size++] = card;
    int width = (size + 15) / 16, in_stock = held(unseen, set);
    Row by_card = copies;
    for (int seat = 0; seat < game->rules->players; seat++) {
        const Back *back = memory->hands[seat], *last = 0;
        for (int left = seat == game->turn ? 0 : game->hands[seat].size; left--; back++) {
            if (back->batch != batch) continue;
            if (!last || last->lacks != back->lacks || last->doubts != back->doubts) {
                rows[kinds].lanes[width - 1] = (Lanes){0};
                for (int i = 0; i < size; i++)
                    rows[kinds].each[i] = likelihood(memory, seat, back, cards[i]);
                holders[kinds] = seat, counts[kinds++] = 0;
            }
            counts[kinds - 1]++, in_stock--, last = back;
        }
    }
    if (in_stock) rows[kinds] = present, holders[kinds] = STOCK, counts[kinds++] = in_stock;

    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int kind = 0; kind < kinds; kind++) {
            Lanes sums = {0};
            float sum = 0;
            for (int w = 0; w < width; w++) sums += rows[kind].lanes[w] * by_card.lanes[w];
            for (int i = 0; i < 16; i++) sum += sums[i];
            by_kind[kind] = counts[kind] / sum;
        }
        for (int w = 0; w < width; w++) {
            Lanes sums = 1 - present.lanes[w];
            for (int kind = 0; kind < kinds; kind++) sums += rows[kind].lanes[w] * by_kind[kind];
            by_card.lanes[w] = copies.lanes[w] / sums;
        }
    }
    for (int kind = 0; kind < kinds; kind++)
        for (int i = 0; i < size; i++)
            chances[holders[kind]][cards[i]] += rows[kind].each[i] * by_kind[kind] * by_card.each[i];
}

static Hand unseen(const Game *game) {
    Hand cards = {0};
    EACH(card, game->rules->deck)
        for (int i = game->hands[game->turn].copies[card]; i < game->rules->copies[card]; i++)
            add_card(&cards, card);
    for (int i = 0; i < game->discard_size; i++) remove_card(&cards, game->discard[i]);
    return cards;
}

static void expect_refill(const Game *game, Belief *belief) {
    int most[] = {MOST_CARDS, 1, 0, 0};
    int count = MIN(game->discard_size - 1, most[game->rules->empty_stock]);
    for (int i = 0; i < count; i++) belief->next_card[game->discard[i]] += 1.0f / count;
}

/* What the seat in turn may believe. */
void believe(const Game *game, Belief *belief) {
    const int *batch_of = game->memory->batch_of;
    float chances[SEATS + 1][CARDS] = {0};
    Hand hidden = unseen(game);
    *belief = (Belief){.hidden = hidden.set};
    for (Set left = belief->hidden, set; left; left &= ~set) {
        int batch = batch_of[FIRST(left)];
        set = 0;
        EACH(card, left) set |= (Set)(batch_of[card] == batch) << card;
        share_out(game, &hidden, batch, set, chances);
        if (game->stock_size && batch == batch_of[game->stock[game->stock_size - 1]]) {
            float whole = 0;
            EACH(card, set) whole += chances[STOCK][card];
            EACH(card, set) belief->next_card[card] = chances[STOCK][card] / whole;
        }
    }
    memcpy(belief->hands, chances, sizeof belief->hands);
    if (!game->stock_size) expect_refill(game, belief);
}

/* The truth, for the critic that judges the learner's moves. The learner never gets it. */
void peek(const Game *game, Belief *belief) {
    *belief = (Belief){0};
    for (int seat = 0; seat < game->rules->players; seat++) {
        if (seat == game->turn) continue;
        belief->hidden |= game->hands[seat].set;
        EACH(card, game->hands[seat].set) belief->hands[seat][card] = game->hands[seat].copies[card];
    }
    if (game->stock_size)
        belief->next_card[game->stock[game->stock_size - 1]] = 1;
    else
        expect_refill(game, belief);
}
