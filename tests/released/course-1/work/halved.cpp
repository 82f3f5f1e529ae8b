#include "exercise.hpp"

Matrix halved(const Matrix& scores) { return 0.5 * scores; }
