#include <cstdio>
#include <exception>

#include <SDL.h>
#include <fmt/format.h>

#include "app/cli/apply_command.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "app/platform/interruption.h"
#include "app/platform/platform.h"
#include "io/errors.h"
#include "tuning/export/text_export.h"

namespace flingwalk {
namespace {

void run(const Options& options) {
    switch (options.subcommand) {
        case Subcommand::window: open_window(options); break;
        case Subcommand::replay: replay(options); break;
        case Subcommand::export_values: export_values(options); break;
        case Subcommand::apply: apply_values(options); break;
        case Subcommand::link: print_link(options); break;
        case Subcommand::params: fmt::print("{}", describe_params()); break;
    }
    if (std::fflush(stdout) != 0) throw SystemError("cannot write to standard output");
}

int report_error(const std::exception& error, int status) {
    if (platform::has_no_terminal())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Flingwalk", error.what(), nullptr);
    try {
        print_message(stderr, fmt::format("flingwalk: {}\n", error.what()));
    } catch (const std::exception&) {
        // Even printing the error has failed.
    }
    return status;
}

}  // namespace
}  // namespace flingwalk

int main(int argc, char* argv[]) {
    using namespace flingwalk;
    platform::start_process();
    bool is_window = false;
    try {
        const auto options = parse_options(argc, argv);
        is_window = options && options->subcommand == Subcommand::window;
        if (options) run(*options);
        return 0;
    } catch (const InputError& error) {
        return report_error(error, 2);
    } catch (const std::exception& error) {
        if (!is_window) raise_caught_signal();  // The window takes a signal as a request to close.
        return report_error(error, 1);
    }
}
