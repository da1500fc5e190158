package result

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

func TestAResultOfVersion1IsStillReadAndWrittenWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/result-1.json")
	if err != nil {
		t.Fatal(err)
	}
	var found Result
	if err := json.Unmarshal(stored, &found); err != nil {
		t.Fatal(err)
	}
	const laterKeys = ",\n  \"report\": \"\",\n  \"build_output_bytes\": 0"
	written, _ := json.MarshalIndent(found, "", "  ")
	if written = bytes.Replace(written, []byte(laterKeys), nil, 1); !bytes.Equal(written, bytes.TrimSpace(stored)) ||
		found.Version != Version {
		t.Errorf("it comes out as\n%s", written)
	}
}
