package project

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// This file rewrites what only Microsoft's compiler accepts, where clang has no flag for it.

// rewriteSyntax makes the changes that need no knowledge of other files.
func rewriteSyntax(source *file, standard int) {
	for _, rule := range []func(code tokens, index int){
		voidMain, forEach, qualifiedType, constantMember, constInExpression, namedConstructor, namedLocale,
		castOfSeveralWords,
	} {
		for index := range source.code {
			rule(source.code, index)
		}
	}
	for _, directive := range source.directives {
		// Microsoft's headers guard themselves against a macro called new, and ours do not.
		if directive.is(1, "define") && directive.is(2, "new", "NULL") {
			directive.erase()
		}
		for index := range directive {
			castOfSeveralWords(directive, index)
		}
	}
	for index, next := range source.all {
		switch {
		case next.text == "NULL" && next.directive == 0:
			next.text = "0" // as it is in Visual Studio, which allows "virtual void f() = NULL;"
		case next.text == "default_random_engine":
			next.text = "mt19937"
		case standard < 17 && source.all.reads(index, "std", "::", "size", "("):
			next.text = "visual_studio"
		case strings.HasPrefix(next.text, `"`) && next.directive == 0, isMacroText(source.all, index),
			strings.HasPrefix(next.text, "'"):
			next.text = narrowLiteral(next.text, source.isUnmarked)
		}
	}
}

func isMacroText(all tokens, index int) bool {
	return strings.HasPrefix(all.at(index), `"`) && all.is(all[index].directive, "define")
}

// narrowLiteral gives a string or a letter the bytes that it has in Visual Studio, on a western Windows.
func narrowLiteral(literal string, isUnmarked bool) string {
	var text strings.Builder
	for _, letter := range literal {
		switch narrow, isKnown := charmap.Windows1252.EncodeRune(letter); {
		case letter < utf8.RuneSelf:
			text.WriteRune(letter)
		case isUnmarked:
			for _, part := range []byte(string(letter)) {
				fmt.Fprintf(&text, `\%o`, part)
			}
		case isKnown:
			fmt.Fprintf(&text, `\%o`, narrow)
		default:
			text.WriteByte('?')
		}
	}
	return text.String()
}

// voidMain rewrites "void main() { return; }". A lambda in it keeps its own returns.
func voidMain(code tokens, index int) {
	if !code.reads(index, "void", "main", "(") || code[index].scope != global {
		return
	}
	code[index].text = "int"
	body := code.closing(index+2) + 1
	for at, end := body, code.closing(body); at < end; at++ {
		if start := lambdaBody(code, at); start > 0 {
			at = code.closing(start)
		} else if code.reads(at, "return", ";") {
			code[at].text = "return 0"
		}
	}
}

// lambdaBody returns the index of the opening brace of a lambda that starts at an index, or 0.
func lambdaBody(code tokens, index int) int {
	if !code.is(index, "[") || !code.is(index-1, "=", "(", ",", "{", ";", "return") {
		return 0
	}
	for index = code.closing(index); index < len(code) && !code.is(index, ";"); index++ {
		if code.is(index, "{") {
			return index
		} else if code.is(index, "(") {
			index = code.closing(index)
		}
	}
	return 0
}

// forEach rewrites "for each (T x in xs)".
func forEach(code tokens, index int) {
	if !code.reads(index, "for", "each", "(") {
		return
	}
	head := code[index:code.closing(index+2)]
	if in := head.index("in"); in > 0 {
		head[1].text, head[in].text = "", ":"
	}
}

// qualifiedType rewrites "constexpr enum class Side {...};". Clang itself allows const and static there.
func qualifiedType(code tokens, index int) {
	if !code.is(index, "constexpr", "inline") || !code.is(index+1, "enum", "class", "struct") {
		return
	}
	for body := index; body < len(code) && !code.is(body, ";", "(", "="); body++ {
		if code.is(body, "{") && code.is(code.closing(body)+1, ";") {
			code[index].text = ""
			return
		}
	}
}

