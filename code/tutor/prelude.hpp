// All that an exercise has in scope. It is precompiled, once for all the exercises of a book.
#ifndef BOOK_TUTOR_PRELUDE_HPP  // Compilers don't honour #pragma once across a precompiled header.
#define BOOK_TUTOR_PRELUDE_HPP

#include "tutor/kit/hooks.hpp"

// A matrix that was never filled in gives the same wrong answer every time.
#define EIGEN_INITIALIZE_MATRICES_BY_NAN
#define eigen_assert(...) \
  ((__VA_ARGS__) ? void() : ::tutor::kit::detail::eigen_refused(#__VA_ARGS__))

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <iostream>
#include <limits>
#include <map>
#include <numbers>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "attention/attention.hpp"

using namespace attention;
using tutor::kit::todo;

#endif
