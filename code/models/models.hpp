/// \file
/// Everything that turns files and text into the library's types, in one include.
#pragma once

#include "models/generation.hpp"
#include "models/gpt2.hpp"
#include "models/reading.hpp"
#include "models/steering.hpp"
#include "models/tokenizer.hpp"
#include "models/toy.hpp"
#include "models/vocabulary.hpp"

/// From files and text to the types of the attention library.
namespace models {}
