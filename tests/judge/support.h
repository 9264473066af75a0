/* What all of the judge needs: stopping, the console, text, files and seeded random numbers. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* ---- console.c ---- */

/* Prints a line on stderr, and exits 2. */
PRINTF(1) _Noreturn void die(const char *format, ...);
/* Prints on stdout at once. */
PRINTF(1) void say(const char *format, ...);
/* Names the work in hand: in place on a terminal, and elsewhere as a line every few seconds. */
PRINTF(1) void progress(const char *format, ...);
double seconds_now(void);

/* ---- text.c ---- */

/* Any bytes, followed by a 0. The owner frees `bytes`. */
typedef struct {
  char *bytes;
  size_t size, room;
} Text;

void *resized(void *memory, size_t bytes); /* realloc that does not fail */
Text empty_text(void);
void append_bytes(Text *text, const char *bytes, size_t size);
PRINTF(2) void append(Text *text, const char *format, ...);
/* A short string, such as a path, that lasts until the program ends. */
PRINTF(1) char *formatted(const char *format, ...);
bool same_text(Text one, Text another);
bool ends_with(const char *string, const char *ending);
int32_t count_lines(Text text);
const char *first_line(Text text);
/* Where the first of the signs that is in the text begins, or NULL. */
const char *find_any(const char *text, const char *const *signs, int32_t count);
/* What follows the sign where it first stands in the text, or NULL. */
const char *after_first(const char *text, const char *sign);
/* The start of the line that is so many lines before the one that holds `from`. */
const char *lines_back(Text text, const char *from, int32_t lines);
const char *after_byte_order_mark(const char *text);

/* These move *at past what they read. The first two skip white space, and trust what follows. */
int32_t scan_number(const char **at);
char scan_letter(const char **at);
/* These take only the statement's exact format, and return false at anything else. */
bool expect_text(const char **at, const char *text);
bool expect_number(const char **at, int32_t least, int32_t most, int32_t *number);

/* ---- files.c ---- */

/* Stops the command, with the cause that errno gives. */
_Noreturn void fail_to(const char *action, const char *path);
/* All of a file, or only its last `most` bytes. */
Text load(const char *path);
Text load_end(const char *path, size_t most);
/* The file is written whole or not at all. */
void save(const char *path, Text text);
/* Adds that many zeros to a spare file, and so stops the command if the disk is full. */
void demand_room(const char *path, int32_t kilobytes);
/* Stops the command, with the cause, if there is nothing at the path that an option gives. */
void demand_path(const char *option, const char *path);
bool is_file(const char *path);
bool is_folder(const char *path);
int64_t time_saved(const char *path); /* in nanoseconds, or -1 if there is no such file */
const char *absolute(const char *path);
const char *base_name(const char *path);
bool has_ending(const char *file, const char *ending); /* in upper or lower case */
void make_folders(const char *path);
void remove_tree(const char *path);

/* ---- scratch.c ---- */

/* Makes this command's own folder, which goes when the command ends, even by Ctrl-C. */
void open_scratch(void);
const char *scratch(const char *name);
const char *save_in_scratch(const char *name, const char *string); /* returns its path */
bool is_interrupted(void);
void stop_if_interrupted(void);

/* ---- random.c: the same numbers on every machine ---- */

/* A hash: numbers that are alike give results that are not. */
uint64_t scrambled(uint64_t bits);
void seed_random(int32_t seed, const char *name);
int32_t random_between(int32_t least, int32_t most); /* both ends are included */
bool one_in(int32_t odds);

#endif
