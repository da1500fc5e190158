// Package report has no code. Its tests keep the report and the other
// documents true to the program, and need none of the tools of make report.
package report
