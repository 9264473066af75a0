/* Runs gsnake.c, or with -DGRADER grader.c, inside this process on any bytes at all.
 * Whatever they are, it must exit 0, or exit 1 with one line that gives the place and the cause.
 * It must also do just the same when they arrive one at a time, which takes none of its shortcuts.
 * libFuzzer or mutate.c supplies the bytes. */
#include "reader_check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
  char text[1 << 16];
  size_t size;
} Capture;

typedef struct {
  Capture out, err;
  int status;
} Outcome;

static struct {
  const uint8_t *bytes;
  size_t size, chunk;
  Outcome *outcome;
  jmp_buf exited;
} fake;

static ssize_t fake_read(void *buffer, size_t room) {
  size_t count = fake.size < fake.chunk ? fake.size : fake.chunk;
  if (count > room) count = room;
  memcpy(buffer, fake.bytes, count);
  fake.bytes += count;
  fake.size -= count;
  return (ssize_t)count;
}

static __attribute__((format(printf, 2, 3))) int capture(Capture *into, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const size_t room = sizeof into->text - into->size;
  const int count = vsnprintf(into->text + into->size, room, format, arguments);
  va_end(arguments);
  into->size += (size_t)count < room ? (size_t)count : room - 1;
  return count;
}

#define main program_main
#define read(descriptor, buffer, room) fake_read(buffer, room)
#define fwrite(bytes, size, count, stream)                                                         \
  (size_t) capture(&fake.outcome->out, "%.*s", (int)(count), bytes)
#define printf(...) capture(&fake.outcome->out, __VA_ARGS__)
#define fprintf(stream, ...) capture(&fake.outcome->err, __VA_ARGS__)
#define exit(code) (fake.outcome->status = (code), longjmp(fake.exited, 1))
int main(int argc, char **argv);
#ifdef GRADER
#include "../../../grader.c"
#else
#include "../../../gsnake.c"
#endif
#undef fprintf

static void run_program(const uint8_t *bytes, size_t size, size_t chunk, Outcome *outcome) {
  fake.bytes = bytes;
  fake.size = size;
  fake.chunk = chunk;
  fake.outcome = outcome;
  outcome->out.size = outcome->err.size = 0;
  outcome->out.text[0] = outcome->err.text[0] = '\0';
  memset(&input, 0, sizeof input);
  if (setjmp(fake.exited) == 0) fake.outcome->status = program_main(0, NULL);
}

static void insist(bool holds, const char *rule) {
  if (holds) return;
  fprintf(stderr, "broken rule: %s\nthe program's stderr: %s\n", rule, fake.outcome->err.text);
  abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static Outcome whole, trickled;
  run_program(bytes, size, size, &whole);
  run_program(bytes, size, 1, &trickled);
  insist(whole.status == trickled.status, "the status does not depend on how the bytes arrive");
  insist(strcmp(whole.out.text, trickled.out.text) == 0, "nor do the answers");
  if (whole.status == 0) return 0;
  const char *const message = whole.err.text;
  insist(whole.status == 1, "a refusal exits 1");
  insist(strcmp(message, trickled.err.text) == 0, "the message does not depend on it either");
  insist(strstr(message, ": line ") && strstr(message, ": expected ") &&
             strstr(message, ", found "),
         "a message gives the line, what was expected and what was found");
  insist(strchr(message, '\n') == message + whole.err.size - 1, "a message is one line");
  return 0;
}
