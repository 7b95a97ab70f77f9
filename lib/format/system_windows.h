/* What the Windows files share. */
#ifndef STL_SYSTEM_WINDOWS_H
#define STL_SYSTEM_WINDOWS_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "format/system.h"

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* CreateFile, for a path in UTF-8 that may be longer than 260 characters. Windows promises that a handle fits
 * in 32 bits, so it returns one as a descriptor, or -1. */
int stl_windows_open(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags);

#endif
