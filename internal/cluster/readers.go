package cluster

import (
	"bufio"
	"context"
	"io"
	"net"
	"time"
)

type dialer = func(ctx context.Context, network, address string) (net.Conn, error)

// dialUnhurried returns a dialer with the timeouts of client-go's own, whose connections pause for this long.
func dialUnhurried(pause time.Duration) dialer {
	const timeout, bufferSize = 30 * time.Second, 64 << 10
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := (&net.Dialer{Timeout: timeout, KeepAlive: timeout}).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return &bufferedConn{conn, bufio.NewReaderSize(&unhurried{Reader: conn, pause: pause}, bufferSize)}, nil
	}
}

type bufferedConn struct {
	net.Conn
	buffered *bufio.Reader
}

func (c *bufferedConn) Read(into []byte) (int, error) { return c.buffered.Read(into) }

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
	// Only having had to wait proves it. A read is also short when the socket's buffer is small, and pausing then would throttle the stream.
	u.caughtUp = time.Since(began) > u.pause/100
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
