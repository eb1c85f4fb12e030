package cluster

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The clock is simulated, so this measures no speed.
func TestAStreamThatHasMoreIsNeverPausedForAShortRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		_, err := io.Copy(io.Discard, &unhurried{Reader: iotest.OneByteReader(strings.NewReader("a backlog")), pause: watchPause})
		require.NoError(t, err)
		assert.Zero(t, time.Since(began))
	})
}
