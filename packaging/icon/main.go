// Icon writes the program's icon to standard output: as PNG, or with -ico in
// the format of Windows.
package main

import (
	"bytes"
	"encoding/binary"
	"flag"
	"image/png"
	"log"
	"os"

	"missile-command/kit/art"
)

const size = 256

// icoHeader is the start of an .ico file that holds one PNG image.
type icoHeader struct {
	_, Kind, Images      uint16
	_                    [4]uint8 // zero for sides of 256 pixels and no palette
	Planes, BitsPerPixel uint16
	Length, Offset       uint32
}

func main() {
	ico := flag.Bool("ico", false, "write an .ico file")
	flag.Parse()
	if err := write(*ico); err != nil {
		log.Fatal(err)
	}
}

func write(ico bool) error {
	var picture bytes.Buffer
	if err := png.Encode(&picture, art.Icon(size)); err != nil {
		return err
	}
	if ico {
		header := icoHeader{Kind: 1, Images: 1, Planes: 1, BitsPerPixel: 32, Length: uint32(picture.Len())}
		header.Offset = uint32(binary.Size(header))
		if err := binary.Write(os.Stdout, binary.LittleEndian, header); err != nil {
			return err
		}
	}
	_, err := picture.WriteTo(os.Stdout)
	return err
}
