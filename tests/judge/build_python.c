/* Makes a Python solution ready to run. It runs from a copy, as on a judge, so that no file beside
 * it is taken for a module, and saving it meanwhile changes nothing. */
#include "judge.h"

#include <string.h>

/* Checks the syntax, and prints the real interpreter and its flags, so that no wrapper round it is
 * timed. Before 3.10, Python knows only what its flags meant, and not how they were written. */
static const char python_check[] = "import subprocess, sys\n"
                                   "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
                                   "if hasattr(sys, 'orig_argv'): flags = sys.orig_argv[1:-3]\n"
                                   "else: flags = subprocess._args_from_interpreter_flags()\n"
                                   "print('\\n'.join([sys.executable] + flags))\n";

Command build_python(const char *file) {
  const char *const python = from_environment("PYTHON", "python3");
  demand_tool(python, file);
  const char *const copy = stand_in_for(file, base_name(file), load(file));
  Command check = through_shell(python, "-c"), command = {{NULL}, 0};
  add_word(&check, python_check);
  Command trivial = check;
  add_word(&check, copy);
  add_word(&trivial, "/dev/null");
  char *const words = build_step(&check, &trivial, python, file).output.bytes;
  for (char *word = strtok(words, "\n"); word != NULL; word = strtok(NULL, "\n"))
    add_word(&command, word);
  add_word(&command, "-B");
  add_word(&command, copy);
  return command;
}
