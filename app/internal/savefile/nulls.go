package savefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// CheckNulls names a null that has passed for 0, false or "", as Go's decoder lets it. It needs
// no knowledge of the game: rewrite returns what was read from saved as JSON again, and a null
// is sound only where that has a null too, a list, or an empty group.
func CheckNulls(saved []byte, rewrite func() ([]byte, error)) error {
	if !bytes.Contains(saved, []byte("null")) {
		return nil
	}
	rewritten, err := rewrite()
	if err != nil {
		return err
	}
	var before, after any
	if err := json.Unmarshal(saved, &before); err != nil {
		return err
	}
	if err := json.Unmarshal(rewritten, &after); err != nil {
		return err
	}
	return findNull("state", before, after)
}

// leftOut stands for a value that the rewritten state does not have, as when a 0 is omitted.
type leftOut struct{}

func findNull(path string, before, after any) error {
	switch before := before.(type) {
	case nil:
		if !mayBeNull(after) {
			return fmt.Errorf("the field %q holds null, where it needs a value", strings.TrimPrefix(path, "state."))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(before)) {
			if err := findNull(path+"."+name, before[name], fieldOf(after, name)); err != nil {
				return err
			}
		}
	case []any:
		for index, item := range before {
			if err := findNull(path, item, itemOf(after, index)); err != nil {
				return err
			}
		}
	}
	return nil
}

func mayBeNull(value any) bool {
	switch value := value.(type) {
	case nil, []any:
		return true
	case map[string]any:
		return len(value) == 0
	default:
		return false
	}
}

func fieldOf(group any, name string) any {
	fields, _ := group.(map[string]any)
	if value, found := fields[name]; found {
		return value
	}
	return leftOut{}
}

func itemOf(list any, index int) any {
	if items, _ := list.([]any); index < len(items) {
		return items[index]
	}
	return leftOut{}
}
