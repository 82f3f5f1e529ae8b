#include "press/markdown/labels.hpp"

#include <fmt/format.h>

namespace press {
namespace {

using support::Error;
using Type = Node::Type;

bool is_picture(Node node) {
  return node.is(Type::paragraph) && node.first_child().is(Type::image);
}

bool can_have_caption(const Document& document, Node node) {
  return node.is(Type::code_block) || node.is(Type::table) || is_picture(node) ||
         document.block(node).span != nullptr;
}

Error second_label(const support::Place& place) {
  return {place, "this is a second label for one thing", "keep one"};
}

/// The one label that stands in a heading or paragraph, or none.
std::string label_in(const Document& document, Node node) {
  std::string label;
  for (const Span* span : document.spans_in(node)) {
    if (span->kind != Span::Kind::label) continue;
    if (!label.empty()) throw second_label(document.place(span->line));
    label = span->label;
  }
  return label;
}

void require_kind(std::string_view label, std::string_view noun, const support::Place& place) {
  const std::string_view found = noun_of_label(label);
  if (label.empty() || found == noun || (noun == "Figure" && found == "Table")) return;
  throw Error(place, fmt::format("'{}' is the wrong kind of label here", label),
              "use sec- on a heading, eq- on a displayed formula, and fig- or tbl- in a caption");
}

void attach_caption(Document& document, Node paragraph, const std::string& label) {
  const Node subject = paragraph.previous();
  const Node opening = paragraph.first_child();
  const bool has_colon = opening.is(Type::text) && opening.literal().starts_with(": ");
  if (label.empty() && !has_colon) return;
  if (!can_have_caption(document, subject)) {
    if (label.empty()) return;
    throw Error(document.place(paragraph), fmt::format("'{}' labels nothing", label),
                "put this caption straight after a cell, diagram, image or table");
  }
  if (has_colon) opening.set_literal(std::string(opening.literal().substr(2)));
  Block& block = document.blocks[subject];
  if (!label.empty() && !block.label.empty()) throw second_label(document.place(paragraph));
  block.caption = paragraph;
  if (!label.empty()) block.label = label;
  document.blocks[paragraph].is_caption = true;
}

}  // namespace

void attach_labels(Document& document) {
  for (const Node node : document.tree.root().descendants()) {
    if (!node.is(Type::heading) && !node.is(Type::paragraph)) continue;
    const std::string label = label_in(document, node);
    if (node.is(Type::heading) || is_picture(node)) {
      document.blocks[node].label = label;
    } else {
      attach_caption(document, node, label);
    }
  }
  for (const auto& [node, block] : document.blocks) {
    const bool is_formula = block.fence.language == "math";
    const char* const noun = node.is(Type::heading) ? "Section"
                             : is_formula           ? "Equation"
                                                    : "Figure";
    require_kind(block.label, noun, document.place(node));
  }
  for (const Span& span : document.spans) {
    if (span.kind != Span::Kind::display_math) continue;
    require_kind(span.label, "Equation", document.place(span.line));
  }
}

}  // namespace press
