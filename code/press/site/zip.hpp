// Zip archives that depend on nothing but the files' names and contents.
#pragma once

#include <filesystem>
#include <string>

#include "press/site/tree.hpp"

namespace press {

/// The bytes of a zip that holds these files, in a folder named `top` if there is one.
/// A file that starts with "#!" is marked as executable.
std::string zip(const Files& files, const std::filesystem::path& top = {});

}  // namespace press
