package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	progressDelay  = 700 * time.Millisecond
	progressPeriod = 200 * time.Millisecond
	clearLine      = "\r\x1b[K"
)

// Progress keeps a status on one line while a task takes long, if w is a
// terminal. The function that it returns wipes the line.
func Progress(w io.Writer, status func() string) (done func()) {
	if !isTerminal(w) {
		return func() {}
	}
	stop := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := progressDelay; ; wait = progressPeriod {
			select {
			case <-time.After(wait):
				_, _ = fmt.Fprint(w, clearLine+status())
			case <-stop:
				if wait == progressPeriod {
					_, _ = fmt.Fprint(w, clearLine)
				}
				return
			}
		}
	})
	return func() {
		close(stop)
		drawing.Wait()
	}
}
