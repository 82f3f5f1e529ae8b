#pragma once

#include "tutor/prelude.hpp"

Matrix halved(const Matrix& scores);
