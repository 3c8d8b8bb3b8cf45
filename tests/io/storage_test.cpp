#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "io/documents/document.h"
#include "io/documents/settings_file.h"
#include "io/errors.h"
#include "io/format/file_writer.h"
#include "io/paths.h"
#include "io/storage/file_batch.h"
#include "io/storage/named_file_store.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"
#include "temp_directory.h"

namespace flingwalk {
namespace {

struct Storage : testing::Test, TempDirectory {
    std::filesystem::path file = path / "settings.toml";
};

TEST_F(Storage, UncommittedOutputChangesNothing) {
    write_file(file, "old");
    OutputFile(file).write("new");
    EXPECT_EQ(read_file(file), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path), {}), 1);
}

TEST_F(Storage, TypedDirectoryIsUnquoted) {
    EXPECT_EQ(parse_directory_path(" \"" + to_utf8(path / "我的 game") + "\"\n"),
              path / "我的 game");
}

TEST_F(Storage, TypedDirectoryMustBeAbsolute) {
    EXPECT_THROW(static_cast<void>(parse_directory_path("game")), InputError);
    EXPECT_THROW(static_cast<void>(parse_directory_path("")), InputError);
}

TEST_F(Storage, RejectsOversizedFileAndDirectory) {
    write_file(file, "");
    std::filesystem::resize_file(file, max_file_bytes + 1);
    EXPECT_THROW(static_cast<void>(read_file(file)), InputError);
    EXPECT_THROW(static_cast<void>(read_file(path)), InputError);
}

TEST_F(Storage, RejectsUnsafeFileNames) {
    const NamedFileStore directory(path, "presets");
    for (const char* name : {"../up", "/root", "a\\b", "..", " ", "C:x", "a\nb", "NUL", "com1.old"})
        EXPECT_THROW(static_cast<void>(directory.get_path(name)), InputError) << name;
}

TEST_F(Storage, PreservesUnusualFileNames) {
    const NamedFileStore directory(path, "presets");
    write_file(directory.get_path("我的 100%s ## Feel"), "");
    EXPECT_THAT(directory.list_names(), testing::ElementsAre("我的 100%s ## Feel"));
    EXPECT_TRUE(directory.contains("我的 100%s ## feel"));
}

TEST_F(Storage, UnderscoresDistinguishFileNames) {
    const NamedFileStore directory(path, "takes");
    write_file(directory.get_path("jump_1_2"), "");
    EXPECT_FALSE(directory.contains("jump_12"));
    EXPECT_EQ(directory.get_path("jump_12").filename(), "jump_12.toml");
}

TEST_F(Storage, SettingsRoundTrip) {
    const Settings current{{.baseline = Params{}, .start_view = Viewpoint{.pitch_deg = 35}},
                           {.x = -40, .show_trail = false}};
    SettingsFile(file).save(current);
    EXPECT_EQ(SettingsFile(file).get_saved(), current);
}

TEST_F(Storage, BacksUpCorruptOrNewerSettings) {
    int number = 0;
    for (const char* text : {"pan = [", "version = 8"}) {
        write_file(file, text);
        SettingsFile settings(file);
        settings.save({.preferences = {.show_trail = false}});
        const std::string backup_name = "settings.unread-" + std::to_string(++number) + ".toml";
        EXPECT_THAT(settings.consume_notice(), testing::HasSubstr(backup_name));
        EXPECT_EQ(read_file(path / backup_name), text);
    }
}

TEST_F(Storage, BacksUpConcurrentlyWrittenNewerSettings) {
    SettingsFile settings(file);
    write_file(file, "version = 8");
    settings.save({.preferences = {.show_trail = false}});
    EXPECT_EQ(read_file(path / "settings.unread-1.toml"), "version = 8");
}

TEST_F(Storage, SaveErrorIsReportedWithoutThrowing) {
    write_file(file, "");
    SettingsFile settings(file / "under a file.toml");
    settings.save({.preferences = {.show_trail = false}});
    EXPECT_THAT(settings.get_save_error(), testing::HasSubstr("cannot write"));
}

TEST_F(Storage, RetriesFailedSave) {
    write_file(path / "folder", "");
    SettingsFile settings(path / "folder/settings.toml");
    const Settings current{.preferences = {.show_trail = false}};
    settings.save(current);
    std::filesystem::remove(path / "folder");
    settings.save(current);
    EXPECT_EQ(settings.get_save_error(), "");
    EXPECT_EQ(read_settings(path / "folder/settings.toml"), current);
}

