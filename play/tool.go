package play

// Tool is a flag that reads a file, prints something about it, and exits.
type Tool struct {
	Flag, Usage string
	Run         func(file []byte) (output string, err error)
}
