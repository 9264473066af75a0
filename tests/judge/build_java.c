/* Builds a Java solution, whatever its file, its class and its package are called. */
#include "judge.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>

enum { JVM_OVERHEAD_MB = 64, MOST_STACK_MB = 1024 };

static Command javac(const char *source, const char *folder) {
  return (Command){{"javac", "-encoding", "UTF-8", "-nowarn", "-cp", folder, "-d", folder, source},
                   9};
}

/* javac wants a file named after its public class, and says which that is when it is not. */
static const char *public_class_in(const char *source, const char *folder) {
  Command command = javac(source, folder);
  add_word(&command, "-XDrawDiagnostics"); /* the same words in every language */
  char *const line = strstr(run_tool(&command, "/dev/null").errors.bytes, "should.be.in.file: ");
  if (line == NULL) return "Main";
  line[strcspn(line, "\r\n")] = '\0';
  return strrchr(line, ' ') + 1;
}

static bool holds(Text text, const char *bytes, size_t size) {
  for (size_t at = 0; at + size <= text.size; at++)
    if (memcmp(text.bytes + at, bytes, size) == 0) return true;
  return false;
}

/* nftw passes nothing of ours to its callback. */
static const char *public_file, *main_file;

/* A class file lists the name and the type of each method. The public class is the first choice. */
static int consider_class(const char *path, const struct stat *facts, int kind, struct FTW *place) {
  static const char name[] = "\1\0\4main", type[] = "([Ljava/lang/String;)V";
  (void)facts;
  if (kind != FTW_F) return 0;
  const Text class = load(path);
  if (holds(class, name, sizeof name - 1) && holds(class, type, sizeof type - 1) &&
      (main_file == NULL || strcmp(path + place->base, public_file) == 0))
    main_file = formatted("%s", path);
  free(class.bytes);
  return 0;
}

static const char *main_class_in(const char *folder, const char *public_class) {
  public_file = formatted("%s.class", public_class);
  nftw(folder, consider_class, 16, FTW_PHYS);
  if (main_file == NULL) return public_class; /* and java will say what it lacks */
  char *const name = formatted("%s", main_file + strlen(folder) + 1);
  name[strlen(name) - strlen(".class")] = '\0';
  for (char *slash; (slash = strchr(name, '/')) != NULL;) *slash = '.';
  return name;
}

Command build_java(const char *file, int32_t memory_mb) {
  setenv("LC_ALL", "C.UTF-8", true); /* a class may have a name outside ASCII */
  const char *const classes = scratch("classes");
  make_folders(classes);
  const Text saved = load(file);
  Text source = empty_text();
  append(&source, "%s", after_byte_order_mark(saved.bytes));
  save(scratch("Main.java"), source);
  const char *const public_class = public_class_in(scratch("Main.java"), classes);
  const char *const copy = scratch(formatted("%s.java", public_class));
  save(copy, source);
  const Command compile = javac(copy, classes);
  build_step(&compile, "javac", file);

  /* Left alone, the heap grows towards a quarter of the machine before it is collected. */
  const int32_t heap_mb =
      memory_mb > 2 * JVM_OVERHEAD_MB ? memory_mb - JVM_OVERHEAD_MB : (memory_mb + 1) / 2;
  const int32_t stack_mb = memory_mb < MOST_STACK_MB ? memory_mb : MOST_STACK_MB;
  return (Command){{"java", formatted("-Xmx%dm", heap_mb), formatted("-Xss%dm", stack_mb),
                    "-XX:+UseSerialGC", "-XX:NewRatio=7", "-XX:-UsePerfData", "-cp", classes,
                    main_class_in(classes, public_class)},
                   9};
}
