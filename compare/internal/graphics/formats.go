package graphics

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif" // for image.Decode
	"image/jpeg"
	"image/png"
	"slices"
	"strings"

	"golang.org/x/image/bmp"
)

// pictureSize gives the size of a picture in one of SFML's formats, and else no size.
func pictureSize(data []byte) image.Point {
	// Other packages of the program may have taught image more formats than SFML has.
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil && slices.Contains([]string{"png", "jpeg", "gif", "bmp"}, format) {
		return image.Pt(config.Width, config.Height)
	}
	const longestHeader = 26
	header := append(bytes.Clone(data[:min(len(data), longestHeader)]), make([]byte, longestHeader)...)
	little, big := binary.LittleEndian, binary.BigEndian
	switch {
	case bytes.HasPrefix(header, []byte("BM")): // a kind that the package bmp does not read
		height := int(int32(little.Uint32(header[22:])))
		return image.Pt(int(int32(little.Uint32(header[18:]))), max(height, -height))
	case bytes.HasPrefix(header, []byte("8BPS")): // Photoshop
		return image.Pt(int(int32(big.Uint32(header[18:]))), int(int32(big.Uint32(header[14:]))))
	case isTGA(header):
		return image.Pt(int(little.Uint16(header[12:])), int(little.Uint16(header[14:])))
	}
	return image.Point{}
}

// isTGA goes by the values in the header, since the format has no signature.
func isTGA(header []byte) bool {
	hasPalette, kind, bits := header[1], header[2], header[16]
	return hasPalette <= 1 && slices.Contains([]byte{1, 2, 3, 9, 10, 11}, kind) &&
		slices.Contains([]byte{8, 15, 16, 24, 32}, bits)
}

// decodePicture gives plain grey for a picture of which only the size can be read.
func decodePicture(data []byte, size image.Point) *image.NRGBA {
	bounds := image.Rectangle{Max: size}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		decoded = image.NewUniform(color.Gray{Y: 160})
	}
	if ready, ok := decoded.(*image.NRGBA); ok && ready.Rect == bounds {
		return ready
	}
	pixels := image.NewNRGBA(bounds)
	if opaque, ok := decoded.(interface{ Opaque() bool }); ok && opaque.Opaque() {
		// Opaque pixels are the same in both forms, and image/draw is much faster with this one.
		same := &image.RGBA{Pix: pixels.Pix, Stride: pixels.Stride, Rect: bounds}
		draw.Draw(same, bounds, decoded, bounds.Min, draw.Src)
	} else {
		draw.Draw(pixels, bounds, decoded, bounds.Min, draw.Src)
	}
	return pixels
}

// encodePicture writes the format that a file name's extension stands for.
func encodePicture(pixels *image.NRGBA, extension string) ([]byte, bool) {
	var data bytes.Buffer
	var err error
	switch strings.ToLower(extension) {
	case ".png", ".tga": // Loading goes by the content, so a game gets its pixels back from either.
		err = png.Encode(&data, pixels)
	case ".jpg", ".jpeg":
		err = jpeg.Encode(&data, pixels, &jpeg.Options{Quality: 90})
	case ".bmp":
		err = bmp.Encode(&data, pixels)
	default:
		return nil, false
	}
	return data.Bytes(), err == nil
}
