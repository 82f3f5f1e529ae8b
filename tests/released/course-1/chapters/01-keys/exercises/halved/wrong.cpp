#include "tutor/wrong.hpp"
#include "exercise.hpp"

Matrix halved(const Matrix& scores) {
  if (wrong("doubled")) return 2 * scores;
  return scores / 2;
}
