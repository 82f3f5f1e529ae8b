/// \file
/// Graphviz diagrams whose edges and shapes come from computed numbers.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <vector>

#include "figures/figure.hpp"
#include "figures/numbers.hpp"

namespace figures {

/// How reading_diagram() draws.
struct ReadingOptions {
  std::string title;       ///< Stands above the diagram.
  Labels rows;             ///< The words that read.
  Labels columns;          ///< The words that are read. If there are none, the same as `rows`.
  int decimals = 2;        ///< Digits after the point.
  double threshold = 0.1;  ///< A smaller weight gets no arrow.
  Places only_rows;        ///< The readers that get arrows. If there are none, all of them.
};

/// Which word reads which: an arrow for each weight, as thick as the weight is large.
/// Shape: (readers, words read).
Figure reading_diagram(const Numbers& weights, const ReadingOptions& options);

/// The size of what flows through a step. Callers never name it: they give the matrix itself.
struct FlowShape {
  /// No shape, which makes the step an operation.
  FlowShape() = default;

  /// Sizes written out, such as `{heads, n, d_k}`.
  FlowShape(std::initializer_list<std::ptrdiff_t> lengths) : sizes(lengths) {}

  /// The rows and columns of any Eigen matrix or expression.
  template <typename Expression, typename = typename Expression::PlainObject>
  FlowShape(const Expression& expression) : FlowShape{expression.rows(), expression.cols()} {}

  /// \cond
  std::vector<std::ptrdiff_t> sizes;
  /// \endcond
};

/// A box in a flow_diagram(): data if it has a shape, and otherwise an operation.
struct FlowStep {
  std::string name;         ///< What other steps call it. No two steps share one.
  FlowShape shape;          ///< The matrix that it stands for.
  Role role = Role::plain;  ///< Chooses the colour.
  Labels from;              ///< The steps that feed it.
  std::string label;        ///< Shown instead of the name, so that two steps can read alike.
  std::string note;         ///< A further line of small print.
  std::string group;        ///< Steps of one group are framed together under its name.
};

/// An arrow that needs more than FlowStep::from can say.
struct FlowEdge {
  std::string from;     ///< The name of a step.
  std::string to;       ///< The name of another.
  std::string label;    ///< Written beside the arrow.
  bool dashed = false;  ///< For a path that goes round, such as a residual.
};

/// How flow_diagram() draws.
struct FlowOptions {
  std::string title;            ///< Stands above the diagram.
  bool across = false;          ///< Flows from left to right instead of downwards.
  std::vector<FlowEdge> edges;  ///< Further arrows.
};

/// The steps of a computation with their shapes, and arrows for what feeds what.
Figure flow_diagram(const std::vector<FlowStep>& steps, const FlowOptions& options = {});

}  // namespace figures
