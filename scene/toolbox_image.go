package scene

import "image"

// Image is a picture made of pixels, like sf::Texture. A target keeps its own
// copy, so raise Version after changing Pixels.
type Image struct {
	Pixels  *image.NRGBA
	Version int
}
