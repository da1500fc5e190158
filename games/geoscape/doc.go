// Package geoscape is a strategy game on a generated world. Its code is in the
// folders below, and each imports only those that come before it in this list:
//
//   - world makes the planet.
//   - war is the rules, with no drawing and no input.
//   - screen draws a war, and turns input into its orders.
//   - assistant, effects and autopilot attach to the screen, and not to each other.
package geoscape
