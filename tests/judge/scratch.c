/* Each command works in a folder of its own, so two can run at once, and removes it at the end. */
#include "support.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h> /* where macOS has mkdtemp */

static const char *folder;
static pid_t owner; /* a forked copy of this process must not remove the folder */
static volatile sig_atomic_t interruption; /* the signal that asked us to stop, or 0 */

static void note_interruption(int signal_number) { interruption = signal_number; }

static void do_nothing(int signal_number) { (void)signal_number; }

static void close_scratch(void) {
  if (getpid() == owner) remove_tree(folder);
}

void open_scratch(void) {
  static const int stops[] = {SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGHUP};
  const bool under_nohup = signal(SIGHUP, SIG_IGN) == SIG_IGN;
  const struct sigaction action = {.sa_handler = note_interruption};
  for (int32_t i = 0; i < COUNT(stops) - under_nohup; i++) sigaction(stops[i], &action, NULL);
  /* A write past the limit on file size then fails with a cause, and does not kill us. */
  sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = do_nothing}, NULL);

  folder = mkdtemp(formatted("%s", absolute("build/work.XXXXXX")));
  if (folder == NULL) fail_to("make a folder in", "build/");
  owner = getpid();
  atexit(close_scratch);
  setenv("TMPDIR", folder, true); /* a compiler that is killed leaves its files here too */
}

const char *scratch(const char *name) { return formatted("%s/%s", folder, name); }

const char *save_in_scratch(const char *name, const char *string) {
  Text text = empty_text();
  append(&text, "%s", string);
  save(scratch(name), text);
  free(text.bytes);
  return scratch(name);
}

bool is_interrupted(void) { return interruption != 0; }

void stop_if_interrupted(void) {
  if (!is_interrupted()) return;
  close_scratch();
  signal(interruption, SIG_DFL);
  raise(interruption);
}
