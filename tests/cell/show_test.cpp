#include "cell/show.hpp"

#include <limits>

#include "support/catch.hpp"

using namespace cell;

TEST_CASE("a number that rounds to zero has no sign") {
  CHECK(detail::text_of(-0.0) == "0.000");
  CHECK(detail::text_of(-1e-17) == "0.000");
  CHECK(percent(-1e-9) == "0%");
  CHECK(detail::text_of(-0.0006) == "-0.001");
}

TEST_CASE("values are written for prose") {
  CHECK(decimals(0.8808, 2) == "0.88");
  CHECK(decimals({0.8808, 0.1192}, 2) == "[0.88, 0.12]");
  CHECK(percent(0.8808, 1) == "88.1%");
  CHECK(scientific(0.000012) == "1.2 × 10⁻⁵");
  CHECK(scientific(-9.99e11) == "-1.0 × 10¹²");
  CHECK(grouped(999) == "999");
  CHECK(grouped(-100000) == "-100,000");
  CHECK(grouped(1234567) == "1,234,567");
  CHECK(detail::text_of(std::vector<std::string>{"a", "b"}) == "[a, b]");
  CHECK(detail::text_of(std::vector<std::string>{"", "b"}) == "[, b]");
  CHECK(detail::text_of(7U) == "7");
}

TEST_CASE("near() can fail") {
  CHECK(near({1, 2}, {1, 2 + 1e-10}));
  CHECK_FALSE(near({1, 2}, {1, 2 + 1e-8}));
  CHECK_FALSE(near({1, 2}, {1, 2, 3}));
  CHECK_FALSE(near(std::numeric_limits<double>::quiet_NaN(), 0, 1));
}
