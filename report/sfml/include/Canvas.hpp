#pragma once

// Everything happens on a canvas of this size, which the window scales.
constexpr double canvasWidth = 1200;
constexpr double canvasHeight = 675;

// The y coordinate at which meteorites land.
constexpr double groundLevel = 620;
