#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>

#include "io/errors.h"
#include "io/format/file_writer.h"
#include "io/format/link.h"
#include "io/storage/output_file.h"
#include "scenario.h"
#include "temp_directory.h"

namespace flingwalk {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view page_url = "https://example.org/flingwalk.html";

Recording make_comparison() {
    Recording recording = to_recording(parse_tuning_file("", "empty"));
    recording.baseline = recording.params;
    recording.params.pan.deceleration_rate = 0.3;
    return recording;
}

TEST(Link, ComparisonIsShortAndRoundTrips) {
    const std::string link = format_link(page_url, {make_comparison()});
    EXPECT_LT(link.size(), 200U);
    EXPECT_EQ(format_recording(to_recording(parse_link(link))),
              format_recording(make_comparison()));
}

TEST(Link, RecordingAndSceneRoundTrip) {
    Recording recording = Scenario().fling(0.1, {400, 400}, {1000, 0});
    recording.boxes = {{.center = {1, 2, 3}, .size = {1, 1, 1}, .label = "<b>a \"b\" # c</b>"}};
    EXPECT_EQ(format_recording(to_recording(parse_link(format_link(page_url, {recording})))),
              format_recording(recording));
}

TEST(Link, OpensFromTextFile) {
    const TempDirectory directory;
    for (const std::string_view address : {page_url, std::string_view()}) {
        write_file(directory.path / "link.txt", format_link(address, {make_comparison()}) + "\r\n");
        EXPECT_EQ(resolve_params(read_tuning_file(directory.path / "link.txt")),
                  make_comparison().params);
    }
}

TEST(Link, IsFoundInsideSentence) {
    EXPECT_EQ(
        to_recording(parse_link("Try <" + format_link(page_url, {make_comparison()}) + ">.\r\n"))
            .params,
        make_comparison().params);
}

TEST(Link, RejectsEveryTruncation) {
    const std::string link = format_link(page_url, {make_comparison()});
    for (std::size_t size = page_url.size(); size < link.size(); ++size) {
        EXPECT_THAT([&] { return parse_link(link.substr(0, size)); },
                    ThrowsMessage<InputError>(HasSubstr("truncated or corrupt")));
    }
}

TEST(Link, CorruptCharacterNeverChangesValues) {
    const std::string link = format_link(page_url, {make_comparison()});
    std::mt19937 random(1);
    for (std::size_t position = page_url.size() + 3; position < link.size(); ++position) {
        std::string corrupt = link;
        corrupt[position] = static_cast<char>('a' + random() % 26);
        try {
            EXPECT_EQ(to_recording(parse_link(corrupt)).params, make_comparison().params);
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), HasSubstr("corrupt"));
        }
    }
}

TEST(Link, ReportsNewerVersion) {
    std::string link = format_link(page_url, {make_comparison()});
    link.insert(page_url.size() + 1, "9");
    EXPECT_THAT([&] { return parse_link(link); }, ThrowsMessage<InputError>(HasSubstr("newer")));
}

TEST(Link, OpensAfterChatFormatting) {
    const std::string link = format_link(page_url, {make_comparison()});
    const std::string data = link.substr(page_url.size() + 1);
    std::vector<std::string> texts{"_" + link + "_",
                                   "__" + link + "__ thanks",
                                   link + " (from #camera, see #12.)",
                                   "#1. Try " + link + "#top",
                                   link + "\nand tell me",
                                   std::string(page_url) + "%23" + data,
                                   "https://chat.test/?url=a.test%2F%23" + data + "&from=me"};
    for (std::size_t position = page_url.size(); position < link.size(); ++position) {
        for (const char* line_break : {"\n", "\r\n> ", "%0A", "\u200B"})
            texts.push_back(std::string(link).insert(position, line_break));
    }
    for (const std::string& text : texts) {
        EXPECT_TRUE(is_link(text)) << text;
        EXPECT_EQ(to_recording(parse_link(text)).params, make_comparison().params) << text;
    }
}

TEST(Link, EndsWithAlphanumericCharacter) {
    Recording recording;
    for (int step = 0; step < 400; ++step) {
        recording.params.pan.deceleration_rate = step / 997.0;
        const std::string link = format_link(page_url, {recording});
        ASSERT_THAT(link, testing::MatchesRegex(".*[A-Za-z0-9]"));
        ASSERT_EQ(to_recording(parse_link(link)).params, recording.params);
    }
}

TEST(Link, FilePathIsNotLink) {
    for (const char* name : {"C#/Feel.asset", "C#/2.examples/Feel.asset", "take#1.toml", "#"})
        EXPECT_FALSE(is_link(name)) << name;
}

}  // namespace
}  // namespace flingwalk
