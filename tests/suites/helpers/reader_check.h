#ifndef READER_CHECK_H
#define READER_CHECK_H

#include <stddef.h>
#include <stdint.h>

/* Aborts if the reader mishandles these bytes. The name is the one that libFuzzer calls. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#endif
