#pragma once

#include "tutor/prelude.hpp"

Matrix blend(const Matrix& shares, const Matrix& values);
