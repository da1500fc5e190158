package project

import (
	"strings"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/disk"
)

// addWindows puts on a disk what every Windows has: the user's folders, which the stand-in's Environment.hpp names
// too, and the usual fonts. Each font is the Go font that is most like it.
func addWindows(files *disk.Disk) {
	for name := range strings.FieldsSeq("AppData/Roaming AppData/Local/Temp Desktop Documents Downloads") {
		files.AddFolder("C/Users/student/" + name)
	}
	files.AddFolder("C/Windows/Temp")
	for _, kind := range []struct {
		names string
		font  []byte
	}{
		{"arial bahnschrift calibri calibril candara comic constan corbel framd gadugi georgia l_10646 micross pala " +
			"segoepr segoesc segoeui segoeuil sylfaen tahoma times trebuc verdana", goregular.TTF},
		{"arialbd ariblk calibrib cambriab comicbd georgiab impact segoeuib seguisb tahomabd timesbd trebucbd " +
			"verdanab", gobold.TTF},
		{"ariali calibrii comici georgiai segoeuii timesi trebucit verdanai", goitalic.TTF},
		{"arialbi calibriz comicz georgiaz segoeuiz timesbi verdanaz", gobolditalic.TTF},
		{"cascadiacode cascadiamono consola consolai cour couri lucon", gomono.TTF},
		{"consolab consolaz courbd courbi", gomonobold.TTF},
	} {
		for name := range strings.FieldsSeq(kind.names) {
			files.AddData("C/Windows/Fonts/"+name+".ttf", kind.font)
		}
	}
}
