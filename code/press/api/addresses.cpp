#include "press/api/addresses.hpp"

#include <fmt/format.h>

#include <cctype>
#include <filesystem>
#include <map>
#include <set>
#include <string_view>

#include "press/api/names.hpp"

namespace press::api::detail {
namespace {

using Urls = std::map<std::string, std::string>;  // By Doxygen's id.

/// The text as part of a URL, numbered if it has been given out before.
std::string new_slug(std::string_view text, std::set<std::string>& taken) {
  std::string stem;
  for (const char c : text) {
    const bool is_plain = std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
    if (is_plain || !stem.ends_with('-')) stem += is_plain ? c : '-';
  }
  if (stem.ends_with('-')) stem.pop_back();
  std::string slug = stem;
  for (int n = 2; !taken.insert(slug).second; ++n) slug = fmt::format("{}-{}", stem, n);
  return slug;
}

/// A reference to something that has no entry becomes plain words.
void resolve(Prose& prose, const Urls& urls) {
  for (Prose& part : prose.parts) resolve(part, urls);
  if (prose.kind != Prose::Kind::reference) return;
  const auto found = urls.find(prose.text);
  prose.text = found == urls.end() ? "" : found->second;
  if (prose.text.empty()) prose.kind = Prose::Kind::sequence;
}

}  // namespace

void assign_urls(Reference& reference) {
  Urls urls;
  std::set<std::string> pages{"index"};
  for (Header& header : reference.headers) {
    const std::string stem = std::filesystem::path(header.include).replace_extension().string();
    header.url = fmt::format("api/{}.html", new_slug(stem, pages));
    std::set<std::string> anchors;
    for (Symbol& symbol : header.symbols) {
      const std::string url = header.url + '#' + new_slug(qualified(symbol), anchors);
      urls[symbol.url] = url;
      symbol.url = url;
    }
  }

  for (Header& header : reference.headers) {
    resolve(header.brief, urls);
    resolve(header.details, urls);
    for (Symbol& symbol : header.symbols) {
      resolve(symbol.brief, urls);
      resolve(symbol.details, urls);
    }
  }
  for (Namespace& space : reference.namespaces) resolve(space.words, urls);
}

}  // namespace press::api::detail
