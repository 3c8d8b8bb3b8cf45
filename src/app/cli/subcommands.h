// What each subcommand does. All throw `InputError` or `SystemError`.
#pragma once

#include "app/cli/options.h"

namespace flingwalk {

void open_window(const Options& options);
void replay(const Options& options);
void export_values(const Options& options);
void print_link(const Options& options);

}  // namespace flingwalk
