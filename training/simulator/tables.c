/* Many tables at once, each waiting for a move of the learner. This is what Python calls. */
#include <string.h>

#include "simulator.h"

/* A game under odd rules may take a thousand rounds; the next one teaches more. */
enum { MOST_ROUNDS = 30 };

/* One game to play: its rules, its number and who sits where. */
typedef struct { const Rules *rules; uint64_t number; int players[SEATS]; } Match;

typedef struct {
    Game game;
    Memory memory;
    const Match *matches;
    int match_count, games, play_count;
    Play plays[MOST_PLAYS];
    uint64_t chance;
    double won; /* games, by the learner's first seat; repeats do not count */
} Table;

const int table_size = sizeof(Table), rules_size = sizeof(Rules);

static const Match *match_at(const Table *table) {
    return table->matches + table->games % table->match_count;
}

static void start_match(Table *table) {
    const Match *match = match_at(table);
    uint64_t repeats = table->games / table->match_count;
    new_game(&table->game, match->rules, &table->memory, match->number + (repeats << 40));
}

static void next_match(Table *table) {
    int seat = 0;
    while (match_at(table)->players[seat] != LEARNER) seat++;
    if (table->games++ < table->match_count) table->won += share_of_win(&table->game, seat);
    start_match(table);
}

/* Play on until the learner has a choice. Returns whether the round in progress came to an end. */
static int play_on(Table *table, float *payoffs) {
    Game *game = &table->game;
    int ended = 0;
    for (;;) {
        if (game->phase == OVER) {
            for (int seat = 0; !ended && seat < game->rules->players; seat++)
                payoffs[seat] = payoff_of_round(game, seat);
            ended = 1;
            if (!next_round(game) || game->round_number > MOST_ROUNDS) next_match(table);
            continue; /* the turned-up card can end a round */
        }
        int player = match_at(table)->players[game->turn];
        if (player == SEARCH)
            play(game, searched_move(game, &table->chance));
        else if (player != LEARNER)
            play(game, reference_move(game, player, &table->chance));
        else if ((table->play_count = candidates(game, table->plays)) == 1)
            play(game, table->plays[0].move);
        else
            return ended;
    }
}

/* Each table plays its own `each` matches in turn, over and over with new cards. */
void open_tables(Table *tables, int count, const Match *matches, int each) {
    for (Table *table = tables; table < tables + count; table++, matches += each) {
        *table = (Table){.matches = matches, .match_count = each, .chance = matches->number};
        start_match(table);
        play_on(table, (float[SEATS]){0});
    }
}

/* What only the critic gets: who the rivals are, and the cards that come after the next. */
static void secrets(const Table *table, float *numbers) {
    const Game *game = &table->game;
    const Rules *rules = game->rules;
    memset(numbers, 0, SECRET_SIZE * sizeof(float));
    int seat = game->turn;
    for (int i = 0; (seat = after(game, seat)) != game->turn && i < RIVALS_SHOWN; i++) {
        int player = match_at(table)->players[seat];
        numbers[2 * i] = player == LEARNER, numbers[2 * i + 1] = player == GREEDY;
    }
    for (int i = 0; i < MIN(game->stock_size, 3); i++) {
        int card = game->stock[game->stock_size - 1 - i];
        float *next = numbers + 6 + 6 * i;
        next[0] = rules->worth[card];
        for (int effect = DRAW; effect <= WILD; effect++)
            next[1 + effect] = HAS(rules->having[effect], card);
        next[4] = card / RANKS == game->lead.suit;
        next[5] = !!(game->hands[game->turn].set & OF_SUIT(card / RANKS));
    }
}

/* The moves of table i become the rows from starts[i] up to starts[i + 1]. */
void observe(const Table *tables, int count, int extended, float *positions, float *rows,
             int *starts, int *seats, float *truths) {
    int position_size = POSITION_SIZE + extended * MORE_POSITION;
    int move_size = MOVE_SIZE + extended * MORE_MOVE;
    Belief belief;
    starts[0] = 0;
    for (int i = 0; i < count; i++) {
        const Table *table = tables + i;
        float *truth = truths + i * (position_size + move_size + SECRET_SIZE);
        believe(&table->game, &belief);
        describe(&table->game, &belief, table->plays, table->play_count, extended,
                 positions + i * position_size, rows + starts[i] * move_size);
        starts[i + 1] = starts[i] + table->play_count, seats[i] = table->game.turn;
        peek(&table->game, &belief);
        describe(&table->game, &belief, &(Play){NO_CARD, NONE, NONE, 0}, 1, extended, truth,
                 truth + position_size);
        secrets(table, truth + position_size + move_size);
    }
}

/* `idled` marks who drew or passed though they had a choice and faced no debt or skip. */
void advance(Table *tables, int count, const int *choices, int *idled, int *ended, float *payoffs) {
    for (int i = 0; i < count; i++) {
        Table *table = tables + i;
        Move move = table->plays[choices[i]].move;
        idled[i] = move.card == NONE && (table->game.phase == TURN || table->game.phase == DRAWN);
        play(&table->game, move);
        ended[i] = play_on(table, payoffs + i * SEATS);
    }
}

/* How many games the learner has won, and how many were played. */
void tally(const Table *tables, int count, double *sums) {
    for (int i = 0; i < count; i++)
        sums[0] += tables[i].won, sums[1] += MIN(tables[i].games, tables[i].match_count);
}

/* NumPy's reduceat, which is several times slower at this. */
void sum_rows(const float *restrict rows, const int *starts, int count, int width,
              float *restrict sums) {
    memset(sums, 0, count * width * sizeof(float));
    for (int i = 0; i < count; i++)
        for (int row = starts[i]; row < starts[i + 1]; row++)
            for (int j = 0; j < width; j++) sums[i * width + j] += rows[row * width + j];
}
