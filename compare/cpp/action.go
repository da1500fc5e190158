package cpp

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// ActionKind tells which of an [Action]'s fields are in use.
type ActionKind int

// The kinds of action.
const (
	Call      ActionKind = iota // Target.Name(Arguments), or Target::Name(Arguments)
	New                         // new Name(Arguments)
	Delete                      // delete Target
	Assign                      // Target Name Arguments[0], where Name is = or such as +=. ++ is += 1.
	Return                      // return Arguments[0]
	Test                        // the condition of an if, a while or a ?:, in Text
	Operation                   // Target Name Arguments[0], where Name compares or is /, << or >>. A case is an ==.
	Break                       // out of a loop
	Continue
)

// Action is one thing that a function does. Its parts are code, with macros expanded and no comments.
type Action struct {
	Place
	Kind      ActionKind
	Text      string
	Target    string
	Name      string
	Template  string // what stands between a call's angle brackets
	Arguments []string
	Length    string // of an array that is made or deleted, as in [Type]
	Inside    *Block // the innermost branch, loop or lambda around it, or nil
	Leaves    bool   // a break or a return follows before the loop goes round again
}

// BlockKind tells how a [Block] is entered.
type BlockKind int

// The kinds of block.
const (
	Then     BlockKind = iota // Text is the condition, or a case's label
	Else                      // Text is the condition that was false
	Loop                      // Text is the condition
	RangeFor                  // Text is the range
	Lambda
)

// Block is a part of a function that is run only sometimes, or many times.
type Block struct {
	Place Place // of its head
	Kind  BlockKind
	Text  string
	Outer *Block

	Rival    *Block // the earlier side of the same if or switch, which never runs together with this one
	Variable string // a loop's own
	Step     string // what a for does after each turn
	Start    string // the first value of its variable
}

// Blocks yields the blocks around an action that are of the given kinds, from the inside out.
func (a Action) Blocks(kinds ...BlockKind) iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for block := a.Inside; block != nil; block = block.Outer {
			if slices.Contains(kinds, block.Kind) && !yield(block) {
				return
			}
		}
	}
}

// Within reports whether the action is in a block of one of the given kinds.
func (a Action) Within(kinds ...BlockKind) bool {
	for range a.Blocks(kinds...) {
		return true
	}
	return false
}

// Under reports whether the text of such a block around the action matches pattern.
func (a Action) Under(pattern *regexp.Regexp, kinds ...BlockKind) bool {
	for block := range a.Blocks(kinds...) {
		if pattern.MatchString(WithoutLiterals(block.Text)) {
			return true
		}
	}
	return false
}

// Does reports whether one of the function's actions of the given kind fits.
func (f *Function) Does(kind ActionKind, fits func(Action) bool) bool {
	return slices.ContainsFunc(f.Actions, func(action Action) bool { return action.Kind == kind && fits(action) })
}

// Calls reports whether the function calls one that has any of the names.
func (f *Function) Calls(names ...string) bool {
	return f.Does(Call, func(call Action) bool { return slices.Contains(names, call.Name) })
}

// Actions yields every action of the given kinds, with the function that does it.
func (p *Program) Actions(kinds ...ActionKind) iter.Seq2[*Function, Action] {
	return func(yield func(*Function, Action) bool) {
		for _, function := range p.Functions {
			for _, action := range function.Actions {
				if slices.Contains(kinds, action.Kind) && !yield(function, action) {
					return
				}
			}
		}
	}
}

// Created returns the class that an action makes an object of, or nil.
func (p *Program) Created(in *Function, action Action) *Class {
	switch {
	case action.Kind == New:
		return p.classNamed(action.Name, in.Scope)
	case action.Kind != Call:
		return nil
	case action.Template != "" && factory.MatchString(action.Name):
		return p.classNamed(action.Template, in.Scope)
	case action.Name == "emplace_back":
		if held := p.TypeOf(in, action.Target); held.Through == Value {
			return held.Class
		}
		return nil
	case strings.HasPrefix(action.Text, Qualified(action.Target, action.Name)):
		return p.classNamed(Qualified(action.Target, action.Name), in.Scope)
	}
	return nil
}

// classNamed returns the class that a type is, also by another name. A pointer is no class.
func (p *Program) classNamed(text, scope string) *Class {
	use := typeUse{Type: Type{Name: text}, scope: scope}
	if strings.ContainsAny(text, "<[*, ") {
		use.Type = ParseType(text)
	}
	if use = p.meaning(use); use.Pointers > 0 {
		return nil
	}
	return p.Find(use.Name, use.scope)
}

var (
	factory = regexp.MustCompile(`(?i)^(make|create|spawn|add|emplace)`)
	name    = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
	literal = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])'`)
)

// WithoutLiterals empties the strings and characters in a piece of code.
func WithoutLiterals(code string) string {
	if !strings.ContainsAny(code, `"'`) {
		return code
	}
	return literal.ReplaceAllString(code, `""`)
}

// Names returns the names in a piece of code.
func Names(code string) []string { return name.FindAllString(WithoutLiterals(code), -1) }

// Mentions reports whether a piece of code has the given name in it, as a whole word.
func Mentions(code, word string) bool {
	return strings.Contains(code, word) && slices.Contains(Names(code), word)
}
