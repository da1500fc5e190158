package handin

import "missile-command/internal/textfile"

// texts reads each source once, and no more of them than a hand-in's own code and its libraries can be.
type texts struct {
	read  map[string]text
	total int64
}

type text struct {
	contents string
	err      error
}

// of returns a source's text, the start of one that is too large, or "" for one that cannot be read.
func (t *texts) of(source Entry) string { return t.get(source).contents }

func (t *texts) get(source Entry) text {
	found, isKnown := t.read[source.Path]
	if isKnown {
		return found
	}
	if t.total += min(source.Size, largestSource); t.total > mostScanned {
		found.err = errTooMuchCode
	} else {
		found.contents, found.err = readText(source)
	}
	t.read[source.Path] = found
	return found
}

// readText returns the start of a file that is too large, along with the error.
func readText(entry Entry) (string, error) {
	const start = 16 << 10
	if entry.Size > largestSource || entry.Size < 0 {
		entry.Size = start
		data, _ := entry.Read()
		return string(data), errTooLarge
	}
	data, err := entry.Read()
	if err != nil {
		return "", err
	}
	return textfile.Decode(data)
}
