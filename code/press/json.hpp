// The JSON that the steps of a build hand to one another.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>

#include "support/files.hpp"

namespace press {

using Json = nlohmann::json;

/// On one line, unless it is given an indent. A cell may print bytes that are not UTF-8: they
/// become U+FFFD here, and are text from then on.
inline std::string json_text(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline void write_json(const std::filesystem::path& file, const Json& value) {
  support::write_if_changed(file, json_text(value));
}

inline Json read_json(const std::filesystem::path& file) {
  return Json::parse(support::read_bytes(file));
}

}  // namespace press
