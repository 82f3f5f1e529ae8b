#pragma once

#include "attention/matrix.hpp"

inline double gap(const attention::Matrix& scores) { return scores(0, 0) - scores(0, 1); }
