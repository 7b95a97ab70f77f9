/* Windows has no such macros in <sys/param.h>. */
#ifndef EXTREMES_H
#define EXTREMES_H

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
