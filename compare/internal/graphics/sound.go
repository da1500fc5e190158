package graphics

import (
	"bytes"
	"encoding/binary"
)

// A soundInfo is what a sound file's headers say. Nothing is ever played, so the samples are not read.
type soundInfo struct {
	frames, channels, framesPerSecond int
}

func (d *Device) measureSound(r request) {
	data, _, _ := d.asset(r, Sound)
	info := readSoundInfo(data)
	ok := info.channels > 0 && info.framesPerSecond > 0
	if ok {
		r.record(1, 3).setInts(info.frames, info.channels, info.framesPerSecond)
	}
	r.answerBool(ok)
}

// readSoundInfo gives no channels for what is not WAV, Ogg Vorbis, FLAC or MP3.
func readSoundInfo(data []byte) soundInfo {
	const shortest = 44
	if len(data) < shortest {
		return soundInfo{}
	}
	switch string(data[:4]) {
	case "RIFF":
		return wavInfo(data[12:])
	case "OggS":
		return oggInfo(data)
	case "fLaC":
		packed := binary.BigEndian.Uint64(data[18:])
		return soundInfo{
			frames: int(uint32(packed)), channels: int(packed>>41&7) + 1, framesPerSecond: int(packed >> 44),
		}
	default:
		return mp3Info(data)
	}
}

func wavInfo(chunks []byte) soundInfo {
	var info soundInfo
	frameBytes := 0
	for little := binary.LittleEndian; len(chunks) >= 8; {
		name, rest := string(chunks[:4]), chunks[8:]
		body := rest[:min(int(little.Uint32(chunks[4:])), len(rest))]
		if name == "fmt " && len(body) >= 16 {
			info.channels, info.framesPerSecond = int(little.Uint16(body[2:])), int(little.Uint32(body[4:]))
			frameBytes = int(little.Uint16(body[12:]))
		}
		if name == "data" && frameBytes > 0 {
			info.frames = len(body) / frameBytes
			return info
		}
		chunks = rest[min(len(body)+len(body)%2, len(rest)):]
	}
	return soundInfo{}
}

// oggInfo takes the length from the position that the last page has reached.
func oggInfo(data []byte) soundInfo {
	_, header, _ := bytes.Cut(data, []byte("\x01vorbis"))
	lastPage := data[max(bytes.LastIndex(data, []byte("OggS\x00")), 0):]
	if len(header) < 9 || len(lastPage) < 10 {
		return soundInfo{}
	}
	little := binary.LittleEndian
	return soundInfo{
		frames: int(little.Uint32(lastPage[6:])), channels: int(header[4]),
		framesPerSecond: int(little.Uint32(header[5:])),
	}
}

// mp3Info counts the blocks of MPEG layer 3. It believes a header only where the block before ends in it.
func mp3Info(data []byte) soundInfo {
	if bytes.HasPrefix(data, []byte("ID3")) {
		tagBytes := 10 + (int(data[6])<<21 | int(data[7])<<14 | int(data[8])<<7 | int(data[9]))
		data = data[min(tagBytes, len(data)):]
	}
	const searched, fewestBlocks = 4096, 3
	for start := range min(len(data), searched) {
		var info soundInfo
		blocks := 0
		for at := start; at+4 <= len(data); blocks++ {
			block, size := mp3Block(data[at:])
			if size == 0 {
				break
			}
			info = soundInfo{info.frames + block.frames, block.channels, block.framesPerSecond}
			at += size
		}
		if blocks >= fewestBlocks {
			return info
		}
	}
	return soundInfo{}
}

// mp3Block reads a block's header, and gives no size if it is none.
func mp3Block(header []byte) (block soundInfo, size int) {
	const mpeg1, reserved, mono = 3, 1, 3
	version, bitRate, rate := header[1]>>3&3, header[2]>>4, header[2]>>2&3
	if header[0] != 0xFF || header[1]&0xE6 != 0xE2 || version == reserved || bitRate%15 == 0 || rate == 3 {
		return soundInfo{}, 0
	}
	block = soundInfo{frames: 1152, channels: 2, framesPerSecond: [...]int{44100, 48000, 32000}[rate]}
	kilobits := [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[bitRate]
	if version != mpeg1 {
		block.frames /= 2
		block.framesPerSecond /= 4 - int(version)
		kilobits = [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[bitRate]
	}
	if header[3]>>6 == mono {
		block.channels = 1
	}
	padding := int(header[2] >> 1 & 1)
	return block, block.frames*kilobits*125/block.framesPerSecond + padding
}
