#include "tuning/ab_test/test_result.h"

#include <utility>

#include "io/documents/document.h"
#include "io/errors.h"
#include "io/format/file_writer.h"
#include "io/storage/output_file.h"
#include "io/storage/read_file.h"

namespace flingwalk {

TestResultStore::TestResultStore(NamedFileStore presets)
    : presets_(std::move(presets)), stored_text_(read_stored_text()), result_(read()) {}

std::string TestResultStore::read_stored_text() const {
    std::string text;
    for (const std::string& name : presets_.list_names()) {
        try {
            if (name.starts_with(name_prefix)) text += name + read_file(presets_.get_path(name));
        } catch (const InputError&) {
            // The preset list reports the error.
        }
    }
    return text;
}

bool TestResultStore::reload() {
    const std::string text = read_stored_text();
    if (std::exchange(stored_text_, text) == text) return false;
    result_ = previous_ = read();
    previous_copy_name_.clear();
    return true;
}

std::optional<TestResult> TestResultStore::read() const {
    for (const std::string& name : presets_.list_names()) {
        if (!name.starts_with(name_prefix)) continue;
        try {
            const TuningFile document = read_tuning_file(presets_.get_path(name));
            if (!document.verdict.empty())
                return TestResult{name, document.verdict, to_recording(document)};
        } catch (const InputError&) {
            // The preset list reports the error.
        }
    }
    return std::nullopt;
}

void TestResultStore::add(TestResult result) {
    previous_ = std::exchange(result_, std::move(result));
    previous_copy_name_.clear();
    const std::optional<TestResult> stored = read();
    if (stored) {
        previous_copy_name_ = presets_.find_unused_name("Earlier result");
        write_file(presets_.get_path(previous_copy_name_),
                   read_file(presets_.get_path(stored->name)));
    }
    write_last_result(stored);
}

void TestResultStore::restore_previous() {
    result_ = previous_;
    write_last_result(read());
    std::error_code ignored_error;
    if (!previous_copy_name_.empty())
        std::filesystem::remove(presets_.get_path(std::exchange(previous_copy_name_, {})),
                                ignored_error);
}

void TestResultStore::write_last_result(const std::optional<TestResult>& stored) {
    const std::string old_name = stored ? stored->name : "";
    if (result_) {
        // The user may have another preset with that name.
        if (result_->name != old_name && presets_.contains(result_->name))
            result_->name = presets_.find_unused_name(result_->name);
        write_file(presets_.get_path(result_->name), "verdict = " + quote_string(result_->verdict) +
                                                         '\n' +
                                                         format_recording(result_->recording));
    }
    std::error_code ignored_error;
    if (stored && (!result_ || result_->name != old_name))
        std::filesystem::remove(presets_.get_path(old_name), ignored_error);
    stored_text_ = read_stored_text();
}

}  // namespace flingwalk
