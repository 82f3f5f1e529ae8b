// Numbers and labels as text: for the page, for the terminal and for a screen reader.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "figures/figure.hpp"
#include "figures/numbers.hpp"

namespace figures::detail {

/// A number for the terminal: "-0.50", "-inf".
std::string plain(double number, int decimals);

/// A number for the page: "−0.50", "−∞".
std::string typeset(double number, int decimals);

/// A whole number's digits in threes: "-20,000".
std::string in_thousands(std::string digits);

/// "10⁻⁶".
std::string power_of_ten(int exponent);

/// The label with each control character, such as a newline in a token, turned into its picture.
std::string printable(std::string_view label);

/// The label made printable and safe in HTML or SVG.
std::string escaped(std::string_view label);

/// About how many pixels the label takes in the theme's sans-serif at this size.
double text_width(std::string_view label, double size);

/// The greatest text_width() among the labels.
double widest(const Labels& labels, double size);

/// "query", "key" and so on.
std::string_view name_of(Role role);

/// The line and a newline, or nothing if the line is empty.
std::string line_if_any(std::string_view line);

/// Rows of entries as lines in columns: the first flush left and the others flush right.
/// Empty rows and columns take no room.
std::string aligned(const std::vector<Labels>& rows);

/// Stands in for a list too long to print. Its sum moves when any number does, and its moment,
/// the sum weighted by place, moves when two numbers swap.
Labels summary(std::span<const double> numbers, int decimals);

/// What the entries of a summary() are.
inline const Labels summary_header{"count", "finite", "lowest", "highest", "sum", "moment"};

/// A row for aligned(): its heading, and then its entries.
Labels headed(const std::string& heading, Labels entries);

/// The opening of a text alternative: "Bar chart: Next word. " or "Bar chart. ".
std::string opening(std::string_view kind, std::string_view title);

/// "a, b, c", cut short with "and 4 more" if a listener would lose patience.
std::string listed(const Labels& items, std::string_view separator = ", ");

}  // namespace figures::detail
