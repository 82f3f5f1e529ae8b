#include "press/weave/code.hpp"

#include <fmt/format.h>

#include "press/api/api.hpp"
#include "press/markdown/snippets.hpp"
#include "press/record/committed.hpp"
#include "support/text.hpp"

namespace press {
namespace {

Html weave_output(const Loom& loom, const Output& output, const support::Place& place) {
  if (output.format == "text") {
    return loom.templates("printed", {{"text", support::trim_end(output.text, "\n")}});
  }
  if (output.format == "dot") return weave_diagram(loom, output.markup, output.alt, place);
  return loom.templates("shown", {{"figure", Html::trusted(output.markup)}});
}

}  // namespace

Html weave_code(const Loom& loom, std::string_view code, std::string_view language,
                const Html& note, std::string_view scope) {
  Html coloured = loom.fragments.code(code, language);
  if (language == "cpp") {
    coloured = api::link_names(coloured, loom.library, "", loom.templates, scope);
  }
  return loom.templates(
      "code", {{"note", note.empty() ? note : loom.templates("code-note", {{"text", note}})},
               {"code", coloured}});
}

Html weave_diagram(const Loom& loom, std::string_view dot, std::string_view alt,
                   const support::Place& place) {
  return loom.templates("diagram", {{"alt", alt.empty() ? "A diagram" : alt},
                                    {"svg", loom.fragments.diagram(dot, place)}});
}

Html weave_outputs(const Loom& loom, const Snippet& cell) {
  Html all;
  for (const Output& output : loom.record.of(cell.id).outputs) {
    all += weave_output(loom, output, place_of(loom.document, cell, output.line));
  }
  return all.empty() ? all : loom.templates("outputs", {{"outputs", all}});
}

Html weave_claims(const Loom& loom, const Snippet& cell) {
  Html all;
  for (const std::string& words : loom.record.of(cell.id).claims) {
    all += loom.templates("claim", {{"words", words}});
  }
  return all.empty() ? all : loom.templates("claims", {{"claims", all}});
}

Html weave_tally(const Loom& loom) {
  std::size_t compared = 0;
  std::size_t varying = 0;
  std::size_t claims = 0;
  for (const Snippet& snippet : loom.document.snippets) {
    if (snippet.for_instructors) continue;
    const Results& results = loom.record.of(snippet.id);
    claims += results.claims.size();
    for (const Output& output : results.outputs) {
      ++(snippet.fence.varies || output.varies ? varying : compared);
    }
  }
  if (compared + varying + claims == 0) return {};
  std::string summary =
      fmt::format("This page was made by running its code: {} held, and the book’s tests check {}.",
                  support::counted(claims, "claim"), support::counted(compared, "output"));
  if (varying > 0) summary += fmt::format(" Another {} may vary from run to run.", varying);
  if (const std::optional<std::string> need = recorded_because(loom.document)) {
    summary += fmt::format(
        " The code needs {}, so its results come from a committed record of a real run. The record"
        " goes stale when the code on this page changes, and the full tests run it afresh.",
        *need);
  }
  return loom.templates("checked", {{"summary", summary}, {"name", loom.chapter.name}});
}

}  // namespace press
