package graphics

// A LimitError is what a host function panics with when a game must be stopped. Its text completes the sentence
// "it had to be stopped: ...".
type LimitError string

func (e LimitError) Error() string {
	return string(e)
}

// The limits of one run.
const (
	maxCalls         = 100_000     // in one frame of one window or render texture
	maxElements      = 2_000_000   // vertices, corners and letters, likewise
	maxLetters       = 100_000     // in one text
	maxCharacterSize = 10_000      // in pixels
	maxSurfaces      = 100_000     // windows, render textures and textures that exist at once
	maxPixels        = 128_000_000 // of all different picture files, and of the textures that are being written to
	maxMemory        = 256 << 20   // of all different figures, fonts and pictures, and of the calls in all frames
	maxPath          = 4096        // a longer path names no file
	maxSide          = 16384       // a larger texture cannot be made, as on a graphics card
)

const (
	errAddress       LimitError = "it gave SFML an address outside its memory"
	errCalls         LimitError = "it drew more than 100,000 things in one frame"
	errElements      LimitError = "it drew more than 2,000,000 vertices and letters in one frame"
	errLetters       LimitError = "it made a text of more than 100,000 letters"
	errCharacterSize LimitError = "it used a character size of more than 10,000"
	errSurfaces      LimitError = "it made more than 100,000 textures and windows"
	errPixels        LimitError = "its textures had more than 128 million pixels in all"
	errMemory        LimitError = "the different things that it drew took more than 256 MB"
)

// A budget is what is left of a limit.
type budget struct {
	left   int
	passed LimitError
}

func (b *budget) spend(amount int) {
	b.mustHave(amount)
	b.left -= amount
}

func (b *budget) mustHave(amount int) {
	if amount > b.left {
		panic(b.passed)
	}
}

func (b *budget) refund(amount int) {
	b.left += amount
}
