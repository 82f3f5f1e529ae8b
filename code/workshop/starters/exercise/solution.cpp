#include "exercise.hpp"

// Shapes: shares (n, m), all positive; values (m, d_v); result (n, d_v).
Matrix blend(const Matrix& shares, const Matrix& values) {
  // BEGIN SOLUTION
  Matrix weights = shares;
  for (Index i = 0; i < weights.rows(); ++i) weights.row(i) /= shares.row(i).sum();
  return weights * values;
  // END SOLUTION
}
