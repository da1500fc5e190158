package project

// rewriteExceptions rewrites std::exception("text"), and the classes that pass a text to that base.
func rewriteExceptions(own files) {
	if own.count(givesText) == 0 || own.read("class", "exception") {
		return
	}
	for _, source := range own {
		changes := map[*token]string{}
		for index, next := range source.code {
			switch code := source.code; {
			case !isExceptionClass(code, index), code.is(index+1, "&", "*", "const"):
			case code.statement(index).has("catch"):
				changes[next] = "exception&" // a copy would lose the text
			case code.is(index-1, "::"):
				changes[next] = "exception_with_text"
			default:
				changes[next] = "std::exception_with_text"
			}
		}
		for next, text := range changes {
			next.text = text
		}
	}
}

// isExceptionClass tells the class from a variable of the same name, and from "using std::exception;".
func isExceptionClass(code tokens, index int) bool {
	switch {
	case !code.is(index, "exception") || code.is(index-1, ".", "->"):
		return false
	case code.is(index-1, "::"):
		return code.is(index-2, "exception") || code.is(index-2, "std") && !code.is(index+1, ";")
	}
	return code.is(index+1, "(", "{", "::") || code.isWord(index+1) || code.is(index-1, "public")
}

// givesText reports whether an exception is made with an argument, or a class inherits that constructor.
func givesText(code tokens, index int) bool {
	if !isExceptionClass(code, index) {
		return false
	}
	opening := index + 1
	if code.isWord(opening) && code[index].scope == inBlock {
		opening++ // past a variable's name
	}
	isCall := code.is(opening, "(") || code.is(opening, "{") && !code.statement(index).has("class", "struct")
	return isCall && !code.is(opening+1, ")", "}") || code.is(index-2, "exception")
}
