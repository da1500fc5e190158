#pragma once

// the game is drawn in a small view that is blown up x3 for a retro look
const int viewWidth = 320;
const int viewHeight = 240;
const int zoomFactor = 3;
const int groundHeight = 224;
const int framesPerSecond = 60;
const float hitRadius = 18.f;
