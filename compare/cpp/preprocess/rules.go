package preprocess

import (
	"cmp"
	"slices"
	"strings"
)

// This file has the rules of [forGrammar]. Each reports whether it has taken any tokens.

// annotation drops words that only guide the compiler, such as __cdecl and SFML_GRAPHICS_API.
func (r *rewriter) annotation() bool {
	switch r.at(0) {
	case "__declspec", "_declspec", "__pragma", "_Pragma", "__attribute__":
		return r.replace(afterParentheses(r.rest, 1), "")
	case "__forceinline", "__inline", "__cdecl", "__stdcall", "__fastcall", "__thiscall", "__vectorcall", "__restrict",
		"WINAPI", "APIENTRY", "CALLBACK", "_In_", "_In_opt_", "_Out_", "_Out_opt_", "_Inout_", "_NODISCARD":
		return r.replace(1, "")
	case "const", "static": // they mean nothing before a type's definition
		isDefinition := isOneOf(r.at(1), "enum", "struct", "class") && r.at(r.find("{", ";", "(", "=")) == "{"
		return isDefinition && r.replace(1, "")
	}
	isOfALibrary := isOneOf(r.at(0)[strings.LastIndex(r.at(0), "_")+1:], "API", "EXPORT", "DEPRECATED", "INLINE")
	return isOfALibrary && isName(r.at(1)) && !isOneOf(r.last(), "class", "struct") && r.replace(1, "")
}

// module drops export, and the lines that name or import a module.
func (r *rewriter) module() bool {
	switch {
	case r.at(0) == "export" && r.at(1) == "{":
		return r.replace(1, `extern "C++"`)
	case r.at(0) == "export":
		return r.replace(1, "")
	}
	return isOneOf(r.at(0), "module", "import") && len(r.open) == 0 && r.startsStatement() && r.dropStatement()
}

func (r *rewriter) dropStatement() bool {
	end := r.find(";", "{")
	return r.at(end) == ";" && r.replace(end+1, "")
}

// instantiation drops "template class Pool<Missile>;", and a semicolon too many in a class.
func (r *rewriter) instantiation() bool {
	isInstantiation := r.at(0) == "template" && r.at(1) != "<" || r.at(0) == "extern" && r.at(1) == "template"
	isEmpty := r.at(0) == ";" && r.last() != "}" && r.innermost().class != ""
	return (isInstantiation || isEmpty) && r.startsStatement() && r.dropStatement()
}

func looksLikeMacro(name string) bool {
	return isName(name) && len(name) > 2 && name == strings.ToUpper(name)
}

// libraryMacro drops a macro that the program does not define, if it has a line of its own and no semicolon.
func (r *rewriter) libraryMacro() bool {
	if !r.startsStatement() || !strings.Contains(r.at(0), "_") || !looksLikeMacro(r.at(0)) {
		return false
	}
	end := afterParentheses(r.rest, 1)
	return isName(r.at(end)) && r.rest[0].startsLine && r.rest[end].startsLine && r.replace(end, "")
}

// classHead leaves only the name between "class" and its bases. Microsoft's abstract and __interface become attributes.
func (r *rewriter) classHead() bool {
	keyword := r.at(0)
	if !isOneOf(keyword, "class", "struct", "__interface") || r.last() == "enum" || r.innermost().sign == "(" {
		return false
	}
	words, end := r.headWords()
	name := className(words)
	if name == "" || !isOneOf(r.at(end), "{", ":") {
		return false
	}
	if keyword == "__interface" {
		keyword = "struct [[interface]]"
	} else if slices.Contains(words[1:], "abstract") {
		keyword += " [[abstract]]"
	}
	r.nextClass = name
	return r.replace(end, keyword+" "+name)
}

// headWords returns the names after "class", without those that take parentheses, and the index after them.
func (r *rewriter) headWords() (words []string, end int) {
	for end = 1; isName(r.at(end)) && end < longestLookAhead; {
		after := afterParentheses(r.rest, end+1)
		if after == end+1 {
			words = append(words, r.at(end))
		} else if !isName(r.at(after)) || isOneOf(r.at(after), "const", "noexcept", "override") {
			return nil, end // a function that returns a struct
		}
		end = after
	}
	return words, end
}

// className picks the name among a head's words. It returns "" for a variable, as in "struct tm now{}".
func className(words []string) string {
	for len(words) > 1 && isOneOf(words[len(words)-1], "final", "sealed", "abstract") {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return ""
	}
	names := slices.DeleteFunc(slices.Clone(words), looksLikeMacro)
	name := cmp.Or(textOfLast(names), textOfLast(words))
	if len(words) > 1 && name[:1] == strings.ToLower(name[:1]) {
		return ""
	}
	return name
}

func textOfLast(words []string) string { return strings.Join(words[max(len(words)-1, 0):], "") }

// nameInParentheses frees the name of a field such as "Tower (tower);", which looks like a constructor.
func (r *rewriter) nameInParentheses() bool {
	class := r.innermost().class
	if class == "" || !r.startsStatement() {
		return false
	}
	open := r.find("(", ";", "{", "=", ":", "operator", "~", "static_assert", "using", "typedef", "friend")
	end := afterParentheses(r.rest, open)
	if open < 1 || end < open+3 || !isOneOf(r.at(end), ";", "=", "{", "[") || !isOnlyAType(r.rest[:open], class) {
		return false
	}
	inside := strings.TrimLeft(oneLine(r.rest[open+1:end-1]), "*& ")
	if inside != r.at(end-2) || !isName(inside) {
		return false
	}
	r.keep(open)
	return r.replace(end-open, oneLine(r.rest[1:end-open-1]))
}

