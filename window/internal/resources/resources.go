// Package resources counts what SDL has allocated for us and we have not yet freed.
package resources

// Count leaves surfaces out: each is freed by the function that makes it.
type Count struct {
	Textures int
	Others   int // windows, renderers, fonts, sounds and gamepads
}
