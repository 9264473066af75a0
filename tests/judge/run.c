/* Runs a program under a watcher, with files for its input and output, and gathers what it left. */
#include "judge.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_OF_A_FLOOD = 1 << 18 };

static const char tools[] = "build/tools";

void add_word(Command *command, const char *word) {
  if (command->count + 1 >= COUNT(command->words)) die("too many words in a command, at %s", word);
  command->words[command->count++] = word;
}

static const char *copy_path, *users_path; /* a command has at most one such copy */

const char *stand_in_for(const char *file, const char *name, Text text) {
  make_folders(scratch("source"));
  copy_path = formatted("%s/%s", scratch("source"), name);
  users_path = absolute(file);
  save(copy_path, text);
  return copy_path;
}

static Text with_users_path(Text printed) {
  if (copy_path == NULL) return printed;
  Text text = empty_text();
  const char *at = printed.bytes;
  for (const char *found; (found = strstr(at, copy_path)) != NULL; at = found + strlen(copy_path))
    append(&text, "%.*s%s", (int)(found - at), at, users_path);
  append_bytes(&text, at, printed.size - (size_t)(at - printed.bytes));
  free(printed.bytes);
  return text;
}

/* The watcher expects its files as descriptors 0 to 3. This moves a descriptor above those, so that
 * putting one file in its place cannot close another. The watcher does not inherit this copy. */
static int out_of_the_way(int descriptor, const char *name) {
  const int copy = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, WATCH_SOCKET + 1);
  if (copy < 0) fail_to("open", name);
  close(descriptor);
  return copy;
}

static int open_afresh(const char *path) {
  unlink(path);
  return out_of_the_way(open(path, O_WRONLY | O_CREAT, 0666), path);
}

static _Noreturn void become_watcher(const int descriptors[4], const char *folder,
                                     const Command *command) {
  char *words[COUNT(command->words) + 3] = {formatted("%s/judge", tools), formatted("watch"),
                                            formatted("%s", folder)};
  for (int32_t i = 0; i < command->count; i++) words[3 + i] = formatted("%s", command->words[i]);
  for (int i = 0; i <= WATCH_SOCKET; i++) dup2(descriptors[i], i);
  execv(words[0], words);
  _exit(127);
}

/* Closing our end of the socket tells the watcher to kill the program. */
static Ending await_ending(pid_t watcher, int socket) {
  Ending ending;
  struct pollfd waiting = {.fd = socket, .events = POLLIN};
  while (!is_interrupted() && poll(&waiting, 1, 100) <= 0) continue;
  const bool told = !is_interrupted() && read(socket, &ending, sizeof ending) == sizeof ending;
  close(socket);
  while (waitpid(watcher, NULL, 0) < 0 && errno == EINTR) continue;
  if (!told) die("lost the process that watches the program");
  return ending;
}

/* The system's reason can mislead: "No such file" is about the interpreter, if the program is
 * there. */
static _Noreturn void fail_to_start(const char *program, int cause) {
  const char *advice = "";
  if (cause == ENOEXEC)
    advice = "\nit is not a program for this machine, a script that begins with #!, C, C++, Python "
             "or Java";
  if (cause == ENOENT && is_file(program))
    advice = ends_with(first_line(load(program)), "\r")
                 ? "\nits first line ends in CRLF: save it with Unix line ends"
                 : "\nit needs an interpreter or a loader that is not installed";
  die("%s could not be started, so there is no verdict: %s%s", program, strerror(cause), advice);
}

static Run run_in(const char *folder, const Command *command, const char *input, Limits limits,
                  Author author) {
  static const char *output, *errors;
  if (output == NULL) output = scratch("stdout"), errors = scratch("stderr");
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0 ||
      write(ends[0], &limits, sizeof limits) != sizeof limits)
    die("cannot open a socket: %s", strerror(errno));
  const int socket = out_of_the_way(ends[0], "a socket");
  const int descriptors[] = {out_of_the_way(open(input, O_RDONLY), input), open_afresh(output),
                             open_afresh(errors), out_of_the_way(ends[1], "a socket")};
  const pid_t watcher = fork();
  if (watcher < 0) die("cannot start a process: %s", strerror(errno));
  if (watcher == 0) become_watcher(descriptors, folder, command);
  for (int i = STDOUT_FILENO; i <= WATCH_SOCKET; i++) close(descriptors[i]);

  Run run = {.limits = limits, .ending = await_ending(watcher, socket)};
  if (run.ending.start_error != 0) fail_to_start(command->words[0], run.ending.start_error);
  run.read_input = lseek(descriptors[STDIN_FILENO], 0, SEEK_CUR) != 0; /* the offset is shared */
  close(descriptors[STDIN_FILENO]);
  run.output = with_users_path(
      load_end(output, run.ending.verdict == TOO_MUCH_OUTPUT ? KEPT_OF_A_FLOOD : 0));
  run.errors = with_users_path(load_end(errors, author == TOOL ? 0 : KEPT_OF_A_FLOOD));
  demand_room(output, 4); /* on a full disk the output is cut short, and nothing else may show it */
  return run;
}

static const char *some_file_in(const char *folder) {
  DIR *const listing = opendir(folder);
  if (listing == NULL) return NULL;
  const char *name = NULL;
  for (const struct dirent *entry; name == NULL && (entry = readdir(listing)) != NULL;)
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
      name = formatted("%s", entry->d_name);
  closedir(listing);
  return name;
}

Run run_solution(const Command *command, const char *input, Limits limits) {
  static const char *folder;
  if (folder == NULL) folder = scratch("run");
  make_folders(folder);
  Run run = run_in(folder, command, input, limits, SOLUTION);
  run.file_written = some_file_in(folder);
  remove_tree(folder);
  return run;
}

Run run_tool(const Command *command, const char *input) {
  return run_in(".", command, input, (Limits){.seconds = 600, .output_mb = 4096}, TOOL);
}

Run run_own(const char *name, const char *option, const char *input) {
  char *const program = formatted("%s/%s", tools, name);
  const Run run = run_tool(&(Command){{program, option}, option != NULL ? 2 : 1}, input);
  free(program);
  return run;
}

void free_run(Run *run) {
  free(run->output.bytes);
  free(run->errors.bytes);
}
