package project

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
	for _, argument := range temporaries {
		argument[0].text = "::visual_studio::bindable(" + argument[0].text
		argument[len(argument)-1].text += ")"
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
		// A constructor's list of bases and members, whose types are not known here.
		return code.is(opening-2, ":", ",") && code.statement(opening).has(")") || code.statement(opening).has("=")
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
