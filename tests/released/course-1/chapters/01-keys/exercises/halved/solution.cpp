#include "exercise.hpp"

Matrix halved(const Matrix& scores) {
  // BEGIN SOLUTION
  // STARTER: return scores;
  return scores / 2;
  // END SOLUTION
}
