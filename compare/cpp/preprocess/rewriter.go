package preprocess

import "slices"

// rewriter goes through a file's tokens once. At each, the first rule that fits takes some tokens and writes others.
type rewriter struct {
	done, rest []token
	open       []bracket // the innermost last
	nextClass  string    // the class whose head has been read, until its brace
}

type bracket struct {
	sign   string
	before string // the token before it
	class  string // whose body it opens, if any
}

// forGrammar rewrites what Visual Studio accepts, but the parser's grammar does not.
func forGrammar(tokens []token) []token {
	r := &rewriter{rest: tokens, done: make([]token, 0, len(tokens))}
	rules := []func() bool{
		r.annotation, r.module, r.instantiation, r.libraryMacro, r.classHead, r.nameInParentheses, r.pureVirtual,
		r.defaultArgument, r.newPointers, r.usingList, r.forEach, r.memberPointer, r.typeAsValue, r.rareExpression,
	}
	for len(r.rest) > 0 {
		if !slices.ContainsFunc(rules, func(rule func() bool) bool { return rule() }) {
			r.keep(1)
		}
	}
	return r.done
}

func (r *rewriter) at(index int) string { return textAt(r.rest, index) }

func (r *rewriter) last() string { return textAt(r.done, len(r.done)-1) }

func (r *rewriter) innermost() bracket {
	if len(r.open) == 0 {
		return bracket{}
	}
	return r.open[len(r.open)-1]
}

func (r *rewriter) startsStatement() bool {
	return isOneOf(r.last(), "", ";", "{", "}") && r.innermost().sign != "(" ||
		r.last() == ":" && isOneOf(textAt(r.done, len(r.done)-2), "public", "protected", "private")
}

// find returns the index of the first of the signs ahead, or -1.
func (r *rewriter) find(signs ...string) int {
	ahead := r.rest[:min(len(r.rest), longestLookAhead)]
	return slices.IndexFunc(ahead, func(next token) bool { return isOneOf(next.text, signs...) })
}

// keep passes on some tokens as they are.
func (r *rewriter) keep(count int) {
	for _, next := range r.rest[:count] {
		switch next.text {
		case "{":
			r.open, r.nextClass = append(r.open, bracket{"{", r.last(), r.nextClass}), ""
		case "(":
			r.open = append(r.open, bracket{sign: "(", before: r.last()})
		case "}", ")":
			r.open = r.open[:max(len(r.open)-1, 0)]
		}
		r.done = append(r.done, next)
	}
	r.rest = r.rest[count:]
}

// replace drops at least one token, and writes text on the line of the first. It returns true, for a rule to return.
func (r *rewriter) replace(count int, text string) bool {
	if text != "" {
		r.done = append(r.done, token{text: text, line: r.rest[0].line, isSpaced: true})
	}
	r.rest = r.rest[count:]
	if len(r.rest) > 0 {
		r.rest[0].isSpaced = true
	}
	return true
}
