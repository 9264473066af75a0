/* Whole files and folders. Any failure stops the command, with the path and the cause. */
#include "support.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

void fail_to(const char *action, const char *path) {
  const bool is_full = errno == ENOSPC || errno == EDQUOT;
  die("%scannot %s %s: %s", is_full ? "the disk is full: " : "", action, path, strerror(errno));
}

Text load_end(const char *path, size_t most) {
  FILE *const file = fopen(path, "rb");
  if (file == NULL) fail_to("read", path);
  if (most > 0) fseek(file, -(long)most, SEEK_END); /* a shorter file stays at its start */
  Text text = empty_text();
  char block[1 << 16];
  for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
    append_bytes(&text, block, size);
  if (ferror(file)) fail_to("read", path);
  fclose(file);
  return text;
}

Text load(const char *path) { return load_end(path, 0); }

static bool write_to(const char *path, const char *mode, const char *bytes, size_t size) {
  FILE *const file = fopen(path, mode);
  if (file == NULL) return false;
  const bool is_whole = fwrite(bytes, 1, size, file) == size;
  return fclose(file) == 0 && is_whole;
}

void save(const char *path, Text text) {
  char *const part =
      formatted("%.*s.part-%ld", (int)(base_name(path) - path), path, (long)getpid());
  bool saved = write_to(part, "wb", text.bytes, text.size);
  if (saved) unlink(path); /* replacing a file makes some file systems write it to disk at once */
  saved = saved && rename(part, path) == 0;
  const int cause = errno;
  unlink(part);
  free(part);
  errno = cause;
  if (!saved) fail_to("write", path);
}

void demand_room(const char *path, int32_t kilobytes) {
  static const char block[4096];
  for (; kilobytes > 0; kilobytes -= 4)
    if (!write_to(path, "ab", block, sizeof block)) fail_to("write", path);
}

void demand_path(const char *option, const char *path) {
  if (access(path, F_OK) == 0) return;
  if (errno != ENOENT) fail_to("reach", path);
  die("%s: no such file or folder: %s", option, path);
}

bool is_file(const char *path) {
  struct stat facts;
  return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool is_folder(const char *path) {
  struct stat facts;
  return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

int64_t time_saved(const char *path) {
  struct stat facts;
  if (stat(path, &facts) != 0) return -1;
#ifdef __APPLE__
  const struct timespec saved = facts.st_mtimespec;
#else
  const struct timespec saved = facts.st_mtim;
#endif
  return (int64_t)saved.tv_sec * 1000000000 + saved.tv_nsec;
}

/* No program takes an absolute path for an option, and it is good from any folder. */
const char *absolute(const char *path) {
  char folder[4096];
  if (*path == '/') return path;
  if (getcwd(folder, sizeof folder) == NULL) fail_to("find", path);
  return formatted("%s/%s", folder, path);
}

const char *base_name(const char *path) {
  const char *const slash = strrchr(path, '/');
  return slash != NULL ? slash + 1 : path;
}

bool has_ending(const char *file, const char *ending) {
  const char *const dot = strrchr(base_name(file), '.');
  return dot != NULL && strcasecmp(dot, ending) == 0;
}

void make_folders(const char *path) {
  char *const part = formatted("%s/", path);
  for (char *slash = part; (slash = strchr(slash + 1, '/')) != NULL; *slash = '/') {
    *slash = '\0';
    if (!is_folder(part) && mkdir(part, 0777) != 0 && errno != EEXIST)
      fail_to("make the folder", part);
  }
  free(part);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place) {
  (void)facts, (void)kind, (void)place;
  remove(path);
  return 0;
}

void remove_tree(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }
