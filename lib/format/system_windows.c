#include "format/system_windows.h"

#include <wchar.h>

enum { LARGEST_TRANSFER = 1 << 30, RENAME_TRIES = 20, MS_BETWEEN_TRIES = 50 };

/* These forms are free of the limit of 260 characters. */
static const wchar_t LONG_DRIVE[] = L"\\\\?\\", LONG_SHARE[] = L"\\\\?\\UNC\\";

typedef struct {
    wchar_t text[LONGEST_PATH + LENGTH(LONG_SHARE)];
} wide_path;

static bool fail_with(DWORD cause) {
    SetLastError(cause);
    return false;
}

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return !wcsncmp(text, start, wcslen(start));
}

static bool widen(const char *path, wide_path *wide) {
    wchar_t full[LONGEST_PATH];
    if (!*path) return fail_with(ERROR_PATH_NOT_FOUND);
    if (strlen(path) >= LONGEST_PATH) return fail_with(ERROR_FILENAME_EXCED_RANGE);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, LONGEST_PATH))
        return fail_with(ERROR_INVALID_NAME);
    DWORD length = GetFullPathNameW(wide->text, LONGEST_PATH, full, NULL);
    if (!length) return false;
    if (length >= LONGEST_PATH) return fail_with(ERROR_FILENAME_EXCED_RANGE);
    bool is_ready = starts_with(full, LONG_DRIVE) || starts_with(full, L"\\\\.\\");
    bool is_share = !is_ready && starts_with(full, L"\\\\");
    wcscpy(wide->text, is_ready ? L"" : is_share ? LONG_SHARE : LONG_DRIVE);
    wcscat(wide->text, full + (is_share ? 2 : 0));
    return true;
}

static bool narrow(const wchar_t *wide, path_text *path) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, LONGEST_PATH, NULL, NULL);
}

static void close_keeping_cause(int descriptor) {
    DWORD cause = GetLastError();
    CloseHandle(LongToHandle(descriptor));
    SetLastError(cause);
}

static DWORD attributes_of(const char *path) {
    wide_path wide;
    return widen(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
}

int stl_windows_open(const char *path, DWORD access, DWORD sharing, DWORD creation, DWORD flags) {
    wide_path wide;
    if (!widen(path, &wide)) return -1;
    return HandleToLong(CreateFileW(wide.text, access, sharing, NULL, creation, flags, NULL));
}

settle_status stl_system_fail(const char *verb, const char *path, settle_error *error) {
    DWORD cause = GetLastError();
    if (cause == ERROR_NOT_ENOUGH_MEMORY || cause == ERROR_OUTOFMEMORY) return FAIL_MEMORY(error);
    wchar_t wide[256];
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                      FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  NULL, cause, 0, wide, LENGTH(wide), NULL);
    while (length && wcschr(L". \r\n", wide[length - 1])) wide[--length] = L'\0';
    path_text reason;
    if (!length || !narrow(wide, &reason)) reason = stl_path("Windows error %lu", cause);
    return FAIL(error, SETTLE_ERROR_IO, "cannot %s %s: %s", verb, path, reason.text);
}

bool stl_system_found_nothing(void) {
    return GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND;
}

/* A world's title is tried as a path, and may hold characters that no file's name can. */
static bool cannot_exist(void) {
    DWORD cause = GetLastError();
    return stl_system_found_nothing() || cause == ERROR_INVALID_NAME || cause == ERROR_BAD_PATHNAME ||
           cause == ERROR_DIRECTORY || cause == ERROR_FILENAME_EXCED_RANGE;
}

path_kind stl_system_kind(const char *path) {
    DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) return cannot_exist() ? PATH_ABSENT : PATH_FOLDER;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

