/* Builds a C or C++ solution, as a judge would. */
#include "judge.h"

#include <string.h>

typedef struct {
  const char *file, *compiler, *flags;
  const char *trivial; /* a file in the same language, with only an empty main */
} Source;

static bool is_cpp_file(const char *file) {
  return ends_with(file, ".C") || has_ending(file, ".cpp") || has_ending(file, ".cc") ||
         has_ending(file, ".cxx") || has_ending(file, ".c++");
}

bool is_c_or_cpp(const char *file) { return is_cpp_file(file) || has_ending(file, ".c"); }

/* The first of the standards that judges use which the compiler knows. From gcc 15 on, C would
 * otherwise be C23, where a solution may not define its own bool. */
static const char *standard_for(const char *compiler, bool is_cpp, const char *trivial) {
  static const char *const for_c[] = {"-std=gnu17", "-std=gnu11", NULL};
  static const char *const for_cpp[] = {"-std=gnu++20", "-std=gnu++2a", "-std=gnu++17", NULL};
  if (strstr(compiler, "-std=") != NULL) return "";
  for (const char *const *standard = is_cpp ? for_cpp : for_c; *standard != NULL; standard++) {
    Command probe = through_shell(compiler, formatted("%s -E", *standard));
    add_word(&probe, trivial);
    if (run_tool(&probe, "/dev/null").ending.verdict == OK) return *standard;
  }
  return "";
}

/* A fault in a library call, such as strcpy, would have no line of the solution's if the call were
 * a function's last and so became a jump, or if the library's own check stopped it first. */
#define SANITIZERS "-g -fsanitize=address,undefined -fno-optimize-sibling-calls -U_FORTIFY_SOURCE"

/* CMS, which judges with graders, defines EVAL. A whole program does not get it, since some then
 * open a file for their input. The user's flags come last, so that they win. */
static Source source_in(const char *file, const Grader *grader, Sanitizing sanitizing) {
  static const char *const checks[] = {
      [UNSANITIZED] = "",
      [STOP_AT_A_FINDING] = (SANITIZERS " -fno-sanitize-recover=all"),
      [GO_ON_AFTER_A_FINDING] = SANITIZERS,
  };
  const bool is_cpp = is_cpp_file(file);
  const char *const compiler =
      is_cpp ? from_environment("CXX", "c++") : from_environment("CC", "cc");
  demand_tool(compiler, file);
  const char *const trivial =
      save_in_scratch(is_cpp ? "trivial.cpp" : "trivial.c", "int main(void) { return 0; }\n");
  const char *const flags = formatted(
      "-O2 -DONLINE_JUDGE %s %s %s %s %s", grader != NULL ? "-DEVAL" : "",
      standard_for(compiler, is_cpp, trivial), checks[sanitizing], from_environment("CPPFLAGS", ""),
      from_environment(is_cpp ? "CXXFLAGS" : "CFLAGS", ""));
  return (Source){file, compiler, flags, trivial};
}

/* `inputs` is a source file, or else the words that name two objects. */
static Command linking(Source source, const Command *inputs, const char *program) {
  const char *const flags = formatted("%s %s", source.flags, from_environment("LDFLAGS", ""));
  Command command = through_shell(source.compiler, flags);
  for (int32_t i = 0; i < inputs->count; i++) add_word(&command, inputs->words[i]);
  add_word(&command, "-lm");
  add_word(&command, "-o");
  add_word(&command, program);
  return command;
}

static void run_compiler(Source source, const Command *command) {
  const Command trivial = linking(source, &(Command){{source.trivial}, 1}, scratch("trivial"));
  build_step(command, &trivial, source.compiler, source.file);
}

static Command link_program(Source source, const Command *inputs, const char *program) {
  const Command command = linking(source, inputs, program);
  run_compiler(source, &command);
  return (Command){{program}, 1};
}

/* A solution's global named like a library function that the grader calls, such as `read`, would
 * take that function's place. Adds a flag that renames each such global. */
static void rename_clashes(Command *command, const char *object, const Grader *grader,
                           const char *file) {
  demand_tool("nm", file);
  const char *const functions = formatted(" %s ", grader->functions);
  const Command list_used = {{"nm", "-gP", grader->object, grader->exact, grader->timer}, 5};
  const Command list_defined = {{"nm", "-gP", object}, 3};
  const char *const used = formatted("\n%s", build_step(&list_used, NULL, "nm", file).output.bytes);
  char *const defined = run_tool(&list_defined, "/dev/null").output.bytes;
  for (char *name = strtok(defined, "\n"); name != NULL; name = strtok(NULL, "\n")) {
    char *const space = strchr(name, ' '); /* a line is a name, then U if it is only used */
    if (space == NULL || space[1] == 'U') continue;
    *space = '\0';
    if (strstr(used, formatted("\n%s U", name)) == NULL) continue;
#ifdef __APPLE__
    name++; /* every symbol begins with an underscore */
#endif
    if (strstr(functions, formatted(" %s ", name)) == NULL)
      add_word(command, formatted("-D%s=solution_%s", name, name));
  }
}

/* Our header comes first, so C++ gets C linkage even beside a bare copy of it. */
static void compile_for_grader(Source source, const Grader *grader, const char *object) {
  const char *const flags = formatted("%s -I. -include %s -c", source.flags, grader->header);
  Command command = through_shell(source.compiler, flags);
  add_word(&command, absolute(source.file));
  add_word(&command, "-o");
  add_word(&command, object);
  run_compiler(source, &command);
  const int32_t words = command.count;
  rename_clashes(&command, object, grader, source.file);
  if (command.count > words) run_compiler(source, &command);
}

Solution build_c(const Problem *problem, const char *file, Sanitizing sanitizing, const char *name,
                 bool timed) {
  Solution solution = {.problem = problem, .saved_at = time_saved(file)};
  if (sanitizing == UNSANITIZED) solution.source = file;
  const Source source = source_in(file, problem->grader, sanitizing);
  if (problem->grader == NULL) {
    solution.command = link_program(source, &(Command){{absolute(source.file)}, 1}, scratch(name));
    return solution;
  }
  const char *const object = scratch(formatted("%s.o", name));
  compile_for_grader(source, problem->grader, object);
  const char *const grader =
      sanitizing == STOP_AT_A_FINDING ? problem->grader->exact : problem->grader->object;
  Command objects = {{"-x", "none", object, grader}, 4};
  solution.command = link_program(source, &objects, scratch(name));
  objects.words[3] = problem->grader->timer;
  if (timed) solution.timer = link_program(source, &objects, scratch(formatted("%s-timer", name)));
  return solution;
}
