/* Builds a Java solution, whatever its file, its class and its package are called. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>

enum { JVM_OVERHEAD_MB = 64, MOST_STACK_MB = 1024 };

static Command javac(const char *source, const char *folder) {
  return (Command){{"javac", "-encoding", "UTF-8", "-nowarn", "-cp", folder, "-d", folder, source},
                   9};
}

/* javac wants a file named after its public class, and says which that is when it is not. No class
 * can have this file's name. Returns "" if none is public. */
static const char *public_class_in(Text source, const char *folder) {
  const char *const misnamed = scratch("no-class.java");
  save(misnamed, source);
  Command command = javac(misnamed, folder);
  add_word(&command, "-XDrawDiagnostics"); /* the same words in every language */
  char *const line = strstr(run_tool(&command, "/dev/null").errors.bytes, "should.be.in.file: ");
  if (line == NULL) return "";
  line[strcspn(line, "\r\n")] = '\0';
  return strrchr(line, ' ') + 1;
}

typedef struct {
  const char **all;
  int32_t count;
} ClassNames;

/* A class with two forms of main is added twice in a row, and counts once. */
static void add_name(ClassNames *names, const char *name) {
  if (names->count > 0 && names->all[names->count - 1] == name) return;
  names->all = resized(names->all, (size_t)(names->count + 1) * sizeof name);
  names->all[names->count++] = name;
}

typedef struct {
  ClassNames any_form; /* since Java 25, a main need not be static, or take arguments */
  ClassNames classic;
} Mains;

/* The full names of the classes that have a main. javap prints a line that declares each class, and
 * then an indented line for each member that is not private. */
static Mains classes_with_main(const char *folder, const char *file) {
  static const char *const kinds[] = {"class ", "interface "};
  static const char *const with_arguments[] = {" void main(java.lang.String[])",
                                               " void main(java.lang.String...)"};
  const Command list = {{"find", folder, "-name", "*.class", "-exec", "javap", "{}", "+"}, 8};
  char *const listing = build_step(&list, NULL, "javap", file).output.bytes;
  Mains mains = {{NULL, 0}, {NULL, 0}};
  const char *name = "";
  for (char *line = strtok(listing, "\n"); line != NULL; line = strtok(NULL, "\n")) {
    const char *kind = *line != ' ' ? find_any(line, kinds, COUNT(kinds)) : NULL;
    if (kind != NULL) {
      kind = strchr(kind, ' ') + 1;
      name = formatted("%.*s", (int)strcspn(kind, " <"), kind);
    }
    const bool has_arguments = find_any(line, with_arguments, COUNT(with_arguments)) != NULL;
    const bool is_main = has_arguments || strstr(line, " void main()") != NULL;
    if (is_main && strstr(line, " abstract ") == NULL) add_name(&mains.any_form, name);
    if (has_arguments && strstr(line, " static ") != NULL) add_name(&mains.classic, name);
  }
  return mains;
}

/* The public class, the one named like the file, Main, or the only one: the first with a main.
 * Where several are left, those of the classic form come first. */
static const char *main_class_in(const char *folder, const char *public_class, const char *file) {
  const Mains mains = classes_with_main(folder, file);
  const char *const file_name = base_name(file);
  const char *const like_file =
      formatted("%.*s", (int)(strrchr(file_name, '.') - file_name), file_name);
  const char *const choices[] = {public_class, like_file, "Main"};
  for (int32_t choice = 0; choice < COUNT(choices); choice++)
    for (int32_t i = 0; i < mains.any_form.count; i++)
      if (ends_with(formatted(".%s", mains.any_form.all[i]), formatted(".%s", choices[choice])))
        return mains.any_form.all[i];
  const ClassNames names = mains.classic.count > 0 ? mains.classic : mains.any_form;
  if (names.count == 1) return names.all[0];
  if (names.count == 0)
    return *public_class ? public_class : "Main"; /* java will say what it lacks */
  say("    several classes have a main, so make one of them public:");
  for (int32_t i = 0; i < names.count; i++) say(" %s", names.all[i]);
  say("\n");
  compile_error(file);
}

Command build_java(const char *file, int32_t memory_mb) {
  static const char *const tools[] = {"javac", "javap", "java"};
  for (int32_t i = 0; i < COUNT(tools); i++) demand_tool(tools[i], file);
  setenv("LC_ALL", "C.UTF-8", true); /* a class may have a name outside ASCII */
  const char *const classes = scratch("classes");
  make_folders(classes);
  const Text saved = load(file);
  Text source = empty_text();
  append(&source, "%s", after_byte_order_mark(saved.bytes));
  const char *const public_class = public_class_in(source, classes);
  const char *const copy =
      stand_in_for(file, formatted("%s.java", *public_class ? public_class : "Main"), source);
  const Command compile = javac(copy, classes);
  const Command trivial = javac(save_in_scratch("a-trivial.java", "class Trivial {}\n"), classes);
  build_step(&compile, &trivial, "javac", file);

  /* Left alone, the heap grows towards a quarter of the machine before it is collected. So it gets
   * MEMORY less what the JVM itself needs, or half of a MEMORY too small for that. */
  const int32_t heap_mb =
      memory_mb > 2 * JVM_OVERHEAD_MB ? memory_mb - JVM_OVERHEAD_MB : (memory_mb + 1) / 2;
  const int32_t stack_mb = memory_mb < MOST_STACK_MB ? memory_mb : MOST_STACK_MB;
  return (Command){{"java", formatted("-Xmx%dm", heap_mb), formatted("-Xss%dm", stack_mb),
                    "-XX:+UseSerialGC", "-XX:NewRatio=7", "-XX:-UsePerfData", "-DONLINE_JUDGE=1",
                    "-cp", classes, main_class_in(classes, public_class, file)},
                   10};
}
