// book model fetch: a checked copy of a published model. curl does the downloading.
#pragma once

#include <filesystem>

#include "models/detail/hub.hpp"

namespace gpt2 {

/// Returns a folder whose files have the release's checksums, downloading only what it must.
std::filesystem::path fetch(const models::detail::Release& release);

}  // namespace gpt2
