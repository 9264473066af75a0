/* Building text in memory, and reading the numbers and letters of an input from it. */
#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *resized(void *memory, size_t bytes) {
  memory = realloc(memory, bytes > 0 ? bytes : 1);
  if (memory == NULL) die("the judge itself is out of memory");
  return memory;
}

static void make_room(Text *text, size_t more) {
  if (text->size + more < text->room) return;
  text->room = 2 * (text->size + more) + 64;
  text->bytes = resized(text->bytes, text->room);
}

Text empty_text(void) {
  Text text = {NULL, 0, 0};
  append_bytes(&text, "", 0);
  return text;
}

void append_bytes(Text *text, const char *bytes, size_t size) {
  make_room(text, size);
  memcpy(text->bytes + text->size, bytes, size);
  text->bytes[text->size += size] = '\0';
}

static void append_values(Text *text, const char *format, va_list values) {
  va_list again;
  va_copy(again, values);
  const size_t room = text->room - text->size;
  const size_t size = (size_t)vsnprintf(text->bytes + text->size, room, format, values);
  if (size >= room) {
    make_room(text, size);
    vsnprintf(text->bytes + text->size, size + 1, format, again);
  }
  va_end(again);
  text->size += size;
}

void append(Text *text, const char *format, ...) {
  va_list values;
  va_start(values, format);
  append_values(text, format, values);
  va_end(values);
}

char *formatted(const char *format, ...) {
  Text text = empty_text();
  va_list values;
  va_start(values, format);
  append_values(&text, format, values);
  va_end(values);
  return text.bytes;
}

bool same_text(Text one, Text another) {
  return one.size == another.size && memcmp(one.bytes, another.bytes, one.size) == 0;
}

bool ends_with(const char *string, const char *ending) {
  const size_t size = strlen(string), ending_size = strlen(ending);
  return size >= ending_size && strcmp(string + size - ending_size, ending) == 0;
}

int32_t count_lines(Text text) {
  int32_t lines = 0;
  for (size_t i = 0; i < text.size; i++) lines += text.bytes[i] == '\n' || i + 1 == text.size;
  return lines;
}

const char *first_line(Text text) {
  return formatted("%.*s", (int)strcspn(text.bytes, "\n"), text.bytes);
}

const char *find_any(const char *text, const char *const *signs, int32_t count) {
  const char *found = NULL;
  for (int32_t i = 0; i < count && found == NULL; i++) found = strstr(text, signs[i]);
  return found;
}

const char *after_first(const char *text, const char *sign) {
  const char *const found = strstr(text, sign);
  return found != NULL ? found + strlen(sign) : NULL;
}

const char *lines_back(Text text, const char *from, int32_t lines) {
  while (from > text.bytes && (from[-1] != '\n' || lines-- > 0)) from--;
  return from;
}

const char *after_byte_order_mark(const char *text) {
  expect_text(&text, "\xEF\xBB\xBF");
  return text;
}

int32_t scan_number(const char **at) {
  char *end;
  const long number = strtol(*at, &end, 10);
  *at = end;
  return (int32_t)number;
}

char scan_letter(const char **at) {
  *at += strspn(*at, " \t\n\v\f\r");
  return *(*at)++;
}

bool expect_text(const char **at, const char *text) {
  const char *next = *at;
  while (*text != '\0' && *next == *text) next++, text++;
  if (*text == '\0') *at = next;
  return *text == '\0';
}

bool expect_number(const char **at, int32_t least, int32_t most, int32_t *number) {
  const char *const start = *at;
  for (*number = 0; **at >= '0' && **at <= '9' && *at - start < 9; ++*at)
    *number = 10 * *number + **at - '0';
  const bool is_plain = *at - start == 1 || (*at - start > 1 && *start != '0');
  return is_plain && least <= *number && *number <= most;
}
