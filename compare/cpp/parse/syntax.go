package parse

import (
	"errors"
	"fmt"
	"slices"
	"time"

	sitter "github.com/tree-sitter/go-tree-sitter"
	grammar "github.com/tree-sitter/tree-sitter-cpp/bindings/go"
)

// Limits on one file. Real code nests less than 100 deep, and is parsed in milliseconds.
const (
	deepestNesting = 1000
	longestParse   = 5 * time.Second
)

var (
	errTooDeep = fmt.Errorf("its code is nested more than %d deep", deepestNesting)
	errTooSlow = errors.New("the parser could make no sense of it in " + longestParse.String())
)

// node is a piece of tree-sitter's syntax tree, copied once, since each question
// to the original is a call into C. The kinds and fields are those of its grammar.
type node struct {
	kind       string
	field      string // the part that it plays in its parent, such as "body"
	text       string
	line, last int
	broken     bool // the parser skipped this text, or found it missing
	children   []*node
}

// child returns the first child in the given field. If there is none it returns
// an empty node, so that calls can be chained.
func (n *node) child(field string) *node {
	for _, child := range n.children {
		if child.field == field {
			return child
		}
	}
	return &node{}
}

// all returns the children in the given field.
func (n *node) all(field string) (found []*node) {
	for _, child := range n.children {
		if child.field == field {
			found = append(found, child)
		}
	}
	return found
}

// after returns the child that follows the given one, or an empty node.
func (n *node) after(child *node) *node {
	if index := slices.Index(n.children, child); index >= 0 && index+1 < len(n.children) {
		return n.children[index+1]
	}
	return &node{}
}

// walk visits the node and all below it, in the order of the text.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.walk(visit)
	}
}

// first returns the first child of the given kind, or an empty node.
func (n *node) first(kind string) *node {
	for _, child := range n.children {
		if child.kind == kind {
			return child
		}
	}
	return &node{}
}

// has reports whether a child has exactly this text, such as "static".
func (n *node) has(text string) bool {
	for _, child := range n.children {
		if child.text == text {
			return true
		}
	}
	return false
}

// lastChild returns the last child, or an empty node.
func (n *node) lastChild() *node {
	if len(n.children) == 0 {
		return &node{}
	}
	return n.children[len(n.children)-1]
}

func (n *node) exists() bool { return n.kind != "" }

// syntaxTree parses text. It gives a tree even for code with mistakes in it.
func syntaxTree(text string) (*node, error) {
	parser, language := sitter.NewParser(), sitter.NewLanguage(grammar.Language())
	defer parser.Close()
	if err := parser.SetLanguage(language); err != nil {
		return nil, err
	}
	const chunk = 4096
	data, deadline := []byte(text), time.Now().Add(longestParse)
	read := func(offset int, _ sitter.Point) []byte {
		return data[min(offset, len(data)):min(offset+chunk, len(data))]
	}
	isLate := func(sitter.ParseState) bool { return time.Now().After(deadline) }
	tree := parser.ParseWithOptions(read, nil, &sitter.ParseOptions{ProgressCallback: isLate})
	if tree == nil {
		return nil, errTooSlow
	}
	defer tree.Close()
	cursor := tree.Walk()
	defer cursor.Close()
	return copyNode(cursor, text, 0)
}

// copyNode copies the node at the cursor, without its punctuation.
func copyNode(cursor *sitter.TreeCursor, text string, depth int) (*node, error) {
	if depth > deepestNesting {
		return nil, errTooDeep
	}
	original := cursor.Node()
	span := original.Range()
	copied := &node{
		kind: original.Kind(), field: cursor.FieldName(), text: text[span.StartByte:span.EndByte],
		line: int(span.StartPoint.Row) + 1, last: int(span.EndPoint.Row) + 1,
	}
	copied.broken = copied.kind == "ERROR" || copied.text == "" && original.IsMissing()
	if !cursor.GotoFirstChild() {
		return copied, nil
	}
	defer cursor.GotoParent()
	for more := true; more; more = cursor.GotoNextSibling() {
		child, err := copyNode(cursor, text, depth+1)
		if err != nil {
			return nil, err
		}
		isPunctuation := len(child.kind) == 1 && child.field == ""
		if child.broken || !isPunctuation {
			copied.children = append(copied.children, child)
		}
	}
	return copied, nil
}
