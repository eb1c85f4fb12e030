package document

import (
	"bytes"
	"errors"
	"regexp"
)

// This file recognises what ends up in a dump when a command fails, or when a
// person copies it from a terminal and shortens it.

var (
	// ErrForEyes is output that is meant for people, which notes may well hold.
	ErrForEyes = errors.New("this is the output of `oc describe` or a table; dump the objects with `oc get -o yaml`")
	// ErrCommandFailed is a message that oc printed instead of objects. It is not quoted, since it may hold a secret.
	ErrCommandFailed = errors.New("it holds an error message from `oc get` instead of objects")
	// ErrWebPage is what a proxy answers to a client that it does not know.
	ErrWebPage = errors.New("it is a web page, such as a proxy's login page, instead of objects")

	errBinary = errors.New("it is neither text nor an archive in a format that fleetdrift reads")
	errElided = errors.New("part of the object was left out here, so it cannot be judged; dump it whole")

	forEyes          = regexp.MustCompile(`(?m)\A\s*(NAMESPACE +)?NAME {2,}[A-Z]|^Name: {2,}\S`)
	webPage          = regexp.MustCompile(`(?i)^\s*<(!doctype|!--|\?xml|html|head|body|a href)`)
	controlCharacter = regexp.MustCompile(`[\x00-\x08]`)

	commandError = regexp.MustCompile(`^(Error from server|Unable to connect to the server|The connection to the server|-?(ba|z)?sh: .*not found|` +
		`error: (the server |You must |Missing or incomplete |Unauthorized|unknown |couldn't |error loading |failed to |Get "))`)
	commandNoise = regexp.MustCompile(`^([IWE]\d{4} \d\d:\d\d:|Warning: |No resources found)`)
	shellPrompt  = regexp.MustCompile(`^(\(\S+\) )?(` +
		`\[[\w.-]+@[^\]\n"]+\] ?[#$]|[\w.-]+@[\w.-]+(:\S*| \S+)? ?[#$%](\s|$)|(ba)?sh-[\d.]+[#$]|PS \S[^>\n]*>|[$%>❯➜](\s|$)|(\++ )?(oc|kubectl) [a-z-])`)

	indentedElision = regexp.MustCompile(`(?m)^ +\.\.\. *\r?$`)
	inlineElision   = regexp.MustCompile(`(?m)(^ *# *\.\.\.|\{ *\.\.\. *\}) *\r?$`)
)

// neverADump looks at the start of a file.
func neverADump(start []byte) error {
	switch {
	case controlCharacter.Match(start):
		return errBinary
	case forEyes.Match(start):
		return ErrForEyes
	case webPage.Match(start):
		return ErrWebPage
	default:
		return nil
	}
}

func isPrompt(line []byte) bool { return shellPrompt.Match(line) }

// explainSyntaxError prefers three dots, if they are in text that does not parse, to the parser's message.
func explainSyntaxError(yaml []byte, firstLine int, err error) error {
	if match := indentedElision.FindIndex(yaml); match != nil {
		return atLine(firstLine+bytes.Count(yaml[:match[0]], []byte("\n")), errElided)
	}
	return err
}

// findElision returns the line, counted from 0, of an ellipsis that is valid
// YAML and so would pass for an empty field. One that is part of a string is
// still there in the JSON, and is no elision.
func findElision(yaml, json []byte) (line int, found bool) {
	if !bytes.Contains(yaml, []byte("...")) {
		return 0, false
	}
	match := inlineElision.FindIndex(yaml)
	if match == nil || bytes.Contains(json, bytes.TrimSpace(yaml[match[0]:match[1]])) {
		return 0, false
	}
	return bytes.Count(yaml[:match[0]], []byte("\n")), true
}
