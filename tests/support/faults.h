/* Makes the library's file operations fail. The linker sends them through faults.c. */
#ifndef FAULTS_H
#define FAULTS_H

#include <stdbool.h>

typedef enum {
    FAULT_ONCE,      /* One operation of any kind fails. */
    FAULT_DISK_FULL, /* From one change on, nothing can be made or written. */
    FAULT_DISK_GONE, /* From one change on, every change fails. */
    FAULT_KILL,      /* The process dies at one change, halfway through if that is a write. */
    FAULT_KINDS
} fault_kind;

enum { EXIT_KILLED = 100, EXIT_OUT_OF_ORDER = 101 };

/* From now on, strikes after so many operations. The process also exits, with EXIT_OUT_OF_ORDER, if a power
 * cut could put a rename before what it relies on. */
void fault_arm(fault_kind chosen, long after);
bool fault_has_struck(void);

#endif
