package project

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/build"
)

// GapError is a game that could not be built because of something that we lack. It is no mistake of the student's.
type GapError struct {
	Names []string
}

func (e *GapError) Error() string {
	return "missile-compare cannot build a game that uses " + strings.Join(e.Names, " or ") +
		". That is a gap in missile-compare, and no mistake in the game"
}

var (
	missingHeader = regexp.MustCompile(`^'(.+)' file not found`)
	missingName   = regexp.MustCompile(`^(?:use of undeclared identifier|unknown type name|` +
		`no (?:type|member|template) named) '(\w+)'(?: in (?:namespace '(\w+)'|(the global namespace)))?`)
	missingSymbol = regexp.MustCompile(`^undefined symbol: (.*)`)

	knownLibrary = regexp.MustCompile(`(?i)^(tgui|box2d|imgui|thor|boost|nlohmann|glm|sfgui|entt|cereal|tmxlite|fmt|` +
		`spdlog|rapidjson|tinyxml2?|pugixml|sqlite3|sdl[23]?|raylib|irrklang|fmod|gtest|catch2|lua|selbaward)\b`)
	singleHeader  = regexp.MustCompile(`^(json\.hpp|(imgui(-SFML)?|tinyxml2|sqlite3|stb_\w+)\.h|pugixml\.hpp)$`)
	openGLHeader  = regexp.MustCompile(`(?i)^(gl|glad|glfw|opengl)/`)
	windowsHeader = regexp.MustCompile(`(?i)^(win(sock2?|inet|http|reg|gdi)|ws2tcpip|atl(base|str|conv)|afx\w+|` +
		`d[23]d\w+|directx\w+|dwmapi|x(input|audio2)|gdiplus|comm(ctrl|dlg)|comdef|objbase|shlwapi|psapi|dbghelp|` +
		`tlhelp32|strsafe|ppl|(imm|xmm|emm)intrin|omp)\.h$`)
	newestHeader = regexp.MustCompile(`^(stacktrace|generator|spanstream|stdfloat)$`)

	networkName = regexp.MustCompile(`^(Tcp(Socket|Listener)|UdpSocket|Socket(Selector)?|IpAddress|Packet|Http|Ftp)$`)
	openGLName  = regexp.MustCompile(`^(glu?[A-Z]\w+|GL_\w+|GL(u?int|float|enum|double))$`)
	runtimeName = regexp.MustCompile(`^(_Crt\w+|_w(fopen|cs|to|get|mk|remove|stat)\w*|stdext|concurrency|` +
		`_(tcs|mbs|str[lun]|find[fnc]|getd|putenv|beginthread|aligned_|splitpath|fullpath|u?i64to|ultoa|gcvt)\w*|` +
		`(w?(str|mem|mb|wc)|[a-z]*(printf|scanf|open|gets|tmp))[a-z]*_s)$`)
	windowsName = regexp.MustCompile(`^(H(DC|ICON|CURSOR|MENU|BRUSH|BITMAP|FONT|KEY|MONITOR|GLOBAL|RGN)|LP[A-Z]{3,}|` +
		`[LW]PARAM|LRESULT|MSG|COLORREF|WNDCLASS\w*|OPENFILENAME\w*|FILETIME|RGB|MAKE[A-Z]+|ScreenToClient|` +
		`(WM|VK|MB|SWP?|SM|WS|SND|GWLP?|CSIDL|FOLDERID|FILE|ERROR|HWND|IDI|IDC|LWA|GENERIC|ENABLE|WIN32|CONSOLE)_\w+|` +
		`(SH|Shell|Reg|Co|mci|wave|Dwm|Wide|Multi)[A-Z]\w+|` +
		`(Get|Set|Create|Find|Load|Read|Write|Fill|Flush|Send|Post|Peek|Close|Open|Delete|Copy|Move|Wait|Flash|Clip)` +
		`\w*(Console|Window|Process|Thread|File|Directory|Cursor|System|Module|Library|Handle|DC|Message|Rect|Path|` +
		`Clipboard|Icon|Input|UserName|Variable|Object|Keyboard)\w*)$`)

	classTemporary = regexp.MustCompile(`^non-const lvalue reference to type '([A-Z]|sf::|std::)[^*']*'.* a temporary`)
	unportable     = regexp.MustCompile(`(?i)signal support|__try|SEH |inline assembly|'__asm'|asm blocks`)
)

