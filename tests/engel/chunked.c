/* A second reference, for lists too long to replay. The list is cut into chunks of neighbouring
 * moves, and each remembers the picture that its moves make of the labelled toy. */
#include "../../engel.h"
#include "../tools/support.h"
#include "toy.h"
#include <string.h>

enum { CHUNK_ROOM = 256 };

typedef struct {
  int count;
  bool has_picture;
  Toy picture;
  char moves[CHUNK_ROOM];
} Chunk;

static Toy start;
static Chunk *chunks;
static size_t chunk_count;

static Toy replay(Toy toy, const Chunk *chunk, int count) {
  for (int i = 0; i < count; i++) toy = turned(toy, chunk->moves[i]);
  return toy;
}

static const char *picture_of(Chunk *chunk) {
  if (!chunk->has_picture) {
    memcpy(&chunk->picture, labelled, sizeof(Toy));
    chunk->picture = replay(chunk->picture, chunk, chunk->count);
    chunk->has_picture = true;
  }
  return chunk->picture.piece;
}

static void split(size_t at) {
  chunks = resized(chunks, ++chunk_count * sizeof(Chunk));
  memmove(chunks + at + 1, chunks + at, (chunk_count - 1 - at) * sizeof(Chunk));
  chunks[at].count = chunks[at + 1].count = CHUNK_ROOM / 2;
  memcpy(chunks[at + 1].moves, chunks[at].moves + CHUNK_ROOM / 2, CHUNK_ROOM / 2);
}

void init(char state[21]) {
  memcpy(&start, state, sizeof start);
  chunks = resized(chunks, sizeof(Chunk));
  chunks[0] = (Chunk){0};
  chunk_count = 1;
}

void add_move(int K, char move) {
  Chunk *chunk = chunks;
  for (; K > chunk->count; chunk++) K -= chunk->count;
  memmove(chunk->moves + K + 1, chunk->moves + K, (size_t)(chunk->count++ - K));
  chunk->moves[K] = move;
  chunk->has_picture = false;
  if (chunk->count == CHUNK_ROOM) split((size_t)(chunk - chunks));
}

void cancel_move(int K) {
  Chunk *chunk = chunks;
  for (; K >= chunk->count; chunk++) K -= chunk->count;
  memmove(chunk->moves + K, chunk->moves + K + 1, (size_t)(--chunk->count - K));
  chunk->has_picture = false;
}

void query_state(int K, char output_state[21]) {
  Toy toy = start;
  Chunk *chunk = chunks;
  for (; K > chunk->count; chunk++) {
    if (chunk->count > 0) toy = rearranged(toy, picture_of(chunk));
    K -= chunk->count;
  }
  toy = replay(toy, chunk, K);
  memcpy(output_state, &toy, sizeof toy);
}