// constantMember rewrites "static const int most = 5;" in a class. Visual Studio needs no second
// definition of it, even where its address is taken, as by std::min or push_back.
func constantMember(code tokens, index int) {
	if !code.is(index, "=", "{") || code[index].scope != inClass || code[index].depth > 0 {
		return
	}
	head := code.statement(index)
	if !head.has("static") || head.has("(", "inline", "operator", "enum", "class", "struct", "=") {
		return
	}
	static := head[head.index("static")]
	if head.has("constexpr") {
		static.text = "static inline"
	} else if head.has("const") && !head.has("float", "double", "*", "[") {
		static.text = "static inline constexpr"
	}
}

// constInExpression rewrites "move(const sf::Vector2f(1, 0))".
func constInExpression(code tokens, index int) {
	if !code.is(index, "const") || !code.is(index-1, "(", ",", "=", "return") || code[index].scope != inBlock {
		return
	}
	end := index + 1
	for code.isWord(end) && code.is(end+1, "::") {
		end += 2
	}
	if code.isWord(end) && code.is(end+1, "(") && !code.is(end+2, "&", "*") {
		code[index].text = ""
	}
}

// namedConstructor rewrites "sf::Color::Color(1, 2, 3)", which Visual Studio's editor suggests.
func namedConstructor(code tokens, index int) {
	if code.reads(index-4, "sf", "::", code.at(index-2), "::") && code.is(index+1, "(") && !code.is(index-5, "using") &&
		(code.is(index-2, code.at(index)) || code.is(index, "Vector2", "Vector3", "Rect")) {
		code[index-1 : index+1].erase()
	}
}

// namedLocale rewrites std::locale("sv_SE") to the only locale that there is here.
// Our library would never free the parts of a new one that std::cout keeps, and they would count as leaks.
func namedLocale(code tokens, index int) {
	isMade := code.is(index-2, "locale") || code.is(index-3, "locale") && code.isWord(index-2)
	if isMade && code.is(index-1, "(", "{") && strings.HasPrefix(code.at(index), `"`) && code.is(index+1, ")", "}") {
		code[index : index+1].erase()
		code[index].after = "std::locale::classic()"
	}
}

var partOfType = regexp.MustCompile(`^(unsigned|signed|short|long|int|char|double|__int\d+)$`)

// castOfSeveralWords rewrites "unsigned int(x)". The result is the same type wherever else it may stand.
func castOfSeveralWords(code tokens, index int) {
	if !code.is(index, "(", "{") {
		return
	}
	first := index
	for partOfType.MatchString(code.at(first - 1)) {
		first--
	}
	if index-first > 1 {
		code[first].text = "__typeof__(" + code[first].text
		code[index-1].text += ")"
	}
}

// addMain starts a program that has one of Windows's other entry points.
func addMain(own files) {
	defines := func(source *file, name string) bool {
		return files{source}.count(func(code tokens, index int) bool {
			return code.reads(index, name, "(") && code[index].scope == global && code.is(code.closing(index+1)+1, "{")
		}) > 0
	}
	if slices.ContainsFunc(own, func(source *file) bool { return defines(source, "main") }) {
		return
	}
	for _, source := range own {
		for _, name := range []string{"WinMain", "wWinMain", "_tWinMain", "wmain", "_tmain"} {
			if defines(source, name) {
				source.all[len(source.all)-1].after = "\nint main() { return visual_studio::start(" + name + "); }\n"
				return
			}
		}
	}
}

// makePortable keeps a library from its code for Windows, since it has code for other systems too.
func makePortable(library *file) {
	for _, next := range library.all {
		if next.directive != 0 && slices.Contains(systemMacros, next.text) {
			next.text += "_IS_NOT_DEFINED"
		}
	}
}