// Gaps returns the names of what a refused game needs and we lack. It is empty if Visual Studio would refuse it too.
func Gaps(described build.Project, refused *build.Error) []string {
	var own files
	for _, name := range slices.Sorted(maps.Keys(described.Files)) {
		own = append(own, newFile(name, described.Files[name]))
	}
	if usesModules(own) {
		return []string{"C++ modules"}
	}
	var names []string
	for _, message := range refused.Messages {
		if name := gapOf(message, described, own); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func usesModules(own files) bool {
	return own.count(func(code tokens, index int) bool {
		startsStatement := index == 0 || code.is(index-1, ";", "}", "export")
		return code.is(index, "import", "module") && code[index].scope == global && startsStatement
	}) > 0
}

func gapOf(message build.Message, described build.Project, own files) string {
	if found := missingHeader.FindStringSubmatch(message.Text); found != nil {
		return headerGap(found[1], own)
	}
	if found := missingName.FindStringSubmatch(message.Text); found != nil {
		if isMember := strings.Contains(message.Text, "' in '"); !isMember {
			return nameGap(found[1], found[2], own)
		}
	}
	if found := missingSymbol.FindStringSubmatch(message.Text); found != nil {
		return symbolGap(found[1], own)
	}
	switch {
	case unportable.MatchString(message.Text):
		return "signals, __try or assembly code"
	case described.Permissive && classTemporary.MatchString(message.Text):
		return "a temporary object for a reference that is not const, in this place"
	}
	return ""
}

func headerGap(header string, own files) string {
	top, _, hasFolder := strings.Cut(header, "/")
	isOwnFolder := slices.ContainsFunc(own, func(next *file) bool {
		return strings.Contains(strings.ToLower("/"+next.path), strings.ToLower("/"+top+"/"))
	})
	switch library := knownLibrary.FindString(header); {
	case openGLHeader.MatchString(header):
		return "OpenGL"
	case library != "" && (hasFolder || own.have("<"+header+">") || singleHeader.MatchString(header)):
		return "the library " + library + ", which is not in the hand-in"
	case windowsHeader.MatchString(header), newestHeader.MatchString(header):
		return "<" + header + ">"
	case hasFolder && own.have("<"+header+">") && !isOwnFolder && !strings.EqualFold(top, "SFML"):
		return "the library " + top + ", which is not in the hand-in"
	case singleHeader.MatchString(path.Base(header)):
		return "the library " + path.Base(header) + ", which is not in the hand-in"
	}
	return ""
}

func nameGap(name, namespace string, own files) string {
	isDeclared := own.count(func(code tokens, index int) bool {
		return code.is(index, name) && (declaresGlobal(code, index) || code[index].scope == inEnum ||
			code[index].scope == inClass && code[index].depth == 0 && code.is(index+1, "(", ";", "="))
	}) > 0
	switch {
	case networkName.MatchString(name) && (namespace == "sf" || !isDeclared && own.read("using", "namespace", "sf")):
		return "SFML's Network module"
	case isDeclared || namespace != "":
	case openGLName.MatchString(name):
		return "OpenGL"
	case runtimeName.MatchString(name):
		return name + " from Microsoft's C library"
	case windowsName.MatchString(name) && own.have("<Windows.h>"):
		return name + " from the Windows API"
	}
	return ""
}

// symbolGap names a function that our headers declare and our libraries lack.
func symbolGap(symbol string, own files) string {
	name, _, _ := strings.Cut(symbol, "(")
	isDeclared := own.count(func(code tokens, index int) bool {
		return code.is(index, name[strings.LastIndex(name, ":")+1:]) && code[index].scope != inBlock
	}) > 0
	isC := !strings.ContainsAny(symbol, "(: [") && !strings.Contains(symbol, "main")
	isOurs := isC || strings.HasPrefix(name, "sf::") || strings.HasPrefix(name, "std::")
	if isOurs && !isDeclared && !strings.Contains(name, " ") {
		return name
	}
	return ""
}