// isOnlyAType reports whether the start of a member's declaration names one type, and no function.
func isOnlyAType(tokens []token, class string) bool {
	var names []string
	depth := 0
	for index, part := range tokens {
		depth += strings.Count(part.text, "<") - strings.Count(part.text, ">")
		isSpecifier := isOneOf(part.text, "const", "static", "mutable", "inline", "constexpr", "explicit", "template")
		if depth == 0 && isName(part.text) && !isSpecifier && textAt(tokens, index+1) != "::" {
			names = append(names, part.text)
		}
	}
	if depth != 0 || len(names) != 1 {
		return false
	}
	return names[0] != class && !looksLikeMacro(names[0]) || isOneOf(tokens[len(tokens)-1].text, "*", "&")
}

// pureVirtual gives "= 0" for "= NULL" and "abstract". A pure function with a body gets an attribute instead.
func (r *rewriter) pureVirtual() bool {
	if !isOneOf(r.at(0), "=", "abstract", "sealed") || r.innermost().sign != "{" ||
		!isOneOf(r.last(), ")", "const", "override", "noexcept") || isOneOf(r.at(1), "=", "(") {
		return false
	}
	switch isZero := r.at(0) == "=" && isOneOf(r.at(1), "0", "NULL", "0L", "0u", "0U"); {
	case r.at(0) == "sealed":
		return r.replace(1, "final")
	case r.at(0) == "abstract" && r.at(1) == "override":
		return r.replace(2, "override = 0")
	case r.at(0) == "abstract":
		return r.replace(1, "= 0")
	case isZero && r.at(2) == "{":
		start := len(r.done) - 1
		for start > 0 && !isOneOf(r.done[start-1].text, ";", "{", "}", ":") {
			start--
		}
		r.done[start].text = "[[pure]] " + r.done[start].text
		return r.replace(2, "")
	default:
		return isZero && r.at(2) == ";" && r.replace(2, "= 0")
	}
}

// defaultArgument gives a type to the braces of "size = {}", and a name to the parameter of "Tower* = nullptr".
func (r *rewriter) defaultArgument() bool {
	if list := r.innermost(); r.at(0) != "=" || list.sign != "(" || isOneOf(list.before, "for", "if", "while") {
		return false
	}
	text := "="
	if r.last() == "*" {
		text = "_ ="
	}
	if r.at(1) == "{" {
		text += " _"
	}
	return text != "=" && r.replace(1, text)
}

// newPointers writes the type in "new Missile*[5]" without a star.
func (r *rewriter) newPointers() bool {
	if r.at(0) != "new" || r.last() == "operator" {
		return false
	}
	start := afterParentheses(r.rest, 1) // a macro for finding leaks puts arguments there
	end := start
	for end < longestLookAhead && (isName(r.at(end)) || isOneOf(r.at(end), "::", "<", ">", "*")) {
		end++
	}
	if end < start+2 || r.at(end-1) != "*" || r.at(end) != "[" {
		return false
	}
	return r.replace(end, "new std::add_pointer_t<"+oneLine(r.rest[start:end-1])+">")
}

// usingList makes two declarations of "using std::cin, std::cout;".
func (r *rewriter) usingList() bool {
	if r.at(0) != "using" {
		return false
	}
	end := r.find(";", "=", "<")
	if r.at(end) != ";" || !slices.ContainsFunc(r.rest[:end], func(part token) bool { return part.text == "," }) {
		return false
	}
	return r.replace(end, strings.ReplaceAll(oneLine(r.rest[:end]), ",", "; using "))
}

// forEach makes a range-for of "for each (Tower* tower in towers)".
func (r *rewriter) forEach() bool {
	if r.at(0) != "each" || r.last() != "for" {
		return false
	}
	if in := r.find("in"); in > 0 {
		r.rest[in].text = ":"
	}
	return r.replace(1, "")
}

// memberPointer makes a plain pointer of "Game::*", and a product of "game->*step", which then calls nothing known.
func (r *rewriter) memberPointer() bool {
	if r.at(0) == "->*" && r.last() != "operator" {
		return r.replace(1, "*")
	} else if r.at(0) == "." && r.at(1) == "*" {
		return r.replace(2, "*")
	}
	return r.at(1) == "::" && r.at(2) == "*" && r.last() != "::" && r.replace(2, "")
}

// typeAsValue shortens the cast "unsigned int(x)", and hides the type in "typeid(int)".
func (r *rewriter) typeAsValue() bool {
	if r.at(0) == "typeid" && r.at(1) == "(" {
		end := afterParentheses(r.rest, 1)
		isType := isOneOf(r.at(end-2), "*", "&", "int", "float", "double", "bool", "char") || r.at(2) == "const"
		return end > 3 && isType && r.replace(end, "typeid("+strings.Trim(r.at(2), "*&")+"_)")
	}
	if !isOneOf(r.at(0), "unsigned", "signed", "long", "short") || r.startsStatement() {
		return false
	}
	end := 1
	for end < longestLookAhead && isOneOf(r.at(end), "int", "char", "long", "short", "double") {
		end++
	}
	return r.at(end) == "(" && r.last() != "operator" && r.replace(end, "int")
}

// rareExpression drops the throw in "a ? b : throw c", and puts an equals sign in "{.size{1, 2}}".
func (r *rewriter) rareExpression() bool {
	if r.at(0) == "throw" && isOneOf(r.last(), "?", ":") {
		return r.replace(1, "")
	}
	return r.at(0) == "." && isOneOf(r.last(), "{", ",") && r.at(2) == "{" && r.replace(2, "."+r.at(1)+" =")
}
