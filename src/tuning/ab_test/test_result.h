// The result of a blind test or a value search. Each is saved as a preset.
#pragma once

#include <optional>
#include <string>

#include "io/format/link.h"
#include "io/storage/named_file_store.h"

namespace flingwalk {

struct TestResult {
    std::string name;  ///< Of its preset. It starts with `TestResultStore::name_prefix`.
    std::string verdict;
    Recording recording;  ///< All winning values. Its `kept_params` are the tested ones.

    [[nodiscard]] LinkContent to_link_content() const {
        return {.recording = recording, .verdict = verdict};
    }
};

class TestResultStore {
public:
    static constexpr std::string_view name_prefix = "Result of ";

    explicit TestResultStore(NamedFileStore presets);

    [[nodiscard]] const std::optional<TestResult>& get() const { return result_; }

    /// Reads the saved result if another window has changed it. Returns whether it has.
    bool reload();

    // Both throw `SystemError` if they cannot write.
    /// The previous result stays, as a preset named "Earlier result" and a number.
    void add(TestResult result);
    /// Reverts the last `add`.
    void restore_previous();

private:
    /// Replaces the `stored` last result with `result_`.
    void write_last_result(const std::optional<TestResult>& stored);
    [[nodiscard]] std::optional<TestResult> read() const;
    [[nodiscard]] std::string read_stored_text() const;

    NamedFileStore presets_;
    std::string stored_text_;  ///< Of all results, when they were last read or written.
    std::optional<TestResult> result_;
    std::optional<TestResult> previous_;
    std::string previous_copy_name_;  ///< Of the preset that `add` kept it as, if any.
};

}  // namespace flingwalk
