// Loaded into the app to make its disk misbehave. While the file $FAULTS says "full FOLDER" or
// "crash FOLDER", a write to any file under that folder gets halfway, and then finds the disk
// full or kills the app.

#define _GNU_SOURCE
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t write(int descriptor, const void *bytes, size_t count) {
  char link[64], path[PATH_MAX] = "", fault[16] = "", folder[1024] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  FILE *orders = readlink(link, path, sizeof path - 1) > 0 ? fopen(getenv("FAULTS"), "r") : NULL;
  int ordered = orders && fscanf(orders, "%15s %1023[^\n]", fault, folder) == 2;
  if (orders) fclose(orders);
  if (!ordered || strncmp(path, folder, strlen(folder)) != 0) {
    return syscall(SYS_write, descriptor, bytes, count);
  }
  syscall(SYS_write, descriptor, bytes, count / 2);
  if (strcmp(fault, "crash") == 0) raise(SIGKILL);
  errno = ENOSPC;
  return -1;
}
