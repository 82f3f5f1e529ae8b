// book serve: the site on loopback, rebuilt on every save.
#pragma once

#include <filesystem>
#include <optional>

#include "press/book.hpp"

namespace workshop {

/// Runs until it is interrupted.
[[noreturn]] void serve(const std::filesystem::path& folder, const std::filesystem::path& prefix,
                        std::optional<int> port, press::Edition edition);

}  // namespace workshop
