// Package standin holds the C++ that a student's game is built with:
//
//   - sfml is SFML's names and behaviour, with no window, graphics card or sound.
//   - runtime checks memory, throws exceptions, and supplies chance and files.
//   - windows is what Visual Studio has beyond standard C++.
package standin

import "embed"

// Files has the three folders.
//
//go:embed all:runtime all:sfml all:windows
var Files embed.FS
