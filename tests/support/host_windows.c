#include "format/system_windows.h"
#include "support/host.h"

typedef struct {
    wchar_t text[LONGEST_PATH];
} wide_text;

static wide_text widen(const char *text) {
    wide_text wide = {L""};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, LONGEST_PATH);
    return wide;
}

/* No code page holds all of its name, so every test of files is also one of Unicode. */
bool host_make_scratch(path_text *path) {
    wide_text wide;
    path_text parent;
    if (!GetTempPathW(LONGEST_PATH, wide.text) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, parent.text, LONGEST_PATH, NULL, NULL))
        return false;
    *path = stl_path("%ssettle-тест-試験-%lu-%lu", parent.text, GetCurrentProcessId(), GetTickCount());
    return CreateDirectoryW(widen(path->text).text, NULL);
}

FILE *host_create_file(const char *path) {
    return _wfopen(widen(path).text, L"wb");
}

bool host_enter_folder(const char *path) {
    return SetCurrentDirectoryW(widen(path).text);
}

static settle_status remove_entry(void *folder, const char *name, settle_error *error) {
    (void)error;
    remove_tree(stl_path("%s/%s", (const char *)folder, name).text);
    return SETTLE_OK;
}

void remove_tree(const char *path) {
    if (stl_system_remove(path)) return;
    stl_folder_list(path, remove_entry, (void *)path, NULL);
    stl_folder_remove_if_empty(path);
}
