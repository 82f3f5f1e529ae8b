// Makes each mistake that checks.cpp names, to prove that it earns its message.
#include "tutor/wrong.hpp"

#include "exercise.hpp"

Matrix blend(const Matrix& shares, const Matrix& values) {
  if (wrong("without scaling")) return shares * values;
  return softmax_rows(shares.array().log()) * values;
}
