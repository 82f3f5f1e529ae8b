#include <algorithm>
#include <map>
#include <set>

#include "press/api/api.hpp"
#include "press/api/names.hpp"
#include "press/api/prose.hpp"
#include "press/api/source.hpp"
#include "support/text.hpp"

namespace press::api {
namespace {

using detail::plain_text;
using detail::site_root;
using detail::Typesetter;
using detail::words;
using Kind = Symbol::Kind;

constexpr int member_level = 4;  // Members are found by a search, but stay out of the outline.
const std::string title_id = "api-title";

/// Stands in for a symbol as the owner of a header's own comment.
Symbol top_of(const Header& header) { return {.declaration = {.file = header.file, .line = 1}}; }

Html heading(const Templates& templates, int level, const std::string& id, const Html& title) {
  return templates(
      "heading", {{"level", std::to_string(level)}, {"id", id}, {"number", ""}, {"title", title}});
}

Html in_code_font(const Templates& templates, const std::string& name) {
  return templates("api-code", {{"code", name}});
}

/// The declaration, with a line for each parameter if it is too long for the page's column.
std::string signature(const Symbol& symbol) {
  constexpr std::size_t column = 68;
  const std::string& code = symbol.declaration.code;
  const std::size_t bracket = detail::start_of_parameters(code, code.find(symbol.name));
  const std::size_t start_of_line = code.rfind('\n', bracket) + 1;
  if (symbol.kind != Kind::function || code.size() - start_of_line <= column) return code;
  const auto [parameters, rest] = detail::split_parameters(code.substr(bracket));
  if (parameters.empty()) return code;
  return code.substr(0, bracket) + "(\n    " + support::join(parameters, ",\n    ") + ")" + rest;
}

Html field(const Typesetter& set, const Symbol& symbol) {
  return set.templates("api-field", {{"id", symbol.anchor()},
                                     {"declaration", set.code(symbol.declaration.code, symbol)},
                                     {"content", set.prose(words(symbol), symbol)}});
}

Html folded_source(const Typesetter& set, const Symbol& symbol) {
  const auto& [code, file, line] = symbol.definition;
  if (code.empty() || (symbol.kind != Kind::function && symbol.kind != Kind::macro)) return {};
  return set.templates(
      "api-source",
      {{"file", file}, {"line", std::to_string(line)}, {"code", set.code_block(code, symbol)}});
}

/// A name's section, with those of its members within it.
Html entry(const Typesetter& set, const Header& header, const Symbol& symbol, int level) {
  const std::string scope = detail::qualified(symbol);
  Html fields;
  Html members;
  for (const Symbol& member : header.symbols) {
    if (symbol.kind != Kind::type || member.scope != scope) continue;
    if (member.kind == Kind::variable || member.kind == Kind::enumerator) {
      fields += field(set, member);
    } else {
      members += entry(set, header, member, level + 1);
    }
  }
  const Html title = in_code_font(set.templates, detail::short_name(symbol));
  return set.templates(
      "api-entry",
      {{"heading", heading(set.templates, level, symbol.anchor(), title)},
       {"signature", set.code(signature(symbol), symbol)},
       {"words", set.prose(words(symbol), symbol)},
       {"fields", fields.empty() ? fields : set.templates("api-fields", {{"fields", fields}})},
       {"source", folded_source(set, symbol)},
       {"members", members}});
}

Page header_page(const Typesetter& set, const Header& header) {
  Page page{.url = header.url, .title = header.include};
  page.passages.push_back(
      {.level = 1, .id = title_id, .title = page.title, .text = plain_text(words(header))});
  Html entries;
  for (const Symbol& symbol : header.symbols) {
    if (!symbol.is_member) entries += entry(set, header, symbol, 2);
    page.passages.push_back({.level = symbol.is_member ? member_level : 2,
                             .id = symbol.anchor(),
                             .title = detail::short_name(symbol),
                             .text = plain_text(words(symbol))});
  }
  page.body = set.templates("api-header", {{"id", title_id},
                                           {"title", page.title},
                                           {"words", set.prose(words(header), top_of(header))},
                                           {"entries", entries}});
  return page;
}

/// A header's line in the index: what it is for, and its names with each overload set given once.
Html summary(const Typesetter& set, const Header& header) {
  Html names;
  for (const Symbol& symbol : header.symbols) {
    const auto first =
        std::ranges::find(header.symbols, detail::qualified(symbol), detail::qualified);
    if (symbol.is_member || &*first != &symbol) continue;
    const Html link = set.templates("api-name", {{"url", site_root + symbol.url},
                                                 {"brief", plain_text(symbol.brief)},
                                                 {"name", symbol.name}});
    names += set.templates("api-item", {{"content", link}});
  }
  return set.templates("api-summary", {{"url", site_root + header.url},
                                       {"title", header.include},
                                       {"brief", set.prose(header.brief, top_of(header))},
                                       {"names", names}});
}

/// The namespace that a header is listed under: that of its first name to have one.
std::string namespace_of(const Header& header) {
  const auto symbol = std::ranges::find_if(
      header.symbols, [](const Symbol& s) { return !s.is_member && !s.scope.empty(); });
  return symbol == header.symbols.end() ? "global" : symbol->scope;
}

/// For each name that namespaces share, the functions that it may mean.
Html shared_names(const Typesetter& set) {
  std::set<std::string> names;
  for (const Header& header : set.reference.headers) {
    for (const Symbol& symbol : header.symbols) names.insert(symbol.name);
  }
  Html entries;
  for (const std::string& name : names) {
    Html meanings;
    for (const Symbol* const symbol : detail::namesakes(set.reference, name)) {
      meanings += set.templates("api-meaning", {{"url", site_root + symbol->url},
                                                {"name", detail::qualified(*symbol)},
                                                {"brief", set.prose(symbol->brief, *symbol)}});
    }
    if (meanings.empty()) continue;
    entries += set.templates(
        "api-field",
        {{"id", detail::shared_anchor(name)}, {"declaration", name}, {"content", meanings}});
  }
  return entries;
}

Page index_page(const Typesetter& set) {
  std::map<std::string, Html> summaries;
  for (const Header& header : set.reference.headers) {
    summaries[namespace_of(header)] += summary(set, header);
  }
  Page page{.url = index_url, .title = "API reference"};
  page.passages.push_back({.level = 1, .id = title_id, .title = page.title});
  Html namespaces;
  for (const auto& [name, headers] : summaries) {
    const std::string id = "namespace-" + support::replace_all(name, "::", "-");
    const Html title = heading(set.templates, 2, id, in_code_font(set.templates, name));
    const auto space = std::ranges::find(set.reference.namespaces, name, &Namespace::name);
    const Prose comment = space == set.reference.namespaces.end() ? Prose{} : space->words;
    const Html introduction =
        set.prose(comment, {.scope = name, .declaration = {.file = name, .line = 1}});
    namespaces += set.templates(
        "api-namespace", {{"heading", title}, {"words", introduction}, {"headers", headers}});
    page.passages.push_back({.level = 2, .id = id, .title = name, .text = plain_text(comment)});
  }
  if (const Html shared = shared_names(set); !shared.empty()) {
    const Passage& passage =
        page.passages.emplace_back(Passage{.id = "names-shared", .title = "Shared names"});
    const Html title = heading(set.templates, passage.level, passage.id, passage.title);
    namespaces += set.templates("api-shared", {{"heading", title}, {"names", shared}});
  }
  page.body = set.templates("api-index",
                            {{"id", title_id}, {"title", page.title}, {"namespaces", namespaces}});
  return page;
}

}  // namespace

std::vector<Page> weave(const Reference& reference, Fragments& fragments,
                        const Templates& templates) {
  const Typesetter set{.reference = reference, .fragments = fragments, .templates = templates};
  std::vector<Page> pages{index_page(set)};
  for (const Header& header : reference.headers) pages.push_back(header_page(set, header));
  return pages;
}

}  // namespace press::api
