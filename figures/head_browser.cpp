// The markup holds the numbers and a still picture. The theme's heads.js makes the rest.
#include "figures/head_browser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "attention/error.hpp"
#include "figures/detail/data.hpp"
#include "figures/detail/writing.hpp"
#include "figures/words.hpp"

namespace figures {
namespace {

using namespace detail;

Index asking_in(const BrowsedText& text) {
  return text.asking.value_or(std::ssize(text.tokens) - 1);
}

void check_text(const BrowsedText& text, const BrowsedText& first, const BrowserOptions& options) {
  const auto& layers = text.weights.all;
  const Index n = std::ssize(text.tokens);
  check_places({asking_in(text)}, n, ".asking");
  check_places({options.layer}, std::ssize(layers), ".layer");
  for (const std::vector<Numbers>& heads : layers) {
    check_places({options.head}, std::ssize(heads), ".head");
    if (layers.size() != first.weights.all.size() || heads.size() != first.weights.all[0].size()) {
      attention::fail("the numbers of layers or of heads differ; take them all from one model");
    }
    for (const Numbers& head : heads) {
      if (head.rows() == n && head.cols() == n) continue;
      attention::fail(fmt::format("a head's weights are ({}, {}) for {} tokens; label each token",
                                  head.rows(), head.cols(), n));
    }
  }
}

/// Head after head, the lower triangle row by row.
std::string percentages(const LayersOfHeads& weights) {
  std::string list;
  const auto add = [&list](const Numbers& head) {
    for (Index i = 0; i < head.rows(); ++i) {
      for (Index j = 0; j <= i; ++j) {
        list += std::to_string(head(i, j) > 0 ? std::lrint(100 * std::min(head(i, j), 1.0)) : 0);
        list += ' ';
      }
    }
  };
  for (const std::vector<Numbers>& heads : weights.all) std::ranges::for_each(heads, add);
  list.pop_back();
  return list;
}

Figure still(const BrowsedText& text, const BrowserOptions& options) {
  const Index asking = asking_in(text);
  const Numbers& head = text.weights.all[options.layer][options.head];
  std::vector<double> row;
  for (Index j = 0; j <= asking; ++j) row.push_back(head(asking, j));
  return shaded_sentence(
      row, {.title = fmt::format("Layer {}, head {}", options.layer + 1, options.head + 1),
            .words = text.tokens,
            .asking = asking});
}

/// The tokens and all their weights, hidden, for heads.js to read.
std::string data_list(const BrowsedText& text) {
  std::string tokens;
  for (const std::string& token : text.tokens) tokens += fmt::format("<li>{}</li>", escaped(token));
  return fmt::format(R"(<ol hidden data-asking="{}" data-weights="{}">{}</ol>)", asking_in(text),
                     percentages(text.weights), tokens);
}

}  // namespace

Figure head_browser(const std::vector<BrowsedText>& texts, const BrowserOptions& options) {
  if (texts.empty()) attention::fail("there is no text to browse; give at least one");
  std::string stills;
  std::string lists;
  std::string plain_text;
  for (const BrowsedText& text : texts) {
    check_text(text, texts.front(), options);
    const Figure picture = still(text, options);
    stills += picture.markup;
    plain_text += picture.text;
    lists += data_list(text);
  }
  const auto& layers = texts.front().weights.all;
  const std::string what =
      fmt::format("Attention weights of {} layers of {} heads", layers.size(), layers[0].size());
  const std::string markup = fmt::format(
      R"(<div class="heads" data-layers="{}" data-heads="{}" data-layer="{}" data-head="{}">)"
      R"(<div class="heads-still">{}<p>With scripts on, you can browse every head here.</p></div>)"
      "{}</div>",
      layers.size(), layers[0].size(), options.layer, options.head, stills, lists);
  return {Figure::Format::html, markup, what + '\n' + plain_text, what + ", to browse."};
}

}  // namespace figures
