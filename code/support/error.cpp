#include "support/error.hpp"

#include <fmt/format.h>

#include "support/settings.hpp"

namespace support {

namespace fs = std::filesystem;

std::string display(const fs::path& path) {
  const std::string folder = setting(user_folder_variable);
  if (folder.empty()) return path.string();
  const fs::path relative = path.lexically_normal().lexically_relative(folder);
  return relative.empty() || *relative.begin() == ".." ? path.string() : relative.string();
}

std::string to_string(const Place& place) {
  return fmt::format("{}:{}", display(place.file), place.line);
}

Error::Error(std::string_view problem, std::string_view remedy)
    : std::runtime_error(fmt::format("{}; {}", problem, remedy)) {}

Error::Error(const Place& place, std::string_view problem, std::string_view remedy)
    : Error(fmt::format("{}: {}", to_string(place), problem), remedy) {}

}  // namespace support
