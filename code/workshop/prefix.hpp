// Where the tool's own files are. A prefix holds bin/, lib/ and share/: it is the checkout's
// build/, or where the tool was installed.
#pragma once

#include <filesystem>

#include "press/book.hpp"

namespace workshop {

/// The prefix of the program that was started by this name.
std::filesystem::path find_prefix(const std::filesystem::path& program);

/// The folder of a prefix with the theme, the reference and the toys.
std::filesystem::path kit_in(const std::filesystem::path& prefix);

/// The book in a folder, with its build in build/ there.
press::Book open_book(const std::filesystem::path& folder, const std::filesystem::path& prefix);

/// Whether this is the book whose build made the tool.
bool is_checkout(const press::Book& book, const std::filesystem::path& prefix);

}  // namespace workshop
