/* Finds inputs and their answers, named as people name them: 1.in with 1.ans or 1.out, and paths
 * that differ by `input` and `output`, or by `in` and `out`. */
#include "judge.h"

#include <ctype.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_PLACES = 4 };

void add_case(Cases *cases, Case added) {
  cases->all = resized(cases->all, (size_t)(cases->count + 1) * sizeof(Case));
  cases->all[cases->count++] = added;
}

/* ---- The answer to an input ---- */

/* Whether `in` at this place in a path is a word of its own, or the start of `input`. */
static bool says_in(const char *path, size_t at) {
  if (strncasecmp(path + at, "input", 5) == 0) return true;
  const uint8_t before = at > 0 ? (uint8_t)path[at - 1] : ' ';
  const bool starts_word = !isalpha(before) || (islower(before) && path[at] == 'I');
  return starts_word && strncasecmp(path + at, "in", 2) == 0 && !isalpha((uint8_t)path[at + 2]);
}

/* The path with another word for `in` at some of the places, which are listed from its end.
 * `chosen` is the set of those to change, with a bit for each. */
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
  static const char *const words[] = {"ans", "out"};
  size_t places[MOST_PLACES];
  int32_t count = 0;
  for (size_t at = strlen(path); at-- > 0 && count < MOST_PLACES;)
    if (says_in(path, at)) places[count++] = at;
  for (int32_t chosen = 1; chosen < 1 << count; chosen++) {
    for (int32_t word = 0; word < COUNT(words); word++) {
      char *const answer = respelled(path, places, chosen, words[word]);
      if (is_file(answer)) return answer;
      free(answer);
    }
  }
  return NULL;
}

/* ---- The search ---- */

static bool path_says_in(const char *path) {
  for (size_t at = 0; path[at] != '\0'; at++)
    if (says_in(path, at)) return true;
  return false;
}

/* Whether a number comes before any letter, as in every input. It may, if we cannot read it. */
static bool may_start_with_number(const char *path) {
  FILE *const file = is_file(path) ? fopen(path, "rb") : NULL;
  if (file == NULL) return true;
  int byte = getc(file);
  for (int32_t i = 0; i < 4096 && byte != EOF && !isalnum(byte); i++) byte = getc(file);
  fclose(file);
  return !isalpha(byte);
}

/* Lists every file at or under a path, and any folder that it cannot read. `searching` has a line
 * for the real path of each folder that led here. */
static void search(Cases *files, const char *path, const char *searching) {
  DIR *const listing = opendir(path);
  if (listing == NULL) {
    add_case(files, (Case){path, path, answer_for(path)});
    return;
  }
  char *const real = realpath(path, NULL);
  const char *const line = formatted("\n%s/", real != NULL ? real : path);
  free(real);
  const bool loops = strstr(searching, line) != NULL;
  if (loops) report_not_run("skipped", path, "it is a link back to a folder that holds it");
  searching = formatted("%s%s", searching, line);
  for (const struct dirent *entry; !loops && (entry = readdir(listing)) != NULL;) {
    const char *const name = entry->d_name;
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) continue;
    const char *const below = formatted("%s%s%s", path, ends_with(path, "/") ? "" : "/", name);
    if (*name == '.') report_not_run("skipped", below, "it is hidden");
    else if (is_folder(below) || !(ends_with(name, ".ans") || ends_with(name, ".out")))
      search(files, below, searching);
  }
  closedir(listing);
}

static bool is_an_answer(const char *path, Cases files) {
  for (int32_t i = 0; i < files.count; i++)
    if (files.all[i].answer != NULL && strcmp(files.all[i].answer, path) == 0) return true;
  return false;
}

/* A file with no answer is an input, which will fail, if both its path and its text say so. If only
 * one of them does, it is named and skipped. */
static bool is_lone_input(const char *path) {
  const bool by_path = path_says_in(path), by_text = may_start_with_number(path);
  if (ends_with(path, ".in") || is_folder(path) || (by_path && by_text)) return true;
  if (by_path || by_text)
    report_not_run("skipped", path, "it does not look like an input, and has no answer");
  return false;
}

static int by_name(const void *one, const void *another) {
  return strcmp(((const Case *)one)->name, ((const Case *)another)->name);
}

Cases find_pairs(const char *path) {
  demand_path("DATA", path);
  Cases files = {NULL, 0}, cases = {NULL, 0};
  search(&files, path, "");
  if (!is_folder(path)) return files;
  if (files.count > 0) qsort(files.all, (size_t)files.count, sizeof(Case), by_name);
  for (int32_t i = 0; i < files.count; i++) {
    const Case file = files.all[i];
    if (file.answer != NULL || (!is_an_answer(file.input, files) && is_lone_input(file.input)))
      add_case(&cases, file);
  }
  free(files.all);
  if (cases.count == 0) die("DATA: no .in file, or other input with its answer, under %s", path);
  return cases;
}
