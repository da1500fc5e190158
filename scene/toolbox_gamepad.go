package scene

// The buttons of a gamepad.
const (
	PadUp            Key = "pad-up"
	PadDown          Key = "pad-down"
	PadLeft          Key = "pad-left"
	PadRight         Key = "pad-right"
	PadA             Key = "pad-a"
	PadB             Key = "pad-b"
	PadX             Key = "pad-x"
	PadY             Key = "pad-y"
	PadLeftShoulder  Key = "pad-lb"
	PadRightShoulder Key = "pad-rb"
	PadStart         Key = "pad-start"
	PadBack          Key = "pad-back"

	// A stick pushed far to one side also counts as a key, for menus and grids.
	StickUp    Key = "stick-up"
	StickDown  Key = "stick-down"
	StickLeft  Key = "stick-left"
	StickRight Key = "stick-right"
)