TEST_F(Storage, DetectsExternalChangeOnce) {
    SettingsFile idle(file);
    const Project project{.params = {.pan = {.deceleration_rate = 0.3}}};
    SettingsFile(file).save({project});
    EXPECT_EQ(apply_patch({}, idle.reload()), project);
    EXPECT_EQ(idle.get_saved().project, project);
    EXPECT_TRUE(idle.reload().is_empty());
}

TEST_F(Storage, ConcurrentSavesNeverCorruptSettings) {
    const auto save_repeatedly = [&](double y) {
        SettingsFile settings(file);
        for (int x = 0; x < 40; ++x) {
            settings.save({.preferences = {.x = 1.0 * x, .y = y}});
            EXPECT_NO_THROW(static_cast<void>(read_settings(file)));
        }
    };
    const std::jthread other(save_repeatedly, 123456);
    save_repeatedly(1);
}

TEST_F(Storage, SavingWithoutDataDirectoryThrows) {
    const NamedFileStore directory(std::nullopt, "presets");
    EXPECT_THAT(directory.list_names(), testing::IsEmpty());
    EXPECT_THROW(static_cast<void>(directory.get_path("mine")), SystemError);
}

TEST_F(Storage, SameFileCheckWritesNothing) {
    const auto changed = std::filesystem::last_write_time(path) - std::chrono::hours(1);
    std::filesystem::last_write_time(path, changed);
    EXPECT_TRUE(is_same_file(path / "a.csv", path / "." / "a.csv"));
    EXPECT_FALSE(is_same_file(path / "a.csv", path / "b.csv"));
    EXPECT_TRUE(std::filesystem::last_write_time(path) == changed);
}

TEST_F(Storage, RejectsNonUtf8String) {
    EXPECT_THROW(static_cast<void>(quote_string("caf\xE9")), InputError);
}

TEST_F(Storage, SavingPreferencesKeepsExternalChanges) {
    SettingsFile idle(file);
    const Project project{.params = {.pan = {.deceleration_rate = 0.3}}, .baseline = Params{}};
    SettingsFile(file).save({project});
    idle.save({.preferences = {.x = 50}});
    EXPECT_EQ(read_settings(file), (Settings{project, {.x = 50}}));
}

TEST_F(Storage, RemovesOnlyAbandonedTemporaryFiles) {
    OutputFile in_use(file);
    write_file(path / ".flingwalk-0badf00d.part", "");
    remove_temporary_files(path);
    EXPECT_FALSE(is_existing_path(path / ".flingwalk-0badf00d.part"));
    EXPECT_NO_THROW(in_use.commit());
}

TEST_F(Storage, FailedBatchRollsBack) {
    write_file(path / "old", "old");
    {
        FileBatch batch;
        for (const char* name : {"old", "folder/new", "blocked"}) batch.add(path / name, "new");
        std::filesystem::create_directory(path / "blocked");
        EXPECT_THROW(batch.commit(), SystemError);
    }
    EXPECT_EQ(read_file(path / "old"), "old");
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(path), {}), 2);
}

TEST_F(Storage, FailedBatchRestoresRemovedFile) {
    write_file(file, "old");
    FileBatch batch;
    batch.remove(file);
    batch.add(path / "blocked", "new");
    std::filesystem::create_directory(path / "blocked");
    EXPECT_THROW(batch.commit(), SystemError);
    EXPECT_EQ(read_file(file), "old");
}

TEST_F(Storage, DirectoryErrorNamesCause) {
    write_file(file, "");
    EXPECT_THAT(
        [&] { FileBatch().add(file / "folder/new", ""); },
        testing::ThrowsMessage<SystemError>(testing::HasSubstr("cannot create the directory")));
}

TEST_F(Storage, ReportsUnsupportedFileType) {
    for (const auto& [name, text] : {std::pair{"a.fbx", "Kaydara\xFF"},
                                     {"a.gltf", "{ \"asset\": {} }"},
                                     {"a.csv", "t,x\n0,1"},
                                     {"a.asset", "%YAML 1.1"}}) {
        write_file(path / name, text);
        const auto read = [other = path / name] { static_cast<void>(read_tuning_file(other)); };
        EXPECT_THAT(read, testing::ThrowsMessage<InputError>(testing::HasSubstr("unsupported")));
    }
}

}  // namespace
}  // namespace flingwalk
