package savefile

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestOnlyAListOrAPointerMayBeNull(t *testing.T) {
	for text, field := range map[string]string{
		`{"list": null, "names": null, "pointer": null, "word": "null"}`: "",
		`null`:                   "state",
		`{"count": null}`:        "count",
		`{"word": null}`:         "word",
		`{"list": [1, null]}`:    "list",
		`{"names": {"a": null}}`: "names.a",
		`{"place": null}`:        "place",
		`{"place": {"X": null}}`: "place.X",
	} {
		var state struct {
			Count   int             `json:"count,omitzero"`
			Word    string          `json:"word"`
			List    []int           `json:"list"`
			Names   map[string]int  `json:"names"`
			Pointer *int            `json:"pointer"`
			Place   struct{ X int } `json:"place"`
		}
		if err := json.Unmarshal([]byte(text), &state); err != nil {
			t.Fatal(err)
		}
		err := CheckNulls([]byte(text), func() ([]byte, error) { return json.Marshal(state) })
		if (err == nil) != (field == "") || err != nil && !strings.Contains(err.Error(), `"`+field+`"`) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
