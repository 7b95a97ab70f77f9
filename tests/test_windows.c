/* Paths, locks and replacement on Windows, as another program sees them through the wide API. */
#include "format/system_windows.h"
#include "support/save.h"

static const settle_world_options WRITABLE = {sizeof WRITABLE, .writable = 1, .threads = 1};

/* As Java's FileChannel does. */
static HANDLE open_as_game(const wchar_t *path) {
    HANDLE file = CreateFileW(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static bool lock_as_game(HANDLE file) {
    OVERLAPPED start = {0};
    return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, MAXDWORD, MAXLONG,
                      &start);
}

static HANDLE hold_open(const wchar_t *path) {
    HANDLE file = CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static bool exists(const wchar_t *path) {
    return GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES;
}

static void build_and_undo(const char *path) {
    settle_world *world;
    assert_ok(settle_world_open(path, &WRITABLE, &world, &error));
    save_take(world, 0, 65, 0, "bricks");
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(save_block(world, 0, 65, 0), BLOCK_BRICKS);
    assert_ok(settle_world_undo(world, &error));
    assert_int_equal(save_block(world, 0, 65, 0), BLOCK_AIR);
    settle_world_free(world);
}

TEST(paths_are_utf8_whatever_the_code_page) {
    assert_int_not_equal(GetACP(), CP_UTF8);
    save_write(NULL);
    assert_true(CreateDirectoryW(L"saves", NULL) && MoveFileW(L"my save", L"saves\\Мир 世界 \U0001f3e0"));
    build_and_undo("saves/Мир 世界 🏠");
    settle_world *world;
    assert_refused(settle_world_open("saves", NULL, &world, &error), SETTLE_ERROR_ARGUMENT, "Мир 世界 🏠");
    assert_refused(settle_world_open("caf\xe9", NULL, &world, &error), SETTLE_ERROR_IO, "does not exist");
}

TEST(backslashes_drives_and_any_case_lead_to_the_world) {
    save_write(NULL);
    make_folders(save_path("DIM-1/region"));
    build_and_undo("my save\\");
    build_and_undo(stl_path("%s\\my save\\region\\r.0.0.mca", scratch_folder()).text);
    settle_world *world;
    assert_ok(settle_world_open("my save\\dim-1\\", NULL, &world, &error));
    assert_string_equal(settle_world_get_dimension(world), "minecraft:the_nether");
    settle_world_free(world);
    assert_string_equal(stl_path_parent("C:\\world").text, "C:\\");
    assert_string_equal(stl_path_name("C:world"), "world");
    assert_true(stl_path_is_rooted("d:/world") && !stl_path_is_rooted("world"));
}

TEST(a_path_may_pass_260_characters) {
    save_write(NULL);
    path_text deep = stl_path("%s/%0200d/%0200d", scratch_folder(), 1, 2);
    make_folders(stl_path_parent(deep.text).text);
    assert_ok(stl_file_rename("my save", deep.text, &error));
    build_and_undo(deep.text);
}

TEST(the_game_and_a_build_keep_each_other_out) {
    save_write(NULL);
    HANDLE game = open_as_game(L"my save\\session.lock");
    assert_true(lock_as_game(game));
    settle_world *world;
    assert_refused(settle_world_open("my save", &WRITABLE, &world, &error), SETTLE_ERROR_BUSY,
                   "open in the game");
    CloseHandle(game);

    world = save_open();
    game = open_as_game(L"my save\\session.lock");
    assert_false(lock_as_game(game));
    settle_world_free(world);
    assert_true(lock_as_game(game));
    CloseHandle(game);
    assert_true(exists(L"my save\\session.lock"));
}

TEST(a_lock_file_that_was_not_there_goes_again) {
    save_write(NULL);
    DeleteFileW(L"my save\\session.lock");
    settle_world *world = save_open();
    assert_true(exists(L"my save\\session.lock"));
    settle_world_free(world);
    assert_false(exists(L"my save\\session.lock"));
}

TEST(a_file_that_cannot_be_replaced_rolls_the_build_back) {
    settle_world *world = save_create(NULL);
    uint64_t before = save_hash_blocks(world);
    HANDLE backup_program = hold_open(L"my save\\region\\r.0.0.mca");
    save_take(world, -5, 65, -5, "bricks");
    save_take(world, 5, 65, 5, "bricks");
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_IO, "rolled back");
    assert_non_null(strstr(error.message, "r.0.0.mca"));
    CloseHandle(backup_program);
    settle_world_free(world);
    world = save_open();
    assert_int_equal(save_hash_blocks(world), before);
    assert_false(exists(L"my save\\region\\r.0.0.mca" TEMPORARY_SUFFIX));
    settle_world_free(world);
}

/* Once the new file is on its way in. */
static DWORD WINAPI let_go_soon(void *file) {
    for (int i = 0; i < 1000 && !exists(L"my save\\region\\r.0.0.mca" TEMPORARY_SUFFIX); i++) Sleep(10);
    Sleep(200);
    return !CloseHandle(file);
}

TEST(a_file_held_for_a_moment_is_waited_for) {
    settle_world *world = save_create(NULL);
    HANDLE scanner = CreateThread(NULL, 0, let_go_soon, hold_open(L"my save\\region\\r.0.0.mca"), 0, NULL);
    save_take(world, 5, 65, 5, "bricks");
    assert_ok(settle_world_save(world, &error));
    assert_int_equal(save_block(world, 5, 65, 5), BLOCK_BRICKS);
    WaitForSingleObject(scanner, INFINITE);
    CloseHandle(scanner);
    settle_world_free(world);
}

TEST(a_read_only_file_is_left_alone) {
    settle_world *world = save_create(NULL);
    uint64_t before = save_fingerprint();
    assert_true(SetFileAttributesW(L"my save\\region\\r.0.0.mca", FILE_ATTRIBUTE_READONLY));
    save_take(world, 5, 65, 5, "bricks");
    assert_refused(settle_world_save(world, &error), SETTLE_ERROR_IO, "r.0.0.mca");
    assert_int_equal(save_fingerprint(), before);
    assert_true(SetFileAttributesW(L"my save\\region\\r.0.0.mca", FILE_ATTRIBUTE_NORMAL));
    settle_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_utf8_whatever_the_code_page),
        cmocka_unit_test(backslashes_drives_and_any_case_lead_to_the_world),
        cmocka_unit_test(a_path_may_pass_260_characters),
        cmocka_unit_test(the_game_and_a_build_keep_each_other_out),
        cmocka_unit_test(a_lock_file_that_was_not_there_goes_again),
        cmocka_unit_test(a_file_that_cannot_be_replaced_rolls_the_build_back),
        cmocka_unit_test(a_file_held_for_a_moment_is_waited_for),
        cmocka_unit_test(a_read_only_file_is_left_alone),
    };
    return host_enter_folder(scratch_folder()) ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
