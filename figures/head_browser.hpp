/// \file
/// Every head of a model with many layers, for the reader to explore.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "figures/figure.hpp"
#include "figures/numbers.hpp"

namespace figures {

/// The attention weights of every head on one text. Callers never name it: nested vectors of
/// matrices, indexed `[layer][head]`, convert to it.
struct LayersOfHeads {
  /// Copies the weights. Each matrix is (n, n), and only its lower triangle is shown.
  template <typename Weights>
  LayersOfHeads(const std::vector<std::vector<Weights>>& layers) {
    for (const std::vector<Weights>& heads : layers) all.emplace_back(heads.begin(), heads.end());
  }

  /// \cond
  std::vector<std::vector<Numbers>> all;
  /// \endcond
};

/// One of the texts in a head_browser().
struct BrowsedText {
  Labels tokens;                         ///< A label for each token.
  LayersOfHeads weights;                 ///< What each token read, under a causal mask.
  std::optional<std::ptrdiff_t> asking;  ///< The token to start at, if not the last.
};

/// Where a head_browser() starts.
struct BrowserOptions {
  std::ptrdiff_t layer = 0;  ///< Counted from 0, though the page counts from 1.
  std::ptrdiff_t head = 0;   ///< Likewise.
};

/// A small picture of every head, any of which opens as a heatmap and a shaded sentence. It shows
/// whole percentages. Without scripts, it shows the head at which it starts.
Figure head_browser(const std::vector<BrowsedText>& texts, const BrowserOptions& options = {});

}  // namespace figures
