// Students can read this file. Cases for grading that they can't read go in hidden.cpp.
#include "tutor/checks.hpp"

#include "exercise.hpp"

TEST_CASE("each token gets a weighted average of the values") {
  for (Trial t : trials()) {
    const Matrix scores = t.sampler.normal_matrix(t.n, t.m);
    const Matrix shares = scores.array().exp();
    given("shares", shares);
    const Matrix values = t.matrix("values", t.m, t.d_v);
    expect(blend(shares, values), softmax_rows(scores) * values,
           {{shares * values, "These are the blends without scaling the rows."}});
  }
}
