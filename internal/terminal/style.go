package terminal

import (
	"io"
	"os"

	"golang.org/x/term"
)

// style is the parameter of an ANSI escape.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	yellow style = "1;33"
	cyan   style = "36"
)

type styled struct {
	style style
	text  string
}

func plain(text string) styled { return styled{text: text} }

func colourOf(severity string) style {
	switch severity {
	case "critical":
		return red
	case "warning":
		return yellow
	case "info":
		return cyan
	default:
		return ""
	}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColour(w io.Writer) bool { return isTerminal(w) && os.Getenv("NO_COLOR") == "" }

// widthOf returns 0 for anything but a terminal.
func widthOf(w io.Writer) (width int) {
	if file, isFile := w.(*os.File); isFile {
		width, _, _ = term.GetSize(int(file.Fd()))
	}
	return width
}
