package textfile

import (
	"strings"
	"testing"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	late, long := strings.Repeat("1\n", 2000), strings.Repeat("é€", 700)
	for data, want := range map[string]string{
		"900 Zoë":                           "900 Zoë",
		"900 Zo\xeb":                        "900 Zoë",
		"\xef\xbb\xbf900 Zoë\r\n":           "900 Zoë\n",
		"\xff\xfeZ\x00\xeb\x00\r\x00\n\x00": "Zë\n",
		"\xfe\xff\x00Z\x00\xeb":             "Zë",
		"a\n\xef\xbb\xbfb\rc\x1a":           "a\nb\nc",
		late + "Zoë":                        late + "Zoë",
		late + "Zo\xeb":                     late + "Zoë",
		long:                                long,
		"é<meta charset=koi8-r>Zoë":         "é<meta charset=koi8-r>Zoë",
		"":                                  "",
	} {
		if got, err := Decode([]byte(data)); got != want || err != nil {
			t.Errorf("%.40q gives %.40q, %v", data, got, err)
		}
	}
}

func TestUTF16WithNoMarkIsRefused(t *testing.T) {
	for _, data := range []string{"9\x000\x00", "\x009\x000"} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), "UTF-16") {
			t.Errorf("%q gives %v", data, err)
		}
	}
}
