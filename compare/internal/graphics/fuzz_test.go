package graphics

import (
	"strings"
	"testing"
)

func FuzzAnyFileHasASizeAndALengthOrNone(f *testing.F) {
	for _, start := range []string{
		"RIFF....WAVEfmt \x10\x00\x00\x00", "OggS\x00\x01vorbis", "fLaC", "ID3", "\xFF\xFB\x90", "BM", "8BPS", "\x00\x00\x02",
	} {
		f.Add([]byte(start + strings.Repeat("\x00", 50)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		pictureSize(data)
		if info := readSoundInfo(data); min(info.frames, info.channels, info.framesPerSecond) < 0 {
			t.Errorf("the sound is %+v", info)
		}
	})
}
