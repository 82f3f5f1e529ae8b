#include "press/api/prose.hpp"

#include <algorithm>
#include <map>

#include "press/api/api.hpp"
#include "press/tokens.hpp"
#include "support/text.hpp"

namespace press::api::detail {
namespace {

using Kind = Prose::Kind;

/// The template of each kind that has only {content} and, perhaps, {text} to fill.
const std::map<Kind, std::string> wrappers{
    {Kind::paragraph, "api-paragraph"}, {Kind::emphasis, "api-emphasis"},
    {Kind::strong, "api-strong"},       {Kind::bullets, "api-bullets"},
    {Kind::numbers, "api-numbers"},     {Kind::item, "api-item"},
    {Kind::table, "api-table"},         {Kind::row, "api-row"},
    {Kind::head_cell, "api-head-cell"}, {Kind::cell, "api-cell"},
    {Kind::terms, "api-terms"},         {Kind::parameter, "api-parameter"},
    {Kind::remark, "api-remark"}};

std::string all_words(const Prose& prose, const std::string& code_quote) {
  if (prose.kind == Kind::code) return code_quote + prose.text + code_quote;
  const bool is_math = prose.kind == Kind::math || prose.kind == Kind::display_math;
  if (is_math && code_quote.empty() && prose.text.find('\\') != std::string::npos) return "…";
  const bool is_link = prose.kind == Kind::reference || prose.kind == Kind::web_link;
  std::string words = is_link ? "" : prose.text;
  if (prose.kind == Kind::parameter || prose.kind == Kind::remark) words += ' ';
  for (const Prose& part : prose.parts) words += all_words(part, code_quote);
  return prose.kind == Kind::paragraph || prose.kind == Kind::code_block ? words + ' ' : words;
}

/// Code within a sentence, linked if it is a name. A word of the declaration itself may well be a
/// parameter, whatever else has that name.
Html inline_code(const Typesetter& set, const std::string& code, const Symbol& owner) {
  Html html = set.templates("api-code", {{"code", code}});
  const std::optional<std::string> url = url_of(set.reference, code);
  if (!url || std::ranges::count(tokenize(owner.declaration.code), code, &Token::text) > 0) {
    return html;
  }
  return set.templates("link", {{"url", site_root + *url}, {"text", html}});
}

Html link(const Typesetter& set, const Prose& reference) {
  const Prose& label = reference.parts.front();
  const Html text = label.kind == Kind::code ? set.templates("api-code", {{"code", label.text}})
                                             : Html(label.text);
  return set.templates("link", {{"url", site_root + reference.text}, {"text", text}});
}

}  // namespace

std::string plain_text(const Prose& prose, std::string_view code_quote) {
  return support::join(support::words(all_words(prose, std::string(code_quote))), " ");
}

Html Typesetter::prose(const Prose& prose, const Symbol& owner) const {
  const support::Place place{owner.declaration.file, owner.declaration.line};
  if (prose.kind == Kind::reference) return link(*this, prose);
  Html content;
  for (const Prose& part : prose.parts) content += this->prose(part, owner);
  switch (prose.kind) {
    case Kind::text:
      return prose.text;
    case Kind::sequence:
      return content;
    case Kind::code:
      return inline_code(*this, prose.text, owner);
    case Kind::code_block:
      return code_block(prose.text, owner);
    case Kind::math:
      return fragments.inline_math(prose.text, place);
    case Kind::display_math:
      return templates("equation", {{"math", fragments.display_math(prose.text, place)}});
    case Kind::web_link:
      return templates("link", {{"url", prose.text}, {"text", content}});
    default:
      return templates(wrappers.at(prose.kind), {{"text", prose.text}, {"content", content}});
  }
}

Html Typesetter::code(std::string_view source, const Symbol& owner) const {
  return link_names(fragments.code(source, "cpp"), reference, site_root, templates, owner.scope);
}

Html Typesetter::code_block(std::string_view source, const Symbol& owner) const {
  return templates("code", {{"note", ""}, {"code", code(source, owner)}});
}

}  // namespace press::api::detail
