package drawing

// A Blend says how what is drawn is mixed with what is there.
type Blend struct {
	Color, Alpha Mix
}

// A Mix weighs the source and the destination, and joins the two.
type Mix struct {
	Source, Destination Factor
	Equation            Equation
}

// A Factor is a weight in a mix.
type Factor uint8

// The factors, with the numbers that they have in SFML.
const (
	Zero Factor = iota
	One
	SourceColor
	OneMinusSourceColor
	DestinationColor
	OneMinusDestinationColor
	SourceAlpha
	OneMinusSourceAlpha
	DestinationAlpha
	OneMinusDestinationAlpha
)

// An Equation joins the two sides of a mix.
type Equation uint8

// The equations, with the numbers that they have in SFML.
const (
	Add Equation = iota
	Subtract
	ReverseSubtract
	Min
	Max
)

// BlendAlpha is the usual blend, in which a colour covers as much as its alpha says.
func BlendAlpha() Blend {
	return Blend{Color: Mix{SourceAlpha, OneMinusSourceAlpha, Add}, Alpha: Mix{One, OneMinusSourceAlpha, Add}}
}

// BlendNone replaces what is there.
func BlendNone() Blend {
	return Blend{Color: Mix{One, Zero, Add}, Alpha: Mix{One, Zero, Add}}
}
