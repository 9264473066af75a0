/* Damages the input on stdin in seeded ways, and gives each result to reader_check.c.
 * Usage: mutate SEED ROUNDS */
#include "../../judge/support.h"
#include "reader_check.h"
#include "require.h"
#include <string.h>

enum { MOST_READ = 2048, MOST_EDITS = 4, LONGEST_EDIT = 32 };

static uint8_t text[MOST_READ + MOST_EDITS * LONGEST_EDIT];
static size_t text_size;

/* Replaces up to three bytes, somewhere, with a scrap of text, a random byte or nothing. */
static void damage(void) {
  static const char *const scraps[] = {
      "",  " ", "\n", "\r", "\r\n", "\t", "\x1A", "\xEF\xBB\xBF", "0",       "1",
      "9", "-", ".",  ",",  "L",    "r",  "A",    "0000000000",   "1000000", "18446744073709551617",
      "C", "q", "/",  ":"};
  const size_t at = (size_t)random_between(0, (int32_t)text_size);
  size_t removed = (size_t)random_between(0, 3);
  if (removed > text_size - at || one_in(30)) removed = text_size - at;
  const char any_byte[] = {(char)random_between(0, 255), '\0'};
  const char *const scrap = one_in(5) ? any_byte : scraps[random_between(0, COUNT(scraps) - 1)];
  const size_t added = scrap == any_byte ? 1 : strlen(scrap);
  memmove(text + at + added, text + at + removed, text_size - at - removed);
  for (size_t i = 0; i < added; i++) text[at + i] = (uint8_t)scrap[i];
  text_size += added - removed;
}

int main(int argc, char **argv) {
  require(argc == 3, "usage: mutate SEED ROUNDS < input");
  seed_random(atoi(argv[1]), "damage");
  uint8_t clean[MOST_READ];
  const size_t clean_size = fread(clean, 1, sizeof clean, stdin);
  require(clean_size > 0, "mutate: no input");
  for (int32_t rounds = atoi(argv[2]); rounds > 0; rounds--) {
    memcpy(text, clean, text_size = clean_size);
    for (int32_t edits = random_between(1, MOST_EDITS); edits > 0; edits--) damage();
    LLVMFuzzerTestOneInput(text, text_size);
  }
  return 0;
}
