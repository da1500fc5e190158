package project

import (
	"fmt"
	"strings"
)

// This file lets a temporary object bind to a reference that is not const, as Visual Studio does without
// /permissive-. Clang has no flag for that, so each argument that may be one is passed through a function.

// bindTemporaries rewrites the calls of all functions and constructors that have such a parameter.
func bindTemporaries(own files) {
	takers := map[string]bool{"emplace_back": true, "emplace": true}
	for _, source := range own {
		for index, next := range source.code {
			if next.scope != inBlock && source.code.is(index+1, "(") && takesReference(source.code, index+1) {
				takers[next.text] = true
			}
		}
	}
	var arguments []tokens
	for _, source := range own {
		for index := range source.code {
			if isCallOf(takers, source.code, index) {
				arguments = append(arguments, argumentsAt(source.code, index)...)
			}
			arguments = append(arguments, bindReference(source.code, index))
		}
	}
	var temporaries []tokens
	for _, argument := range arguments {
		if mayBeTemporary(argument) {
			temporaries = append(temporaries, argument)
		}
	}
	for _, source := range own {
		for index := range source.code {
			addOverload(source.code, index)
		}
	}
	for _, argument := range temporaries {
		argument[0].text = "::visual_studio::bindable(" + argument[0].text
		argument[len(argument)-1].text += ")"
	}
}

// addOverload gives a class's "operator+(T& other)" or "T(T& other)" a twin for temporaries, since
// their calls cannot be told from the tokens. As a template, the twin takes no other member's place.
func addOverload(code tokens, opening int) {
	if !code.is(opening, "(") || code[opening].scope != inClass || code[opening].depth > 0 {
		return
	}
	head, parameters := code.statement(opening), argumentsAt(code, opening)
	if len(parameters) != 1 || !takesReference(code, opening) || head.has("friend", "template") {
		return
	}
	kind := parameters[0][:parameters[0].index("&")].inLine()
	end := code.closing(opening) + 1
	var twin string
	if at := head.index("operator"); at >= 0 {
		name, qualifier := head[at:].inLine(), ""
		if code.is(end, "const") {
			qualifier = "const"
		}
		twin = fmt.Sprintf("decltype(auto) %s(%s&& other) %s { return %[1]s(other); }", name, kind, qualifier)
	} else if strings.TrimSpace(kind) == code.at(opening-1) {
		twin = fmt.Sprintf("%s(%[1]s&& other) : %[1]s(other) {}", kind)
	}
	for ; end < len(code) && !code.is(end, ";", "{"); end++ {
		if code.is(end+1, "(") || code.is(end+1, "{") && code.is(end-1, ":", ",") {
			end = code.closing(end + 1) // past a member's first value
		}
	}
	if end = code.closing(end); twin != "" && end < len(code) {
		code[end].after = " template <typename = void> " + twin
	}
}

func takesReference(code tokens, opening int) bool {
	for _, parameter := range argumentsAt(code, opening) {
		if parameter.has("&") && !parameter.has("const") {
			return true
		}
	}
	return false
}

// isCallOf reports whether a bracket opens the arguments of "name(...)", "Name variable(...)" or "make<Name>(...)".
func isCallOf(names map[string]bool, code tokens, opening int) bool {
	if !code.is(opening, "(") || opening == 0 {
		return false
	}
	if code[opening].scope != inBlock && code[opening].depth == 0 {
		// A variable's value, or a constructor's list of bases and members, whose types are not known here.
		head := code.statement(opening)
		return code.is(opening-2, ":", ",") && head.has(")") ||
			head.has("=") && !head.has("operator", "using", "template")
	}
	return names[code.at(opening-1)] || names[code.at(opening-2)] && (code.isWord(opening-1) || code.is(opening-1, ">"))
}

// argumentsAt splits what is in the brackets that open at an index.
func argumentsAt(code tokens, opening int) (arguments []tokens) {
	start, end := opening+1, code.closing(opening)
	for index := start; index <= end && end < len(code); index++ {
		switch {
		case index == end || code.is(index, ","):
			arguments, start = append(arguments, code[start:index]), index+1
		case code.is(index, "(", "[", "{"):
			index = code.closing(index)
		case code.is(index, "<"):
			index = templateEnd(code[:end], index)
		}
	}
	return arguments
}

// templateEnd returns the index of the ">" that ends a template's arguments, or the same index if it is a comparison.
func templateEnd(code tokens, opening int) int {
	for index, depth := opening, 0; index < len(code) && !code.is(index, "(", ".", "&&"); index++ {
		if code.is(index, "<") {
			depth++
		} else if code.is(index, ">") {
			if depth--; depth == 0 {
				return index
			}
		}
	}
	return opening
}

// bindReference rewrites "T& name = make();" in a function, and returns the default value of such a parameter.
func bindReference(code tokens, index int) (value tokens) {
	if !code.is(index, "&") || !code.isWord(index+1) || !code.is(index+2, "=") {
		return nil
	}
	end := index + 3
	for ; end < len(code) && !code.is(end, ";", ",", ")"); end++ {
		if code.is(end, "(", "[", "{") {
			end = code.closing(end)
		}
	}
	value, head := code[index+3:min(end, len(code))], code.statement(index)
	if code[index].scope != inBlock && code[index].depth > 0 {
		return value
	}
	if code[index].depth == 0 && len(head) > 0 && !head.has("const", "static", "=", "(", ":") && mayBeTemporary(value) {
		head.erase()
		code[index].text = "auto&&"
	}
	return nil
}

// mayBeTemporary reports whether an expression is a call or a sum. One that is neither needs no help.
func mayBeTemporary(expression tokens) bool {
	if len(expression) < 3 || expression.is(0, "{", "[", "&", "new") || expression.reads(0, "std", "::", "move") {
		return len(expression) == 2 && expression.is(0, "-")
	}
	return expression.is(len(expression)-1, ")", "}") || expression.has("+", "-", "*", "/")
}
