// The manual's examples, so that tests can hold them to what the manual says.
#pragma once

#include <cstddef>
#include <string>

#include "common/scratch.hpp"
#include "support/files.hpp"

namespace test {

/// The content of the first fence in this language, on a page of docs/.
inline std::string first_fence(const std::string& page, const std::string& language) {
  const std::string text = support::read_text(checkout() / "docs" / page);
  const std::size_t start = text.find('\n', text.find("```" + language)) + 1;
  return text.substr(start, text.find("\n```", start) - start);
}

}  // namespace test
