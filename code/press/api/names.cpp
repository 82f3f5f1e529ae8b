#include "press/api/names.hpp"

#include <algorithm>

#include "press/api/api.hpp"
#include "support/text.hpp"

namespace press::api {
namespace detail {

std::string qualified(const Symbol& symbol) {
  return symbol.scope.empty() ? symbol.name : symbol.scope + "::" + symbol.name;
}

std::string short_name(const Symbol& symbol) {
  if (!symbol.is_member) return symbol.name;
  return symbol.scope.substr(symbol.scope.rfind(':') + 1) + "::" + symbol.name;
}

bool answers_to(const Symbol& symbol, std::string_view name) {
  return name.ends_with(symbol.name) &&
         ("::" + qualified(symbol)).ends_with("::" + std::string(name));
}

const Symbol* look_up(const Reference& reference, std::string_view name, std::string_view scope) {
  if (!scope.empty()) {
    const Symbol* const inner = look_up(reference, std::string(scope) + "::" + std::string(name));
    const bool is_constructor =
        inner != nullptr && inner->is_member && scope.ends_with("::" + inner->name);
    if (inner != nullptr && !is_constructor) return inner;
    const std::size_t colons = scope.rfind("::");
    return look_up(reference, name,
                   colons == std::string_view::npos ? "" : scope.substr(0, colons));
  }
  const Symbol* found = nullptr;
  for (const Header& header : reference.headers) {
    for (const Symbol& symbol : header.symbols) {
      if (!answers_to(symbol, name) || (symbol.is_member && name == symbol.name)) continue;
      if (found == nullptr) found = &symbol;
      if (found->scope != symbol.scope) return nullptr;
    }
  }
  return found;
}

std::vector<const Symbol*> namesakes(const Reference& reference, std::string_view name) {
  std::vector<const Symbol*> found;
  for (const Header& header : reference.headers) {
    for (const Symbol& symbol : header.symbols) {
      if (symbol.name != name || symbol.is_member || symbol.kind != Symbol::Kind::function) {
        continue;
      }
      if (std::ranges::count(found, symbol.scope, &Symbol::scope) == 0) found.push_back(&symbol);
    }
  }
  if (found.size() == 1) found.clear();
  return found;
}

std::string shared_anchor(std::string_view name) { return "shared-" + std::string(name); }

std::optional<Symbol> link_target(const Reference& reference, std::string_view name,
                                  std::string_view scope) {
  if (const Symbol* const symbol = look_up(reference, name, scope)) return *symbol;
  std::vector<std::string> names;
  for (const Symbol* const symbol : namesakes(reference, name)) names.push_back(qualified(*symbol));
  if (names.empty()) return std::nullopt;
  return Symbol{.name = std::string(name),
                .url = index_url + '#' + shared_anchor(name),
                .brief = {.kind = Prose::Kind::text, .text = support::join(names, " or ")}};
}

}  // namespace detail

std::optional<std::string> url_of(const Reference& reference, std::string_view name) {
  if (name.ends_with("()")) name.remove_suffix(2);
  const std::optional<Symbol> symbol = detail::link_target(reference, name);
  if (!symbol) return std::nullopt;
  return symbol->url;
}

}  // namespace press::api
