/// \file
/// How a cell puts something on the page, and how it backs up the prose.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "cell/run.hpp"
#include "figures/figure.hpp"
#include "figures/matrices.hpp"
#include "figures/numbers.hpp"

/// What a chapter's program has beyond the mathematics and the figures.
namespace cell {

/// A number with this many digits after the point: `decimals(0.8808, 2)` is 0.88.
std::string decimals(double number, int digits);

/// A row or matrix written within a line, such as [0.88, 0.12]. A semicolon starts a new row.
std::string decimals(const figures::Numbers& numbers, int digits);

/// A share as a percentage: `percent(0.8808)` is 88%.
std::string percent(double share, int digits = 0);

/// A very large or small number: `scientific(0.000012)` is 1.2 × 10⁻⁵.
std::string scientific(double number, int digits = 1);

/// A count with its thousands marked: `grouped(100000)` is 100,000.
std::string grouped(long long count);

namespace detail {

struct Varying {
  std::string text;
};

/// "[a, b, c]".
std::string bracketed(const std::vector<std::string>& items, std::string_view separator = ", ");

template <typename X>
std::string text_of(const X& x) {
  if constexpr (std::same_as<X, bool>) {
    return x ? "true" : "false";
  } else if constexpr (std::same_as<X, char>) {
    return std::string(1, x);
  } else if constexpr (std::integral<X>) {
    return std::to_string(x);
  } else if constexpr (std::convertible_to<X, std::string_view>) {
    return std::string(x);
  } else if constexpr (requires { typename X::allocator_type; }) {
    std::vector<std::string> items;
    for (const typename X::value_type& item : x) items.push_back(text_of(item));
    return bracketed(items);
  } else if constexpr (std::floating_point<X>) {
    return decimals(static_cast<double>(x), 3);
  } else {
    static_assert(std::convertible_to<X, figures::Numbers>,
                  "only numbers, text, vectors, matrices and figures can be shown");
    return decimals(figures::Numbers(x), 3);
  }
}

template <typename X>
void value(const X& x, Origin origin = {}) {
  if constexpr (std::same_as<X, Varying>) {
    report_text(x.text, true, origin);
  } else {
    report_text(text_of(x), false, origin);
  }
}

}  // namespace detail

/// Marks a value that differs from run to run, such as a time. It is shown but never compared.
template <typename X>
detail::Varying varies(const X& x) {
  return {detail::text_of(x)};
}

/// Puts a number, text, vector, matrix or figure on the page, and its text in `expected.txt`.
/// Numbers get three decimals. The compiler fills in `origin`.
template <typename X>
void show(const X& x, detail::Origin origin = {}) {
  if constexpr (std::same_as<X, figures::Figure>) {
    detail::report_figure(x, origin);
  } else if constexpr (requires { typename X::PlainObject; }) {
    detail::report_figure(figures::labelled(x, {.decimals = 3}), origin);
  } else {
    detail::value(x, origin);
  }
}

/// States what the prose asserts. If it doesn't hold, the book doesn't build.
/// The compiler fills in `origin`.
void claim(bool holds, std::string_view words, detail::Origin origin = {});

/// Whether two numbers differ by no more than `tolerance`. NaN is near nothing.
bool near(double a, double b, double tolerance = 1e-9);

/// Whether two matrices have one shape, and no two entries differ by more than `tolerance`.
bool near(const figures::Numbers& a, const figures::Numbers& b, double tolerance = 1e-9);

}  // namespace cell
