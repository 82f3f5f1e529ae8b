#include "press/weave/toy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "press/json.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace press {
namespace {

namespace fs = std::filesystem;
using support::Error;

/// The folder where cmake/book/toys.cmake has put a toy.
fs::path built_in(const Book& book, const std::string& name, const support::Place& place) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '-' || c == '_';
  };
  if (!std::ranges::all_of(name, is_plain)) {
    throw Error(place, fmt::format("'{}' can't be a toy's name", name),
                "use letters, digits, - and _, and leave off the .cpp");
  }
  std::vector<std::string> known;
  for (const auto& [offered, file] : book.shared_files("toys", ".cpp")) {
    if (offered == name) {
      std::error_code absent;
      const bool is_kits = fs::equivalent(file.parent_path(), book.kit / "toys", absent);
      return (is_kits ? book.kit : book.build) / "live";
    }
    known.push_back(offered);
  }
  throw Error(place, fmt::format("there is no toy '{}'", name),
              support::did_you_mean(name, known, "write it as toys/" + name + ".cpp"));
}

}  // namespace

Html weave_toy(const Loom& loom, const Span& span, std::string_view /*caption*/) {
  const std::string& name = span.text;
  const support::Place place = loom.document.place(span.line);
  for (const Span& other : loom.document.spans) {
    if (other.name == span.name && other.text == name && other.line < span.line) {
      throw Error(place, fmt::format("the toy '{}' is on this page already", name),
                  "keep one, as the page's address holds one state for it");
    }
  }
  const fs::path folder = built_in(loom.book, name, place);
  const Json opening = read_json(folder / (name + ".json"));
  const Html panel = Html::trusted(opening.at("html").get<std::string>());
  if (!support::read_bytes(folder / "toys.stamp").starts_with("live")) {
    return loom.templates("still-toy", {{"name", name}, {"panel", panel}});
  }
  const std::string script = "live/" + name + ".js";
  loom.files[script] = support::read_bytes(folder / (name + ".js"));
  return loom.templates("toy", {{"name", name}, {"panel", panel}, {"script", script}});
}

}  // namespace press
