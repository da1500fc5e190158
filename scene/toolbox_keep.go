package scene

// Keep calls draw, and tells the target that what it draws seldom changes. The
// window then keeps it as one picture, like an sf::RenderTexture, which is much
// faster than drawing large shapes over each other in every frame.
//
// Use it for the scenery and panels that a frame begins with: once anything else
// has been drawn, it gains nothing. The picture is never out of date. Keep calls
// draw every time, and the window notices when it draws something else.
func Keep(target RenderTarget, draw func(target RenderTarget)) {
	if keeper, ok := target.(Keeper); ok {
		keeper.Keep(func() { draw(target) })
	} else {
		draw(target)
	}
}

// Keeper is a [RenderTarget] that can keep a drawing. Like io.WriterTo, it is
// optional: a target without it draws the same picture, only more slowly.
type Keeper interface {
	// Keep calls draw, which draws on the same target.
	Keep(draw func())
}
