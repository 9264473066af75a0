/* Finds inputs and their answers, named as people name them: 1.in with 1.ans or 1.out, and paths
 * that differ by `input` and `output`, or by `in` and `out`. */
#include "judge.h"

#include <ctype.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_PLACES = 4 };

void add_case(Cases *cases, Case added) {
  cases->all = resized(cases->all, (size_t)(cases->count + 1) * sizeof(Case));
  cases->all[cases->count++] = added;
}

/* Whether `in` at this place in a path is a word of its own, or the start of `input`. */
static bool says_in(const char *path, size_t at) {
  if (strncasecmp(path + at, "input", 5) == 0) return true;
  const uint8_t before = at > 0 ? (uint8_t)path[at - 1] : ' ';
  const bool starts_word = !isalpha(before) || (islower(before) && path[at] == 'I');
  return starts_word && strncasecmp(path + at, "in", 2) == 0 && !isalpha((uint8_t)path[at + 2]);
}

/* The path with another word for `in` at some of the places, which are listed from its end. */
static char *respelled(const char *path, const size_t *places, int32_t chosen, const char *word) {
  char *result = formatted("%s", path);
  for (int32_t i = 0; chosen >> i != 0; i++) {
    if ((chosen >> i & 1) == 0) continue;
    char *const old = result, *const in = old + places[i];
    const int first = in[0] == 'I' ? toupper(word[0]) : word[0];
    const int second = in[1] == 'N' ? toupper(word[1]) : word[1];
    const int third = in[1] == 'N' ? toupper(word[2]) : word[2];
    result = formatted("%.*s%c%c%c%s", (int)places[i], old, first, second, third, in + 2);
    free(old);
  }
  return result;
}

/* Tries the nearest change first: the ending, then the rest of the name, then the folders. */
static const char *answer_for(const char *path) {
  size_t places[MOST_PLACES];
  int32_t count = 0;
  for (size_t at = strlen(path); at-- > 0 && count < MOST_PLACES;)
    if (says_in(path, at)) places[count++] = at;
  for (int32_t attempt = 2; attempt < 2 << count; attempt++) {
    char *const answer = respelled(path, places, attempt / 2, attempt % 2 ? "out" : "ans");
    if (is_file(answer)) return answer;
    free(answer);
  }
  return NULL;
}

/* Such a file is reported if it has no answer. Any other is an input only if it has one. */
static bool is_named_as_input(const char *name) {
  if (ends_with(name, ".in")) return true;
  for (size_t at = 0; name[at] != '\0' && ends_with(name, ".txt"); at++)
    if (says_in(name, at)) return true;
  return false;
}

/* nftw passes nothing of ours to its callback. */
static Cases found;
static size_t top_size;

static int consider_file(const char *path, const struct stat *facts, int kind, struct FTW *place) {
  (void)facts;
  const bool is_hidden = place->level > 0 && strstr(path + top_size - 1, "/.") != NULL;
  if (kind == FTW_DNR && !is_hidden) die("DATA: cannot read the folder %s", path);
  if (kind == FTW_D || is_hidden || ends_with(path, ".ans") || ends_with(path, ".out")) return 0;
  const char *const answer = answer_for(path), *const input = formatted("%s", path);
  if (answer != NULL || place->level == 0 || is_named_as_input(base_name(path)))
    add_case(&found, (Case){input, input, answer});
  return 0;
}

static int by_name(const void *one, const void *another) {
  return strcmp(((const Case *)one)->name, ((const Case *)another)->name);
}

/* A file such as input-1-out.txt looks like an input, but is another's answer. */
static bool is_an_answer(const Case *test) {
  for (int32_t i = 0; test->answer == NULL && i < found.count; i++)
    if (found.all[i].answer != NULL && strcmp(found.all[i].answer, test->input) == 0) return true;
  return false;
}

Cases find_pairs(const char *path) {
  if (access(path, F_OK) != 0) die("DATA: no such file or folder: %s", path);
  found = (Cases){NULL, 0};
  for (top_size = strlen(path); top_size > 1 && path[top_size - 1] == '/';) top_size--;
  nftw(formatted("%.*s", (int)top_size, path), consider_file, 16, 0);
  Cases cases = {NULL, 0};
  for (int32_t i = 0; i < found.count; i++)
    if (!is_an_answer(&found.all[i])) add_case(&cases, found.all[i]);
  if (cases.count == 0) die("DATA: no .in file, or other input with its answer, under %s", path);
  qsort(cases.all, (size_t)cases.count, sizeof(Case), by_name);
  return cases;
}
