#include "press/weave/directives.hpp"

#include <fmt/format.h>

#include <array>

#include "press/api/api.hpp"
#include "press/weave/code.hpp"
#include "press/weave/exercise.hpp"
#include "press/weave/toy.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace press {
namespace {

using support::Error;

Html listing(const Loom& loom, const Span& span, std::string_view /*caption*/) {
  const api::Listing found =
      api::listing({&loom.local, &loom.library}, span.text, loom.document.place(span.line));
  const Html source = found.url.empty()
                          ? Html(found.file)
                          : loom.templates("link", {{"url", found.url}, {"text", found.file}});
  return loom.templates("listing",
                        {{"code", weave_code(loom, found.code, "cpp", source, found.name)}});
}

Html figure(const Loom& loom, const Span& span, std::string_view caption) {
  std::vector<std::string> known;
  for (const auto& [name, file] : loom.book.shared_files("figures", ".dot")) {
    if (name == span.text) {
      return weave_diagram(loom, support::read_text(file), caption.empty() ? name : caption,
                           {file});
    }
    known.push_back(name);
  }
  throw Error(loom.document.place(span.line), fmt::format("there is no figure '{}'", span.text),
              support::did_you_mean(span.text, known, "write it as figures/" + span.text + ".dot"));
}

Html contents(const Loom& loom, const Span& /*span*/, std::string_view /*caption*/) {
  Html chapters;
  for (const Outline& page : loom.contents) {
    if (page.number.empty()) continue;
    chapters += loom.templates("chapter-list-entry", {{"url", page.url},
                                                      {"number", page.number},
                                                      {"title", page.title},
                                                      {"summary", page.summary}});
  }
  return loom.templates("chapter-list", {{"chapters", chapters}});
}

struct Directive {
  const char* name;
  Html (*weave)(const Loom&, const Span&, std::string_view caption);
};

constexpr std::array directives = {
    Directive{"contents", contents}, Directive{"exercise", weave_exercise},
    Directive{"figure", figure},     Directive{"listing", listing},
    Directive{"toy", weave_toy},
};

}  // namespace

Html weave_directive(const Loom& loom, const Span& directive, std::string_view caption) {
  std::vector<std::string> known;
  for (const auto& [name, weave] : directives) {
    if (directive.name == name) return weave(loom, directive, caption);
    known.emplace_back(name);
  }
  throw Error(loom.document.place(directive.line),
              fmt::format("there is no directive '{}'", directive.name),
              support::did_you_mean(directive.name, known));
}

}  // namespace press
