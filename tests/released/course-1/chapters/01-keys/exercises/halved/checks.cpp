#include "tutor/checks.hpp"
#include "exercise.hpp"

TEST_CASE("every score is halved") {
  for (Trial t : trials()) {
    const Matrix scores = t.matrix("scores", t.n, t.m);
    given("divisor", 2);
    const Matrix yours = halved(scores);
    require(yours.rows() == t.n, "Keep every row.", "sec-scores");
    mistake_if(same(yours, 2 * scores), "These are doubled.", "sec-scores");
    expect(yours, scores / 2, {{scores, "Nothing has changed.", "sec-scores"}});
  }
}
