package scene

import "missile-command/mathutil"

// Keep calls draw, and tells the target that what it draws seldom changes. The
// window then keeps it as one picture, like an sf::RenderTexture, which is much
// faster than drawing large shapes over each other in every frame.
//
// Use it for the scenery and panels that a frame begins with: once anything else
// has been drawn, it gains nothing. The picture is never out of date. Keep calls
// draw every time, and the window notices when it draws something else.
func Keep(target RenderTarget, draw func(target RenderTarget)) {
	target.PushView(View{Offset: mathutil.Vector{X: keptMark}, Zoom: 1})
	draw(target)
	target.PopView()
}

// Keep marks its drawing with a view that moves it by far too little to see.
// So it needs no method of its own, and works with every RenderTarget.
const keptMark = 1e-100

// Kept reports whether [Keep] pushed the view. Only a RenderTarget needs to ask.
func (v View) Kept() bool { return v.Offset.X == keptMark }
