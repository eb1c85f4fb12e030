package cluster

import (
	"bufio"
	"io"
	"time"
)

// eventPause is how long a watch that has caught up waits for more events.
const eventPause = 100 * time.Millisecond

// unhurried pauses whenever it has caught up with a stream. Data that trickles
// in is then handled in larger pieces, which costs far less than waking for each.
type unhurried struct {
	io.Reader
	pause    time.Duration
	caughtUp bool
}

func (u *unhurried) Read(into []byte) (int, error) {
	if u.caughtUp {
		time.Sleep(u.pause)
	}
	began := time.Now()
	n, err := u.Reader.Read(into)
	u.caughtUp = time.Since(began) > u.pause/20 // A short read proves nothing, as HTTP/1 gives one chunk at a time.
	return n, err
}

// bufferedOnceBusy takes large bites of a busy stream, since HTTP/2 sends the server a message for each read.
// Most watches are quiet, and a buffer for each of them would take megabytes.
type bufferedOnceBusy struct {
	io.Reader
	bytesRead int
}

func (b *bufferedOnceBusy) Read(into []byte) (int, error) {
	const size = 128 << 10
	n, err := b.Reader.Read(into)
	if b.bytesRead < size && b.bytesRead+n >= size {
		b.Reader = bufio.NewReaderSize(b.Reader, size)
	}
	b.bytesRead += n
	return n, err
}
