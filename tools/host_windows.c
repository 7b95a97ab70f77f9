/* settle.manifest makes UTF-8 the code page, so arguments, paths and the environment need no converting. */
#define WIN32_LEAN_AND_MEAN
#include <direct.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "host.h"

const char HOST_SLASHES[] = "/\\";

static UINT console_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(console_page);
}

void host_prepare(void) {
    /* A console garbles a letter whose bytes come one at a time. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ * 64);
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ * 64);
    console_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}

static void (*hearer)(void);

/* It has a thread of its own. If the window is being closed, Windows ends the program as soon as it returns.
 */
static BOOL WINAPI on_console_event(DWORD event) {
    hearer();
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

void host_catch_interruptions(void (*hear)(void)) {
    if (hearer) return;
    hearer = hear;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void host_write_error(const char *text) {
    fputs(text, stderr);
}

void host_end_interrupted(void) {
    restore_console();
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

int host_measure_terminal(void) {
    CONSOLE_SCREEN_BUFFER_INFO console;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) ? console.dwSize.X : 0;
}

long host_count_processors(void) {
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (long)facts.dwNumberOfProcessors;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool known = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return known;
}

/* stat() gives every file here the same number. */
bool host_is_same_file(const char *first, const char *second) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(first, &a) && identify(second, &b) && a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

size_t host_measure_root(const char *path) {
    size_t length = strspn(path, HOST_SLASHES) == 2 ? 2 + strcspn(path + 2, HOST_SLASHES) : 0;
    return path[length] ? length : 0;
}

/* Making the root of a drive or a share fails with other causes than that it exists. */
bool host_make_folder(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES || _mkdir(path) == 0 || errno == EEXIST;
}