bool stl_path_resolve(const char *path, path_text *real) {
    int descriptor = stl_windows_open(path, 0, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (descriptor < 0) return false;
    wide_path wide;
    DWORD length = GetFinalPathNameByHandleW(LongToHandle(descriptor), wide.text, LENGTH(wide.text), 0);
    close_keeping_cause(descriptor);
    /* Some virtual drives cannot tell. */
    if ((!length || length >= LENGTH(wide.text)) && !widen(path, &wide)) return false;
    wchar_t *start = wide.text;
    if (starts_with(start, LONG_SHARE)) {
        start += wcslen(LONG_SHARE) - 2;
        *start = L'\\';
    } else if (starts_with(start, LONG_DRIVE)) {
        start += wcslen(LONG_DRIVE);
    }
    return narrow(start, real);
}

settle_status stl_folder_list(const char *folder, name_fn visit, void *context, settle_error *error) {
    wide_path pattern;
    WIN32_FIND_DATAW entry;
    HANDLE entries = widen(stl_path("%s/*", folder).text, &pattern) ? FindFirstFileW(pattern.text, &entry)
                                                                    : INVALID_HANDLE_VALUE;
    if (entries == INVALID_HANDLE_VALUE)
        return cannot_exist() ? SETTLE_OK : stl_system_fail("read", folder, error);
    settle_status status = SETTLE_OK;
    do {
        path_text name;
        if (narrow(entry.cFileName, &name) && !path_is_dots(name.text))
            status = visit(context, name.text, error);
    } while (status == SETTLE_OK && FindNextFileW(entries, &entry));
    if (status == SETTLE_OK && GetLastError() != ERROR_NO_MORE_FILES)
        status = stl_system_fail("read", folder, error);
    FindClose(entries);
    return status;
}

bool stl_system_open(input_file *file, bool *is_plain) {
    file->descriptor =
        stl_windows_open(file->path, GENERIC_READ, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file->descriptor < 0) return false;
    *is_plain = GetFileType(LongToHandle(file->descriptor)) == FILE_TYPE_DISK;
    if (!*is_plain) return true;
    BY_HANDLE_FILE_INFORMATION facts;
    if (!GetFileInformationByHandle(LongToHandle(file->descriptor), &facts)) return false;
    *is_plain = !(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
    if (*is_plain) file->size = (uint64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
    return true;
}

void stl_system_close(input_file *file) {
    CloseHandle(LongToHandle(file->descriptor));
}

static DWORD one_transfer(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

int64_t stl_system_read(const input_file *file, uint64_t offset, void *data, size_t size) {
    OVERLAPPED place = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got;
    if (ReadFile(LongToHandle(file->descriptor), data, one_transfer(size), &got, &place)) return got;
    return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

bool stl_system_may_write(const char *path) {
    DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) return stl_system_found_nothing();
    return !(attributes & FILE_ATTRIBUTE_READONLY) || fail_with(ERROR_ACCESS_DENIED);
}

static bool write_all(HANDLE file, const byte_buffer *contents) {
    DWORD written;
    for (size_t done = 0; done < contents->count; done += written)
        if (!WriteFile(file, contents->items + done, one_transfer(contents->count - done), &written, NULL))
            return false;
    return FlushFileBuffers(file);
}

/* A new file takes its permissions from its folder. */
bool stl_system_write_new(const char *path, const char *model, const byte_buffer *contents) {
    (void)model;
    int descriptor = stl_windows_open(path, GENERIC_WRITE, 0, CREATE_NEW, FILE_ATTRIBUTE_NORMAL);
    if (descriptor < 0) return false;
    bool written = write_all(LongToHandle(descriptor), contents);
    close_keeping_cause(descriptor);
    return written;
}

/* A file cannot be replaced while it is open, and virus scanners open new ones for a moment. */
bool stl_system_rename(const char *from, const char *to) {
    wide_path old, new;
    if (!widen(from, &old) || !widen(to, &new)) return false;
    for (int tries = 1; !MoveFileExW(old.text, new.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        bool may_pass = GetLastError() == ERROR_SHARING_VIOLATION || GetLastError() == ERROR_ACCESS_DENIED;
        if (!may_pass || tries == RENAME_TRIES) return false;
        Sleep(MS_BETWEEN_TRIES);
    }
    return true;
}

bool stl_system_remove(const char *path) {
    wide_path wide;
    return widen(path, &wide) && DeleteFileW(wide.text);
}

bool stl_system_make_folder(const char *path, bool *is_new) {
    wide_path wide;
    *is_new = widen(path, &wide) && CreateDirectoryW(wide.text, NULL);
    return *is_new || GetLastError() == ERROR_ALREADY_EXISTS;
}

/* Renaming has written through already. */
bool stl_system_flush_folder(const char *path) {
    (void)path;
    return true;
}

void stl_folder_remove_if_empty(const char *path) {
    wide_path wide;
    if (widen(path, &wide)) RemoveDirectoryW(wide.text);
}
