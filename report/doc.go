// Package report has no code. Its tests keep the report and the other
// documents true to the program, and need neither Graphviz nor WeasyPrint.
package report
