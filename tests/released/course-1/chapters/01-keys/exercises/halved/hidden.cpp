#include "exercise.hpp"
#include "tutor/checks.hpp"

TEST_CASE("two halves make a whole") {
  for (Trial t : trials(7)) {
    const Matrix scores = t.matrix("scores", t.n, t.m);
    expect(halved(scores) + halved(scores), scores);
  }
}
